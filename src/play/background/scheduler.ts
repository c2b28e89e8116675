// All that the bot does without being asked: deadlines, titles, the outbox, next puzzles, pruning and scrubbing.
// Deadlines live in the database. Any number of processes may sweep them, and each fires once.

import { setTimeout as sleep } from 'node:timers/promises';
import { hasDeadlines } from '../../game/time/deadlines.js';
import { HOUR, SECOND } from '../../game/time/time.js';
import type { Db } from '../../store/db.js';
import { DatabaseUnavailable, Postponed } from '../../store/errors.js';
import { pruneTokens, pruneWatchers } from '../../store/queries/cards.js';
import { dueGames, postponeGame } from '../../store/queries/games.js';
import { lockGameIfFree, updateGame } from '../../store/queries/locked-game.js';
import { pruneReceipts } from '../../store/queries/receipts.js';
import { dueSeasons, postponeSeason } from '../../store/queries/records/seasons.js';
import { pruneLogs } from '../../store/queries/runs.js';
import { catchUp } from '../lifecycle.js';
import { applyExclusions } from '../moderation/striking.js';
import type { Play } from '../play.js';
import { settleSeason } from '../records/titles.js';
import { createPreparer } from './ahead.js';

/** The most by which a countdown overruns. */
const TICK_MS = 200;
/** The pause after a fault, so that an absent database does not fill the log. */
const PAUSE_MS = 2000;
/** Well within a countdown, so that a round's next puzzle is ready before it can end. */
const PREPARE_INTERVAL = SECOND;
const TITLES_INTERVAL = SECOND;
const EXCLUSIONS_INTERVAL = SECOND / 2;
/** Pruning is frequent, so that each is small. */
const PRUNE_INTERVAL = 10 * SECOND;

export interface SchedulerParts {
  readonly play: Play;
  readonly now: () => number;
  /** Starts sending what is due in the outbox, and waits for what it has started. */
  readonly sender: { dispatch(): Promise<void>; idle(): Promise<void> };
  readonly onFault: (error: unknown, gameId?: string) => void;
}

export class Scheduler {
  readonly #parts: SchedulerParts;
  readonly #prepare: () => Promise<void>;
  readonly #stopping = new AbortController();
  #running: Promise<unknown> = Promise.resolve();
  #prunedAt = 0;

  constructor(parts: SchedulerParts) {
    this.#parts = parts;
    const prepare = createPreparer(parts.play);
    this.#prepare = () => prepare(parts.now());
  }

  /** The work runs in separate loops, so that no race waits while a thousand servers' days turn. */
  start(): void {
    this.#running = Promise.all([
      this.#repeat(() => this.#doWhatIsAwaited()),
      this.#repeat(() => this.#doTheRest()),
      this.#repeat(this.#prepare, PREPARE_INTERVAL),
      this.#repeat(() => this.#applyExclusions(), EXCLUSIONS_INTERVAL),
      this.#repeat(() => this.#awardTitles(), TITLES_INTERVAL),
      this.#repeat(() => this.#scrub()),
    ]);
  }

  /** One round of work, followed to its end. */
  async runOnce(): Promise<void> {
    await this.#prepare();
    await this.#doTheRest();
    await this.#applyExclusions();
    await this.#awardTitles();
    await this.#doWhatIsAwaited();
    await this.#parts.sender.idle();
    await this.#scrub();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
    await this.#parts.sender.idle();
  }

  async #repeat(work: () => Promise<void>, interval = TICK_MS): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const pause = await work().then(
        () => interval,
        (error) => {
          this.#parts.onFault(error);
          return PAUSE_MS;
        },
      );
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }

  async #doWhatIsAwaited(): Promise<void> {
    const { play, now, sender, onFault } = this.#parts;
    await sweepRaces(play, now(), onFault);
    await sender.dispatch();
  }

  #applyExclusions(): Promise<void> {
    return applyExclusions(this.#parts.play.store, this.#parts.now, this.#stopping.signal);
  }

  #awardTitles(): Promise<void> {
    const { play, now, onFault } = this.#parts;
    return sweepSeasons(play, now(), onFault);
  }

  #scrub(): Promise<void> {
    return this.#parts.play.store.scrub(this.#parts.now());
  }

  async #doTheRest(): Promise<void> {
    const { play, now, onFault } = this.#parts;
    await sweep(play, now(), onFault);
    if (now() - this.#prunedAt >= PRUNE_INTERVAL) {
      this.#prunedAt = now();
      await pruneExpired(play, now());
    }
  }
}

const GAMES_A_SWEEP = 100;
/** How long a game that failed is set aside, so that it cannot hold up the others. */
const SET_ASIDE = 30 * SECOND;
/** Receipts are kept four times as long as an interaction can be answered. */
const RECEIPT_RETENTION = HOUR;

type OnFault = (error: unknown, gameId: string) => void;

/**
 * Racers are watching the clock, so all due races are handled at once, and share a commit. A round
 * whose next puzzle is not ready is left to `sweep`, which can wait for it.
 */
export async function sweepRaces(play: Play, now: number, onFault: OnFault): Promise<void> {
  const due = await play.store.read((db) => dueGames(db, now, GAMES_A_SWEEP, 'race'));
  await Promise.all(due.map((id) => attendOrSetAside(play, id, now, onFault, 'tryTransaction')));
}

/** Games of every kind, one at a time. */
export async function sweep(play: Play, now: number, onFault: OnFault): Promise<void> {
  for (const id of await play.store.read((db) => dueGames(db, now, GAMES_A_SWEEP))) {
    await attendOrSetAside(play, id, now, onFault, 'transaction');
  }
}

async function attendOrSetAside(
  play: Play,
  id: string,
  now: number,
  onFault: OnFault,
  how: 'transaction' | 'tryTransaction',
): Promise<void> {
  try {
    await play.store[how]((tx) => attendTo(tx, play, id, now));
  } catch (error) {
    if (error instanceof Postponed) return;
    if (error instanceof DatabaseUnavailable) throw error;
    onFault(error, id);
    await play.store.transaction((tx) => postponeGame(tx, id, now, now + SET_ASIDE));
  }
}

async function attendTo(tx: Db, play: Play, id: string, now: number): Promise<void> {
  const game = await lockGameIfFree(tx, id);
  if (!game || game.dueAt === null || game.dueAt > now) return;
  if (hasDeadlines(game)) {
    await catchUp(tx, play, game, now);
  } else {
    await pruneLogs(tx, id);
    await updateGame(tx, { ...game, dueAt: null });
  }
}

export async function sweepSeasons(play: Play, now: number, onFault: OnFault): Promise<void> {
  for (const season of await play.store.read((db) => dueSeasons(db, now, GAMES_A_SWEEP))) {
    try {
      await settleSeason(play, season, now);
    } catch (error) {
      if (error instanceof DatabaseUnavailable) throw error;
      onFault(error, season.gameId);
      await play.store.transaction((tx) => postponeSeason(tx, season, now + SET_ASIDE));
    }
  }
}

export function pruneExpired(play: Play, now: number): Promise<void> {
  return play.store.transaction(async (tx) => {
    await pruneTokens(tx, now);
    await pruneWatchers(tx, now);
    await pruneReceipts(tx, now - RECEIPT_RETENTION);
  });
}
