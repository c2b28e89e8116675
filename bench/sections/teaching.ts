// What it costs a generator to be watchable, and how long a puzzle book takes.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ALGORITHMS, type Algorithm, type Carve } from '../../src/maze/generators/index.js';
import { walledGrid } from '../../src/maze/maze.js';
import { MODES } from '../../src/maze/puzzle.js';
import { seededRandom } from '../../src/maze/random.js';
import { figure, kB, median, ms } from '../figures.js';
import { cpuMs, inTurns } from '../stopwatch.js';
import type { Row } from '../table.js';

const BUILT = new URL('../../dist/src/', import.meta.url);
const SIDE = 100;
const REPEATS = 200;
const MOST_SLOWDOWN = 1.1;
const BOOK = { count: 100, runs: 3, mostMs: 5000 };

export async function teaching(): Promise<Row[]> {
  const everyKind = ['--mode', `${MODES}`, '--shape', 'rectangle,heart,star'];
  return [
    await watchable(),
    book('levels 1 to 5', []),
    book('level 5, every mode and shapes', ['--level', '5', ...everyKind]),
  ];
}

async function watchable(): Promise<Row> {
  const ratios: number[] = [];
  for (const algorithm of ALGORITHMS) {
    const url = new URL(`maze/generators/${algorithm}.js`, BUILT);
    const source = readFileSync(url, 'utf8').replace(
      /from '(.+)'/g,
      (_, path) => `from '${new URL(path, url)}'`,
    );
    const bare = source.replace(/^ *watch\?\.\(.*\);$/gm, '');
    assert.notEqual(bare, source);
    const [ours, theirs] = [await load(source, algorithm), await load(bare, algorithm)];
    const run = (carve: Carve, seed: number, watch?: () => void): void =>
      carve(walledGrid(SIDE, SIDE), 0, seededRandom(`${seed}`), watch);
    // As in a bot that has shown a carving, the compiler has seen the watcher called.
    run(ours, 0, () => {});
    const [withCalls, without] = inTurns(
      [ours, theirs].map((carve) => () => cpuMs((seed) => run(carve, seed), REPEATS)),
    );
    ratios.push(withCalls / without);
  }
  return {
    work: `Carving ${SIDE} x ${SIDE} unwatched, against the same code with no calls to a watcher`,
    measured: ALGORITHMS.map((name, index) => `${name} ${figure(ratios[index])} times`).join(', '),
    target: {
      wording: `at most ${MOST_SLOWDOWN} times`,
      isMet: ratios.every((ratio) => ratio <= MOST_SLOWDOWN),
    },
  };
}

async function load(source: string, name: Algorithm): Promise<Carve> {
  return (await import(`data:text/javascript,${encodeURIComponent(source)}`))[name];
}

/** The whole command, by the clock. */
function book(kinds: string, flags: readonly string[]): Row {
  const command = [
    fileURLToPath(new URL('cli/main.js', BUILT)),
    'book',
    '--count',
    `${BOOK.count}`,
  ];
  let bytes = 0;
  const times = Array.from({ length: BOOK.runs }, (_, seed) => {
    const began = performance.now();
    const args = [...command, ...flags, '--seed', `${seed}`];
    bytes = execFileSync(process.execPath, args, { maxBuffer: Number.POSITIVE_INFINITY }).length;
    return performance.now() - began;
  });
  return {
    work: `\`mazebot book\` of ${BOOK.count} mazes: ${kinds}`,
    measured: `${ms(median(times))}, ${kB(bytes)}`,
    target: { wording: `under ${ms(BOOK.mostMs)}`, isMet: median(times) < BOOK.mostMs },
  };
}
