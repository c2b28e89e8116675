// What a page shows of a game.

import { type Game, hasStarted, isFogged, takesMoves } from '../../game/game.js';
import { allowsInput, isMatchRound, onlyInput } from '../../game/kinds/race.js';
import { traitsOf } from '../../game/kinds/traits.js';
import type { Reason } from '../../game/refusal.js';
import { type Offer, offersTo, savedFrom } from '../../game/runs/page-moves.js';
import { clockStart, hasEnded, type Run, refuseEnded } from '../../game/runs/run.js';
import type { BoardScene } from '../../game/seeing/scenes.js';
import { boardScene } from '../../game/seeing/sight.js';
import { refuseWatch } from '../../game/seeing/spoilers.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import {
  awaitsPlace,
  inOrder,
  type MatchScore,
  matchTable,
  type Standing,
  standingOf,
  standings,
} from '../../game/standings.js';
import type { State } from '../../maze/rule.js';
import type { Db } from '../../store/db.js';
import { findGame, runsOf } from '../../store/queries/locked-game.js';
import { type Pulse, pulsesOf, type Wanted } from '../../store/queries/pulses.js';
import { runsOfMatch } from '../../store/queries/runs.js';
import { type Board, boardOf } from '../board.js';
import { currentGame } from '../lifecycle.js';
import { underLatestNames } from '../names.js';
import type { Play } from '../play.js';
import { latestStates, progressOf } from '../progress.js';
import type { Locked } from '../target.js';
import { lockLinked, type Visit } from './visits.js';

export type { Pulse, Wanted };

/** `live/protocol.ts` tells what each part means to the page. */
export interface PageState {
  readonly game: GameView;
  readonly puzzle: Pick<BoardScene, 'maze' | 'pieces' | 'seen'> | null;
  readonly run: Run | null;
  readonly saved: number;
  readonly canMove: boolean;
  readonly clockStart: number | null;
  readonly result: Pick<
    Board,
    'standing' | 'placeSoFar' | 'onTheDay' | 'streak' | 'ratingChange'
  > | null;
  readonly offers: readonly Offer[];
  readonly standings: readonly Standing[];
  readonly match: readonly MatchScore[];
  readonly refused: Reason | null;
  /** Whether the page may be told where the racers are. */
  readonly mayWatch: boolean;
  /** The `stampOf` all this. */
  readonly stamp: string;
}

/** One reading of a race, which serves all of its pages. */
export interface RaceReading {
  readonly stateFor: (visit: Omit<Visit, 'at'>) => PageState | null;
  /** Only for a page whose state says that it `mayWatch`. */
  readonly racers: () => (Standing & { states: readonly State[]; passed: number })[];
}

interface Field {
  readonly runs: readonly Run[];
  readonly standings: readonly Standing[];
  readonly match: readonly MatchScore[];
}

const ALONE: Field = { runs: [], standings: [], match: [] };

/** Null if the link has ended. */
export function look(play: Play, visit: Visit): Promise<PageState | null> {
  return play.store.transaction(async (tx) => {
    const locked = await lockLinked(tx, play, visit);
    return locked && pageState(tx, visit, locked);
  });
}

export async function pageState(tx: Db, visit: Visit, { game, run }: Locked): Promise<PageState> {
  if (traitsOf(game).canBeWatched) return stateOf(visit, { game, run }, await fieldOf(tx, game));
  const state = stateOf(visit, { game, run }, ALONE);
  if (!run || !state.result) return state;
  const { standing, placeSoFar, onTheDay, streak, ratingChange } = await boardOf(tx, game, run);
  return { ...state, result: { standing, placeSoFar, onTheDay, streak, ratingChange } };
}

export function isStarting({ phase, startsAt }: Pulse['game'], now: number): boolean {
  return phase === 'countdown' && startsAt !== null && startsAt <= now;
}

