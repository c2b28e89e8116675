import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { read, stepsThrough } from './reading.js';

const shared = process.env.MAZEBOT_SHARED;
if (!shared) console.warn('Skipping the public maze files: MAZEBOT_SHARED is not set.');

function contentOf(path: string): Buffer {
  return readFileSync(join(shared ?? '', 'mazes', path));
}

/** Without its first line, which is a heading. */
function rowsOf(path: string): string[][] {
  const lines = shared ? contentOf(path).toString().trim().split(/\r?\n/) : [];
  return lines.slice(1).map((line) => line.split('\t'));
}

describe.skipIf(!shared)('public maze files', () => {
  const expected = rowsOf('expected.tsv');
  const scenarios = rowsOf('movingai/maze512-1-0.sample.scen');

  test('are there to be checked', () => {
    expect(Math.min(expected.length, scenarios.length)).toBeGreaterThan(0);
  });

  test.each(expected)('%s: %s', (path, answer) => {
    const { maze, assumptions } = read(contentOf(path));
    if (answer === 'unmarked') {
      expect([maze.start, maze.goals]).toEqual([0, [maze.passages.length - 1]]);
      expect(assumptions.join()).toContain('from the top left to the bottom right');
    } else {
      expect(stepsThrough(maze)).toBe(answer === 'no-route' ? null : Number(answer));
    }
  });

  test.each(scenarios)('Moving AI bucket %s of %s', (_, map, ...fields) => {
    const [fromX, fromY, toX, toY, length] = fields.slice(2).map(Number);
    const ends = { from: { row: fromY, col: fromX }, to: { row: toY, col: toX } };
    expect(stepsThrough(read(contentOf(`movingai/${map}`), ends).maze)).toBe(length);
  });
});
