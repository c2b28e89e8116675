import { expect, test } from 'vitest';
import { COSTLY_PICTURES } from '../../bench/rig/pictures.js';
import { POSTED_PICTURE_SECONDS, postedBudgets } from '../../src/files/limits.js';
import { parseMaze } from '../../src/files/parse.js';
import { mayBePicture } from '../../src/files/signatures.js';
import { writeDocument } from '../../src/library/documents.js';
import { generateMaze } from '../../src/maze/generate.js';
import { CLASSIC } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import * as GERMAN from '../../src/text/de/index.js';
import { effort } from '../support/effort.js';
import { SMALL_MAZE } from '../support/routes.js';
import { setTable } from '../support/table.js';
import { drawPng } from './styles.js';

const MAZE = generateMaze({ seed: 'posted', rows: 9, cols: 12 });
const SHEET = writeDocument({ maze: MAZE, pieces: CLASSIC }, 'svg');
const PNG = drawPng(MAZE, { wall: 3, corridor: 17, margin: 10 });

function parseWithin(name: string, budget) {
  return parseMaze(COSTLY_PICTURES[name](), {}, ENGLISH, { raster: budget, SVG: budget });
}

test.each(['layers.svg', 'doubling.svg', 'elements.svg', 'scans.jpg'])(
  '%s is refused for the memory that it takes',
  (name) => {
    expect(parseWithin(name, { seconds: 20, megabytes: 150 })).toMatchObject({
      reason: 'too-large',
      message: ENGLISH.files.heavyPicture(150),
    });
  },
);

test.each(['turbulence.svg', 'chequers.png'])('%s is refused for the time it takes', (name) => {
  expect(parseWithin(name, { seconds: 0.5, megabytes: 1000 })).toMatchObject({
    reason: 'too-large',
    message: ENGLISH.files.slowPicture(0.5),
  });
});

test('a picture reads the same in a process of its own, even beside a bot with no room', () => {
  const options = { mode: 'ice', from: { row: 1, col: 1 } };
  for (const file of [PNG, SHEET]) {
    const apart = parseMaze(file, options, GERMAN, postedBudgets(600e6));
    expect(apart).toEqual({ ...parseMaze(file, options, GERMAN, {}), ok: true });
  }
});

test('a picture is told from a text by its first bytes, however it begins', async () => {
  const utf16 = Buffer.from(`\ufeff${SHEET}`, 'utf16le');
  const indented = [' ', '\u3000'].map((space) => space.repeat(2000) + SHEET);
  const files = [PNG, SHEET, utf16, ...indented, SMALL_MAZE, '{"format"'];
  const verdicts = await Promise.all(files.map((file) => mayBePicture(new Blob([file]))));
  expect(verdicts).toEqual([true, true, true, true, true, false, false]);
});

// The slow picture uses up its whole budget of seconds.
const slowTest = test.runIf(effort({ quick: false, thorough: true }));

slowTest(
  'the bot reads one picture at a time, and meanwhile solves another server’s text',
  async () => {
    const { alice, bob, carol, discord } = await setTable();
    const { elsewhere, userInstalled } = discord.places;
    const answers = [];
    async function solve(person, name, data) {
      const { message } = await person.command('solve', { file: { name, data } });
      answers.push(name);
      return message.content;
    }
    const slow = solve(alice, 'slow.svg', COSTLY_PICTURES['turbulence.svg']());
    await solve(carol.in(userInstalled), 'first.txt', SMALL_MAZE);
    await Promise.all([
      solve(bob.in(elsewhere), 'maze.png', PNG),
      solve(carol.in(userInstalled), 'second.txt', SMALL_MAZE),
    ]);
    expect(await slow).toContain(ENGLISH.files.slowPicture(POSTED_PICTURE_SECONDS));
    expect(answers).toEqual(['first.txt', 'second.txt', 'slow.svg', 'maze.png']);
  },
  60_000,
);
