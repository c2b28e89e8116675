// Tries every command and every kind of button, as everyone involved, to get at a hidden maze or a
// locked solution. New commands and actions are tried too, without being listed here.

import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { ACTIONS, parseButtonId } from '../../src/discord/button-ids.js';
import { writeText } from '../../src/files/text/write.js';
import { SECOND } from '../../src/game/time.js';
import { attached } from '../support/routes.js';
import { gameIdOf, setTable, textOf } from '../support/table.js';

/** These end the very state under test, by the rules, or start a game that commands then mean. */
const LAST_ACTIONS = ['new', 'again', 'harder', 'start', 'giveUp', 'leave', 'erase'];
const LAST_COMMANDS = ['maze', 'race'];

function idsFor(action, game, person) {
  const stamp = `${game.id}:${person.id}:0`;
  const endings = [
    '',
    game.id,
    game.series,
    stamp,
    `${stamp}:right`,
    `${person.id}:fastest:all:0:0`,
  ];
  const ids = endings.map((rest) => (rest ? `${action}:${rest}` : action)).filter(parseButtonId);
  return ids.length > 0 || action === 'round' ? ids : expect.unreachable(`No id for ${action}`);
}

/** Every message that these people can obtain, while the clock stands still. */
async function everyAnswer(table, source, people) {
  const game = await table.gameOf(source);
  const answers = [];
  const keep = ({ message, followUps }) =>
    answers.push(...(message ? [message] : []), ...followUps);
  const pressAll = async (person, actions) => {
    for (const action of actions) {
      for (const customId of idsFor(action, game, person)) {
        const { message: own } = await person.command('help');
        keep(await person.press(own, { customId }));
      }
    }
  };
  const solves = ['bfs', 'backtrack', 'astar', 'compare'].map((solver) => ['solve', { solver }]);
  const names = COMMANDS.map(({ definition }) => definition.toJSON().name);

  for (const person of people) {
    const commands = [
      ...solves,
      ['solve', { from: 'here', animate: true }],
      ...(game.kind === 'race' ? [['solve', { file: attached(writeText(game.maze)) }]] : []),
      ...names
        .filter((name) => !LAST_COMMANDS.includes(name))
        .map((name) => [name, name === 'move' ? { path: 'r' } : {}]),
    ].filter(([name]) => person.commands().some((offered) => offered.name === name));
    for (const [name, options] of commands) keep(await person.command(name, options));
    await pressAll(
      person,
      ACTIONS.filter((action) => !LAST_ACTIONS.includes(action)),
    );
  }
  for (const person of people) {
    for (const name of LAST_COMMANDS) keep(await person.command(name));
    await pressAll(person, LAST_ACTIONS);
  }
  expect(answers.length).toBeGreaterThan(people.length * ACTIONS.length);
  for (const message of answers) {
    const files = message.attachments.map(({ data }) => data.toString('latin1'));
    expect(textOf(message) + files.join()).not.toContain(game.seed);
  }
  return { game, answers };
}

const filesIn = (messages) =>
  messages.flatMap(({ attachments }) => attachments.map((it) => it.name));

function expectNoSpoiler(answers) {
  expect(filesIn(answers).filter((name) => /^(solution|review|replay)/.test(name))).toEqual([]);
  expect(answers.filter(({ content }) => content.includes('Hint:'))).toEqual([]);
}

test.each(['lobby', 'countdown'])('nobody can see a race’s maze in its %s', async (phase) => {
  const table = await setTable();
  const { alice, bob, carol } = table;
  const { message: card } = await alice.command('race');
  await bob.press(card, 'Join');
  if (phase === 'countdown') await alice.press(card, 'Start');
  await table.pass(2 * SECOND);

  const { game, answers } = await everyAnswer(table, card, [carol, bob, alice]);
  expectNoSpoiler(answers);
  const aboutTheRace = [table.current(card), ...answers.filter((it) => gameIdOf(it) === game.id)];
  expect(filesIn(aboutTheRace)).toEqual([]);
  expect(aboutTheRace.map(textOf).join()).not.toMatch(/Par|★/);
  expect((await table.gameOf(card)).movers).toBe(0);
});

test('until a round ends, racers, finishers and spectators get no solution, hint or review', async () => {
  const table = await setTable();
  const { alice, bob, carol, discord } = table;
  const dave = discord.addUser('Dave');
  const { message: card } = await alice.command('race', { level: 3, fog: true });
  for (const person of [bob, dave]) await person.press(card, 'Join');
  await alice.press(card, 'Start');
  await table.pass(5 * SECOND);
  await table.typeToExit(card, alice);
  await table.pass(5 * SECOND);

  const { game, answers } = await everyAnswer(table, card, [carol, bob, alice]);
  expectNoSpoiler(answers);
  expect(
    answers
      .filter((it) => gameIdOf(it) === game.id)
      .map(textOf)
      .join(),
  ).not.toMatch(/Par|★/);

  await table.typeToExit(card, dave);
  await table.pass(5 * SECOND);
  expect(filesIn([(await dave.command('solve')).message])).toEqual(['solution.png']);
});

test('the daily’s solution is out of reach before and during an attempt', async () => {
  const table = await setTable({ at: '2027-03-03T09:00:00Z' });
  const { alice, bob } = table;
  const { message: invitation } = await alice.command('daily');
  await alice.press(invitation, 'Play');
  expectNoSpoiler((await everyAnswer(table, invitation, [bob, alice])).answers);
});

test.each([
  ['a private maze', 'general', { private: true }],
  ['a maze in another channel', 'games', {}],
  ['a maze in another server', 'elsewhere', {}],
])('forged ids neither reveal nor change %s', async (_, place, options) => {
  const table = await setTable();
  const { message } = await table.alice.in(table.discord.places[place]).command('maze', options);
  const before = await table.gameOf(message);
  const { answers } = await everyAnswer(table, message, [table.bob]);
  expectNoSpoiler(answers);
  expect(filesIn(answers.filter((it) => gameIdOf(it) === before.id))).toEqual([]);
  expect([await table.gameOf(message), await table.runOf(message, table.bob)]).toEqual([
    before,
    null,
  ]);
});
