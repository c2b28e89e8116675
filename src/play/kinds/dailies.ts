// The daily maze, and the settings that decide when its day turns.

import { type Daily, gameId } from '../../game/game.js';
import {
  dailyRecipe,
  dailySeries,
  isPastDaily,
  nextDaily,
  reschedule,
  type Settings,
  type Streak,
  streakOf,
} from '../../game/kinds/daily.js';
import { practiceOf } from '../../game/kinds/practice.js';
import { isRefusal, type Refusal, refuse } from '../../game/refusal.js';
import { isLive, isStruck } from '../../game/runs/run.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import { fewestMovesWin, type Standing, standings } from '../../game/standings.js';
import { dayAt, dayEnd } from '../../game/time/calendar.js';
import type { Db } from '../../store/db.js';
import { latestInSeries } from '../../store/queries/games.js';
import { findRun, saveRun, updateGame } from '../../store/queries/locked-game.js';
import { type ChosenRoles, rolesOf } from '../../store/queries/roles.js';
import { bestRun, dailyRecord, openPractice } from '../../store/queries/runs.js';
import { settingsOf, updateSettings } from '../../store/queries/servers.js';
import { type Board, enterBoard } from '../board.js';
import { noteLocale } from '../language.js';
import { currentGame, storeNewDay } from '../lifecycle.js';
import { underLatestNames } from '../names.js';
import { type Actor, actOnce, type Play } from '../play.js';
import { puzzleAfter } from '../puzzles.js';
import { chooseRoles } from '../records/roles.js';
import { type RunReview, reviewRun } from '../solutions.js';
import { originOf, startPrivately } from '../start.js';
import { type Locked, lockTarget } from '../target.js';
import { unfinishedBefore } from './past-days.js';

/** Today's maze, before the player has revealed it. */
export interface Invitation {
  readonly game: GameView<'daily'>;
  readonly streak: Streak;
  readonly serverStreak: Streak;
  readonly toBeat: Standing | null;
  /** The day before, while the player can still finish it. */
  readonly unfinished: GameView | null;
}

type Opened = Invitation | Board | Refusal;

export interface DailyResult extends RunReview {
  /** The player's streak as it stood on that day. */
  readonly streak: Streak;
}

export interface SettingsView {
  readonly settings: Settings;
  readonly roles: ChosenRoles;
  readonly nextMazeAt: number;
}

/** Today's maze, or with a `number`, that day's. */
export function openDaily(play: Play, actor: Actor, number?: number): Promise<Opened> {
  return actOnce<Opened>(play, actor, async (tx) => {
    if (number !== undefined) {
      const id = gameId(dailySeries(actor.scopeId), number);
      const day = await lockTarget(tx, play, actor, { gameId: id });
      if (!isRefusal(day) && isPastDaily(day.game)) return openPastDay(tx, play, actor, day);
    }
    const game = await todaysGame(tx, play, actor);
    if (number !== undefined && number !== game.number) return refuse('noSuchDay', game);
    const hasBegun = await findRun(tx, game.id, actor.playerId);
    return hasBegun ? enterBoard(tx, play, actor, { gameId: game.id }) : invite(tx, actor, game);
  });
}

async function invite(tx: Db, { scopeId, playerId }: Actor, game: Daily): Promise<Invitation> {
  const streak = await streakIn(tx, scopeId, playerId);
  const serverStreak = await streakIn(tx, scopeId, null);
  const best = await bestRun(tx, game.id, fewestMovesWin(game, game.pieces.mode));
  const [toBeat = null] = await underLatestNames(tx, scopeId, standings(game, best));
  const unfinished = await unfinishedBefore(tx, game, playerId);
  return { game: viewOf(game), streak, serverStreak, toBeat, unfinished };
}

/** The player's own board if they solved that day or still can, and otherwise one for practice. */
async function openPastDay(
  tx: Db,
  play: Play,
  actor: Actor,
  { game, run }: Locked,
): Promise<Board | Refusal> {
  const isTheirs = run?.state === 'finished' || isLive(game, run);
  const begun = isTheirs
    ? game
    : (await openPractice(tx, actor)).find(({ day }) => day === game.number);
  if (begun) return enterBoard(tx, play, actor, { gameId: begun.id });
  return startPrivately(tx, actor, practiceOf(game, originOf(actor), game.number));
}

