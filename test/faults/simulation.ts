// One seeded history of the real rules, store, sweeper and outbox, on a clock of its own.

import type { Game } from '../../src/game/game.js';
import { SETTLE_TIME } from '../../src/game/time/deadlines.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { type Random, seededRandom } from '../../src/maze/random.js';
import {
  type Claim,
  claimDue,
  loadMessage,
  recordResult,
  type SendResult,
} from '../../src/play/background/outbox.js';
import type { OutboxMessage } from '../../src/play/background/outbox-messages.js';
import { pruneExpired } from '../../src/play/background/scheduler.js';
import { changeSettings } from '../../src/play/kinds/dailies.js';
import type { Play } from '../../src/play/play.js';
import { findGame } from '../../src/store/queries/locked-game.js';
import { dueInOutbox } from '../../src/store/queries/outbox.js';
import { Store } from '../../src/store/store.js';
import { type Contents, contentsOf } from '../support/contents.js';
import { makerWithNoWorker, nextDeadline, START, sweepStrictly } from '../support/use-cases.js';
import { type Announcement, judge, judgeEndings, judgeOrder } from './history.js';
import { type Interaction, Players } from './sim-players.js';

export const IN_MEMORY = ':memory:';
const TURNS = 60;
/** More messages than a history ever has to send. */
const ALL = 1000;

/** Every game ends well within this, and no move log is pruned in it. */
const CALM = 4 * DAY;
const OUTAGES = [0, 0, 5 * SECOND, 5 * SECOND, MINUTE, 20 * MINUTE, 25 * HOUR];
/** Longer than any interaction's token lasts. */
const LATEST_REPEAT = 20 * MINUTE;

export interface Report {
  readonly problems: string[];
  readonly contents: Contents;
}

export async function simulate(seed: string, url: string): Promise<Report> {
  const simulation = new Simulation(seed, url, await Store.open(url));
  try {
    await simulation.storm();
    await simulation.calm();
    return await simulation.report();
  } finally {
    await simulation.play.store.close();
  }
}

class Simulation {
  play: Play;
  #now = START;
  #onTheWay: { arrivesAt: number; interaction: Interaction }[] = [];
  #sending: { claim: Claim; due: OutboxMessage | null }[] = [];
  readonly #random: Random;
  readonly #players: Players;
  /** In the other histories, finishes can arrive after places have settled. */
  readonly #isTimely: boolean;
  readonly #announcements: Announcement[] = [];
  readonly #cardsShow = new Map<string, Game>();
  readonly #leftBehind = new Set<string>();

  constructor(
    seed: string,
    private readonly url: string,
    store: Store,
  ) {
    this.#random = seededRandom(seed);
    this.#players = new Players(this.#random);
    this.#isTimely = this.#random(3) > 0;
    this.play = {
      store,
      newSeed: () => `${seed} ${this.#random(2 ** 30)}`,
      maker: makerWithNoWorker(),
    };
  }

  async storm(): Promise<void> {
    for (let count = 0; count < TURNS; count++) {
      this.#dispatch(this.#players.next(this.#now), this.#now);
      const sprint = this.#random(15) === 0 ? this.#players.sprint(this.#now) : [];
      for (const { interaction, at } of sprint) this.#dispatch(interaction, at);
      this.#now += 1 + this.#random(SECOND);
      await this.#deliverUpTo(this.#now);
      if (this.#random(3) === 0) await this.#tick();
      if (this.#random(4) === 0) await this.#finishSending(() => this.#anyResult());
      if (this.#random(30) === 0) await this.#restart();
    }
    await this.#deliverUpTo(Infinity);
  }

  async calm(): Promise<void> {
    // With morning posts on, each daily would be followed by another for ever.
    await changeSettings(this.play, this.#players.actor('Alice', this.#now), { channelId: null });
    const end = this.#now + CALM;
    while (this.#now < end) {
      await this.#tick();
      await this.#finishSending(() => ({ sent: 'message' }));
      this.#now = Math.max(
        this.#now + 1,
        await nextDeadline(this.play.store, ['games', 'deliveries']),
      );
    }
  }

  async report(): Promise<Report> {
    const contents = await contentsOf(this.play.store);
    const history = { attempts: this.#players.attempts, announcements: this.#announcements };
    const problems = [
      ...judge(history, contents),
      ...judgeEndings(contents),
      ...(this.#isTimely ? judgeOrder(contents) : []),
      ...[...this.#leftBehind].map((id) => `${id}: its card fell behind, with no edit queued`),
    ];
    return { problems, contents };
  }

  #dispatch(interaction: Interaction, at: number): void {
    const longestDelay = this.#isTimely ? SETTLE_TIME : 5 * SETTLE_TIME;
    let arrivesAt = at + (this.#random(3) === 0 ? this.#random(longestDelay) : 0);
    do {
      this.#onTheWay.push({ arrivesAt, interaction });
      arrivesAt += this.#random(this.#random(4) === 0 ? LATEST_REPEAT : SETTLE_TIME);
    } while (this.#random(4) === 0);
    this.#onTheWay.sort((a, b) => a.arrivesAt - b.arrivesAt);
  }

  async #deliverUpTo(moment: number): Promise<void> {
    while (this.#onTheWay[0]?.arrivesAt <= moment) {
      const { arrivesAt, interaction } = this.#onTheWay.shift();
      this.#now = Math.max(this.#now, arrivesAt);
      await interaction(this.play);
    }
  }

  async #tick(): Promise<void> {
    await sweepStrictly(this.play, this.#now);
    for (const claim of await claimDue(this.play, this.#now, ALL)) {
      this.#sending.push({ claim, due: await loadMessage(this.play, claim, this.#now) });
    }
    if (this.#random(10) === 0) await pruneExpired(this.play, this.#now);
  }

  #anyResult(): SendResult {
    return this.#random(3) === 0 ? { retryAfter: this.#random(MINUTE) } : { sent: 'message' };
  }

  async #finishSending(resultOf: () => SendResult): Promise<void> {
    for (const { claim, due } of this.#sending.splice(0)) {
      const result = due ? resultOf() : { failed: 'unreachable' as const };
      if ('sent' in result) this.#show(due);
      await recordResult(this.play, claim, due, result, this.#now);
      if (claim.kind === 'card') await this.#inspectCard(claim.gameId);
    }
  }

  async #inspectCard(id: string): Promise<void> {
    const { store } = this.play;
    const unsent = await store.read((db) => dueInOutbox(db, this.#now + DAY, ALL));
    if (unsent.some(({ gameId, kind }) => gameId === id && kind === 'card')) return;
    const game = await store.read((db) => findGame(db, id));
    const shown = this.#cardsShow.get(id);
    const isCurrent = shown?.phase === game.phase && shown.placesGiven === game.placesGiven;
    if (!isCurrent) this.#leftBehind.add(id);
  }

  #show(due: OutboxMessage | null): void {
    if (due?.kind !== 'card' && due?.kind !== 'newCard') return;
    const { game, standings } = due.card;
    const winner = standings.find((run) => run.place === 1);
    if (winner) this.#announcements.push({ gameId: game.id, winnerId: winner.playerId });
    this.#cardsShow.set(game.id, game);
  }

  /** What was being sent may have arrived or not. Either way, nobody recorded its result. */
  async #restart(): Promise<void> {
    for (const { due } of this.#sending.splice(0)) if (this.#random(2)) this.#show(due);
    if (this.url !== IN_MEMORY) {
      await this.play.store.close();
      this.play = { ...this.play, store: await Store.open(this.url) };
    }
    this.#now += OUTAGES[this.#random(OUTAGES.length)];
  }
}
