import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/game/time/time.js';
import { MODES } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { effort } from '../support/effort.js';
import { pagesOfMap, playByEar, waysIn, whereAmI } from '../support/listener.js';
import { attached, PUZZLES, SMALL_MAZE } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { boardText, coop, games, refusals } = ENGLISH;

async function withReader(options = {}) {
  const table = await setTable(options);
  const { alice } = table;
  const run = async (name, values?) => (await alice.command(name, values)).message;
  const press = (message, label) => table.pressSlowly(message, alice, label);
  const greeting = await run('board', { text: true });
  const open = (drawing, more = {}) =>
    run('maze', { file: attached(drawing), private: true, ...more });
  return { table, alice, run, press, open, greeting };
}

const isText = (board) => whereAmI(board.content) !== undefined;

test.each(MODES)(
  'a player who only reads earns gold in %s mazes',
  async (mode) => {
    const { run, press } = await withReader();
    for (const level of effort({ quick: [3, 1], thorough: [...Array(12).fill(3), 1, 2, 4, 5] })) {
      const boards = await playByEar(await run('maze', { mode, level, private: true }), press);
      expect(boards.at(-1).content).toContain(games.medals.gold);
    }
  },
  120_000,
);

test('a board says where you are and came from, where each way leads, and what you tried', async () => {
  const { open, press } = await withReader();
  const first = await open(SMALL_MAZE);
  expect(first.content).toContain(boardText.mapTip);
  const junction = await press(first, 'Right');
  const board = await press(await press(junction, 'Right'), 'Up');
  expect(board.content.split('\n').slice(1)).toEqual([
    'You are at row 1, column 2. You came from the right.',
    'Left: 1 step to a dead end. The way back.',
    'Right: 2 steps to a junction at row 2, column 3. Visited.',
    'Down: 4 steps to a dead end.',
    'The exit is at row 3, column 4.',
  ]);
  expect(labelsOf(board)).toEqual(expect.arrayContaining(['Undo', 'Left', 'Down', 'Map']));
  expect(board.attachments).toHaveLength(1);
  expect((await press(board, 'Single steps: off')).content).toContain('It goes right 1, down 1.');
});

test('hints, typed routes and being caught are in words too', async () => {
  const { open, run } = await withReader();
  await open(SMALL_MAZE);
  expect((await run('hint')).content).toContain('Hint: press Right 2 times.');
  expect((await run('move', { path: 'rrd' })).content).toContain('You typed right 2, down 1.');
  await open(PUZZLES.keys);
  expect((await run('move', { path: 'dr' })).content).toContain('You hold the circle key.');
  await open(PUZZLES.minotaur);
  expect((await run('move', { path: 'u' })).content).toContain('Move 1 (up) hit a wall');
  const { content } = await run('move', { path: 'ru' });
  expect(content).toMatch(/Press \*\*Undo\*\*.*The Minotaur stands at row 3, column 2/s);
  expect(waysIn(content)).toEqual([]);
});

describe.each(ENGINES)('on %s', (engine) => {
  test('the choice holds for every kind of board, in every server, until it is undone', async () => {
    const { table, alice, run, press, greeting } = await withReader({ engine });
    expect(greeting.content).toMatch(like(boardText.turnedOn, refusals.noMaze()));
    await table.restart();
    for (const name of ['maze', 'daily', 'challenge']) {
      expect(isText(await press(await run(name), 'Play'))).toBe(true);
    }
    const lobby = await run('race', { input: 'typing' });
    await press(lobby, 'Start');
    await table.pass(5 * SECOND);
    const racing = await press(table.current(lobby), 'Play');
    expect(racing.content).toMatch(/You are at.*It goes/s);
    const abroad = alice.in(table.discord.places.elsewhere);
    const { message: card } = await abroad.command('maze');
    expect(isText((await abroad.command('move', { path: 'r' })).message)).toBe(true);
    const other = await table.bob.in(abroad.place).press(card, 'Play');
    expect(isText(other.message)).toBe(false);

    expect(isText(await run('board'))).toBe(true);
    const plain = await run('board', { text: false });
    expect(textOf(plain)).toContain(boardText.turnedOff);
    expect(labelsOf(plain)).not.toContain('Map');
    expect(isText(await run('daily'))).toBe(false);
  });

  test('it is exported and deleted with the rest of a player’s data', async () => {
    const { table, alice, run, open } = await withReader({ engine });
    const exported = async () => {
      const { attachments } = await table.pressSlowly(
        await run('privacy'),
        alice,
        'Export my data',
      );
      return JSON.parse(String(attachments[0].data));
    };
    expect((await exported()).preferences).toEqual([{ boardsAsText: true }]);
    await table.pressSlowly(
      await run('privacy'),
      alice,
      'Delete my data',
      'Yes, delete everything',
    );
    expect((await exported()).preferences).toEqual([{ boardsAsText: false }]);
    expect(isText(await open(SMALL_MAZE))).toBe(false);
  });
});

