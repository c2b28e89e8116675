// A move is timed by Discord, in its interaction's id, and a race's start by the bot. So that no
// result mixes two clocks, the bot keeps Discord's time, whatever the host's clock says.

import type { REST } from 'discord.js';
import { MINUTE, SECOND } from '../../game/time/time.js';
import type { Log } from '../../ops/log.js';
import { RESPONSE_DEADLINE_MS } from '../connect/rest.js';

export interface Clock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Learns from an interaction that arrived `waitedMs` ago and is known not to have expired. */
  witness(createdAt: number, waitedMs: number): void;
}

/** The clock is never put back faster than this, which is ten times the drift of a poor crystal. */
const MOST_DRIFT = 0.0005;
/** A host's clock that is further than this from Discord's is wrong, and not just slow to hear. */
const MOST_SKEW = 2 * SECOND;
const WARNING_GAP = 10 * MINUTE;

/** Nothing arrives before it is made, so the interaction that came quickest tells the time best. */
export class DiscordClock implements Clock {
  /** Discord's time less the steady clock's, which no setting of the host's clock moves. */
  #offset: number;
  #witnessedAt = -Infinity;
  #warnedAt = -Infinity;

  constructor(
    private readonly log: Pick<Log, 'warn'>,
    private readonly hostNow: () => number = Date.now,
    private readonly steadyNow: () => number = () => performance.now(),
  ) {
    this.#offset = hostNow() - steadyNow();
  }

  readonly now = (): number => Math.round(this.steadyNow() + this.#offset);

  /** Until an interaction comes, the Date of Discord's first answer gives the time to a second. */
  setBy(rest: REST): this {
    rest.once('response', (_request, { headers }) => {
      const second = Date.parse(headers.get('date') ?? '');
      if (Number.isNaN(second) || this.#witnessedAt > -Infinity) return;
      this.#set(Math.min(Math.max(this.now(), second), second + SECOND) - this.steadyNow());
    });
    return this;
  }

  witness(createdAt: number, waitedMs: number): void {
    const at = this.steadyNow();
    const offset = createdAt - (at - waitedMs);
    // If the interaction were as old as our clock says, it would have expired, so our clock is
    // wrong.
    const isDisproved = this.#offset - offset > RESPONSE_DEADLINE_MS;
    const least = this.#offset - (at - this.#witnessedAt) * MOST_DRIFT;
    this.#witnessedAt = at;
    this.#set(isDisproved ? offset : Math.max(offset, least));
  }

  #set(offset: number): void {
    this.#offset = offset;
    const skew = this.hostNow() - this.now();
    if (Math.abs(skew) <= MOST_SKEW || this.steadyNow() - this.#warnedAt < WARNING_GAP) return;
    this.#warnedAt = this.steadyNow();
    const gap = `${(Math.abs(skew) / SECOND).toFixed(1)} s ${skew > 0 ? 'ahead of' : 'behind'}`;
    this.log.warn(
      { skewMs: skew },
      `This machine’s clock is ${gap} Discord’s. Games go by Discord’s; turn on time synchronisation (NTP)`,
    );
  }
}
