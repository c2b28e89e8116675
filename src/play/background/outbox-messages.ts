// For each kind of message in the outbox: what it has to say now, and what follows from sending it.

import { type Game, gameId } from '../../game/game.js';
import { morningChannel } from '../../game/kinds/daily.js';
import { CARD_EDIT_GAP, traitsOf } from '../../game/kinds/traits.js';
import { logsOfMovers, type RunLogs } from '../../game/seeing/review.js';
import { MINUTE } from '../../game/time/time.js';
import type { Db } from '../../store/db.js';
import {
  deleteCard,
  dropWatchers,
  findCard,
  updateCard,
  watchersOf,
} from '../../store/queries/cards.js';
import { findGame, runsOf } from '../../store/queries/locked-game.js';
import { enqueue } from '../../store/queries/outbox.js';
import { settingsOf, updateSettings } from '../../store/queries/servers.js';
import type { CardRow, OutboxRow, WatcherRow } from '../../store/schema.js';
import { type Card, cardOf } from '../cards.js';
import { morningOf } from '../kinds/daily-card.js';
import { type Duel, duelOf } from '../kinds/duels.js';
import { languageIn } from '../language.js';
import { refreshCard } from '../lifecycle.js';
import { type Announcement, announcementOf, noteAnnounced } from '../records/honours.js';
import {
  type ChampionRole,
  championRoleOf,
  notePing,
  noteRoleOutcome,
  type RoleOutcome,
} from '../records/roles.js';
import { lastWeeksRanking } from '../records/titles.js';
import { type RaceView, raceView, replayOf } from '../replays.js';

/** Where a card is. The token is null once it has expired. */
export type CardAddress = CardRow & { readonly channelId: string };

export type OutboxMessage = { readonly language: string | null } & (
  | { readonly kind: 'card' | 'newCard'; readonly address: CardAddress; readonly card: Card }
  | {
      readonly kind: 'replay';
      readonly address: CardAddress;
      readonly card: Card;
      readonly logs: RunLogs;
    }
  | {
      readonly kind: 'morning';
      readonly channelId: string;
      readonly card: Card;
      /** Yesterday's players. */
      readonly logs: RunLogs | null;
      readonly pingsRole: string | null;
    }
  | ({ readonly kind: 'role' } & ChampionRole)
  | ({ readonly kind: 'titles' } & Announcement)
  | { readonly kind: 'duel'; readonly address: CardAddress; readonly duel: Duel }
  | { readonly kind: 'watch'; readonly watchers: readonly WatcherRow[]; readonly view: RaceView }
);

/** Trying again would get the same answer. `rejected` is Discord's no for any other reason. */
export type Failure = 'permission' | 'deleted' | 'rejected' | 'unreachable';

/** What became of one message. */
export type Delivery =
  | {
      readonly sent: string;
      readonly isFollowUp?: boolean;
      readonly rolesPinged?: readonly string[];
    }
  | { readonly failed: Failure; readonly code?: number | string };

export type FinalResult =
  | Delivery
  /** The tokens, of several, that Discord would not take. */
  | { readonly lost: readonly string[] }
  | { readonly reconciled: RoleOutcome };

/** Discord drops a repeat of a post for "a few minutes". */
const REPEATS_DROPPED_FOR = 2 * MINUTE;

const NO_TOKEN = { token: null, tokenExpiresAt: null, isFollowUp: 0 };

/** Null if there is no longer anything to say, or anywhere to say it. */
export async function messageFor(
  db: Db,
  { gameId: id, kind, attempts }: OutboxRow,
  now: number,
): Promise<OutboxMessage | null> {
  const game = await findGame(db, id);
  if (!game) return null;
  const language = await languageIn(db, game.scopeId);
  if (kind === 'morning') {
    // An earlier try may have arrived after all, and nobody is to be pinged twice.
    return loadMorning(
      db,
      game,
      language,
      attempts === 1 || now - game.createdAt < REPEATS_DROPPED_FOR,
    );
  }
  if (kind === 'role') {
    const ranking = await lastWeeksRanking(db, game.scopeId);
    return { kind, language, ...(await championRoleOf(db, game.scopeId, ranking)) };
  }
  if (kind === 'week' || kind === 'month') {
    const announcement = await announcementOf(db, game, kind, now);
    return announcement && { kind: 'titles', language, ...announcement };
  }
  if (kind === 'watch') {
    const watchers = await watchersOf(db, id, now);
    if (watchers.length === 0) return null;
    return { kind, language, watchers, view: await raceView(db, game) };
  }

  const stored = await findCard(db, id);
  if (!stored || (kind === 'newCard' && stored.messageId)) return null;
  const token = (stored.tokenExpiresAt ?? 0) > now ? stored.token : null;
  const address = { ...stored, token, channelId: stored.channelId ?? game.channelId };
  if (kind === 'duel') {
    const duel = await duelOf(db, game);
    return duel && { kind, language, address, duel };
  }
  const card = await cardOf(db, game);
  if (kind !== 'replay')
    return { kind: kind === 'newCard' ? kind : 'card', language, address, card };
  const logs = await replayOf(db, game, await runsOf(db, id));
  return logs.racers.length > 0 ? { kind, language, address, card, logs } : null;
}

