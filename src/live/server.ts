// The live board's side of the bot: it lets in pages with good links, and keeps them up to date.

import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../game/time/time.js';
import { FairQueue } from '../ops/fair-queue.js';
import { reportFault } from '../ops/log.js';
import { livePages } from '../ops/metrics.js';
import type { Links } from '../play/live/links.js';
import { createAllowances } from './allowances.js';
import type { Line } from './line.js';
import { followRaces, followRuns } from './news.js';
import type { LivePort } from './port.js';
import type { Goodbye, PageMessage } from './protocol.js';
import { type Services, Visitor } from './visitor.js';

export const MAX_PAGES = 2000;
export const MAX_PAGES_A_PLAYER = 4;
/** Fewer than share a commit, so that a press fits into the next. */
const REQUESTS_AT_ONCE = 40;
/** A commit costs more than a batch does, so batches that can wait this long share one. */
const GATHERING_MS = 20;

const BEATS_MS = { races: 100, runs: 500, upkeep: 20 * SECOND };
/** After a fault, so that an absent database does not fill the log. */
const PAUSE_MS = 2 * SECOND;

export class LiveServer {
  readonly #services: Services;
  /** Oldest first. */
  readonly #visitors = new Set<Visitor>();
  readonly #allowanceOf = createAllowances();
  readonly #stopping = new AbortController();
  readonly #running: Promise<unknown>;

  constructor(
    private readonly port: LivePort,
    private readonly links: Links,
    parts: Pick<Services, 'play' | 'now' | 'log'>,
  ) {
    let gathering: Promise<void> | undefined;
    const gather = (): Promise<void> =>
      (gathering ??= sleep(GATHERING_MS).then(() => {
        gathering = undefined;
      }));
    this.#services = { ...parts, turns: new FairQueue(REQUESTS_AT_ONCE), gather };
    port.serve(links.pageUrl, (line, admit) => {
      line.onMessage = (message) => {
        const refusal = this.#greet(line, message);
        if (refusal) line.end(refusal);
        else admit();
      };
    });
    this.#running = Promise.all([
      this.#repeat(BEATS_MS.races, () => followRaces(this.#services, this.#visitors)),
      this.#repeat(BEATS_MS.runs, () => followRuns(this.#services, this.#visitors)),
      this.#repeat(BEATS_MS.upkeep, async () => this.#checkOnVisitors()),
    ]);
  }

  /** Pages connect again by themselves, and send what they were not told is saved. */
  async stop(): Promise<void> {
    this.port.close();
    this.#stopping.abort();
    const visitors = [...this.#visitors];
    for (const { line } of visitors) line.end('restarting');
    await Promise.all([this.#running, ...visitors.map(({ idle }) => idle)]);
  }

  /** Nothing here touches the database, so a bad link costs only its signature. */
  #greet(line: Line, hello: PageMessage): Goodbye['reason'] | null {
    if (hello.type !== 'hello') return 'badMessage';
    const pass = this.links.read(hello.token);
    if (!pass) return 'badLink';
    if (pass.expiresAt <= this.#services.now()) return 'linkExpired';
    const allowance = this.#allowanceOf(pass.playerId);
    if (!allowance.hellos.take()) return 'tooFast';
    this.#makeRoom(pass.playerId, hello.page);
    if (this.#visitors.size >= MAX_PAGES) return 'busy';

    const visitor = new Visitor(line, pass, hello.page, allowance, this.#services);
    livePages.set(this.#visitors.add(visitor).size);
    line.closed
      .then(() => visitor.idle)
      .then(() => {
        this.#visitors.delete(visitor);
        livePages.set(this.#visitors.size);
      });
    visitor.refresh();
    return null;
  }

  /** A page that connects again has given up its last socket, whether or not that is known here. */
  #makeRoom(playerId: string, page: string): void {
    const own = [...this.#visitors].filter((it) => it.pass.playerId === playerId && it.line.isOpen);
    for (const { line } of own.filter((it) => it.page === page)) line.end('restarting');
    const others = own.filter((it) => it.page !== page);
    for (const { line } of others.slice(0, 1 - MAX_PAGES_A_PLAYER)) line.end('replaced');
  }

  #checkOnVisitors(): void {
    for (const visitor of this.#visitors) {
      if (visitor.pass.expiresAt <= this.#services.now()) visitor.line.end('linkExpired');
      // With no run to follow, nothing else would show that a watcher's link has ended.
      else if (visitor.shown?.revision === null) visitor.refresh();
      visitor.line.checkAlive();
    }
  }

  async #repeat(beatMs: number, work: () => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const pause = await work().then(
        () => beatMs,
        (error) => {
          reportFault(this.#services.log, 'live', error);
          return PAUSE_MS;
        },
      );
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }
}
