import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WorkerQueue } from '../../src/worker/queue.js';
import { scratchFolder } from '../support/cli.js';

/** A thread that answers with a job's name and its own id, unless the name is a way to fail. */
const SCRIPT = `
  const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', ({ job }) => {
    if (job === 'exit') process.exit(0);
    if (job === 'throw') throw new Error('broken');
    parentPort.postMessage({ job, threadId });
  });`;

function openQueue() {
  const script = join(scratchFolder(), 'thread.cjs');
  writeFileSync(script, SCRIPT);
  const queue = new WorkerQueue(script);
  onTestFinished(() => queue.close());
  return queue;
}

test('what a channel waits for goes first, and what nobody waits for goes last', async () => {
  const queue = openQueue();
  const done = [];
  const jobs = [
    queue.run('in hand'),
    queue.runFor('nobody', 'heat map'),
    queue.run('first animation'),
    queue.run('second animation'),
    queue.runFor('channel', 'replay'),
  ];
  await Promise.all(jobs.map(async (job) => done.push((await job).job)));
  expect(done).toEqual(['in hand', 'replay', 'first animation', 'second animation', 'heat map']);
});

test.each([
  ['exit', 'exited with 0'],
  ['throw', 'broken'],
])('a job that makes the thread %s fails alone, and at once', async (job, reason) => {
  const queue = openQueue();
  const [before, failed, after] = await Promise.allSettled([
    queue.run('before'),
    queue.run(job),
    queue.run('after'),
  ]);
  expect(failed.reason.message).toContain(reason);
  expect(after.value.job).toBe('after');
  expect(after.value.threadId).not.toBe(before.value.threadId);
});

test('a thread that ends between jobs is replaced', async () => {
  const queue = openQueue();
  const { threadId } = await queue.run('before');
  await queue.close();
  expect((await queue.run('after')).threadId).not.toBe(threadId);
});
