// What the simulation's players do. They act on what they were last shown, however old that is.

import { TEAM } from '../../src/game/kinds/coop.js';
import { isRefusal, type Refusal } from '../../src/game/refusal.js';
import type { MoveRequest as Move } from '../../src/game/runs/moves.js';
import type { GameView as Game } from '../../src/game/seeing/view.js';
import { DIRECTIONS } from '../../src/maze/maze.js';
import { MODES, type Puzzle } from '../../src/maze/puzzle.js';
import type { Random } from '../../src/maze/random.js';
import * as boards from '../../src/play/board.js';
import type { Card } from '../../src/play/cards.js';
import { startChallenge } from '../../src/play/kinds/challenges.js';
import { moveTeam, startCoop } from '../../src/play/kinds/coop.js';
import { changeSettings, openDaily } from '../../src/play/kinds/dailies.js';
import * as races from '../../src/play/kinds/races.js';
import type { Actor, Play } from '../../src/play/play.js';
import { eraseData } from '../../src/play/records/personal-data.js';
import { showReplay, watch } from '../../src/play/replays.js';
import { reveal, showSolution } from '../../src/play/solutions.js';
import { startOpenMaze, startSoloMaze } from '../../src/play/start.js';
import { findRun } from '../../src/store/queries/locked-game.js';
import { actor, routeOut, storedGame } from '../support/use-cases.js';
import type { Attempt } from './history.js';

/** An interaction, which can be delivered any number of times. */
export type Interaction = (play: Play) => Promise<unknown>;

type Answer = boards.Board | boards.MoveResult | Card | Game | { game: Game } | Refusal;

const NAMES = ['Alice', 'Bob', 'Carol', 'Dan'];
const TINY = { recipe: { rows: 3, cols: 3 } };
const RACE = { rounds: 2, minutes: 1, input: 'any' } as const;

export class Players {
  /** By interaction, so that one which moved twice is still one attempt. */
  readonly #attempts = new Map<string, Attempt>();
  readonly #boards = new Map<string, boards.Board>();
  /** These players know every maze by heart. */
  readonly #puzzles = new Map<string, Puzzle>();
  #newest: Game | undefined;
  readonly #turns = new Map<string, number>();
  #interactions = 0;

  constructor(private readonly random: Random) {}

