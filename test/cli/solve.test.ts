import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/files/limits.js';
import { lines } from '../files/reading.js';
import {
  BOT_PACKAGES,
  forbidding,
  MAIN,
  mazebot,
  node,
  type Outcome,
  scratchFolder,
} from '../support/cli.js';

/** Backtracking goes left first, which is the long way round. */
const LOOP = lines('.S.', '.#G', '...');
const BLOCKED = lines('S#G', '.#.');

function solve(input: string | Uint8Array, flags = '', cwd?: string): Outcome {
  return mazebot(`solve - ${flags}`.trim().split(' '), { input, cwd });
}

test('it shows the route, what it assumed and the steps', () => {
  expect(solve(lines('+-+-+', '|   |', '+-+ +', '|   |', '+-+-+'))).toEqual({
    status: 0,
    stderr: '',
    stdout: lines(
      '+---+---+',
      '| S   * |',
      '+---+   +',
      '|     G |',
      '+---+---+',
      '',
      'Read as a wall drawing, 2 rows by 2 columns.',
      'No start or goal is marked, so I assumed it goes from the top left to the bottom right.',
      'BFS found a route of 2 steps after visiting 3 cells.',
    ),
  });
});

test('--json gives the whole result', () => {
  expect(JSON.parse(solve(LOOP, '--json').stdout)).toEqual({
    solved: true,
    steps: 2,
    solver: 'bfs',
    visited: 5,
    format: 'tile grid',
    rows: 3,
    cols: 3,
    start: { row: 0, col: 1 },
    goals: [{ row: 1, col: 2 }],
    assumptions: [],
    route: [
      { row: 0, col: 1 },
      { row: 0, col: 2 },
      { row: 1, col: 2 },
    ],
  });
});

test.each([
  ['--solver backtrack', { steps: 6 }],
  ['--solver compare', { steps: 2, solvers: [{ steps: 2 }, { steps: 6 }, { steps: 2 }] }],
  ['--from 2,0 --to 0,2', { steps: 4, start: { row: 2, col: 0 } }],
  ['--from 1,2', { steps: 0 }],
])('%s', (flags, expected) => {
  expect(JSON.parse(solve(LOOP, `--json ${flags}`).stdout)).toMatchObject(expected);
});

test('no route exits with 1, and still draws what can be reached', () => {
  const cwd = scratchFolder();
  const { status, stdout } = solve(BLOCKED, '--json --output reach.png', cwd);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ solved: false, steps: null, route: null, visited: 2 });
  expect(readFileSync(join(cwd, 'reach.png'), 'latin1')).toMatch(/^.PNG/);
});

test('a refusal exits with 2, and is in the JSON too', () => {
  const { status, stdout, stderr } = solve(lines('S.S', '.#G'), '--json');
  expect(status).toBe(2);
  expect(stderr).toContain('two starts');
  expect(JSON.parse(stdout)).toMatchObject({
    solved: false,
    error: { reason: 'ambiguous-marks', line: 1, column: 3 },
  });
});

test.each([
  ['missing.txt', 'no such file'],
  ['.', 'it is a folder'],
  ['maze.txt --from 3', 'as in 3,4'],
  ['maze.txt --to 9,9', 'outside the maze'],
  ['maze.txt --solver dijkstra', 'bfs, backtrack'],
  ['maze.txt --output maze.txt', 'used twice'],
  ['maze.txt --json --format svg', 'write the maze to a file'],
])('%s exits with 2', (args, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'maze.txt'), LOOP);
  expect(mazebot(['solve', ...args.split(' ')], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('too much input is refused', () => {
  expect(solve(new Uint8Array(MAX_FILE_BYTES + 1)).stderr).toContain('larger than');
});

test('a maze typed in Notepad becomes a worksheet and its answer', () => {
  const cwd = scratchFolder();
  const notepad = Buffer.from(`\ufeffClass 7\n${LOOP}`.replaceAll('\n', '\r\n'), 'utf16le');
  expect(solve(notepad, '--worksheet sheet.svg --output answer.svg', cwd).status).toBe(0);
  expect(readFileSync(join(cwd, 'sheet.svg'), 'utf8')).not.toContain('2 steps');
  expect(readFileSync(join(cwd, 'answer.svg'), 'utf8')).toContain('2 steps');
});

test.each(['text', 'json'])('a solution as %s can be piped to another solve', (format) => {
  const { stdout, stderr } = solve(LOOP, `--format ${format}`);
  expect(stderr).toContain('2 steps');
  expect(JSON.parse(solve(stdout, '--json').stdout)).toMatchObject({ steps: 2, rows: 3 });
});

test('it animates without loading discord.js or a database', () => {
  const args = [forbidding(BOT_PACKAGES), MAIN, 'solve', '-', '--solver', 'compare', '-f', 'gif'];
  expect(node(args, { input: LOOP })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^GIF89a/),
  });
});
