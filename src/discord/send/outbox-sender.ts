// Sends what is due in the outbox, and records what became of each message.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { RateLimitError } from 'discord.js';
import { type Asker, THE_BOT } from '../../ops/fair-queue.js';
import { type Log, reportFault } from '../../ops/log.js';
import {
  type Claim,
  claimDue,
  loadMessage,
  recordResult,
  renewClaim,
  SEND_LIMIT,
  type SendResult,
} from '../../play/background/outbox.js';
import type { OutboxMessage } from '../../play/background/outbox-messages.js';
import type { Play } from '../../play/play.js';
import { catalogueFor } from '../../text/languages.js';
import type { WorkerQueue } from '../../worker/queue.js';
import { ServerRoles } from '../connect/server-roles.js';
import type { Allowance } from '../receive/allowance.js';
import { reconcile } from './champion-role.js';
import { type Api, deliver } from './destinations.js';
import { draftOf } from './drafts.js';
import { waitAskedBy } from './retries.js';
import { WatcherViews } from './watchers.js';

/**
 * How many messages each group may have in hand. No group can take another's slots, so a card never
 * waits for the worker or for a flood of posts. With five dispatches a second, such a flood also
 * leaves some of Discord's 50 requests a second to the others.
 */
const SLOTS = { cards: 16, replays: 8, views: 4, unawaited: 7, roles: 2 } as const;
type Group = keyof typeof SLOTS;

const GROUP_OF: Readonly<Record<Claim['kind'], Group>> = {
  card: 'cards',
  newCard: 'cards',
  replay: 'replays',
  morning: 'unawaited',
  dailyCard: 'unawaited',
  duel: 'unawaited',
  week: 'unawaited',
  month: 'unawaited',
  watch: 'views',
  role: 'roles',
};

export interface SenderParts extends Api {
  readonly play: Play;
  readonly worker: WorkerQueue;
  readonly allowance: Allowance;
  readonly now: () => number;
  readonly log: Log;
}

export class OutboxSender {
  readonly #parts: SenderParts;
  readonly #watchers: WatcherViews;
  readonly #groups = Object.entries(SLOTS).map(([group, slots]) => ({
    slots,
    kinds: (Object.keys(GROUP_OF) as Claim['kind'][]).filter((kind) => GROUP_OF[kind] === group),
    inHand: new Map<Claim, Promise<void>>(),
  }));

  constructor(parts: SenderParts) {
    this.#parts = parts;
    this.#watchers = new WatcherViews(parts, (error) =>
      reportFault(parts.log, 'delivery', error, { kind: 'watch' }),
    );
  }

  /** Starts on whatever is due, and does not wait for it: one slow channel holds up no other. */
  async dispatch(): Promise<void> {
    const { play, now, log } = this.#parts;
    for (const { slots, kinds, inHand } of this.#groups) {
      for (const claim of await claimDue(play, now(), slots, {
        kinds,
        inHand: [...inHand.keys()],
      })) {
        const sending = this.#send(claim)
          .catch((error) => reportFault(log, 'delivery', error, { game: claim.gameId }))
          .finally(() => inHand.delete(claim));
        inHand.set(claim, sending);
        // SQLite loads a message without a break, so presses get their turn between two.
        await nextTurn();
      }
    }
  }

  async idle(): Promise<void> {
    await Promise.all(this.#groups.flatMap(({ inHand }) => [...inHand.values()]));
  }

  /** A host pays for their game's replay, but not for what its watchers ask to see. */
  #askerOf({ kind, scopeId, hostId }: Claim): Asker {
    if (hostId === null) return THE_BOT;
    const meter = kind === 'replay' ? this.#parts.allowance.meterFor(hostId) : undefined;
    return { playerId: hostId, scopeId, meter };
  }

  /** Does the drawing, and resolves to the part that talks to Discord. Null if there is none. */
  async #prepare(
    claim: Claim,
    loaded: OutboxMessage,
  ): Promise<((signal: AbortSignal) => Promise<SendResult>) | null> {
    const { play, worker, rest, applicationId } = this.#parts;
    if (loaded.kind === 'role') {
      const { auditReason } = catalogueFor(loaded.language).roles.champion;
      return async (signal) => {
        const server = new ServerRoles(
          (it) => rest.request({ ...it, signal }),
          applicationId,
          loaded.scopeId,
        );
        return { reconciled: await reconcile(play, server, loaded, auditReason) };
      };
    }
    const draft = await draftOf(claim, loaded, play, worker.onBehalfOf(this.#askerOf(claim)));
    if (draft instanceof Map) return () => this.#watchers.show(draft);
    return draft && ((signal) => deliver(this.#parts, draft, signal));
  }

  async #send(claimed: Claim): Promise<void> {
    const { play, now, log } = this.#parts;
    const about = { game: claimed.gameId, kind: claimed.kind, attempt: claimed.attempts };
    let claim = claimed;
    let loaded: OutboxMessage | null = null;
    let result: SendResult = { failed: 'unreachable' };
    try {
      loaded = await loadMessage(play, claim, now());
      const send = loaded && (await this.#prepare(claim, loaded));
      if (send) {
        // The lease and the time limit both run from here, however long the drawing took.
        const renewed = await renewClaim(play, claim, now());
        if (!renewed) return;
        claim = renewed;
        result = await send(AbortSignal.timeout(SEND_LIMIT));
      }
    } catch (error) {
      if (!(error instanceof RateLimitError)) reportFault(log, 'delivery', error, about);
      result = { retryAfter: waitAskedBy(error) };
    }
    if ('failed' in result && result.failed !== 'unreachable') {
      const { failed: reason, code } = result;
      log.warn({ ...about, reason, code }, 'Discord refused a message for good');
    }
    await recordResult(play, claim, loaded, result, now());
  }
}
