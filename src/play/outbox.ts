// The messages that the bot owes: claiming one, loading what it says now, and recording its result.

import { morningChannel, type Settings, type Streak } from '../game/daily.js';
import { type Daily, gameId } from '../game/game.js';
import { heatScene, replayScene } from '../game/review.js';
import type { HeatScene, ReplayScene } from '../game/scenes.js';
import type { Standing } from '../game/standings.js';
import { standings } from '../game/standings.js';
import { MINUTE, SECOND } from '../game/time.js';
import type { GameView } from '../game/view.js';
import { viewOf } from '../game/view.js';
import { findCard, updateCard } from '../store/cards.js';
import type { Db } from '../store/db.js';
import { findGame } from '../store/games.js';
import { claim, countOutbox, dequeue, dueInOutbox, enqueue, retryAt } from '../store/outbox.js';
import { runsOf } from '../store/runs.js';
import type { CardRow, OutboxRow } from '../store/schema.js';
import { settingsOf, updateSettings } from '../store/settings.js';
import { type Card, cardOf } from './cards.js';
import { streakIn } from './dailies.js';
import { CARD_EDIT_GAP } from './lifecycle.js';
import type { Play } from './play.js';

export type Claim = OutboxRow;
export type CardAddress = CardRow;

export interface Morning {
  readonly today: GameView<'daily'>;
  readonly serverStreak: Streak;
  readonly yesterday: {
    readonly game: GameView;
    readonly standings: readonly Standing[];
    readonly heat: HeatScene;
  } | null;
}

export type OutboxMessage =
  | { readonly kind: 'card' | 'newCard'; readonly address: CardAddress; readonly card: Card }
  | {
      readonly kind: 'replay';
      readonly address: CardAddress;
      readonly card: Card;
      readonly scene: ReplayScene;
    }
  | { readonly kind: 'morning'; readonly channelId: string; readonly morning: Morning };

/** Trying again would get the same answer. `rejected` is Discord's no for any other reason. */
export type Failure = NonNullable<Settings['problem']> | 'rejected' | 'unreachable';

export type SendResult =
  | { readonly sent: string }
  | { readonly failed: Failure; readonly code?: number | string }
  | { readonly retryAfter: number };

/** Longer than a send can take. After a crash, this is how long the message waits. */
const LEASE = 30 * SECOND;
const LONGEST_BACKOFF = 10 * MINUTE;
/** With the backoff, about three and a half hours of trying. */
const MAX_ATTEMPTS = 30;

export async function claimDue(play: Play, now: number, limit: number): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const due of await play.store.read((db) => dueInOutbox(db, now, limit))) {
    const claimed = await play.store.transaction((tx) => claim(tx, due, now + LEASE));
    if (claimed) claims.push(claimed);
  }
  return claims;
}

/** Null if there is no longer anything to say, or anywhere to say it. */
export function loadMessage(
  play: Play,
  { gameId: id, kind }: Claim,
): Promise<OutboxMessage | null> {
  return play.store.read(async (db) => {
    const game = await findGame(db, id);
    if (game?.kind === 'daily') return loadMorning(db, game);
    const address = await findCard(db, id);
    if (!game || !address || kind === 'morning') return null;
    if (kind === 'newCard' && address.messageId) return null;
    const card = await cardOf(db, game);
    if (kind !== 'replay') return { kind, address, card };
    const scene = replayScene(game, await runsOf(db, id));
    return scene.racers.length > 0 ? { kind, address, card, scene } : null;
  });
}

async function loadMorning(db: Db, today: Daily): Promise<OutboxMessage | null> {
  const channelId = morningChannel(await settingsOf(db, today.scopeId));
  if (!channelId || today.phase === 'closed') return null;
  const game = await findGame(db, gameId(today.series, today.number - 1));
  const runs = game ? await runsOf(db, game.id) : [];
  const yesterday = game && {
    game: viewOf(game),
    standings: standings(game, runs),
    heat: heatScene(game, runs),
  };
  const serverStreak = await streakIn(db, today.scopeId, null);
  return { kind: 'morning', channelId, morning: { today: viewOf(today), yesterday, serverStreak } };
}

export function recordResult(
  play: Play,
  claimed: Claim,
  due: OutboxMessage | null,
  result: SendResult,
  now: number,
): Promise<void> {
  return play.store.transaction(async (tx) => {
    if ('retryAfter' in result && claimed.attempts < MAX_ATTEMPTS) {
      const backoff = Math.min(SECOND * 2 ** (claimed.attempts - 1), LONGEST_BACKOFF);
      return retryAt(tx, claimed, now + Math.max(backoff, result.retryAfter));
    }
    await dequeue(tx, claimed, now + CARD_EDIT_GAP);
    if (due?.kind === 'morning') await noteMorning(tx, due, result);
    else if (due && due.kind !== 'replay') await noteCard(tx, claimed, due.card, result, now);
  });
}

async function noteCard(
  tx: Db,
  claimed: Claim,
  card: Card,
  result: SendResult,
  now: number,
): Promise<void> {
  const { id } = card.game;
  if ('failed' in result && result.failed === 'deleted') {
    await updateCard(tx, id, { messageId: null, token: null, tokenExpiresAt: null });
  } else if ('failed' in result && result.failed !== 'unreachable') {
    // From now on the card is brought up to date when someone presses it.
    await updateCard(tx, id, { inChannel: 0 });
  }
  if (!('sent' in result)) return;
  // A retried post may have got back the message from the first try, with an older picture.
  const isUnsure = claimed.kind === 'newCard' && claimed.attempts > 1;
  await updateCard(tx, id, { messageId: result.sent, picture: isUnsure ? 'none' : card.picture });
  // Edits that came due while there was no message yet had nowhere to go.
  if (claimed.kind === 'newCard') await enqueue(tx, id, 'card', now + CARD_EDIT_GAP);
}

async function noteMorning(
  tx: Db,
  { channelId, morning }: OutboxMessage & { kind: 'morning' },
  result: SendResult,
): Promise<void> {
  if (!('failed' in result) || (result.failed !== 'permission' && result.failed !== 'deleted'))
    return;
  const { scopeId } = morning.today;
  const isStillChosen = (await settingsOf(tx, scopeId)).channelId === channelId;
  if (isStillChosen) await updateSettings(tx, scopeId, { problem: result.failed });
}

/** It also shows that the database answers. */
export function outboxSize(play: Play): Promise<number> {
  return play.store.read(countOutbox);
}
