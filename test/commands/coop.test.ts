import { describe, expect, test } from 'vitest';
import { TEAM } from '../../src/game/kinds/coop.js';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { findPlan } from '../../src/maze/plan.js';
import { modeOf, rulesOf } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { ARROWS } from '../support/routes.js';
import { setTable } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { games, refusals } = ENGLISH;

async function coop(options = {}, tableOptions = {}) {
  const table = await setTable(tableOptions);
  const { message: card } = await table.alice.command('coop', { level: 3, ...options });
  const team = { id: TEAM.playerId };
  const wayOut = () => table.wayOut(card, team);
  const onward = async () => ARROWS[(await wayOut())[0]];
  const move = async (person) => (await person.press(table.current(card), await onward())).message;
  return {
    table,
    card,
    move,
    onward,
    wayOut,
    steps: async () => (await table.runOf(card, team)).steps,
  };
}

describe.each(ENGINES)('on %s', (engine) => {
  test.each(['classic', 'keys', 'minotaur'])(
    'two take turns through %s, and are credited',
    async (mode) => {
      const { table, card, move, wayOut } = await coop({ mode, level: 1 }, { engine });
      const { alice, bob } = table;
      expect(card.content.includes(games.fog)).toBe(mode === 'classic');
      for (let turn = 0; (await wayOut()).length > 0; turn++) {
        if (turn === 1) await table.restart();
        expect((await move(turn % 2 ? bob : alice)).id).toBe(card.id);
      }
      const { par } = await table.gameOf(card);
      const { unit } = modeOf({ mode });
      expect(table.current(card).content).toMatch(
        like(games.unranked, ENGLISH.coop.out[unit](par, par)),
      );
      expect(table.current(card).content).toMatch(
        /Alice · \d+ move.*Bob · \d+ move|Bob · \d+ move.*Alice/s,
      );
      await table.pass(5 * SECOND);
      expect(table.posts().at(-1).attachments[0].description).toContain(ENGLISH.coop.team);
    },
  );

  test('with three playing a move needs two, and a spoiler gets nothing', async () => {
    const { table, card, move, onward, wayOut, steps } = await coop({ level: 1 }, { engine });
    const { alice, bob, carol } = table;
    const spoil = async () => {
      const [shown, right] = [table.current(card), await onward()];
      const wrong = shown.buttons.find((it) => !it.disabled && !it.label && it.emoji !== right);
      table.skip(5 * SECOND);
      return { arrow: wrong.emoji, ...(await carol.press(shown, wrong.emoji)).message };
    };
    for (const person of [alice, bob]) await move(person);
    const [before, proposed] = [await steps(), await spoil()];
    expect(proposed.content).toContain(ENGLISH.coop.proposes('Carol', proposed.arrow));
    expect((await spoil()).content).toBe(refusals.needsBacking('', 110));
    expect((await bob.press(card, 'As text')).message.content).toContain(ENGLISH.coop.whoAgrees);
    await table.restart();
    while ((await wayOut()).length > 0) {
      await move(alice);
      await spoil();
      await move(bob);
    }
    expect(await steps()).toBeGreaterThan(before);
    expect(await steps()).toBe((await table.gameOf(card)).par);
    expect(table.current(card).content).not.toContain('Carol');
    expect((await carol.command('solve')).message.attachments).toHaveLength(1);
  });

  test('of simultaneous presses one counts, and the others are told', async () => {
    const { table, card, onward } = await coop({}, { engine });
    const arrow = await onward();
    const people = [table.alice, table.bob, table.carol];
    const answers = await Promise.all(people.map((person) => person.press(card, arrow)));
    const told = answers.filter(({ message }) => message.ephemeral);
    expect(told.map(({ message }) => message.content)).toEqual(
      Array(2).fill(refusals.beatenToIt()),
    );
    expect((await table.runOf(card, { id: TEAM.playerId })).revision).toBe(1);
  });
});

test('nobody moves twice in a row in company, and nobody alone is stuck', async () => {
  const { table, move, steps } = await coop({ mode: 'ice' });
  const { alice, bob } = table;
  for (const person of [alice, alice, bob, alice]) await move(person);
  table.skip(5 * SECOND);
  expect((await move(alice)).content).toContain(refusals.notYourTurn('', 15));
  expect(await steps()).toBe(4);
  table.skip(15 * SECOND);
  for (const person of [alice, alice, alice]) await move(person);
  expect(await steps()).toBe(7);
});

