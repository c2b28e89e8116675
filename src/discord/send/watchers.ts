// Keeps the private views of a race's watchers up to date, each at its own pace.

import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../game/time/time.js';
import type { FinalResult } from '../../play/background/outbox-messages.js';
import { TOKEN_LIFE } from '../connect/rest.js';
import { type Api, type Draft, deliver } from './destinations.js';
import { Retries } from './retries.js';

/** A view that takes longer than this has fallen behind, and the others go on without it. */
const PATIENCE = 2 * SECOND;

/** What each watcher is to see, by their token. */
export type Views = Map<string, Draft>;

export class WatcherViews {
  /** For each token that has a request under way or a pause to wait out, the newest view. */
  readonly #owed = new Map<string, Draft>();

  constructor(
    private readonly api: Api,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /** A watcher who is behind is not waited for, and later gets only the newest view. */
  async show(views: Views): Promise<FinalResult> {
    const lost: string[] = [];
    const sends = [...views].map(async ([token, view]) => {
      const isBehind = this.#owed.has(token);
      this.#owed.set(token, view);
      if (!isBehind && !(await this.#catchUp(token))) lost.push(token);
    });
    await Promise.race([Promise.all(sends), sleep(PATIENCE, undefined, { ref: false })]);
    return { lost: [...lost] };
  }

  /** False if the token is of no more use. */
  async #catchUp(token: string): Promise<boolean> {
    const retries = new Retries();
    let view: Draft | undefined;
    const sendNewest = (): Promise<FinalResult> => {
      view = this.#owed.get(token) as Draft;
      return deliver(this.api, view);
    };
    try {
      while (view !== this.#owed.get(token)) {
        const result = await retries.run(sendNewest, { within: TOKEN_LIFE, isRepeatable: true });
        if ('failed' in result) return false;
      }
      return true;
    } catch (error) {
      this.onFault(error);
      return false;
    } finally {
      this.#owed.delete(token);
    }
  }
}
