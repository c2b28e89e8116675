// For each kind of message in the outbox: what it has to say now, and what follows from sending it.

import { morningChannel, type Streak } from '../game/daily.js';
import { type Daily, gameId } from '../game/game.js';
import { heatScene, replayScene } from '../game/review.js';
import type { HeatScene, ReplayScene } from '../game/scenes.js';
import { type Standing, standings } from '../game/standings.js';
import { type GameView, viewOf } from '../game/view.js';
import { findCard, updateCard } from '../store/cards.js';
import type { Db } from '../store/db.js';
import { findGame } from '../store/games.js';
import { enqueue } from '../store/outbox.js';
import { runsOf } from '../store/runs.js';
import type { CardRow, OutboxRow } from '../store/schema.js';
import { settingsOf, updateSettings } from '../store/settings.js';
import { type Card, cardOf } from './cards.js';
import { streakIn } from './dailies.js';
import { CARD_EDIT_GAP } from './lifecycle.js';

/** Its token is null once that has expired. */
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
export type Failure = 'permission' | 'deleted' | 'rejected' | 'unreachable';

export type FinalResult =
  | { readonly sent: string; readonly isFollowUp?: boolean }
  | { readonly failed: Failure; readonly code?: number | string };

const NO_TOKEN = { token: null, tokenExpiresAt: null, isFollowUp: 0 };

/** Null if there is no longer anything to say, or anywhere to say it. */
export async function messageFor(
  db: Db,
  { gameId: id, kind }: OutboxRow,
  now: number,
): Promise<OutboxMessage | null> {
  const game = await findGame(db, id);
  if (kind === 'morning') return game?.kind === 'daily' ? loadMorning(db, game) : null;
  const stored = await findCard(db, id);
  if (!game || !stored || (kind === 'newCard' && stored.messageId)) return null;
  const address = (stored.tokenExpiresAt ?? 0) > now ? stored : { ...stored, token: null };
  const card = await cardOf(db, game);
  if (kind !== 'replay') return { kind, address, card };
  const scene = replayScene(game, await runsOf(db, id));
  return scene.racers.length > 0 ? { kind, address, card, scene } : null;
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

/** When it may be sent again. A race's maze does not wait for the gap between edits. */
export function earliestRepeat(message: OutboxMessage | null, now: number): number {
  const game = message?.kind === 'card' ? message.card.game : null;
  const startsAt = game?.phase === 'countdown' ? game.startsAt : null;
  return Math.min(now + CARD_EDIT_GAP, startsAt ?? Infinity);
}

export async function noteResult(
  tx: Db,
  { attempts }: OutboxRow,
  message: OutboxMessage,
  result: FinalResult,
  now: number,
): Promise<void> {
  if (message.kind === 'morning') return noteMorning(tx, message, result);
  if (message.kind === 'replay') return;
  const { game, picture } = message.card;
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
  await enqueue(tx, game.id, 'card', now + CARD_EDIT_GAP);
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
  { channelId, morning }: OutboxMessage & { kind: 'morning' },
  result: FinalResult,
): Promise<void> {
  const problem = 'failed' in result && result.failed;
  if (problem !== 'permission' && problem !== 'deleted') return;
  const { scopeId } = morning.today;
  const isStillChosen = (await settingsOf(tx, scopeId)).channelId === channelId;
  if (isStillChosen) await updateSettings(tx, scopeId, { problem });
}