  get attempts(): Attempt[] {
    return [...this.#attempts.values()];
  }

  /** Ids start afresh in each history, so that it replays alike on its own. */
  actor(name: string, at: number): Actor {
    return actor(name, at, { interactionId: String(++this.#interactions) });
  }

  next(at: number): Interaction {
    const who = this.actor(this.#pick(NAMES), at);
    const board = this.#boards.get(who.playerId);
    const game = this.#newest;
    if (this.random(8) === 0) return this.#aside(who);
    if (board?.standing.state === 'running' && this.random(6) > 0) return this.#move(who, board);
    if (!game || this.random(8) === 0) return this.#newGame(who);
    if (game.kind === 'coop') return this.#turn(who, game);
    if (game.kind === 'race' && this.random(8) === 0)
      return (play) => races.leave(play, who, game.id, true);
    return this.#shown(who, game.kind === 'race' ? this.#race(who, game) : this.#sit(who, game));
  }

  /** Everyone types the whole route of the newest maze within a second or so. */
  sprint(at: number): { at: number; interaction: Interaction }[] {
    if (!this.#newest) return [];
    const strides = routeOut(this.#puzzles.get(this.#newest.id));
    return NAMES.map((name) => {
      const who = this.actor(name, at + this.random(1500));
      const interaction = this.#recorded(who, (play) => boards.typeRoute(play, who, strides));
      return { at: who.at, interaction };
    });
  }

  #newGame(who: Actor): Interaction {
    const maze = this.random(2) === 0 ? TINY : { recipe: { mode: this.#pick(MODES), level: 1 } };
    const guest = this.actor(this.#pick(NAMES), who.at);
    const start = this.#pick<(play: Play) => Promise<Answer>>([
      (play) => startOpenMaze(play, who, maze),
      (play) => races.hostRace(play, who, maze, RACE),
      (play) => startSoloMaze(play, who, maze),
      (play) => openDaily(play, who),
      (play) => startChallenge(play, who, maze, null),
      (play) => startCoop(play, who, maze),
    ]);
    return async (play) => {
      const answer = await start(play);
      await this.#read(play, who, answer);
      if (!isRefusal(answer) && 'game' in answer && answer.game.kind !== 'solo') {
        this.#newest = answer.game;
        // Left to chance, hardly any race would have a second racer by its start.
        if (answer.game.kind === 'race') await races.join(play, guest, answer.game.id);
      }
    };
  }

  /** The revision is a guess, so many turns are beaten to it. */
  #turn(who: Actor, { id }: Game): Interaction {
    const shown = {
      gameId: id,
      revision: Math.max(0, (this.#turns.get(id) ?? 0) - this.random(2)),
    };
    const move = { type: 'arrow', move: this.#pick(DIRECTIONS) } as const;
    return async (play) => {
      if ((await moveTeam(play, who, shown, move)).refusal) return;
      const { time, revision } = await play.store.read((db) => findRun(db, id, TEAM.playerId));
      // In a crowd, the first press of a move only proposes it.
      if (revision === shown.revision) return;
      this.#turns.set(id, shown.revision + 1);
      // A double tap is not refused, and is one attempt.
      this.#attempts.set(`${id} ${shown.revision}`, {
        gameId: id,
        playerId: TEAM.playerId,
        time,
        isAcknowledged: true,
      });
    };
  }

  #sit(who: Actor, { id }: Game) {
    return (play: Play) => boards.openBoard(play, who, { gameId: id });
  }

  #race(who: Actor, { id, series, hostId }: Game) {
    const gather = who.playerId === hostId ? races.start : races.join;
    return this.#pick<(play: Play) => Promise<Answer>>([
      (play) => gather(play, who, id),
      (play) => boards.openLatestRound(play, who, series),
    ]);
  }

  #move(who: Actor, { game, revision, scene }: boards.Board): Interaction {
    const strides = routeOut(this.#puzzles.get(game.id), scene.player.state).slice(
      0,
      1 + this.random(30),
    );
    const move = this.#pick<Move | 'command'>([
      'command',
      'command',
      { type: 'route', strides },
      { type: 'arrow', move: strides[0]?.move ?? 'wait' },
      { type: 'arrow', move: this.#pick(DIRECTIONS) },
      this.#pick<Move>([
        { type: 'undo' },
        { type: 'restart' },
        { type: 'toggleSteps' },
        { type: 'giveUp' },
      ]),
    ]);
    if (move === 'command')
      return this.#recorded(who, (play) => boards.typeRoute(play, who, strides));
    const stamp = { gameId: game.id, revision };
    return this.#recorded(
      who,
      (play) => boards.press(play, who, stamp, move),
      move.type === 'undo' || move.type === 'restart',
    );
  }

  #recorded(who: Actor, act: (play: Play) => Promise<boards.MoveResult | Refusal>, isUndo = false) {
    return async (play: Play) => {
      const result = await act(play);
      await this.#read(play, who, result);
      if (!('outcome' in result) || isRefusal(result.outcome)) return;
      if (result.outcome.moves.length === 0 && !isUndo) return;
      const [gameId, { playerId, time }] = [result.board.game.id, result.board.standing];
      this.#attempts.set(who.interactionId, { gameId, playerId, time, isAcknowledged: true });
    };
  }

  #aside(who: Actor): Interaction {
    const gameId = this.#newest?.id ?? 'none';
    const settings = { channelId: who.channelId, resetHour: this.random(24) };
    return this.#pick<Interaction>([
      (play) => boards.showHint(play, who),
      (play) => showSolution(play, who, 'lastTouched'),
      (play) => reveal(play, who, gameId),
      (play) => watch(play, who, gameId),
      (play) => showReplay(play, who, gameId),
      (play) => races.leave(play, who, gameId),
      this.#shown(who, (play) => races.hostRematch(play, who, gameId)),
      (play) => changeSettings(play, who, settings),
      async (play) => isRefusal(await eraseData(play, who)) || this.#forget(who),
    ]);
  }

  #shown(who: Actor, act: (play: Play) => Promise<Answer>): Interaction {
    return async (play) => this.#read(play, who, await act(play));
  }

  async #read(play: Play, { playerId }: Actor, answer: Answer): Promise<void> {
    const game = answer.board?.game ?? answer.game;
    if (game && !this.#puzzles.has(game.id))
      this.#puzzles.set(game.id, await storedGame(play, game));
    if ('board' in answer) this.#boards.set(playerId, answer.board);
    else if ('standings' in answer) this.#newest = answer.game;
    else if ('scene' in answer) this.#boards.set(playerId, answer);
    else if (isRefusal(answer)) this.#boards.delete(playerId);
    if (this.#boards.get(playerId)?.game.phase === 'closed') this.#boards.delete(playerId);
  }

  #forget({ playerId }: Actor): void {
    for (const [id, attempt] of this.#attempts) {
      if (attempt.playerId === playerId) this.#attempts.delete(id);
    }
  }

  #pick<T>(choices: readonly T[]): T {
    return choices[this.random(choices.length)];
  }
}
