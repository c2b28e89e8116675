import { describe, expect, test } from 'vitest';
import { readLog } from '../../src/game/runs/log.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { findPlan } from '../../src/maze/plan.js';
import { MODES } from '../../src/maze/puzzle.js';
import { legalMoves, step } from '../../src/maze/rule.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { RULE_MODES } from '../support/modes.js';
import { ARROWS, attached, PUZZLES } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, FINISHED, like } from '../support/wording.js';

const { games, modes, refusals, routes, scores } = ENGLISH;

async function boardOf(mode, options = {}) {
  const table = await setTable();
  const { alice } = table;
  const file = attached(PUZZLES[mode], 'maze.json');
  const { message } = await alice.command('maze', { file, private: true, ...options });
  let board = message;
  const press = async (...labels) => {
    for (const label of labels) board = (await alice.press(board, ARROWS[label] ?? label)).message;
    return board;
  };
  const type = async (path) => {
    board = (await alice.command('move', { path })).message;
    return board;
  };
  return { table, alice, board, press, type };
}

describe.each(RULE_MODES)('%s', (mode) => {
  test('is played from a card to gold, by buttons or by typing, and ranked apart', async () => {
    const table = await setTable();
    const { alice, bob } = table;
    const { message: card } = await alice.command('maze', { mode, level: 1 });
    const { message: board } = await alice.press(card, 'Play');
    expect(board.buttons.map(({ label }) => label)).toContain('Restart');
    const done = await table.pressOn(board, alice, Infinity, SECOND);
    expect(done.content).toContain(games.medals.gold);
    expect(labelsOf(done)).toEqual(
      expect.arrayContaining(MODES.filter((it) => it !== mode).map((it) => modes[it].name)),
    );
    table.skip(SECOND);
    expect((await table.typeToExit(card, bob)).content).toContain(games.medals.gold);
    expect((await alice.press(done, 'Review')).message.content).toContain(
      ENGLISH.reviews.moves.perfect,
    );

    await table.pass(DAY + SECOND);
    expect(table.posts().at(-1).attachments[0].name).toBe('replay.gif');
    expect(textOf((await bob.command('leaderboard', { mode })).message)).toContain(
      scores.boards.wins.score(1),
    );
    expect(
      textOf((await bob.command('leaderboard', { board: 'wins', mode: 'classic' })).message),
    ).toContain(scores.boards.wins.empty);
  });

  test('is raced for two rounds', async () => {
    const table = await setTable();
    const { alice } = table;
    const { message: card } = await alice.command('race', { mode, level: 1, rounds: 2 });
    await alice.press(card, 'Start');
    await table.pass(5 * SECOND);
    await table.typeToExit(card, alice);
    await table.pass(30 * SECOND);
    const second = await table.gameOf(table.posts().at(-1));
    expect(second).toMatchObject({ number: 2, phase: 'running', pieces: { mode } });
  });

  test('is solved over its states, and another solver is refused at no cost', async () => {
    const { table, alice, board } = await boardOf(mode);
    const { message: refusal } = await alice.command('solve', { solver: 'astar' });
    expect(refusal.content).toContain(refusals.classicOnly());
    expect((await table.runOf(board, alice)).assisted).toBe(false);

    const par = { ice: 4, keys: 7, minotaur: 5, twins: 3, crates: 7 }[mode];
    const file = attached(PUZZLES[mode]);
    for (const [options, name] of [
      [{}, 'solution.png'],
      [{ animate: true }, 'solution.gif'],
      [{ file, private: true }, 'solution.png'],
    ]) {
      const { message } = await alice.command('solve', options);
      expect(message.content).toMatch(like(ENGLISH.solutions.plan(par, ANY)));
      expect([message.attachments[0].name, message.ephemeral]).toEqual([name, true]);
    }
  });
});

test.each([
  { fog: true },
  { loops: 10 },
  { rows: 6 },
  { cols: 6 },
  { algorithm: 'prim' },
  { shape: 'star' },
])('a mode with %j is refused by name', async (option) => {
  const { alice } = await setTable();
  const { message } = await alice.command('maze', { mode: 'ice', ...option });
  expect(message).toMatchObject({ ephemeral: true, attachments: [] });
  expect(message.content).toContain(`\`${Object.keys(option)}\``);
});

test('on ice an arrow is one slide, and a restart can itself be undone', async () => {
  const { press } = await boardOf('ice');
  expect((await press('right', 'down')).content).toContain(games.moves(2));
  const restarted = await press('Restart');
  expect(restarted.content).toContain(games.moves(0));
  expect(labelsOf(restarted)).not.toContain('Restart');
  expect((await press('↩️', 'left', 'up')).content).toContain(games.medals.gold);
});

test('a plain grid is played as ice when asked', async () => {
  const { alice } = await setTable();
  const file = attached('#####\n#S..#\n#..G#\n#####');
  const { message } = await alice.command('maze', { mode: 'ice', file, private: true });
  expect(message.content).toContain(games.par(2));
});

