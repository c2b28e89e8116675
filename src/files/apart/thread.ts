// Reads the picture on standard input, while `process.ts` watches its time and memory.

import { readSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { parseMaze } from '../parse.js';
import { readSilhouette } from '../silhouette.js';
import type { ReadRequest } from './run.js';

const STANDARD_INPUT = 0;

const { fileBytes, job }: ReadRequest = workerData;

// Reading a stream to its end would hold the file twice.
const file = new Uint8Array(fileBytes);
for (let filled = 0; filled < fileBytes; ) {
  filled += readSync(STANDARD_INPUT, file, filled, fileBytes - filled, null);
}
// Only one language is loaded, since all six take longer than a small picture does.
parentPort?.postMessage(
  job.name === 'maze'
    ? parseMaze(file, job.options, await import(`../../text/${job.language}/index.js`), {})
    : readSilhouette(file, {}),
);
