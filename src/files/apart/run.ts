// A picture of a few kilobytes can take gigabytes or hours to read, much of it in native code where
// not even a thread can be stopped. A process can, and it gives all of its memory back.

import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { deserialize } from 'node:v8';
import type { Budget } from '../limits.js';
import { damaged } from '../picture/decode.js';
import { Unreadable } from '../refusal.js';

/** What to find in the picture. */
type Job =
  | { readonly name: 'maze'; readonly options: object; readonly language: string }
  | { readonly name: 'silhouette' };

/** The arguments of the reading process. The file follows on its standard input. */
export interface ReadRequest {
  readonly fileBytes: number;
  readonly job: Job;
  readonly mostMicroseconds: number;
  readonly mostBytes: number;
}

/** What the process writes before it ends. */
export type ReadReport<Result> =
  { readonly result: Result } | { readonly fault: unknown } | { readonly over: keyof Budget };

/** The process counts only its own time on a processor. On a busy machine it may take longer. */
const WAITING_FACTOR = 5;

/** Reads a picture in a process that ends itself if it goes over the budget. */
export function readApart<Result>(
  file: Uint8Array | string,
  job: Job,
  isSvg: boolean,
  budget: Budget,
): Result {
  const fileBytes = Buffer.byteLength(file);
  // Meanwhile this process holds the download, its bytes, and an SVG's text at two bytes a letter.
  const heldBytes = fileBytes * (isSvg ? 4 : 2);
  const order: ReadRequest = {
    fileBytes,
    job,
    mostMicroseconds: budget.seconds * 1e6,
    mostBytes: budget.megabytes * 1e6 - heldBytes,
  };
  const script = createRequire(import.meta.url).resolve('#built/files/apart/process.js');
  const { stdout, error, pid } = spawnSync(process.execPath, [script, JSON.stringify(order)], {
    input: file,
    stdio: ['pipe', 'pipe', 'ignore'],
    // Only an SVG can have words to draw, and the machine's fonts take time and memory to list.
    env: isSvg ? process.env : { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
    timeout: budget.seconds * 1000 * WAITING_FACTOR,
    killSignal: 'SIGKILL',
    maxBuffer: Infinity,
    windowsHide: true,
  });
  if (!pid) throw error;
  if (error && 'code' in error && error.code === 'ETIMEDOUT') throw tooCostly('seconds', budget);
  // A process that wrote nothing was killed by a crash in the decoder.
  if (stdout.length === 0) throw damaged();

  const report: ReadReport<Result> = deserialize(stdout);
  if ('fault' in report) throw report.fault;
  if ('over' in report) throw tooCostly(report.over, budget);
  return report.result;
}

function tooCostly(over: keyof Budget, { seconds, megabytes }: Budget): Unreadable {
  return new Unreadable('too-large', (words) =>
    over === 'seconds' ? words.slowPicture(seconds) : words.heavyPicture(megabytes),
  );
}
