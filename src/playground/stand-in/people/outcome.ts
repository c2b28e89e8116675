import type { InteractionResponseType } from 'discord-api-types/v10';
import type { Modal } from '../schemas/modal.js';
import type { Choice } from '../schemas/option.js';
import type { Message } from '../state/message.js';

/** What became of an interaction. */
export interface Outcome {
  /**
   * `unanswered`: the deadline passed, and the user sees that the app did not respond.
   * `deferred`: the bot acknowledged, then deleted its reply or sent nothing more in time.
   */
  readonly kind: 'message' | 'modal' | 'choices' | 'deferred' | 'unanswered';
  /** The message that the answer made or changed, as it was just then. */
  readonly message?: Message;
  readonly modal?: Modal;
  readonly choices?: readonly Choice[];
  /** Grows as they arrive, which is mostly after the outcome is known. */
  readonly followUps: readonly Message[];
  readonly callbackType?: InteractionResponseType;
  /** In real time, from the first delivery. */
  readonly acknowledgedInMs?: number;
}

export type Answer = Pick<Outcome, 'kind' | 'message' | 'modal' | 'choices'>;

/** How long to wait, in real time, before giving up on the bot. */
export interface Timeouts {
  readonly firstResponseMs: number;
  readonly afterDeferralMs: number;
}

/** Follows one interaction from its delivery to its outcome. */
export class OutcomeWatch {
  readonly outcome: Promise<Outcome>;
  /** The same, but a deferral settles it at once. */
  readonly firstResponse: Promise<Outcome>;
  #resolveOutcome!: (outcome: Outcome) => void;
  #resolveFirstResponse!: (outcome: Outcome) => void;
  #acknowledgement: Pick<Outcome, 'callbackType' | 'acknowledgedInMs'> = {};
  #timer: NodeJS.Timeout;
  readonly #deliveredAt = performance.now();

  constructor(
    private readonly followUps: readonly Message[],
    private readonly timeouts: Timeouts,
    private readonly onSettled: () => void,
  ) {
    this.outcome = new Promise((resolve) => {
      this.#resolveOutcome = resolve;
    });
    this.firstResponse = new Promise((resolve) => {
      this.#resolveFirstResponse = resolve;
    });
    this.#timer = setTimeout(() => this.giveUp(), timeouts.firstResponseMs);
  }

  acknowledge(callbackType: InteractionResponseType, answer: Answer): void {
    const acknowledgedInMs = performance.now() - this.#deliveredAt;
    this.#acknowledgement = { callbackType, acknowledgedInMs };
    if (answer.kind === 'deferred') this.#awaitFinalAnswer(answer);
    else this.settle(answer);
  }

  settle(answer: Answer): void {
    clearTimeout(this.#timer);
    const outcome = this.#outcomeOf(answer);
    this.#resolveFirstResponse(outcome);
    this.#resolveOutcome(outcome);
    this.onSettled();
  }

  giveUp(): void {
    this.settle({ kind: this.#acknowledgement.callbackType ? 'deferred' : 'unanswered' });
  }

  #awaitFinalAnswer(deferral: Answer): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.giveUp(), this.timeouts.afterDeferralMs);
    this.#resolveFirstResponse(this.#outcomeOf(deferral));
  }

  #outcomeOf(answer: Answer): Outcome {
    return { ...answer, ...this.#acknowledgement, followUps: this.followUps };
  }
}