test('a double tap does not back its own proposal, and is not scolded', async () => {
  const { table, card, move, onward, steps } = await coop({ mode: 'ice' });
  for (const person of [table.alice, table.bob]) await move(person);
  const [shown, arrow] = [table.current(card), await onward()];
  await table.carol.press(shown, arrow);
  table.skip(150);
  await table.carol.prepare.press(shown, arrow).deliverForFirstResponse();
  await table.restart();
  expect([await steps(), table.carol.messages().length]).toEqual([2, 1]);
});

test('one member cannot undo, hint, solve, type or give up for the team', async () => {
  const { table, card, move, steps } = await coop({ mode: 'ice' });
  const { alice, bob } = table;
  await move(alice);
  expect((await bob.press(table.current(card), '↩️')).message.content).toContain(
    refusals.stillAWayOut(),
  );
  for (const [name, options] of [['hint'], ['solve'], ['move', { path: 'r' }]]) {
    const { message } = await alice.command(name, options);
    expect(message.content).toMatch(like(refusals.playedOnCard(ANY)));
    expect(message.attachments).toEqual([]);
  }
  const forged = `giveUp:${(await table.gameOf(card)).id}:${alice.id}:1`;
  await alice.press((await alice.command('help')).message, { customId: forged });
  expect([(await table.gameOf(card)).phase, await steps()]).toEqual(['running', 1]);
});

test('a team that is stranded can undo, which gives nobody a second turn', async () => {
  const { table, card, move, wayOut } = await coop({ mode: 'minotaur', level: 2 });
  const { alice, bob } = table;
  // The same search, to where he catches them instead of to the exit.
  const rules = rulesOf(await table.gameOf(card));
  const { steps } = findPlan({ ...rules, isOut: rules.isCaught });
  for (const [index, step] of steps.entries()) {
    const person = (steps.length - index) % 2 ? alice : bob;
    await person.press(table.current(card), ARROWS[step.move]);
  }
  expect(await wayOut()).toBeUndefined();
  // The way out may have been lost some moves before he caught them.
  for (const _ of steps) if (!(await wayOut())) await alice.press(table.current(card), '↩️');
  expect(await wayOut()).toBeDefined();
  expect((await move(alice)).content).toMatch(like(refusals.notYourTurn('', ANY)));
  expect((await move(bob)).id).toBe(card.id);
});

test('a game that is over says so, and its card offers the replay', async () => {
  const { table, card, move, wayOut } = await coop({ level: 1 });
  const { alice, bob } = table;
  while ((await wayOut()).length > 0) await move(alice);
  expect((await alice.command('board')).message.content).toMatch(like(refusals.closed(ANY)));
  const { message } = await bob.press(table.current(card), 'Replay');
  expect(message.attachments[0].description).toMatch(
    like(`${ENGLISH.coop.team}, ${games.steps(ANY)}`),
  );
});

test('a card that was left behind is caught up by a press on it', async () => {
  const { table, card, move, onward } = await coop();
  const arrow = card.buttons.find(({ emoji, disabled }) => !disabled && emoji !== '↩️');
  await move(table.alice);
  table.skip(MINUTE);
  expect(await onward()).toBeDefined();
  const { message } = await table.bob.press(card, { customId: arrow.customId });
  expect(message.buttons[1].customId).toContain(':1:');
});

test('a member’s turns are exported, and deleting them leaves the team’s game', async () => {
  const { table, card, move, steps } = await coop({ mode: 'ice' });
  const { alice, bob } = table;
  for (const person of [alice, bob]) await move(person);
  const { message: privacy } = await bob.command('privacy');
  const [{ data }] = (await table.pressSlowly(privacy, bob, 'Export my data')).attachments;
  expect(JSON.parse(data).runs).toMatchObject([{ kind: 'coop', steps: 1 }]);
  await table.pressSlowly(privacy, bob, 'Delete my data', 'Yes, delete everything');
  await table.pass(5 * SECOND);
  expect([await table.runOf(card, bob), await steps()]).toEqual([null, 2]);
  expect(table.current(card).content).not.toContain('Bob');
});
