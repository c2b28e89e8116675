// A slip of the thumb costs nothing.

import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, FINISHED, like } from '../support/wording.js';

const { games, races, refusals, solutions } = ENGLISH;
const DEFERRED_UPDATE = 6;

async function runningRace(table, options = {}) {
  const { message: card } = await table.alice.command('race', options);
  await table.bob.press(card, 'Join');
  await table.alice.press(card, 'Start');
  await table.pass(5 * SECOND);
  return table.current(card);
}

const shownBy = async (person, name, options) => (await person.command(name, options)).message;
const after = async (person, message, label) => (await person.press(message, label)).message;

/** Both taps land before the message has changed. Returns the first response to the second. */
async function tapTwice(table, person, message, button) {
  const first = person.prepare.press(message, button);
  table.skip(150);
  const second = person.prepare.press(message, button);
  await first.deliver();
  return second.deliverForFirstResponse();
}

/** Each gives the message that a first tap has just revealed, and the button that is final. */
const FINAL_PRESSES = {
  'Yes, delete everything': async ({ alice }) =>
    after(alice, await shownBy(alice, 'privacy'), 'Delete my data'),
  'Give up': async ({ alice }) =>
    after(alice, await shownBy(alice, 'maze', { private: true }), 'Give up'),
  'Show the solution': async ({ alice, bob }) =>
    after(alice, await shownBy(bob, 'maze'), 'Solution'),
  'Reveal to the channel and close': async (table) => {
    const card = await shownBy(table.alice, 'maze');
    await table.typeToExit(card, table.alice);
    return after(table.alice, card, 'Solution');
  },
  'Another maze': async (table) =>
    table.pressOn(await shownBy(table.alice, 'maze', { private: true }), table.alice),
  'Leave and forfeit': async (table) => after(table.alice, await runningRace(table), 'Leave'),
  Play: async ({ alice }) => after(alice, await shownBy(alice, 'help'), 'Today’s maze'),
  Share: async (table) => {
    const board = await after(table.alice, await shownBy(table.alice, 'daily'), 'Play');
    return table.pressOn(board, table.alice);
  },
};

async function finishedBoard(table) {
  return table.typeToExit(await shownBy(table.alice, 'maze', { private: true }), table.alice);
}

/** Each gives a message with a button that answers with a message of its own. */
const SENDING_PRESSES = {
  'Export my data': ({ alice }) => shownBy(alice, 'privacy'),
  'Play a maze': ({ alice, bob }) => shownBy(alice, 'stats', { player: bob }),
  Play: ({ bob }) => shownBy(bob, 'maze'),
  Join: ({ bob }) => shownBy(bob, 'race'),
  Leave: runningRace,
  Solution: finishedBoard,
  Review: finishedBoard,
};

