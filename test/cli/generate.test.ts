import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { writeText } from '../../src/files/text/write.js';
import { generateMaze } from '../../src/maze/generate.js';
import {
  BOT_PACKAGES,
  forbidding,
  MAIN,
  mazebot,
  node,
  ON_TERMINAL,
  scratchFolder,
} from '../support/cli.js';

test.each([
  ['', {}],
  ['--level 3', { level: 3 }],
  [
    '--rows 3 --cols 7 --algorithm prim --loops 50',
    { rows: 3, cols: 7, algorithm: 'prim', loops: 50 },
  ],
] as const)('"%s" prints the maze of its seed and nothing else', (flags, options) => {
  expect(mazebot(`generate --seed monday ${flags}`.trim().split(' '))).toEqual({
    status: 0,
    stdout: writeText(generateMaze({ seed: 'monday', ...options })),
    stderr: '',
  });
});

test('with no seed, it tells the one that makes the same maze again', () => {
  const { stdout, stderr } = mazebot(['generate']);
  const [, seed] = /--seed (\w+)/.exec(stderr) ?? [];
  expect(mazebot(['generate', '--seed', seed]).stdout).toBe(stdout);
  expect(mazebot(['generate']).stderr).not.toContain(seed);
});

test.each([
  ['maze.txt', '+---+'],
  ['maze.json', '{'],
  ['maze.PNG', '\x89PNG'],
  ['maze.svg', '<svg'],
  ['maze.gif', 'GIF89a'],
])('%s is written in the format of its extension', (name, signature) => {
  const cwd = scratchFolder();
  expect(mazebot(['generate', '--output', name], { cwd })).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(cwd, name), 'latin1').slice(0, signature.length)).toBe(signature);
});

test('--answer writes the same maze with its route', () => {
  const cwd = scratchFolder();
  const { stdout } = mazebot(['generate', '--answer', 'answer.txt'], { cwd });
  const answer = readFileSync(join(cwd, 'answer.txt'), 'utf8');
  expect(answer).toContain('*');
  expect(answer.replaceAll('*', ' ')).toBe(stdout);
});

test.each([
  ['--level 6', 'from 1 to 5'],
  ['--rows 2001', 'from 2 to 2000'],
  ['--cols 1e2', 'whole number'],
  ['--algorithm eller', 'backtracker, prim'],
  ['--colour', 'unknown option'],
  ['--output maze.doc', '.svg'],
  ['--output missing/maze.txt', 'no such file or folder'],
  ['--output maze.txt --answer ./maze.txt', 'used twice'],
])('%s is a usage error that writes nothing', (flags, cause) => {
  const cwd = scratchFolder();
  expect(mazebot(['generate', ...flags.split(' ')], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test('a picture goes down a pipe but not onto a terminal', () => {
  const args = [MAIN, 'generate', '--format', 'png'];
  expect(node(args).stdout).toContain('PNG');
  expect(node([ON_TERMINAL, ...args])).toMatchObject({ status: 2, stdout: '' });
});

test('long work shows its progress on a terminal only', () => {
  const args = [MAIN, 'generate', '--seed', 'long', '--rows', '500'];
  expect(node([ON_TERMINAL, ...args]).stderr).toContain('Carving');
  expect(node(args).stderr).toBe('');
});

test('a pipe that closes early is no error', async () => {
  const child = spawn(process.execPath, [MAIN, 'generate', '--seed', 'pipe', '--rows', '500']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('it loads neither discord.js nor a database', () => {
  expect(node([forbidding(BOT_PACKAGES), MAIN, 'generate', '--format', 'png']).status).toBe(0);
  expect(node([forbidding(['commander']), MAIN, 'generate']).stderr).toContain('Loaded commander');
});

test('a mask is carved on a worksheet with the title, paper and language asked for', () => {
  const cwd = scratchFolder();
  const input =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';
  const args = '--mask - -f svg -t Klasse --paper Letter --language de'.split(' ');
  const { stdout } = mazebot(['generate', ...args], { cwd, input });
  expect(stdout).toMatch(/<title>Klasse<.*size:215.9mm 279.4mm.*Finde den Weg/s);
  const refused = mazebot(['generate', '--word', 'ADA', '--title', 'Klasse']);
  expect(refused).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is for a worksheet'),
  });
});
