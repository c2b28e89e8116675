import { expect, test } from 'vitest';
import { SECOND } from '../../src/game/time/time.js';
import { distancesToExit, findPlan } from '../../src/maze/plan.js';
import { rulesOf } from '../../src/maze/puzzle.js';
import { NO_WAY } from '../../src/maze/state-search.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ARROWS, attached, PUZZLES, SMALL_MAZE } from '../support/routes.js';
import { gameIdOf, labelsOf, setTable, textOf } from '../support/table.js';
import { FINISHED } from '../support/wording.js';

const { board, boardText, buttons, coop, games, modes, solutions } = ENGLISH;
const STRANDING = { mode: 'ice', level: 1, seed: 's2', private: true };

const run = async (person, name, options?) => (await person.command(name, options)).message;
const lastLine = (message) => textOf(message).split('\n').at(-1);

test('a daily goes by the line, time breaks the tie, and a first try is marked', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const play = async (person) => table.pressSlowly(await run(person, 'daily'), person, 'Play');
  const tried = await table.pressOn(await play(alice), alice, 2);
  const retried = await table.typeToExit(await table.pressSlowly(tried, alice, 'Restart'), alice);
  const { par } = await table.gameOf(retried);
  expect(retried.content).toContain(`${games.medals.gold} · ${board.tried(par + 2)}`);
  const first = await table.pressOn(await play(bob), bob, Infinity, SECOND);
  expect(first.content).toContain(`${games.firstTry} · ${board.placeOnFinishing(2)}`);

  await table.pass(10 * SECOND);
  const rows = textOf(table.posts().at(-1)).split('\n');
  const marked = rows.filter((row) => row.includes(games.firstTry));
  expect(marked).toEqual([expect.stringContaining(bob.name)]);
  expect((await table.pressSlowly(first, bob, 'Share')).content).toContain(games.firstTry);
  expect((await table.pressSlowly(retried, alice, 'Share')).content).not.toMatch(/✨|❌/u);
  expect(textOf(await run(bob, 'stats'))).toContain(ENGLISH.scores.firstTries(1));
});

test('a finish over par offers practice on the same file, which earns nothing', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await run(alice, 'maze', { file: attached(PUZZLES.ice), private: true });
  const over = await run(alice, 'move', { path: 'rl rdlu' });
  const forged = { customId: `practise:${gameIdOf(over)}` };
  expect((await bob.press(await run(bob, 'help'), forged)).message.attachments).toEqual([]);

  const again = await table.pressSlowly(over, alice, buttons.tryAgain);
  expect(again.content).toContain(games.practice(over.content.split('**')[1]));
  const { maze } = await table.gameOf(over);
  expect(await table.gameOf(again)).toMatchObject({ maze, ranked: false });
  const done = await table.typeToExit(again, alice);
  expect(done.content).toContain(games.medals.gold);
  expect(done.content).not.toContain(games.firstTry);
  expect(labelsOf(done)).not.toContain(buttons.tryAgain);
  expect(labelsOf(done)).not.toContain(buttons.challenge);
  expect(textOf(await run(alice, 'stats'))).toContain(`${ENGLISH.scores.games(1)} ·`);

  await table.pressSlowly(
    await run(alice, 'privacy'),
    alice,
    buttons.deleteData,
    buttons.confirmDelete,
  );
  expect(await table.gameOf(again)).toBeNull();
});

test('a public game gives no practice, even to a forged button', async () => {
  const { alice } = await setTable();
  await run(alice, 'maze', { file: attached(PUZZLES.ice) });
  const over = await run(alice, 'move', { path: 'rl rdlu' });
  expect(labelsOf(over)).not.toContain(buttons.tryAgain);
  const { message } = await alice.press(over, { customId: `practise:${gameIdOf(over)}` });
  expect(labelsOf(message)).not.toContain(buttons.giveUp);
});

test('a stranded player is told for free, and /solve shows how far to go back', async () => {
  const table = await setTable();
  const { alice } = table;
  const stranded = await table.pressSlowly(await run(alice, 'maze', STRANDING), alice, '⬆️');
  expect(lastLine(stranded)).toBe(board.noWayOut);
  expect((await table.runOf(stranded, alice)).assisted).toBe(false);
  expect((await run(alice, 'board', { text: true })).content).toContain(boardText.noWayOut);

  const { content } = await run(alice, 'solve', { from: 'here' });
  expect(content).toContain(solutions.goBack(1));
  const back = await table.pressSlowly(await run(alice, 'board'), alice, boardText.undoButton);
  expect(back.content).not.toContain(boardText.noWayOut);
  const path = /The moves: (.*)\./.exec(content)[1];
  expect((await run(alice, 'move', { path })).content).toMatch(FINISHED);
});

test('as text, the solution of a classic file gives its moves', async () => {
  const { alice } = await setTable();
  const file = attached(SMALL_MAZE);
  expect((await run(alice, 'solve', { file })).content).not.toContain('right 2');
  await run(alice, 'board', { text: true });
  expect((await run(alice, 'solve', { file })).content).toContain('right 2, down 2, right 1.');
});

test('a stranded team is told, and its undo takes the move off the count', async () => {
  const table = await setTable();
  const { alice } = table;
  let card = await run(alice, 'coop', { mode: 'crates', level: 1 });
  const team = { id: 'team' };
  const rules = rulesOf(await table.gameOf(card));
  const distanceOf = distancesToExit(rules);
  const astray = findPlan({ ...rules, isOut: (state) => distanceOf(state) === NO_WAY });
  for (const { move } of astray.steps) {
    expect(card.content).not.toContain(coop.noWayOut);
    card = await table.pressSlowly(card, alice, ARROWS[move]);
  }
  expect(lastLine(card)).toBe(coop.noWayOut);
  const { steps } = await table.runOf(card, team);
  expect((await table.pressSlowly(card, alice, '↩️')).content).toContain(games.moves(steps - 1));
});

test('a locked door and a taken key get words, and a long route a short echo', async () => {
  const table = await setTable();
  const { alice } = table;
  const { key, door } = modes.keys.pieces;
  const start = await run(alice, 'maze', { file: attached(PUZZLES.keys), private: true });
  expect(lastLine(start)).toBe(door.bars(0));
  expect(lastLine(await table.pressSlowly(start, alice, '⬇️'))).toBe(key.taken(0));
  const echoed = await run(alice, 'move', { path: 'lr'.repeat(50) });
  expect(echoed.embeds[0].description).toContain(ENGLISH.routes.typed('⬅️➡️⬅️➡️⬅️…'));
});
