// The tables as they stand after the last migration. Both databases hold flags as 0 or 1.

import type { Settings } from '../game/daily.js';
import type { Game } from '../game/game.js';
import type { Run } from '../game/run.js';
import type { Mode } from '../maze/puzzle.js';

export type GameRow = Omit<Game, 'maze' | 'pieces' | 'recipe' | 'rules' | 'ranked'> & {
  ranked: number;
  /** These two are copied out of the recipe and the pieces, for queries. */
  fog: number;
  mode: Mode;
  /** JSON. */
  pieces: string;
  /** JSON. */
  recipe: string;
  /** JSON. */
  rules: string;
  rows: number;
  cols: number;
  start: number;
  /** JSON. */
  goals: string;
  passages: Uint8Array;
};

export type RunRow = Omit<Run, 'assisted' | 'singleSteps'> & {
  assisted: number;
  singleSteps: number;
};

/** What a card's picture shows. An edit uploads a new one only when this changes. */
export type CardPicture = 'none' | 'fog' | 'maze';

/** Where a game's card is, and the ways to reach it. */
export interface CardRow {
  gameId: string;
  messageId: string | null;
  /** The token of an interaction whose reply is the card, which can edit it for a while. */
  token: string | null;
  tokenExpiresAt: number | null;
  /** 0 where the bot cannot use the channel: it was installed only by a user, or was refused. */
  inChannel: number;
  picture: CardPicture;
  /** 1 if the card is a follow-up to the token's interaction, and not its reply, or is yet to be posted. */
  isFollowUp?: number;
}

/** An edit of a game's card, the first posting of it, its replay, or a daily's morning post. */
export type OutboxKind = 'card' | 'newCard' | 'replay' | 'morning';

/** A message that the bot has yet to send. It is stored with the change that calls for it. */
export interface OutboxRow {
  gameId: string;
  kind: OutboxKind;
  dueAt: number;
  /** Rises each time the same message is enqueued again, so a sender knows if it fell behind. */
  version: number;
  /** Above 0 while the message is being sent or waits for another try. */
  attempts: number;
}

/** Proof that an interaction has been acted on. */
export interface ReceiptRow {
  at: number;
  interactionId: string;
}

export interface Tables {
  schemaVersion: { version: number };
  games: GameRow;
  runs: RunRow;
  cards: CardRow;
  deliveries: OutboxRow;
  receipts: ReceiptRow;
  settings: Settings & { scopeId: string };
}

/** Every table of data with its primary key, in an order that foreign keys allow filling them. */
export const PRIMARY_KEYS = {
  games: ['id'],
  runs: ['gameId', 'playerId'],
  cards: ['gameId'],
  deliveries: ['gameId', 'kind'],
  receipts: ['at', 'interactionId'],
  settings: ['scopeId'],
} as const;

export type DataTable = keyof typeof PRIMARY_KEYS;
export const DATA_TABLES = Object.keys(PRIMARY_KEYS) as DataTable[];
