// The outbox holds the messages that the bot has yet to send. A sender claims one, loads what it
// says by then, and records the result.

import { SPANS } from '../../game/time/calendar.js';
import { MINUTE, SECOND } from '../../game/time/time.js';
import {
  claim,
  countOutbox,
  type DueMessage,
  dequeue,
  dueInOutbox,
  postpone,
} from '../../store/queries/outbox.js';
import type { OutboxKind } from '../../store/schema.js';
import type { Play } from '../play.js';
import {
  earliestRepeat,
  type FinalResult,
  messageFor,
  noteResult,
  type OutboxMessage,
} from './outbox-messages.js';

export type Claim = DueMessage;
export type SendResult = FinalResult | { readonly retryAfter: number };

interface ClaimFilter {
  readonly kinds?: readonly OutboxKind[];
  /** What the caller is already sending, though the leases may have run out. */
  readonly inHand?: readonly Claim[];
}

/** The most that one try may take. */
export const SEND_LIMIT = 20 * SECOND;
/** How long a claim keeps other processes off. After a crash, this is how long the message waits. */
const LEASE = 30 * SECOND;
const LEASE_TO_SEND = SEND_LIMIT + 5 * SECOND;
const LONGEST_BACKOFF = 10 * MINUTE;
/** With the backoff, about three and a half hours of trying. */
const MAX_ATTEMPTS = 30;
/** How far past a flood of one host's messages a sender looks for anyone else's. */
const LOOK_AHEAD = 200;

/** These rank a whole week or month. */
const SLOW_TO_LOAD: readonly OutboxKind[] = [...SPANS, 'role'];

export function keyOf({ kind, gameId }: Claim): string {
  return `${kind} ${gameId}`;
}

/** Fills the caller's slots, oldest first, but gives no server or host more than half of them. */
export async function claimDue(
  { store }: Play,
  now: number,
  slots: number,
  { kinds, inHand = [] }: ClaimFilter = {},
): Promise<Claim[]> {
  const taken = [...inHand];
  for (const due of await store.read((db) => dueInOutbox(db, now, slots + LOOK_AHEAD, kinds))) {
    if (taken.length >= slots) break;
    const theirs = taken.filter(
      ({ scopeId, hostId }) => scopeId === due.scopeId || (hostId && hostId === due.hostId),
    );
    const isInHand = theirs.some((each) => keyOf(each) === keyOf(due));
    if (!isInHand && theirs.length < slots / 2) taken.push(due);
  }
  const chosen = taken.slice(inHand.length);
  // The claims are begun together, so that they share a commit.
  const claims = chosen.map((row) => store.transaction((tx) => claim(tx, row, now + LEASE)));
  return (await Promise.all(claims)).filter((claimed) => claimed !== undefined);
}

/** The claim, with time enough left for a send. Undefined if another process has taken it over. */
export async function renewClaim(
  play: Play,
  claimed: Claim,
  now: number,
): Promise<Claim | undefined> {
  if (claimed.dueAt - now >= LEASE_TO_SEND) return claimed;
  return play.store.transaction((tx) => postpone(tx, claimed, now + LEASE));
}

export function loadMessage(
  play: Play,
  claimed: Claim,
  now: number,
): Promise<OutboxMessage | null> {
  const how = SLOW_TO_LOAD.includes(claimed.kind) ? 'report' : 'read';
  return play.store[how]((db) => messageFor(db, claimed, now));
}

export function recordResult(
  play: Play,
  claimed: Claim,
  message: OutboxMessage | null,
  result: SendResult,
  now: number,
): Promise<void> {
  return play.store.transaction(async (tx) => {
    if ('retryAfter' in result && claimed.attempts < MAX_ATTEMPTS) {
      const backoff = Math.min(SECOND * 2 ** (claimed.attempts - 1), LONGEST_BACKOFF);
      await postpone(tx, claimed, now + Math.max(backoff, result.retryAfter));
      return;
    }
    await dequeue(tx, claimed, earliestRepeat(message, now));
    if (message && !('retryAfter' in result)) await noteResult(tx, claimed, message, result, now);
  });
}

/** Counting the outbox also shows that the database answers. */
export function outboxSize(play: Pick<Play, 'store'>): Promise<number> {
  return play.store.read(countOutbox);
}
