import { expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, FINISHED, like } from '../support/wording.js';

const { cards, games, refusals, reviews, routes } = ENGLISH;

async function atSmallMaze() {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze', { file: attached(SMALL_MAZE) });
  const { message: board } = await table.bob.press(card, 'Play');
  return { table, card, board, bob: table.bob, alice: table.alice };
}

const altOf = (board) => board.attachments[0].description;

test('arrows keep their places, and only the open ones can be pressed', async () => {
  const { board, bob } = await atSmallMaze();
  const pressed = await bob.press(board, '➡️');
  const arrowsOf = (message) => message.buttons.map(({ emoji }) => emoji).slice(0, 6);
  expect(pressed.callbackType).toBe(7);
  expect(arrowsOf(pressed.message)).toEqual(arrowsOf(board));
  expect(labelsOf(board)).toEqual(['Single steps: off', '➡️', 'Type a route', 'Give up']);
  expect(labelsOf(pressed.message)).toEqual(expect.arrayContaining(['↩️', '⬅️', '⬇️', '➡️']));
  expect(pressed.message.attachments).toHaveLength(1);
  expect(altOf(pressed.message)).toMatch(/row 1, column 2.*left, right (and|or) down/);
});

test('a doubled press moves once, and a rival’s move makes nothing stale', async () => {
  const { table, card, board, bob, alice } = await atSmallMaze();
  await alice.command('move', { path: 'r' });
  await bob.press(board, '➡️');
  const { message } = await bob.press(board, '➡️');
  expect(textOf(message)).toContain(refusals.stale());
  expect(altOf(message)).toContain('row 1, column 2');
  expect((await table.runOf(card, bob)).steps).toBe(1);
});

test('single steps and undo', async () => {
  const { board, bob } = await atSmallMaze();
  let shown = board;
  for (const button of ['➡️', 'Single steps: off', '⬇️'])
    shown = (await bob.press(shown, button)).message;
  expect(altOf(shown)).toContain('row 2, column 2');
  expect(labelsOf((await bob.command('board')).message)).toContain('Single steps: on');
  shown = (await bob.press(shown, '↩️')).message;
  expect([altOf(shown), shown.content]).toEqual([
    expect.stringContaining('row 1, column 2'),
    expect.stringContaining(games.steps(2)),
  ]);
});

test('a route typed into the box moves the same board, and a bad one is handed back', async () => {
  const { board, bob } = await atSmallMaze();
  const { modal } = await bob.press(board, 'Type a route');
  const refused = await bob.submit(modal, { path: 'r2, dwon' });
  expect(refused.message.content).toMatch(like('`dwon`', routes.nothingMoved));
  const again = await bob.press(refused.message, 'Correct it');
  expect(JSON.stringify(again.modal)).toContain('r2, dwon');
  const { message } = await bob.submit(modal, { path: 'r2 d2 r' });
  expect(message).toMatchObject({
    id: board.id,
    content: expect.stringContaining(games.medals.gold),
  });
});

test('giving up asks first, and then ends the run for good', async () => {
  const { table, card, board, bob } = await atSmallMaze();
  const { message: question } = await bob.press(board, 'Give up');
  const { message: resumed } = await bob.press(question, 'Keep going');
  expect(labelsOf(resumed)).toEqual(labelsOf(board));

  const ended = await table.pressSlowly(resumed, bob, 'Give up', 'Give up');
  expect(ended.content).toContain(ENGLISH.board.gaveUp);
  expect((await bob.command('move', { path: 'rrddr' })).message.content).toContain(
    routes.nothingMoved,
  );
  expect(labelsOf((await bob.press(card, 'Play')).message)).toEqual(['Solution', 'Another maze']);
  await table.pass(5 * SECOND);
  expect(textOf(table.current(card))).toContain(cards.gaveUp);
});

test('/board reopens a dismissed board where it was', async () => {
  const { board, bob } = await atSmallMaze();
  const { message: moved } = await bob.press(board, '➡️');
  bob.dismiss(moved);
  const { message } = await bob.command('board');
  expect(message.attachments[0].data).toEqual(moved.attachments[0].data);
});

test('/hint shows the way through the next junction, and the run takes no place', async () => {
  const { table, card, bob, alice } = await atSmallMaze();
  expect(textOf((await bob.command('hint')).message)).toContain(
    `${ENGLISH.board.hint('➡️➡️')}\n-# ${ENGLISH.board.hintTyped('`r2 d`')}`,
  );
  await table.typeToExit(card, bob);
  await table.pass(MINUTE);
  await table.typeToExit(card, alice);
  await table.pass(5 * SECOND);
  const [first, last] = table.current(card).embeds[0].description.split('\n');
  expect(first).toContain(`**1st** ${alice.name}`);
  expect(last).toMatch(new RegExp(`^🏁 ${bob.name}.*${cards.assisted}$`));
});

test('a review says what each wrong turn cost', async () => {
  const { bob } = await atSmallMaze();
  const { message: board } = await bob.command('move', { path: 'r dlru lr rddr' });
  const { message } = await bob.press(board, 'Review');
  expect(message).toMatchObject({ ephemeral: true, attachments: [{ name: 'review.png' }] });
  expect(message.content).toContain(`- ${reviews.atFork(1, 4)}\n- ${reviews.steps.retraced(2)}`);
});

test.each(['board', 'hint', 'solve'])('/%s with no maze offers one, privately', async (name) => {
  const { alice } = await setTable();
  const { message } = await alice.command(name);
  expect(message).toMatchObject({ ephemeral: true, content: refusals.noMaze() });
  expect(labelsOf((await alice.press(message, 'Play a maze')).message)).toContain('Give up');
});

test('/help names every other command, on one screen', async () => {
  const { alice } = await setTable();
  const { message } = await alice.command('help');
  for (const { name } of alice.commands().filter(({ name }) => name !== 'help')) {
    expect(message.content).toContain(`/${name}`);
  }
  expect(message.content.length).toBeLessThan(700);
});

test('a fault gets a private answer, is logged, and loses nothing', async () => {
  const { table, board, bob } = await atSmallMaze();
  const transaction = () => Promise.reject(new Error('A planted fault'));
  vi.spyOn(table.store, 'onBehalfOf').mockReturnValueOnce({ transaction });
  const { message } = await bob.press(board, '➡️');
  expect(message).toMatchObject({ ephemeral: true, content: ENGLISH.notices.fault });
  expect(table.takeTrouble().logged).toMatchObject([{ err: { message: 'A planted fault' } }]);
  expect((await bob.press(board, '➡️')).message.content).toContain(games.steps(1));
});

test('once its moves are pruned, an old board keeps its result and shows no position', async () => {
  const table = await setTable();
  const { message: first } = await table.bob.command('maze', { private: true });
  const finished = await table.pressOn(first, table.bob);
  await table.pass(30 * 24 * 60 * MINUTE);
  expect((await table.bob.press(finished, 'Review')).message.content).toMatch(
    like(refusals.logPruned(ANY)),
  );
  const { message } = await table.bob.press(first, 'Single steps: off');
  expect(message.content).toMatch(FINISHED);
  expect(altOf(message)).not.toMatch(/\byou\b/i);
});

test('in fog, only a rectangle’s exit is said to be on the right edge', async () => {
  const { alice } = await setTable();
  const says = [];
  for (const shape of [{}, { shape: 'star' }]) {
    const { message } = await alice.command('maze', { fog: true, private: true, ...shape });
    says.push(message.content.includes(ENGLISH.board.exitOnTheRight));
  }
  expect(says).toEqual([true, false]);
});
