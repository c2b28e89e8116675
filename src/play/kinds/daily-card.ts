// Today's card: posting it, and what it shows besides the standings.

import { type Game, gameId, isFogged } from '../../game/game.js';
import { type Streak, streakOf } from '../../game/kinds/daily.js';
import type { Run } from '../../game/runs/run.js';
import { reviewer } from '../../game/seeing/review.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import { inOrder, isFairFinish, type Standing, standings } from '../../game/standings.js';
import { SECOND } from '../../game/time/time.js';
import type { Db } from '../../store/db.js';
import { findCard, insertCard, updateCard } from '../../store/queries/cards.js';
import { findGame, runsOf } from '../../store/queries/locked-game.js';
import { enqueue } from '../../store/queries/outbox.js';
import { dailyRecord } from '../../store/queries/runs.js';
import { settingsOf } from '../../store/queries/servers.js';
import type { CardRow } from '../../store/schema.js';
import { noteLocale } from '../language.js';
import { underLatestNames } from '../names.js';
import type { Actor } from '../play.js';
import { announceBesideCard } from '../records/honours.js';
import { reminderRoleIn } from '../records/roles.js';

/** The leaders whom a daily's card lists. The rest are counted. */
export const LEADERS_SHOWN = 15;

/** Squares are worked out for each edit of the card, so a run that wandered for longer has none. */
const LONGEST_LOG_WITH_SQUARES = 5000;

export interface Day extends Morning {
  readonly serverStreak: Streak;
  /** By player, for the leaders. */
  readonly squares: ReadonlyMap<string, readonly boolean[]>;
}

/** What a card has only if it is a morning post, and only until its own day ends. */
interface Morning {
  readonly yesterday: Yesterday | null;
  readonly reminderRoleId: string | null;
}

const NO_MORNING: Morning = { yesterday: null, reminderRoleId: null };

export interface Yesterday {
  readonly game: GameView;
  readonly standings: readonly Standing[];
}

/** Null for any other kind of game. */
export async function dayOf(db: Db, game: Game, runs: readonly Run[]): Promise<Day | null> {
  if (game.kind !== 'daily') return null;
  const review = reviewer(game, isFogged(game));
  const leaders = inOrder(game, runs).slice(0, LEADERS_SHOWN).filter(isFairFinish);
  const squaresOf = (run: Run): readonly boolean[] =>
    run.log && run.log.length <= LONGEST_LOG_WITH_SQUARES ? review(run).squares : [];
  const isMorning = (await findCard(db, game.id))?.isMorning === 1;
  return {
    serverStreak: streakOf(await dailyRecord(db, game.series, null, game.number)),
    squares: new Map(leaders.map((run) => [run.playerId, squaresOf(run)])),
    ...(isMorning && game.phase !== 'closed' ? await morningOf(db, game) : NO_MORNING),
  };
}

export async function morningOf(db: Db, today: Game): Promise<Morning> {
  return {
    yesterday: await yesterdayOf(db, today),
    reminderRoleId: await reminderRoleIn(db, today.scopeId),
  };
}

async function yesterdayOf(db: Db, today: Game): Promise<Yesterday | null> {
  const game = await findGame(db, gameId(today.series, today.number - 1));
  if (!game) return null;
  const all = standings(game, await runsOf(db, game.id));
  return { game: viewOf(game), standings: await underLatestNames(db, game.scopeId, all) };
}

/** The day's first finish posts the card where it happened. If that fails, the next one does. */
export async function postDailyCard(tx: Db, actor: Actor, game: Game): Promise<void> {
  if (game.kind !== 'daily' || game.phase === 'closed' || actor.isAlone) return;
  const earlier = await findCard(tx, game.id);
  if (earlier && !wasNeverPosted(earlier, actor.at)) return;
  if (!(await settingsOf(tx, game.scopeId)).hasDailyCard) return;
  const { access, channelId } = actor;
  const address = { ...access, inChannel: Number(access.inChannel), channelId, isFollowUp: 1 };
  if (earlier) await updateCard(tx, game.id, address);
  else await insertCard(tx, { gameId: game.id, messageId: null, picture: 'none', ...address });
  await noteLocale(tx, actor);
  // A token can post only once its interaction has been answered.
  await enqueue(tx, game.id, 'newCard', actor.at + SECOND);
  await announceBesideCard(tx, game.scopeId, actor.at);
}

/**
 * Whether the token expired before the card could be posted. A card that a moderator deleted is no
 * longer marked as a follow-up, so it is not posted again.
 */
function wasNeverPosted({ messageId, isFollowUp, tokenExpiresAt }: CardRow, now: number): boolean {
  return messageId === null && isFollowUp === 1 && (tokenExpiresAt ?? 0) <= now;
}
