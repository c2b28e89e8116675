import { expect, test } from 'vitest';
import { MINUTE } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { attached, SMALL_MAZE, typed } from '../support/routes.js';
import { gameIdOf, setTable, textOf } from '../support/table.js';

const { refusals, routes } = ENGLISH;

async function atSmallMaze() {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze', { file: attached(SMALL_MAZE) });
  const move = async (path) => (await table.bob.command('move', { path })).message;
  return { table, card, move };
}

test('echoes the route as arrows, and says which move hit a wall', async () => {
  const { move } = await atSmallMaze();
  const message = await move('right 3, down');
  expect(message.ephemeral).toBe(true);
  expect(textOf(message)).toContain(routes.typed('➡️➡️➡️⬇️'));
  expect(textOf(message)).toContain(routes.hitWall(2, `➡️ ${routes.moves.right}`));
});

test.each([
  ['wwd', routes.problems.mixedLetters('`wwd`')],
  ['r 2 d', routes.problems.ambiguousCount('`r 2 d`')],
  ['r, sideways', routes.problems.unreadable('`sideways`')],
])('%j moves nothing and names the cause', async (path, cause) => {
  const { table, card, move } = await atSmallMaze();
  expect((await move(path)).content).toContain(cause);
  expect(await table.runOf(card, table.bob)).toBeNull();
});

test.each(['rl'.repeat(3000), 'r999 '.repeat(1200), '`'.repeat(6000), `${'r1 '.repeat(1990)}?`])(
  'the longest text that Discord allows gets an answer within its limits (%#)',
  async (path) => {
    const { move } = await atSmallMaze();
    expect(textOf(await move(path))).toMatch(/You typed|direction/);
  },
);

test('a long route can be sent in several commands', async () => {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze', { rows: 100, cols: 100 });
  const parts = typed(await table.wayOut(card, table.bob)).match(/.{1,400}/g);
  for (const path of parts) await table.bob.command('move', { path });
  const { par } = await table.gameOf(card);
  expect(await table.runOf(card, table.bob)).toMatchObject({ state: 'finished', steps: par });
});

test('the same /move delivered twice counts once, even across a restart', async () => {
  const { table, card } = await atSmallMaze();
  const command = table.bob.prepare.command('move', { path: 'r' });
  await command.deliver();
  await table.restart();
  await command.deliver();
  await table.discord.until(() => table.discord.rejections.length > 0);
  table.takeTrouble();
  expect((await table.runOf(card, table.bob)).steps).toBe(1);
});

test('with several mazes open, it asks once, then means the one being played, and later the newest', async () => {
  const { table, card: older, move } = await atSmallMaze();
  await move('r');
  await table.pass(MINUTE);
  const { message: newer } = await table.carol.command('maze');
  const question = await move('l');
  await table.bob.press(question, question.buttons[1].label);
  expect(gameIdOf(await move('r'))).toBe(gameIdOf(older));

  await table.pass(MINUTE);
  const { message: newest } = await table.carol.command('maze');
  await table.pass(10 * MINUTE);
  expect(gameIdOf(await move('r'))).toBe(gameIdOf(newest));
  expect(await table.runOf(newer, table.bob)).toBeNull();
});

test('after a finish, /solve still means that maze while /move goes on to the next', async () => {
  const { table, card, move } = await atSmallMaze();
  await move('rrddr');
  await table.pass(MINUTE);
  const { message: next } = await table.carol.command('maze');
  expect(gameIdOf((await table.bob.command('solve')).message)).toBe(gameIdOf(card));
  expect(gameIdOf(await move('r'))).toBe(gameIdOf(next));
});

test('a maze in another channel is not meant', async () => {
  const { table } = await atSmallMaze();
  const { message } = await table.bob.in(table.discord.places.games).command('move', { path: 'r' });
  expect(message.content).toContain(refusals.noMaze());
});
