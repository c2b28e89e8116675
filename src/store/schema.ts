// The tables as they stand after the last migration. Both databases hold flags as 0 or 1.

import type { Game } from '../game/game.js';
import type { Settings } from '../game/kinds/daily.js';
import type { Puzzler } from '../game/kinds/puzzler.js';
import type { Outcome, Pull } from '../game/rating.js';
import type { Player, Run } from '../game/runs/run.js';
import type { Award, Season } from '../game/seasons.js';
import type { Span } from '../game/time/calendar.js';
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

export type RunRow = Omit<
  Run,
  'assisted' | 'singleSteps' | 'asText' | 'isOpponent' | 'isFirstTry' | 'isVoid' | 'isExcluded'
> & {
  assisted: number;
  singleSteps: number;
  asText: number;
  isOpponent: number;
  isFirstTry: number;
  isVoid: number;
  isExcluded: number;
};

/** What a card's picture shows. An edit uploads a new one only when this changes. */
export type CardPicture = 'none' | 'fog' | 'maze' | 'board';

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
  /** For a daily, which belongs to no one channel: where its card is, and 1 for a morning post. */
  channelId?: string | null;
  isMorning?: number;
}

/**
 * An edit of a game's card, the first posting of it, its replay, a daily's morning post, an edit of
 * a daily's card, which nobody waits for, an edit of the views of a race's watchers, the result
 * of a duel, the announcement of a week's or a month's titles, or a change of hands of the champion's role.
 */
export type OutboxKind =
  'card' | 'newCard' | 'replay' | 'morning' | 'dailyCard' | 'watch' | 'duel' | Span | 'role';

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

/** Someone whose private view of a race is kept up to date, through the token that opened it. */
export interface WatcherRow {
  gameId: string;
  playerId: string;
  token: string;
  tokenExpiresAt: number;
  locale: string;
}

/** Proof that an interaction has been acted on. */
export interface ReceiptRow {
  at: number;
  interactionId: string;
}

/** One thing that a moderator did. */
export interface ModerationRow extends ReceiptRow {
  scopeId: string;
  moderatorId: string;
  action: 'void' | 'exclude' | 'restore' | 'end';
  /** Null for the end of a game, and once the player has deleted their data. */
  playerId: string | null;
  /** Null for an exclusion, and for the lifting of one. */
  gameId: string | null;
  /** 1 until earlier games and titles have been brought into line with it. */
  isPending: number;
}

/** What one rated puzzle did to its player's rating. */
export interface RatingChangeRow {
  playerId: string;
  /** The game's, in the player's series. */
  number: number;
  at: number;
  outcome: Outcome;
  before: number;
  after: number;
}

export type SeasonRow = Omit<Season, 'hasOldRules'> & {
  hasOldRules: number;
  /** Its last daily, under which the outbox files its messages, and with which it is deleted. */
  gameId: string;
  /** When its titles are to be awarded, or awarded again. */
  dueAt: number | null;
  /** Rises with each change, so that titles worked out before it are not saved. */
  revision: number;
  /** 1 once its titles have been awarded. */
  isSettled: number;
  isAnnounced: number;
  /** Where its announcement is, if the bot can edit it. */
  channelId: string | null;
  messageId: string | null;
};

export type TitleRow = Pick<Season, 'scopeId' | 'span' | 'firstDay'> & Award;

export type RolePurpose = 'champion' | 'reminder';

/** The catalogue's `roles.problems` say what each means. */
export type RoleProblem =
  | 'everyone'
  | 'managed'
  | 'hasPermissions'
  | 'hasOverwrites'
  | 'hasCommands'
  | 'notYours'
  | 'usedTwice'
  | 'mayNotManage'
  | 'tooHigh'
  | 'deleted'
  | 'twoFactor'
  | 'refused'
  | 'silent';

export interface ChosenRole {
  roleId: string | null;
  /** What last went wrong, and with which role: it may be an earlier one, that could not be taken back. */
  problem: RoleProblem | null;
  problemRoleId: string | null;
}

/** Someone whom the bot has given the champion's role. Discord lists a role's members only with a privileged intent. */
export interface RoleHolder {
  scopeId: string;
  roleId: string;
  playerId: string;
}

export interface Tables {
  schemaVersion: { version: number };
  /** One row: the deletions of someone's data, and how many of them have left the SQLite file. */
  erasures: { made: number; scrubbed: number };
  games: GameRow;
  runs: RunRow;
  cards: CardRow;
  deliveries: OutboxRow;
  receipts: ReceiptRow;
  settings: Omit<Settings, 'hasDailyCard'> & { scopeId: string; hasDailyCard: number };
  watchers: WatcherRow;
  /** The display name under which each player last played in a scope. */
  names: Player & {
    scopeId: string;
    /** When they last asked for a puzzle there, which no game of that scope can tell. */
    puzzledAt?: number | null;
  };
  /** The players who want their boards as text. */
  readers: { playerId: string };
  /** `legs` is JSON. */
  puzzlers: Omit<Puzzler, 'legs'> & { legs: string };
  ratingChanges: RatingChangeRow;
  pulls: Pull & { playerId: string };
  /** The players who are kept off a server's boards, cards and titles. */
  exclusions: { playerId: string; scopeId: string };
  moderations: ModerationRow;
  seasons: SeasonRow;
  titles: TitleRow;
  roles: ChosenRole & { scopeId: string; purpose: RolePurpose };
  roleHolders: RoleHolder;
}

/** Every table of data with its primary key, in an order that foreign keys allow filling them. */
export const PRIMARY_KEYS = {
  games: ['id'],
  runs: ['gameId', 'playerId'],
  cards: ['gameId'],
  deliveries: ['gameId', 'kind'],
  receipts: ['at', 'interactionId'],
  settings: ['scopeId'],
  watchers: ['gameId', 'playerId'],
  names: ['playerId', 'scopeId'],
  readers: ['playerId'],
  puzzlers: ['playerId'],
  ratingChanges: ['playerId', 'number'],
  pulls: ['playerId', 'mode', 'level'],
  exclusions: ['playerId', 'scopeId'],
  moderations: ['scopeId', 'at', 'interactionId'],
  seasons: ['scopeId', 'span', 'firstDay'],
  titles: ['scopeId', 'span', 'firstDay', 'playerId'],
  roles: ['scopeId', 'purpose'],
  roleHolders: ['scopeId', 'roleId', 'playerId'],
} as const;

export type DataTable = keyof typeof PRIMARY_KEYS;
export const DATA_TABLES = Object.keys(PRIMARY_KEYS) as DataTable[];