test('a co-op game is played from its text, and the card keeps up', async () => {
  const { table, run, press } = await withReader();
  const { message: card } = await table.bob.command('coop', { mode: 'ice' });
  const left = await run('board');
  const { message: bobs } = await table.bob.press(card, 'As text');
  const [{ label }] = waysIn(left.content);
  const moved = await press(await press(card, 'As text'), label);
  expect(moved).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining(games.moves(1)),
  });
  await table.pass(2 * SECOND);
  expect(table.current(card).content).toContain(coop.lastMove('Alice'));
  expect(table.current(card).attachments[0].data).not.toEqual(card.attachments[0].data);

  const { message: caughtUp } = await table.bob.press(bobs, label);
  expect(caughtUp.content).toContain(refusals.beatenToIt());
  expect(whereAmI(caughtUp.content)).toBe(whereAmI(moved.content));
  const second = await run('coop', { mode: 'keys' });
  const boards = await playByEar(await press(second, 'As text'), press);
  await table.pass(5 * SECOND);
  const { par } = await table.gameOf(second);
  expect(boards.at(-1).content).toContain(coop.out.moves(par, par));
  expect(table.current(second).content).toContain(coop.out.moves(par, par));
  expect(table.posts().at(-1).attachments[0].name).toMatch(/\.gif$/);
});

test('the pages of a map hold each junction once, and turn both ways', async () => {
  const { run, press } = await withReader();
  const board = await run('maze', { rows: 25, cols: 25, algorithm: 'prim', private: true });
  const pages = await pagesOfMap(board, press);
  const lines = pages.flatMap(({ embeds }) => embeds[0].description.split('\n'));
  const listed = lines.map((line) => line.match(/^From (.*?)\./)[1]);
  const reached = waysIn(lines.join('\n')).filter(({ what }) => what === 'a junction');
  expect(pages.length).toBeGreaterThan(2);
  expect(listed.toSorted()).toEqual(
    [...new Set([whereAmI(board.content), ...reached.map(({ end }) => end)])].sort(),
  );
  expect(
    textOf(await press(pages.at(-1), 'Previous'))
      .split('\n')
      .at(-1),
  ).toBe(textOf(pages.at(-2)).split('\n').at(-1));
});

// The stand-in rejects any message that is over one of Discord's limits.
test.each([
  [
    'an open grid',
    { file: attached(`S${Array(201).fill('.'.repeat(201)).join('\n').slice(1, -2)}#G`) },
  ],
  ['winding corridors', { rows: 100, cols: 100 }],
])('at the largest size, %s fit in a board and in a page of the map', async (_, options) => {
  const { run, press } = await withReader();
  await press(await run('maze', { ...options, private: true }), 'Single steps: off');
  const first = await press(await run('hint'), 'Map');
  const second = await press(first, 'Next');
  const [, last] = first.content.match(/Lines 1 to (\d+) of/);
  expect(second.content).toMatch(like(boardText.mapPart(Number(last) + 1, ANY, ANY)));
  const row = Number(whereAmI(first.content).match(/\d+/));
  expect(textOf(await press(second, 'From my row'))).toContain(`\nFrom row ${row},`);
});

test('in fog, a way ends where sight does', async () => {
  const { open, press } = await withReader();
  const board = await press(await open(SMALL_MAZE, { fog: true }), 'Right');
  expect(board.content).toContain('Down: 1 step to row 2, column 2, then out of sight.');
  expect(board.content).toContain('No exit is in sight.');
  expect((await press(board, 'Map')).embeds[0].description.split('\n')).toHaveLength(1);
});