describe('a double tap', () => {
  test.each(Object.keys(SENDING_PRESSES))('on %s is answered once', async (label) => {
    const table = await setTable();
    const message = await SENDING_PRESSES[label](table);
    const before = table.alice.messages().length;
    expect((await tapTwice(table, table.alice, message, label)).callbackType).toBe(DEFERRED_UPDATE);
    expect(table.alice.messages()).toHaveLength(before + 1);
  });

  test('on Play across the end of a countdown opens the board', async () => {
    const table = await setTable();
    const { alice } = table;
    const card = await after(alice, await shownBy(alice, 'race'), 'Start');
    table.skip(5 * SECOND - 100);
    expect((await after(alice, card, 'Play')).attachments).toEqual([]);
    table.skip(150);
    expect((await after(alice, card, 'Play')).attachments).toHaveLength(1);
  });

  test.each(Object.keys(FINAL_PRESSES))(
    'does not reach %s, and a later tap does',
    async (label) => {
      const table = await setTable();
      const message = await FINAL_PRESSES[label](table);
      table.skip(250);
      const tap = table.alice.prepare.press(message, label);
      expect((await tap.deliverForFirstResponse()).callbackType).toBe(DEFERRED_UPDATE);
      expect(table.current(message).content).toBe(message.content);
      table.skip(500);
      expect((await table.alice.press(message, label)).kind).toBe('message');
    },
  );

  test('on the maze that a route was meant for walks it once', async () => {
    const table = await setTable();
    const { alice, bob } = table;
    await shownBy(alice, 'maze', { private: true });
    table.skip(MINUTE);
    const card = await shownBy(bob, 'maze', { file: attached(SMALL_MAZE) });
    const question = await shownBy(alice, 'move', { path: 'r' });
    await tapTwice(table, alice, question, question.buttons[0].label);
    expect((await table.runOf(card, alice)).steps).toBe(1);
  });

  test('on Watch leaves no view behind that has stopped keeping up', async () => {
    const table = await setTable();
    await tapTwice(table, table.carol, await runningRace(table), 'Watch');
    expect(table.carol.messages().filter(({ ephemeral }) => ephemeral)).toHaveLength(1);
  });

  test('on a co-op arrow moves once, and blames nobody else', async () => {
    const table = await setTable();
    const card = await shownBy(table.alice, 'coop', { mode: 'ice' });
    const arrow = card.buttons.find(({ disabled, label }) => !disabled && !label);
    const second = await tapTwice(table, table.alice, card, { customId: arrow.customId });
    expect(second.callbackType).toBe(DEFERRED_UPDATE);
    expect(table.current(card).content).toContain(`· ${games.moves(1)}\n`);
  });

  test('on Share posts once', async () => {
    const table = await setTable();
    const { alice } = table;
    const board = await after(alice, await shownBy(alice, 'daily'), 'Play');
    const done = await table.typeToExit(board, alice);
    await alice.press(done, 'Share');
    table.skip(150);
    await alice.prepare.press(done, 'Share').deliverForFirstResponse();
    expect(
      table.posts().filter(({ content }) => like(ENGLISH.daily.solved(ANY, ANY)).test(content)),
    ).toHaveLength(1);
  });
});

test('another maze leaves the result where it is', async () => {
  const table = await setTable();
  const { alice } = table;
  const done = await table.typeToExit(await shownBy(alice, 'maze', { private: true }), alice);
  expect((await after(alice, done, 'Another maze')).id).not.toBe(done.id);
  expect(table.current(done).content).toMatch(FINISHED);
});

test('one tap on Solution or Leave costs no place', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const card = await shownBy(alice, 'maze');
  expect(labelsOf(await after(bob, card, 'Solution')).at(-1)).toBe('Keep going');
  expect(await table.runOf(card, bob)).toBeNull();
  const race = await runningRace(table);
  expect(labelsOf(await after(bob, race, 'Leave')).at(-1)).toBe('Keep racing');
  expect((await table.runOf(race, bob)).state).toBe('running');
});

test.each(['pressOn', 'typeToExit'])(
  'the arrow back is marked, and gold survives it: %s',
  async (goOn) => {
    const table = await setTable();
    const { alice } = table;
    const board = await shownBy(alice, 'maze', { level: 3, seed: 's6', private: true });
    const onward = await after(alice, board, '⬇️');
    expect(onward.content).toContain(ENGLISH.board.wayBack('⬇️'));
    const styles = Object.fromEntries(onward.buttons.map(({ emoji, style }) => [emoji, style]));
    expect(styles['⬇️']).toBe(styles['↩️']);
    const back = await after(alice, onward, '⬇️');
    expect(back.content).toContain(games.steps(9));
    const done = await table[goOn](back, alice);
    expect(done.content).toContain(games.medals.gold);
    expect((await after(alice, done, 'Review')).content).toContain(ENGLISH.reviews.steps.perfect);
  },
);

test('pressing a hint’s arrows as listed leads to the exit without a wasted step', async () => {
  const table = await setTable();
  const { alice } = table;
  let board = await shownBy(alice, 'maze', { level: 4, seed: 's6', private: true });
  while (!FINISHED.test(board.content)) {
    board = await shownBy(alice, 'hint');
    const arrows = /Hint: press (.*)/.exec(textOf(board))[1].match(/.\ufe0f/gu);
    for (const arrow of arrows) board = await after(alice, board, arrow);
  }
  expect((await table.runOf(board, alice)).steps).toBe((await table.gameOf(board)).par);
});

