// Loaded into each bot that is measured, to answer the benchmark's questions. It is plain
// JavaScript, since a TypeScript loader would add a thread to the memory being measured.

import { open } from 'node:fs/promises';
import { recordTimeline, sharedNow } from './timeline.js';

let endTimeline;
let syncs;

const ownFile = await open(new URL(import.meta.url));
const fileMethods = Object.getPrototypeOf(ownFile);
const { datasync } = fileMethods;
await ownFile.close();
fileMethods.datasync = async function () {
  const from = sharedNow();
  await datasync.call(this);
  syncs?.push([from, sharedNow()]);
};

function watch() {
  syncs = [];
  endTimeline = recordTimeline();
  return true;
}

function recording() {
  const recorded = { ticks: endTimeline(), syncs };
  syncs = undefined;
  return recorded;
}

const answers = {
  usage: () => [process.resourceUsage(), process.memoryUsage.rss()],
  watch,
  recording,
};
process.on('message', (question) => process.send(answers[question]()));
process.on('disconnect', () => process.exit());
process.channel?.unref();
