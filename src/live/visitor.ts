// A page with a good link: its requests, one at a time, and what it was last shown.

import { setTimeout as sleep } from 'node:timers/promises';
import { traitsOf } from '../game/kinds/traits.js';
import type { GameView } from '../game/seeing/view.js';
import { SETTLE_TIME } from '../game/time/deadlines.js';
import type { FairQueue } from '../ops/fair-queue.js';
import { type Log, reportFault } from '../ops/log.js';
import type { Pass } from '../play/live/links.js';
import { look, type PageState } from '../play/live/looking.js';
import { choose, type Played, playBatch } from '../play/live/playing.js';
import type { Visit } from '../play/live/visits.js';
import { DatabaseUnavailable, Overloaded, onBehalfOf, type Play, Postponed } from '../play/play.js';
import type { Allowance } from './allowances.js';
import type { Line } from './line.js';
import { type PageMessage, packPuzzle } from './protocol.js';

/** A race's moves are wanted at once by its watchers. Others share a commit with the next few. */
const PACE_MS = { race: 100, otherwise: 700 };
/** A batch, a choice made meanwhile, and a fresh look. */
const MOST_IN_HAND = 3;

export interface Services {
  readonly play: Play;
  readonly now: () => number;
  readonly log: Log;
  /** The pages' few places in the database's queue, so that a press is never far back in it. */
  readonly turns: FairQueue;
  /** Resolves in a moment, and at the same one for all who ask meanwhile. */
  readonly gather: () => Promise<void>;
}

export interface Shown extends Pick<PageState, 'stamp' | 'mayWatch'> {
  readonly game: GameView;
  /** Null with no run. */
  revision: number | null;
  /** The racers' revisions, summed, when it was last told where they are. */
  racersAt?: number;
}

type Work = (play: Play, visit: Visit) => Promise<Played | PageState | null>;

export class Visitor {
  shown: Shown | null = null;
  /** Rises with each request. What was read before it rose may be older than the answer. */
  requests = 0;
  /** Settles when no request is in hand. */
  idle: Promise<void> = Promise.resolve();
  #inHand = 0;

  constructor(
    readonly line: Line,
    readonly pass: Pass,
    readonly page: string,
    private readonly allowance: Allowance,
    private readonly services: Services,
  ) {
    line.onMessage = (message) => this.#receive(message);
  }

  get isBusy(): boolean {
    return this.#inHand > 0;
  }

  /** Sends everything as it stands, unless an answer is on its way. */
  refresh(): void {
    if (!this.isBusy) this.#serve(look, false);
  }

  /** Null says that the link has ended. */
  show(state: PageState | null, isAnswer = false): void {
    if (!state) return void this.line.end('linkEnded');
    const { stamp, mayWatch, puzzle, ...view } = state;
    const { game, run } = view;
    this.shown = { game, stamp, mayWatch, revision: run?.revision ?? null };
    this.line.send({
      type: 'view',
      isAnswer,
      now: this.services.now(),
      locale: this.pass.locale,
      pace: traitsOf(game).canBeWatched ? PACE_MS.race : PACE_MS.otherwise,
      puzzle: puzzle && packPuzzle(puzzle),
      ...view,
    });
  }

  #receive(message: PageMessage): void {
    const { line, allowance } = this;
    if (message.type === 'ping') line.send({ type: 'pong', now: this.services.now() });
    else if (message.type === 'hello') line.end('badMessage');
    else if (message.type === 'choose' && !allowance.choices.take()) line.end('tooFast');
    else {
      this.#serve((play, visit) => {
        // The link was checked for the game that is shown, and for no other.
        if (message.gameId !== this.shown?.game.id) return look(play, visit);
        if (message.type === 'moves') return playBatch(play, visit, message);
        return choose(play, visit, message.gameId, message.offer);
      }, true);
    }
  }

  #serve(work: Work, isAnswer: boolean): void {
    const visit = { pass: this.pass, page: this.page, at: this.services.now() };
    if (visit.at >= this.pass.expiresAt) return void this.line.end('linkExpired');
    if (this.#inHand >= MOST_IN_HAND) return void this.line.end('tooFast');
    this.#inHand++;
    this.requests++;
    const arrivedAt = performance.now();
    this.idle = this.idle
      .then(() => this.#answer(work, visit, arrivedAt, isAnswer))
      .catch((error) => {
        if (!(error instanceof Overloaded)) reportFault(this.services.log, 'live', error);
        const isBusy = error instanceof Overloaded || error instanceof DatabaseUnavailable;
        this.line.end(isBusy ? 'busy' : 'fault');
      })
      .finally(() => this.#inHand--);
  }

  async #answer(work: Work, visit: Visit, arrivedAt: number, isAnswer: boolean): Promise<void> {
    const { play, turns } = this.services;
    const { playerId, scopeId } = this.pass;
    const { meter, work: time } = this.allowance;
    const { debtMs } = time;
    if (debtMs > SETTLE_TIME) return this.line.end('tooFast');
    if (debtMs > 0) await sleep(debtMs);
    if (isAnswer && this.shown && !isAwaited(this.shown.game)) await this.services.gather();
    // Places are given on the promise that no finish is stored later than this after it was made.
    const isExpired = (): boolean => performance.now() - arrivedAt > SETTLE_TIME;
    const lent = onBehalfOf(play, {
      playerId,
      scopeId,
      meter,
      isExpired,
      isAnswered: () => false,
    });
    // Waiting for the next puzzle must not take up one of the turns.
    const answer = await turns
      .run([playerId], async () => (this.line.isOpen ? work(lent, visit) : null))
      .catch((error) => (error instanceof Postponed ? error : Promise.reject(error)));
    if (answer instanceof Postponed) {
      await answer.prepare();
      return this.#answer(work, visit, performance.now(), isAnswer);
    }
    if (answer && 'logged' in answer) {
      if (this.shown) this.shown.revision = answer.run.revision;
      this.line.send({ type: 'saved', ...answer });
    } else {
      const beganAt = performance.now();
      this.show(answer, isAnswer);
      time.charge(performance.now() - beganAt);
    }
  }
}

/** Whether somebody is waiting on each move: a watcher, or the player for what lies ahead. */
function isAwaited({ kind, options }: GameView): boolean {
  return traitsOf({ kind }).canBeWatched || options.fog === true;
}
