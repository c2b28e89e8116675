import type { Venue } from '../game/game.js';
import { type Refusal, refuse } from '../game/refusal.js';
import type { Player } from '../game/runs/run.js';
import type { Db } from '../store/db.js';
import type { Caller } from '../store/lane.js';
import { issueReceipt } from '../store/queries/receipts.js';
import type { Store } from '../store/store.js';
import type { Links } from './live/links.js';
import type { Making } from './puzzles.js';

export { DatabaseUnavailable, Overloaded, Postponed } from '../store/errors.js';

/** What every use case works with. */
export interface Play extends Making {
  readonly store: Store;
  readonly operator?: Operator;
  /** Only if the bot serves the live page. */
  readonly links?: Links;
}

/** The same, with the caller taking turns with others for the store and the maker, and paying. */
export function onBehalfOf(play: Play, caller: Caller): Play {
  return { ...play, store: play.store.onBehalfOf(caller), maker: { ...play.maker, asker: caller } };
}

/** What whoever runs the bot tells its players. */
export interface Operator {
  readonly privacyUrl?: string;
  readonly contact?: string;
}

/** The ways in which the bot can reach an interaction's answer, and its channel, later. */
export interface Access {
  readonly token: string;
  readonly tokenExpiresAt: number;
  readonly inChannel: boolean;
}

/** Who is asking, where and when. */
export interface Actor extends Player, Venue {
  readonly interactionId: string;
  /** Discord's timestamp for the interaction, not the moment at which we got round to it. */
  readonly at: number;
  readonly access: Access;
  /** Whether it is a conversation with the bot alone, where nobody would see a card. */
  readonly isAlone: boolean;
  /** The language of the player's app, and that of the server, or outside one the same again. */
  readonly locale: string;
  readonly serverLocale: string;
}

/** One transaction, which does nothing if this interaction has been here before. */
export function actOnce<T>(
  play: Play,
  actor: Actor,
  work: (tx: Db) => Promise<T>,
): Promise<T | Refusal> {
  return play.store.transaction<T | Refusal>(async (tx) =>
    (await issueReceipt(tx, actor)) ? work(tx) : refuse('duplicate'),
  );
}
