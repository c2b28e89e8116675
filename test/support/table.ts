// The rig, as a test uses it.

import { expect, onTestFinished } from 'vitest';
import type { Exchange, Message } from '../../src/playground/stand-in.js';
import { WorkerQueue } from '../../src/worker/queue.js';
import { type Engine, emptyDatabase } from './databases.js';
import { openApiProblems } from './openapi.js';
import { buildRig } from './rig.js';

export { linkOn } from './live.js';
export { gameIdOf } from './rig.js';

interface TableOptions {
  readonly engine?: Engine;
  /** An existing database instead of an empty one. */
  readonly url?: string;
  /** Where the clock starts. A Monday morning by default. */
  readonly at?: string;
  /** Whether a slow answer is deferred as soon as in production. */
  readonly defers?: boolean;
  /** Whether the live page is served, on a port that outlasts a restart. See `live.ts`. */
  readonly live?: boolean;
}

/** A rated puzzle is made ahead. If a test moves the clock meanwhile, that is not the player's work. */
class TableWorker extends WorkerQueue {
  override onBehalfOf(asker) {
    const worker = super.onBehalfOf(asker);
    const free = super.onBehalfOf({ ...asker, meter: undefined });
    return {
      ...worker,
      run: (job, ...args) => (job === 'puzzle' ? free : worker).run(job, ...args),
    };
  }
}

/** Starting a thread takes longer than most tests do, so the tables share one. */
const WORKER = new TableWorker();

export type Table = Awaited<ReturnType<typeof setTable>>;

/** Everything that a message says, as one text. */
export function textOf(message: Message): string {
  const embeds = message.embeds.flatMap(({ title, description }) => [title, description]);
  return [message.content, ...embeds].filter(Boolean).join('\n');
}

export function labelsOf(message: Message): string[] {
  return message.buttons.filter((it) => !it.disabled).map((it) => it.label ?? it.emoji);
}

/**
 * When the test ends it also checks that every request fitted Discord's schema, and, unless
 * the test has taken them, that nobody was pinged, no request was rejected and no fault logged.
 */
export async function setTable(options: TableOptions = {}) {
  const pinged = [];
  const { engine, url, at = '2027-03-01T09:00:00Z', defers, live } = options;
  const problems = [];
  function observe(exchange: Exchange): void {
    problems.push(...openApiProblems(exchange));
    const message = exchange.body?.data ?? exchange.body;
    const { users = [], roles = [] } = message?.allowed_mentions ?? {};
    pinged.push(...users, ...roles);
    if (message?.content && message.allowed_mentions?.parse?.length !== 0) {
      problems.push(`May ping: ${message.content}`);
    }
  }
  const database = url ?? (await emptyDatabase(engine));
  const table = await buildRig(database, at, { observe, defers, live, worker: WORKER });
  onTestFinished(async () => {
    await table.close();
    expect([...problems, ...pinged]).toEqual([]);
    expect(table.takeTrouble()).toEqual({ logged: [], rejections: [] });
  });
  await table.start();
  return Object.assign(table, { takePings: () => pinged.splice(0) });
}