test('a locked door blocks its arrow and a typed route, until its key is fetched', async () => {
  const { board, press, type } = await boardOf('keys');
  expect(labelsOf(board)).not.toContain('➡️');
  expect(textOf(await type('r'))).toContain(modes.keys.blocked(0, `➡️ ${routes.moves.right}`));
  expect((await press('down')).content).toContain(games.moves(2));
  expect((await press('left')).content).toContain(games.medals.gold);
});

test('being caught stops a typed route, and an undo takes back one move', async () => {
  const { press, type } = await boardOf('minotaur');
  const caught = await type('rrru');
  expect(textOf(caught)).toMatch(like(routes.caught(ANY), ENGLISH.board.caught));
  expect(labelsOf(caught)).toEqual(['↩️', 'Restart', 'Type a route', 'Give up']);
  expect(textOf(await type('l'))).toContain(refusals.caught());
  expect(labelsOf(await press('↩️'))).toContain('Wait');
});

test('a wait is a move against the Minotaur, and nowhere else', async () => {
  const { press, type } = await boardOf('minotaur');
  await press('Wait');
  expect((await type('r3 u')).content).toContain(games.medals.gold);
  expect((await (await boardOf('minotaur')).type('waitrrru')).content).toContain(games.medals.gold);
  expect(textOf(await (await boardOf('ice')).type('r wait'))).toMatch(
    like(games.moves(0), refusals.noWaiting()),
  );
});

test('with no way out left, a hint says how far to go back', async () => {
  const { table, alice, board, type } = await boardOf('minotaur');
  await type('rrru');
  let hinted = (await alice.command('hint')).message;
  const undos = Number(/Go back (\d+) move/.exec(textOf(hinted))[1]);
  for (let count = 0; count < undos; count++) {
    expect(await table.wayOut(board, alice)).toBeUndefined();
    hinted = (await alice.press(hinted, '↩️')).message;
  }
  expect(await table.wayOut(board, alice)).toBeDefined();
});

test('a typist in a race can undo and restart', async () => {
  const table = await setTable();
  const { alice } = table;
  const file = attached(PUZZLES.minotaur);
  await alice.press((await alice.command('race', { file, input: 'typing' })).message, 'Start');
  await table.pass(5 * SECOND);
  const { message: caught } = await alice.command('move', { path: 'rrru' });
  expect(labelsOf(caught)).toEqual(['↩️', 'Restart', 'Type a route', 'Give up']);
  await alice.press(caught, 'Restart');
  expect((await table.typeToExit(caught, alice)).content).toMatch(FINISHED);
  expect((await table.runOf(caught, alice)).input).toBe('typing');
});

test('the daily goes through the modes, where the fewest moves win', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: invitation } = await alice.command('daily');
  expect(invitation.content).toContain(ENGLISH.cards.fewestMovesWin);
  const { message: hasty } = await alice.press(invitation, 'Play');
  const { rules } = readLog(await table.gameOf(hasty), null);
  const detour = legalMoves(rules, rules.start).find((move) => {
    const { steps } = findPlan(rules, step(rules, rules.start, move).state);
    return steps?.length >= findPlan(rules).steps.length;
  });
  await alice.press(hasty, ARROWS[detour]);
  const finished = await table.typeToExit(hasty, alice);
  const { message: careful } = await bob.press((await bob.command('daily')).message, 'Play');
  expect((await table.pressOn(careful, bob, Infinity, SECOND)).content).toContain('1st');
  expect((await alice.press(finished, 'Share')).message.content).toMatch(/\d+ moves.*🟩/su);

  const week = [];
  for (let day = 0; day < 7; day++) {
    const { pieces, recipe, level } = await table.gameOf((await alice.command('daily')).message);
    week.push(`${recipe.fog ? 'fog' : pieces.mode} ${level}`);
    table.skip(DAY);
  }
  expect(week.join()).toBe('ice 2,classic 3,twins 2,minotaur 2,fog 3,crates 3,minotaur 4');
  expect((await table.runOf(careful, bob)).place).toBe(1);
});

test('/help starts level 1 of a mode in one press', async () => {
  const { alice } = await setTable();
  const { message } = await alice.press((await alice.command('help')).message, 'Minotaur');
  expect(message.content).toMatch(
    like(`${modes.minotaur.name} · ${games.level(1)}`, modes.minotaur.rule),
  );
});

test('a shape is played in fog, unranked, and one too small is refused', async () => {
  const table = await setTable();
  const { alice } = table;
  const { message: card } = await alice.command('maze', { shape: 'heart', fog: true });
  expect(card.content).toMatch(RegExp(`${games.shapes.heart}.*${games.unranked}`));
  expect((await table.typeToExit(card, alice)).content).toMatch(FINISHED);
  const { message } = await alice.command('maze', { shape: 'star', rows: 4 });
  expect(message.content).toMatch(like(ENGLISH.conflicts.shapeTooSmall(ANY)));
});
