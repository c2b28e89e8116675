// The bot is not the way to cheat: open games are guarded by their walls and clocks.

import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { writePuzzleText, writeText } from '../../src/files/text/write.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { generateMaze } from '../../src/maze/generate.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { drawPng, tilesOf } from '../files/styles.js';
import { ENGINES } from '../support/databases.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { setTable } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { refusals, solutions } = ENGLISH;
const shownBy = async (person, name, options?) => (await person.command(name, options)).message;
const after = async (person, message, label) => (await person.press(message, label)).message;
const beginDaily = async (person) => after(person, await shownBy(person, 'daily'), 'Play');

const NAVY_ON_CREAM = {
  name: 'navy.png',
  data: drawPng(generateMaze({ seed: 'navy', rows: 7, cols: 9 }), {
    wall: 6,
    corridor: 24,
    margin: 20,
    ink: [0x16, 0x14, 0x3a, 255],
    paper: [0xff, 0xf7, 0xe6, 255],
  }),
};

async function redrawn(data: Uint8Array, filter: string, turn = 0) {
  const image = await loadImage(data);
  const canvas = createCanvas(image.width, image.height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, image.width, image.height);
  context.filter = filter;
  context.translate(image.width / 2, image.height / 2);
  context.rotate(turn);
  if (turn) context.scale(0.8, 0.8);
  context.drawImage(image, -image.width / 2, -image.height / 2);
  return { name: 'copy.png', data: canvas.encodeSync('png') };
}

/** In tiles, turned on its side, and with its ends swapped. */
function disguised(maze) {
  const tiles = tilesOf({ ...maze, start: maze.goals[0], goals: [maze.start] }, 'marks');
  return attached(
    tiles[0]
      .map((_, x) =>
        tiles
          .map((row) => row[x])
          .reverse()
          .join(''),
      )
      .join('\n'),
  );
}

function expectRefused({ content, attachments, ephemeral }, sentence: string): void {
  expect([content, attachments, ephemeral]).toEqual([
    expect.stringMatching(like(sentence)),
    [],
    true,
  ]);
}

describe.each(ENGINES)('on %s', (engine) => {
  test('no picture is read for one whose clock is running, and a stranger’s is not accused', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    const board = await beginDaily(alice);
    const file = NAVY_ON_CREAM;
    for (const place of [alice, alice.in('dm')]) {
      expectRefused(await shownBy(place, 'solve', { file }), refusals.clockRunning(ANY));
      expectRefused(await shownBy(place, 'maze', { file }), refusals.clockRunning(ANY));
    }
    const solved = { ephemeral: false, attachments: [{ name: 'solution.png' }] };
    expect(await shownBy(alice, 'solve', { file: attached(SMALL_MAZE) })).toMatchObject(solved);
    expect(await shownBy(bob, 'solve', { file })).toMatchObject(solved);
    await table.typeToExit(board, alice);
    expect(await shownBy(alice, 'solve', { file })).toMatchObject(solved);
  });

  test('a copy of the daily waits for the player’s own run, and is never answered in public', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    const board = await beginDaily(alice);
    const file = disguised((await table.gameOf(board)).maze);
    await shownBy(bob, 'maze', { level: 1, private: true });
    for (const person of [alice, alice.in('dm'), bob, bob.in('dm')]) {
      expectRefused(await shownBy(person, 'solve', { file }), refusals.dailyLocked(ANY));
      expectRefused(await shownBy(person, 'maze', { file }), refusals.copyOfOpenGame(ANY));
    }
    await table.typeToExit(board, alice);
    expect(await shownBy(alice, 'solve', { file })).toMatchObject({
      ephemeral: true,
      content: expect.stringMatching(like(solutions.inPlay(ANY))),
    });
    await table.pass(DAY);
    expect((await shownBy(bob, 'solve', { file })).ephemeral).toBe(false);
  });

  test('a copy of an open maze costs its place, from any channel', async () => {
    const table = await setTable({ engine });
    const card = await shownBy(table.alice, 'maze', { mode: 'ice', level: 2 });
    const { world, places } = table.discord;
    const away = table.bob.in(world.addChannel('away', places.general.server));
    const file = attached(writePuzzleText(await table.gameOf(card)));
    expect(await shownBy(away, 'solve', { file })).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining(solutions.forfeit),
    });
    expect((await table.runOf(card, table.bob)).assisted).toBe(true);
  });
});