async function loadMorning(
  db: Db,
  today: Game,
  language: string | null,
  mayPing: boolean,
): Promise<OutboxMessage | null> {
  const channelId = morningChannel(await settingsOf(db, today.scopeId));
  if (!channelId || today.phase === 'closed') return null;
  const before = await findGame(db, gameId(today.series, today.number - 1));
  const logs = before && logsOfMovers(before, await runsOf(db, before.id));
  const card = await cardOf(db, today);
  // With cards turned off, nothing marks this post as the morning's.
  const day =
    card.day && !card.day.yesterday ? { ...card.day, ...(await morningOf(db, today)) } : card.day;
  const pingsRole = (mayPing && day?.reminderRoleId) || null;
  return { kind: 'morning', language, channelId, card: { ...card, day }, logs, pingsRole };
}

/** When the message may be sent again. A race's maze does not wait for the gap between edits. */
export function earliestRepeat(message: OutboxMessage | null, now: number): number {
  const game = message?.kind === 'card' ? message.card.game : null;
  const startsAt = game?.phase === 'countdown' ? game.startsAt : null;
  return Math.min(now + (game ? traitsOf(game).cardEditGap : CARD_EDIT_GAP), startsAt ?? Infinity);
}

export async function noteResult(
  tx: Db,
  { attempts }: OutboxRow,
  message: OutboxMessage,
  result: FinalResult,
  now: number,
): Promise<void> {
  if ('lost' in result) return dropWatchers(tx, result.lost);
  if ('reconciled' in result) {
    return message.kind === 'role' ? noteRoleOutcome(tx, message, result.reconciled) : undefined;
  }
  if (message.kind === 'morning') return noteMorning(tx, message, result, now);
  if (message.kind === 'titles' && 'sent' in result)
    return noteAnnounced(tx, message, result.sent, result.isFollowUp);
  if (message.kind !== 'card' && message.kind !== 'newCard') return;
  const { game, picture } = message.card;
  // Whatever is news on a race's card is news to its watchers.
  const isWatched = traitsOf(game).canBeWatched && (await watchersOf(tx, game.id, now)).length > 0;
  if (isWatched) await enqueue(tx, game.id, 'watch', now);
  if ('failed' in result) return noteRefusedCard(tx, game.id, result.failed);
  if (message.kind === 'card') return updateCard(tx, game.id, { messageId: result.sent, picture });

  const { token, tokenExpiresAt } = message.address;
  await updateCard(tx, game.id, {
    messageId: result.sent,
    // A retried post may have got back the message from the first try, with an older picture.
    picture: attempts > 1 ? 'none' : picture,
    ...(result.isFollowUp ? { token, tokenExpiresAt, isFollowUp: 1, inChannel: 0 } : NO_TOKEN),
  });
  // Edits that came due while there was no message yet had nowhere to go.
  await refreshCard(tx, game, now);
}

async function noteRefusedCard(tx: Db, id: string, failure: Failure): Promise<void> {
  if (failure === 'deleted') {
    await updateCard(tx, id, { messageId: null, ...NO_TOKEN });
  } else if (failure !== 'unreachable') {
    // From now on the card is brought up to date when someone presses it.
    await updateCard(tx, id, { inChannel: 0 });
  }
}

async function noteMorning(
  tx: Db,
  { channelId, card: { game }, pingsRole }: OutboxMessage & { kind: 'morning' },
  result: Delivery,
  now: number,
): Promise<void> {
  if ('sent' in result) {
    if (pingsRole)
      await notePing(tx, game.scopeId, pingsRole, !!result.rolesPinged?.includes(pingsRole));
    if (!(await findCard(tx, game.id))?.isMorning) return;
    await updateCard(tx, game.id, { messageId: result.sent, channelId });
    const isPlayed = (await runsOf(tx, game.id)).length > 0;
    return isPlayed ? refreshCard(tx, game, now) : undefined;
  }
  // The day's first finish can then post a card instead.
  await deleteCard(tx, game.id);
  const problem = result.failed;
  if (problem !== 'permission' && problem !== 'deleted') return;
  const isStillChosen = (await settingsOf(tx, game.scopeId)).channelId === channelId;
  if (isStillChosen) await updateSettings(tx, game.scopeId, { problem });
}
