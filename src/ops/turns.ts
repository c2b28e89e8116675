// Promises that are already settled never let the event loop turn, so a chain of quick steps can
// hold up a press as surely as one slow step.

import { setImmediate as nextTurn } from 'node:timers/promises';

/** The share that one kind of work may have of each turn of the event loop. */
export class TurnShare {
  #endsAt: number | undefined;

  constructor(private readonly ms: number) {}

  /** Awaited between steps, it lets others in once the share is used up. */
  pause(): Promise<void> | undefined {
    if (this.#endsAt === undefined) {
      this.#endsAt = performance.now() + this.ms;
      setImmediate(() => {
        this.#endsAt = undefined;
      });
    }
    return performance.now() > this.#endsAt ? nextTurn() : undefined;
  }
}