/** A result is shared once. If `post` fails, the player may try again. */
export async function shareResult(
  play: Play,
  actor: Actor,
  gameId: string,
  post: (result: DailyResult) => Promise<unknown>,
): Promise<Refusal | undefined> {
  const reviewed = await reviewRun(play, actor, gameId);
  if (isRefusal(reviewed)) return reviewed;
  if (reviewed.game.kind !== 'daily') return refuse('unknownGame');
  const { series, number } = reviewed.game;
  const days = await play.store.read((db) => dailyRecord(db, series, actor.playerId, number));
  const refusal = await actOnce(play, actor, (tx) => setShared(tx, play, actor, gameId, actor.at));
  if (refusal) return refusal;
  try {
    // The run's copy of the name is as old as its last move.
    const standing = { ...reviewed.standing, name: actor.name };
    await post({ ...reviewed, standing, streak: streakOf(days) });
    return undefined;
  } catch (error) {
    await play.store.transaction((tx) => setShared(tx, play, actor, gameId, null));
    throw error;
  }
}

async function setShared(
  tx: Db,
  play: Play,
  actor: Actor,
  gameId: string,
  sharedAt: number | null,
): Promise<Refusal | null> {
  const locked = await lockTarget(tx, play, actor, { gameId });
  if (isRefusal(locked)) return locked;
  const { game, run } = locked;
  if (run?.state !== 'finished') return refuse('notFinished', game);
  if (sharedAt !== null && isStruck(run)) return refuse('notCounted', game);
  if (sharedAt !== null && run.sharedAt !== null) return refuse('alreadyShared', game);
  await saveRun(tx, { ...run, sharedAt });
  return null;
}

export function changeSettings(
  play: Play,
  actor: Actor,
  change: Partial<Settings>,
  roleChange: Partial<ChosenRoles> = {},
): Promise<SettingsView | Refusal> {
  return actOnce(play, actor, async (tx) => {
    // A day that is already over must end under the settings that it was played under.
    const inProgress = await latestDaily(tx, play, actor);
    const before = await settingsOf(tx, actor.scopeId);
    if (Object.keys(change).length > 0) await updateSettings(tx, actor.scopeId, change);
    await chooseRoles(tx, actor.scopeId, roleChange, actor.at);
    await noteLocale(tx, actor);
    const settings = await settingsOf(tx, actor.scopeId);
    const roles = await rolesOf(tx, actor.scopeId);
    // Morning posts follow from one daily closing, so there has to be one.
    const isWanted = inProgress?.phase === 'running' || settings.channelId !== null;
    const dayEndsAt = dayEnd(settings, dayAt(settings, actor.at));
    if (!isWanted) return { settings, roles, nextMazeAt: dayEndsAt };
    const today = await todaysGame(tx, play, actor);
    const hasMoved =
      before.timeZone !== settings.timeZone || before.resetHour !== settings.resetHour;
    const game = hasMoved ? reschedule(today, settings, actor.at) : today;
    await updateGame(tx, game);
    return { settings, roles, nextMazeAt: game.endsAt ?? dayEndsAt };
  });
}

/** With a null player, the days in a row on which anyone solved it. */
export async function streakIn(db: Db, scopeId: string, playerId: string | null): Promise<Streak> {
  return streakOf(await dailyRecord(db, dailySeries(scopeId), playerId));
}

async function todaysGame(tx: Db, play: Play, actor: Actor): Promise<Daily> {
  const last = await latestDaily(tx, play, actor);
  if (last?.phase === 'running') return last;
  const settings = await settingsOf(tx, actor.scopeId);
  const lastId = last?.id ?? dailySeries(actor.scopeId);
  const puzzle = puzzleAfter(play, lastId, { recipe: dailyRecipe(settings, actor.at) });
  const game = nextDaily(last, actor, settings, puzzle, actor.at);
  return (await storeNewDay(tx, game)) ? game : todaysGame(tx, play, actor);
}

async function latestDaily(tx: Db, play: Play, actor: Actor): Promise<Daily | null> {
  const series = dailySeries(actor.scopeId);
  const id = await latestInSeries(tx, series);
  const game = id === null ? null : await currentGame(tx, play, id, actor.at);
  if (game?.kind !== 'daily') return null;
  // Closing one day, here or in another process, may have begun the next.
  const isSucceeded = game.phase === 'closed' && (await latestInSeries(tx, series)) !== id;
  return isSucceeded ? latestDaily(tx, play, actor) : game;
}
