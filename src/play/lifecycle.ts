// Loading a game as it stands at a given moment, and storing a change with all that follows from it.

import {
  type Daily,
  type Game,
  type GameFacts,
  gameId,
  isInGrace,
  type Race,
} from '../game/game.js';
import { dailyRecipe, morningChannel, needsSuccessor, nextDaily } from '../game/kinds/daily.js';
import { hasNextRound, nextRound } from '../game/kinds/race.js';
import { hasSharedToken, traitsOf } from '../game/kinds/traits.js';
import type { Run } from '../game/runs/run.js';
import { advance, type Change, isDue, SETTLE_TIME } from '../game/time/deadlines.js';
import { SECOND } from '../game/time/time.js';
import type { Db } from '../store/db.js';
import { findCard, insertCard } from '../store/queries/cards.js';
import {
  insertGame,
  lockGame,
  runsOf,
  saveRuns,
  updateGame,
} from '../store/queries/locked-game.js';
import { enqueue } from '../store/queries/outbox.js';
import { deleteAbsentees } from '../store/queries/personal.js';
import { settingsOf } from '../store/queries/servers.js';
import { tellUndecidedDuel } from './kinds/duels.js';
import type { Play } from './play.js';
import { anotherLike, puzzleAfter } from './puzzles.js';
import { enterSeasons, scheduleTitles } from './records/titles.js';

/** Long enough for a round's replay to be drawn and posted above the next round's card. */
const REPLAY_HEAD_START = 2 * SECOND;

/** Locks a game and applies any deadline that has passed, so nothing depends on the sweeper. */
export async function currentGame(
  tx: Db,
  play: Play,
  id: string,
  now: number,
): Promise<Game | null> {
  const game = await lockGame(tx, id);
  return game && catchUp(tx, play, game, now);
}

export async function catchUp(tx: Db, play: Play, game: Game, now: number): Promise<Game> {
  if (!isDue(game, now)) return game;
  const runs = await runsOf(tx, game.id);
  return commitChange(tx, play, game, advance(game, runs, now), now, runs);
}

export async function commitChange(
  tx: Db,
  play: Play,
  before: Game,
  change: Change,
  now: number,
  runsBefore?: readonly Run[],
): Promise<Game> {
  await saveRuns(tx, change.runs, runsBefore);
  const isClosing = change.game.phase === 'closed' && before.phase !== 'closed';
  const game = isClosing ? await wrapUp(tx, play, change.game, now) : change.game;
  await updateGame(tx, game);
  const isHeadline = game.phase !== before.phase || (game.placesGiven > 0 && !before.placesGiven);
  if (isHeadline) await refreshCard(tx, game, now, 0);
  else if (change.runs.length > 0 || isInGrace(before)) await refreshCard(tx, before, now);
  return game;
}

/** Queues an edit of the game's card, if it has one. */
export async function refreshCard(
  tx: Db,
  game: GameFacts,
  now: number,
  delay = traitsOf(game).cardEditGap,
): Promise<void> {
  const { card } = traitsOf(game);
  if (card === 'atStart') await enqueue(tx, game.id, 'card', now + delay);
  if (card !== 'atFirstFinish') return;
  // The next day's card shows a streak that depends on how this day's time of grace turns out.
  for (const id of isInGrace(game) ? [game.id, gameId(game.series, game.number + 1)] : [game.id]) {
    if (await findCard(tx, id)) await enqueue(tx, id, 'dailyCard', now + delay);
  }
}

export async function storeNewGame(tx: Db, { game, runs }: Change): Promise<void> {
  await insertGame(tx, game);
  await saveRuns(tx, runs);
}

async function wrapUp(tx: Db, play: Play, closed: Game, now: number): Promise<Game> {
  await tellUndecidedDuel(tx, closed, now);
  await deleteAbsentees(tx, closed.id);
  // A shared token's game closes with a press, whose interaction can post the replay once answered.
  const replayAt = hasSharedToken(closed) ? now + SETTLE_TIME : now;
  if (closed.movers >= traitsOf(closed).replayFrom)
    await enqueue(tx, closed.id, 'replay', replayAt);
  switch (closed.kind) {
    case 'race':
      return beginNextRound(tx, play, closed, now);
    case 'daily':
      await scheduleTitles(tx, closed);
      await beginNextDay(tx, play, closed, now);
      return closed;
    case 'solo':
    case 'practice':
    case 'open':
    case 'challenge':
    case 'coop':
    case 'journey':
    case 'rated':
      return closed;
  }
}

async function beginNextRound(tx: Db, play: Play, closed: Race, now: number): Promise<Race> {
  const runs = await runsOf(tx, closed.id);
  if (!hasNextRound(closed, runs)) return closed;
  const round = nextRound(closed, runs, puzzleAfter(play, closed.id, anotherLike(closed)), now);
  const { id } = round.game;
  await storeNewGame(tx, round);
  // Where the channel refuses the new card, the last card's token posts it.
  const { token = null, tokenExpiresAt = null } = (await findCard(tx, closed.id)) ?? {};
  const unposted = { messageId: null, token, tokenExpiresAt, isFollowUp: 1 };
  await insertCard(tx, { gameId: id, ...unposted, inChannel: 1, picture: 'none' });
  await enqueue(tx, id, 'newCard', now + REPLAY_HEAD_START);
  return { ...closed, rules: { ...closed.rules, followedBy: 'round' } };
}

async function beginNextDay(tx: Db, play: Play, closed: Daily, now: number): Promise<void> {
  const settings = await settingsOf(tx, closed.scopeId);
  if (!needsSuccessor(closed, settings)) return;
  const puzzle = puzzleAfter(play, closed.id, { recipe: dailyRecipe(settings, now) });
  const today = nextDaily(closed, closed, settings, puzzle, now);
  if (!(await storeNewDay(tx, today))) return;
  const channelId = morningChannel(settings);
  if (!channelId) return;
  await enqueue(tx, today.id, 'morning', now);
  if (!settings.hasDailyCard) return;
  const unposted = { messageId: null, token: null, tokenExpiresAt: null, picture: 'none' } as const;
  await insertCard(tx, { gameId: today.id, ...unposted, channelId, inChannel: 1, isMorning: 1 });
}

/** False if another process has just begun the same day. */
export async function storeNewDay(tx: Db, today: Daily): Promise<boolean> {
  const isNew = await insertGame(tx, today);
  if (isNew) await enterSeasons(tx, today);
  return isNew;
}