test('a route that could be for a new card moves nothing, and one press walks it there', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const older = await shownBy(alice, 'maze', { private: true });
  table.skip(MINUTE);
  const card = await shownBy(bob, 'maze', { file: attached(SMALL_MAZE) });
  const question = await shownBy(alice, 'move', { path: '`r2` d2 r' });
  expect(question.content).toMatch(like(ENGLISH.routes.whichMaze(ANY, ANY)));
  await table.restart();
  expect((await after(alice, question, question.buttons[0].label)).content).toContain(
    games.medals.gold,
  );
  expect((await table.runOf(card, alice)).state).toBe('finished');
  expect((await table.runOf(older, alice)).steps).toBe(0);
});

test.each(['r2 dwon', `${'r '.repeat(1999)}q`])(
  'a bad route comes back in the box to correct',
  async (path) => {
    const { alice } = await setTable();
    const board = await shownBy(alice, 'maze', { file: attached(SMALL_MAZE), private: true });
    const { modal } = await alice.press(board, 'Type a route');
    const { message: problem } = await alice.submit(modal, { path });
    const { modal: again } = await alice.press(problem, 'Correct it');
    expect(again.inputs[0].value).toBe(path);
    expect((await alice.submit(again, { path: 'rrddr' })).message.content).toContain(
      games.medals.gold,
    );
  },
);

test('a racer whose first route comes too late stays in the match', async () => {
  const table = await setTable();
  const card = await runningRace(table, { rounds: 2, minutes: 1 });
  await table.typeToExit(card, table.alice);
  await table.pass(MINUTE + 8 * SECOND);
  expect((await table.typeToExit(card, table.bob)).content).toContain(races.nextBelow);
  await table.pass(20 * SECOND);
  const done = await table.typeToExit(table.posts().at(-1), table.bob);
  expect(done.content).toMatch(like(games.round(ANY, 2, 2), ENGLISH.board.finished(ANY)));
});

test('a racer who left is not offered the next round', async () => {
  const table = await setTable();
  const card = await runningRace(table, { rounds: 2 });
  const question = await after(table.bob, card, 'Leave');
  table.skip(SECOND);
  await after(table.bob, question, 'Leave and forfeit');
  expect(labelsOf(await after(table.bob, card, 'Play'))).not.toContain('Next round');
});

test('a racer cannot solve the race’s file anywhere else until the race ends', async () => {
  const table = await setTable();
  const file = attached(SMALL_MAZE);
  await runningRace(table, { file, minutes: 1 });
  const away = table.bob.in('dm');
  const copy = await shownBy(away, 'maze', { file });
  const tries = [
    await shownBy(away, 'solve', { file }),
    await shownBy(away, 'solve'),
    await shownBy(away, 'hint'),
  ];
  tries.push(await after(away, await table.typeToExit(copy, away), 'Review'));
  for (const { content, attachments } of tries) {
    expect(content).toMatch(like(refusals.racingElsewhere(ANY)));
    expect(attachments).toEqual([]);
  }
  expect((await shownBy(table.carol.in('dm'), 'solve', { file })).attachments).toHaveLength(1);
  await table.pass(2 * MINUTE);
  expect((await shownBy(away, 'solve', { file })).attachments).toHaveLength(1);
});

test('a tie is explained, and a countdown is said in words', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const card = await shownBy(alice, 'race');
  await bob.press(card, 'Join');
  expect((await after(alice, card, 'Start')).content).toMatch(like(races.countdown(5, ANY)));
  table.skip(2 * SECOND);
  expect((await after(bob, table.current(card), 'Play')).content).toMatch(
    like(refusals.countingDown(ANY, 3)),
  );
  await table.pass(3 * SECOND);
  for (const racer of [alice, bob]) await table.typeToExit(card, racer);
  await table.pass(5 * SECOND);
  expect(table.current(card).embeds[0].footer.text).toBe(ENGLISH.cards.tie);
  expect(textOf(table.current(card))).not.toContain(':R>');
});

test('from the exit, /solve from:here says so and shows the whole way', async () => {
  const table = await setTable();
  const { alice } = table;
  await shownBy(alice, 'maze', { file: attached(SMALL_MAZE), private: true });
  await shownBy(alice, 'move', { path: 'rrddr' });
  const { content } = await shownBy(alice, 'solve', { from: 'here' });
  expect(content).toMatch(like(solutions.alreadyOut, solutions.found('BFS', 5, ANY)));
});
