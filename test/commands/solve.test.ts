import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { games, solutions } = ENGLISH;
const REVEAL = 'Reveal to the channel and close';

async function atSmallMaze(options = {}) {
  const table = await setTable();
  const file = attached(SMALL_MAZE);
  const { message: card } = await table.alice.command('maze', { file, ...options });
  return { ...table, table, card };
}

test('while the maze is open it is private, and a caller who had not joined cannot place', async () => {
  const { table, card, bob, carol } = await atSmallMaze();
  const { message } = await bob.command('solve');
  expect(message).toMatchObject({ ephemeral: true, attachments: [{ name: 'solution.png' }] });
  expect(message.content).toMatch(like(solutions.found('BFS', 5, ANY), solutions.forfeit));
  expect(labelsOf(message)).not.toContain(REVEAL);

  await table.typeToExit(card, bob);
  await table.pass(MINUTE);
  await table.typeToExit(card, carol);
  await table.pass(MINUTE);
  expect(table.current(card).content).toContain(`🏆 ${carol.name}`);
  expect((await table.runOf(card, bob)).place).toBeNull();
});

test('a finisher looks for free, even before places settle', async () => {
  const { table, card, bob } = await atSmallMaze();
  await table.typeToExit(card, bob);
  await bob.command('solve');
  await table.pass(MINUTE);
  expect((await table.runOf(card, bob)).place).toBe(1);
});

test('from:here starts where the caller stands', async () => {
  const { bob } = await atSmallMaze();
  await bob.command('move', { path: 'rdl' });
  const { message } = await bob.command('solve', { from: 'here' });
  expect(message.content).toMatch(
    like(solutions.titleFromHere(ANY), solutions.found('BFS', 6, ANY)),
  );
});

test('the card’s Solution button asks a player in mid-run first', async () => {
  const { table, card, bob } = await atSmallMaze();
  await bob.press(card, 'Play');
  const { message: question } = await bob.press(card, 'Solution');
  expect([question.attachments, (await table.runOf(card, bob)).assisted]).toEqual([[], false]);
  const message = await table.pressSlowly(question, bob, 'Show the solution');
  expect([message.attachments.length, (await table.runOf(card, bob)).assisted]).toEqual([1, true]);
});

test('the host can reveal once nobody is in mid-run, and then /solve is public', async () => {
  const { table, card, alice, bob, carol } = await atSmallMaze();
  await bob.command('move', { path: 'r' });
  await carol.command('solve');
  const { message: solution } = await alice.command('solve');
  const blocked = await alice.press(solution, REVEAL);
  expect(blocked.message).toMatchObject({ ephemeral: true, attachments: [] });

  await table.typeToExit(card, bob);
  const revealed = await table.pressSlowly(solution, alice, REVEAL);
  expect(revealed).toMatchObject({ ephemeral: false, attachments: [{ name: 'solution.png' }] });
  await table.pass(5 * SECOND);
  expect(table.current(card).content).toMatch(like(`🏆 ${bob.name}`, ENGLISH.cards.closedRevealed));
  expect((await carol.command('solve')).message.ephemeral).toBe(false);
});

test('a player who walked away does not block the reveal for ever', async () => {
  const { table, alice, bob } = await atSmallMaze();
  await bob.command('move', { path: 'r' });
  const { message: solution } = await alice.command('solve');
  await table.pass(10 * MINUTE);
  expect((await alice.press(solution, REVEAL)).message.ephemeral).toBe(false);
});

test('a private maze’s solution stays private after it closes', async () => {
  const { table, card: board, alice } = await atSmallMaze({ private: true });
  await table.pressOn(board, alice);
  expect((await alice.command('solve')).message.ephemeral).toBe(true);
});

test.each([
  [{ solver: 'backtrack' }, 'gif', ['Backtracking']],
  [{ solver: 'backtrack', animate: false }, 'png', ['Backtracking']],
  [{ solver: 'compare' }, 'gif', ['BFS', 'Backtracking', 'A\\*']],
  [{ solver: 'astar' }, 'png', ['A\\*']],
  [{ animate: true }, 'gif', ['BFS']],
])('%o gives a private %s', async (options, format, solvers) => {
  const { table, card, bob } = await atSmallMaze();
  const { message } = await bob.command('solve', options);
  expect(message).toMatchObject({ ephemeral: true, attachments: [{ name: `solution.${format}` }] });
  expect(message.content.match(/^\S+(?= found)/gm)).toEqual(solvers);
  expect((await table.runOf(card, bob)).assisted).toBe(true);
});

test('an animation keeps to the interaction’s attachment limit', async () => {
  const { discord, alice } = await setTable();
  await alice.command('maze', { level: 5 });
  const { message: roomy } = await alice.command('solve', { solver: 'backtrack' });
  discord.world.attachmentSizeLimit = Math.floor(roomy.attachments[0].data.length * 0.8);
  const { message } = await alice.command('solve', { solver: 'backtrack' });
  expect(message.attachments[0].data.length).toBeLessThanOrEqual(discord.world.attachmentSizeLimit);
});

test('a full queue refuses politely, at no cost to the run, while presses go on', async () => {
  const { table, card, discord, bob } = await atSmallMaze();
  const { message: board } = await bob.press(card, 'Play');
  // A place is held until the answer is delivered, so stalling Discord fills the queue.
  const stall = discord.faults.stall({ method: 'PATCH', route: '/webhooks' });
  const crowd = Array.from({ length: 12 }, (_, n) => discord.addUser(`Viewer ${n}`));
  const waiting = crowd.map((person) => person.prepare.command('solve', { solver: 'backtrack' }));
  await Promise.all(waiting.map((command) => command.deliverForFirstResponse()));

  const { message } = await bob.command('solve', { solver: 'backtrack' });
  expect(message.content).toContain(ENGLISH.notices.workerFull);
  expect((await table.runOf(card, bob)).assisted).toBe(false);
  expect((await bob.press(board, '➡️')).message.content).toContain(games.steps(1));
  stall.clear();
  await discord.until(() => crowd.every((it) => it.messages().at(-1).attachments.length === 1));
});

test('in fog, nothing public or on a board gives more away than has been seen', async () => {
  const { table, card, bob, carol } = await atSmallMaze({ fog: true });
  const elsewhere = bob.in(table.discord.places.games);
  // The same first corridor, in a maze that is otherwise different and has a longer route.
  const twin = SMALL_MAZE.replace('|       |     G |', '|     G |       |');
  const { message: twinCard } = await elsewhere.command('maze', {
    file: attached(twin),
    fog: true,
  });
  const pictureOf = ({ attachments: [{ data, description }] }) => ({ data, description });
  expect(pictureOf(twinCard)).toEqual(pictureOf(card));
  const { message: board } = await bob.press(card, 'Play');
  expect(pictureOf((await elsewhere.press(twinCard, 'Play')).message)).toEqual(pictureOf(board));

  const finished = await table.typeToExit(card, carol);
  await table.pass(MINUTE);
  expect(textOf(table.current(card))).toContain(`🏆 ${carol.name}`);
  expect(textOf(table.current(card))).not.toMatch(/step|Par|★/);
  expect(board.content + finished.content).not.toMatch(/Par|Gold/);
  expect(textOf((await bob.command('stats', { player: carol })).message)).not.toContain('%');

  await table.pass(25 * 60 * MINUTE);
  expect(textOf(table.current(card))).toContain(games.par(5));
  expect(pictureOf(table.current(card))).not.toEqual(pictureOf(card));
});
