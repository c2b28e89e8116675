import type { Button } from '../../send/payload.js';

/** What is particular to the card of one kind of game. */
export interface CardFace {
  readonly emoji: string;
  readonly facts?: string;
  readonly status: string;
  readonly buttons: readonly (readonly Button[])[];
}
