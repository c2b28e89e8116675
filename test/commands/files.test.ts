import { expect, test } from 'vitest';
import { writeText } from '../../src/files/text/write.js';
import { generateMaze } from '../../src/maze/generate.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { setTable } from '../support/table.js';

const WALLED_OFF = '#####\n#S#G#\n#.#.#\n#####';
const UNMARKED = SMALL_MAZE.replace(/[SG]/g, ' ');

test('/solve file: answers in public, and says what it assumed', async () => {
  const { alice } = await setTable();
  const saved = Buffer.from(`\ufeff${UNMARKED.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { message } = await alice.command('solve', { file: { name: 'notepad.txt', data: saved } });
  expect(message).toMatchObject({ ephemeral: false, attachments: [{ name: 'solution.png' }] });
  expect(message.content).toMatch(/a route of 5 steps.*top left/s);
});

test('/maze file: tells its host what it assumed', async () => {
  const { alice, discord } = await setTable();
  const { followUps } = await alice.command('maze', { file: attached(UNMARKED) });
  expect((await discord.until(() => followUps[0])).content).toContain('top left');
});

test('a tile grid can be played with the arrows', async () => {
  const table = await setTable();
  const file = attached('#######\nS...#.#\n#.#.#.#\n#.#...G\n#######');
  const { message: board } = await table.alice.command('maze', { file, private: true });
  expect((await table.pressOn(board, table.alice)).content).toContain('8 steps');
});

test.each(['solve', 'maze', 'race'])(
  '/%s with no route shows what can be reached',
  async (name) => {
    const { alice } = await setTable();
    const { message } = await alice.command(name, { file: attached(WALLED_OFF) });
    expect(message.content).toContain('no route');
    expect(message.attachments).toHaveLength(1);
  },
);

test.each([
  ['two starts', { file: attached('#####\n#S.S#\n#..G#\n#####') }, /line 2, column 4/i],
  ['prose', { file: attached('Dear diary, today I got lost.') }, /can’t read `maze.txt`/],
  ['a level as well', { file: attached(SMALL_MAZE), level: 3 }, /can’t be combined/],
  [
    'too large a maze',
    { file: attached(writeText(generateMaze({ rows: 101, cols: 5, seed: '' }))) },
    /101 × 5.*\/solve/,
  ],
])('/maze with %s says why, privately', async (_, options, cause) => {
  const table = await setTable();
  const { message } = await table.alice.command('maze', options);
  expect(message).toMatchObject({ ephemeral: true, content: expect.stringMatching(cause) });
  expect(table.posts()).toEqual([]);
});

test('solving the file of an open maze follows that maze’s rules', async () => {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze', { file: attached(SMALL_MAZE) });
  const nearerGoal = SMALL_MAZE.replace('G', ' ').replace('S    ', 'S   G');
  const { message } = await table.bob.command('solve', { file: attached(nearerGoal) });
  expect(message).toMatchObject({
    ephemeral: true,
    content: expect.stringMatching(/of 1 step.*open here/s),
  });
  expect((await table.runOf(card, table.bob)).assisted).toBe(true);
});