/** A race whose countdown is over is started here and now, so that its maze does not wait for the sweeper. */
export async function readRace(play: Play, id: string, at: number): Promise<RaceReading | null> {
  const withField = async (db: Db, game: Game | null): Promise<[Game, Field] | null> =>
    game && [game, await fieldOf(db, game)];
  let read = await play.store.read(async (db) => withField(db, await findGame(db, id)));
  if (read && isStarting(read[0], at)) {
    read = await play.store.transaction(async (tx) =>
      withField(tx, await currentGame(tx, play, id, at)),
    );
  }
  if (!read) return null;
  const [game, field] = read;
  const runOf = (playerId: string): Run | null =>
    field.runs.find((run) => run.playerId === playerId) ?? null;
  return {
    stateFor(visit) {
      const run = runOf(visit.pass.playerId);
      return run?.state === 'erased' ? null : stateOf({ ...visit, at }, { game, run }, field);
    },
    racers: () =>
      field.standings.flatMap((standing) => {
        const run = runOf(standing.playerId);
        return run ? [{ ...standing, ...latestStates(game, run) }] : [];
      }),
  };
}

async function fieldOf(db: Db, game: Game): Promise<Field> {
  const runs = await runsOf(db, game.id);
  const table = isMatchRound(game) ? matchTable(game, await runsOfMatch(db, game)) : [];
  return {
    runs,
    standings: await underLatestNames(db, game.scopeId, standings(game, runs)),
    match: await underLatestNames(db, game.scopeId, table),
  };
}

function stateOf({ pass, page, at }: Visit, { game, run: found }: Locked, field: Field): PageState {
  const run = pass.role === 'player' ? found : null;
  const isOn = takesMoves(game);
  const unwatchable = refuseWatch(game, found)?.refused;
  const mayWatch = !unwatchable;
  const isShutOut = !allowsInput(game, 'live');
  const canMove = isOn && run !== null && !isShutOut && !refuseEnded(game, run, at);
  const only = onlyInput(game);
  const whyNotMove = run && !hasEnded(run) && isShutOut && only ? (`${only}Only` as const) : null;
  return {
    game: viewOf(game, run !== null),
    puzzle: puzzleSeen(game, run, mayWatch),
    run,
    saved: run ? savedFrom(run, page) : 0,
    canMove,
    clockStart: run && hasStarted(game) ? clockStart(game, run) : null,
    result:
      run && (hasEnded(run) || (game.phase === 'closed' && !isOn))
        ? resultOf(game, run, field)
        : null,
    offers: run ? offersTo(game, run) : [],
    standings: field.standings,
    match: field.match,
    refused: run ? whyNotMove : (isOn && unwatchable) || null,
    mayWatch,
    stamp: stampOf(game, traitsOf(game).canBeWatched ? field.runs : found ? [found] : []),
  };
}

/** One who may watch sees all of the maze, as they do in Discord. */
function puzzleSeen(game: Game, run: Run | null, mayWatch: boolean): PageState['puzzle'] {
  if (!hasStarted(game)) return null;
  const { maze, pieces } = game;
  if (mayWatch || !isFogged(game)) return { maze, pieces, seen: null };
  return run && boardScene(game, run, progressOf(game, run));
}

function resultOf(game: Game, run: Run, { runs }: Field): PageState['result'] {
  const ahead = inOrder(game, runs).findIndex(({ playerId }) => playerId === run.playerId);
  const placeSoFar = awaitsPlace(run) && ahead >= 0 ? ahead + 1 : null;
  return {
    standing: standingOf(game, run),
    placeSoFar,
    onTheDay: null,
    streak: null,
    ratingChange: null,
  };
}

/** It changes with all that a page shows, but for moves. Those raise a run's revision. */
export function stampOf(game: Pulse['game'], runs: Pulse['runs']): string {
  const marks = runs.map(
    (run) =>
      `${run.playerId} ${run.state} ${run.place} ${+run.assisted} ${+run.isVoid} ${+run.isExcluded}`,
  );
  return [game.phase, game.ending, game.startsAt, game.hostId, ...marks.sort()].join();
}

/** Any process may have changed a game, so those with pages ask the database again and again. */
export function takePulses(play: Play, wanted: readonly Wanted[]): Promise<(Pulse | undefined)[]> {
  return play.store.read((db) => pulsesOf(db, wanted));
}