test.each(['grayscale(1)', 'invert(1)'])(
  'a %s picture of the daily is not solved',
  async (filter) => {
    const table = await setTable();
    const board = await beginDaily(table.alice);
    const file = await redrawn(board.attachments[0].data, filter);
    expectRefused(await shownBy(table.alice, 'solve', { file }), refusals.clockRunning(ANY));
    // A copy that is too faint to read is refused for that, and one that is read for its walls.
    expectRefused(await shownBy(table.bob, 'solve', { file }), `${ANY}`);
    const post = table.bob.post('', [file]);
    const { message } = await table.bob.messageCommand('Play this maze', post);
    expectRefused(message, `${ANY}`);
  },
);

test('one who has forgotten a run is told where it is, and when it stops mattering', async () => {
  const table = await setTable();
  const board = await after(table.bob, await shownBy(table.alice, 'challenge'), 'Play');
  const { channelId, endsAt } = await table.gameOf(board);
  const solve = () => shownBy(table.bob.in('dm'), 'solve', { file: NAVY_ON_CREAM });
  expect((await solve()).content).toMatch(
    `<#${channelId}> · Ends <t:${Math.floor(endsAt / SECOND)}:R>`,
  );
  table.skip(DAY);
  expect((await solve()).attachments).toHaveLength(1);
});

test('a screenshot of an open maze costs its place, and cannot be rehearsed', async () => {
  const table = await setTable();
  const card = await shownBy(table.alice, 'maze', { level: 2 });
  const post = table.bob.post('', [{ name: 'copy.png', data: card.attachments[0].data }]);
  const answer = async (name) => (await table.bob.messageCommand(name, post)).message;
  expectRefused(await answer('Play this maze'), refusals.copyOfOpenGame(ANY));
  expect((await answer('Solve this maze')).content).toContain(solutions.forfeit);
});

test('a traced picture is answered in private while the server has an open game', async () => {
  const { alice, bob } = await setTable();
  const file = await redrawn(NAVY_ON_CREAM.data, 'none', 0.12);
  const traced = expect.stringContaining(solutions.traced);
  expect(await shownBy(bob, 'solve', { file })).toMatchObject({
    ephemeral: false,
    content: traced,
  });
  await beginDaily(alice);
  const { ephemeral, content } = await shownBy(bob, 'solve', { file });
  expect([ephemeral, content]).toEqual([true, traced]);
  expect(content).toContain(solutions.tracedInPrivate);
});

test('a second game on a file gives away nothing of the first, and does not lock it', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const file = attached(SMALL_MAZE);
  const first = await shownBy(alice, 'maze', { file });
  table.skip(SECOND);
  const second = await shownBy(bob, 'maze', { file });
  await table.pressOn(await after(bob, second, 'Play'), bob);
  const solution = await shownBy(bob, 'solve');
  expectRefused(await after(bob, solution, ENGLISH.buttons.reveal), refusals.copyOfOpenGame(ANY));

  table.skip(SECOND);
  await shownBy(bob, 'race', { file });
  await table.pressOn(await after(alice, first, 'Play'), alice);
  const revealed = await after(alice, await shownBy(alice, 'solve'), ENGLISH.buttons.reveal);
  expect(revealed.ephemeral).toBe(false);
});

test('a copy that was opened beforehand has no solution once the clock runs', async () => {
  const table = await setTable();
  const file = attached(writeText(generateMaze({ seed: 'shared', level: 1 })));
  const away = table.bob.in('dm');
  await shownBy(away, 'maze', { file });
  table.skip(SECOND);
  await after(table.bob, await shownBy(table.alice, 'challenge', { file }), 'Play');
  for (const name of ['solve', 'hint'])
    expectRefused(await shownBy(away, name), refusals.dailyLocked(ANY));
});
