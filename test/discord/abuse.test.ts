import { expect, test } from 'vitest';
import { POINTS } from '../../src/discord/receive/allowance.js';
import { MAX_OPEN_GAMES } from '../../src/game/game.js';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { gameIdOf, setTable, textOf } from '../support/table.js';
import { FINISHED } from '../support/wording.js';

const { notices, refusals } = ENGLISH;

test('a flood of costly commands is slowed for that player only, and their presses still work', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: board } = await alice.command('maze', { private: true });
  const answers = [];
  for (let n = 0; n < 60; n++) answers.push((await alice.command('stats')).message.content);
  expect(answers.indexOf(notices.slowDown)).toBe(59);
  expect((await bob.command('maze')).message.attachments).toHaveLength(1);
  expect((await table.pressOn(board, alice)).content).toMatch(FINISHED);
  await table.pass(SECOND);
  expect((await alice.command('maze')).message.attachments).toHaveLength(1);
});

test('a player’s unfinished mazes are limited, and finishing one makes room', async () => {
  const table = await setTable();
  const start = async () => {
    table.skip(SECOND);
    return (await table.alice.command('maze', { level: 1, private: true })).message;
  };
  const first = await start();
  for (let n = 1; n < MAX_OPEN_GAMES; n++) await start();
  expect((await start()).content).toContain(refusals.tooManyGames());
  await table.pressOn(first, table.alice);
  expect((await start()).attachments).toHaveLength(1);
});

test('one player cannot take the whole queue for animations', async () => {
  const { alice, bob, discord } = await setTable();
  await alice.command('maze', { level: 1 });
  const stall = discord.faults.stall({ method: 'PATCH', route: '/webhooks' });
  const ask = (person) =>
    person.prepare.command('solve', { animate: true }).deliverForFirstResponse();
  const kinds = [];
  for (const person of [alice, alice, alice, alice, bob]) kinds.push((await ask(person)).kind);
  expect(kinds).toEqual(['deferred', 'deferred', 'deferred', 'message', 'deferred']);
  stall.clear();
});

test('a truncated, mangled or borrowed id changes nothing and gets a private answer', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await alice.command('maze', { file: attached(SMALL_MAZE) });
  const { message: board } = await alice.press(card, 'Play');
  const real = board.buttons.find(({ emoji }) => emoji === '➡️').customId;
  const before = await table.runOf(card, alice);

  const truncated = Array.from(real.slice(1), (_, length) => real.slice(0, length + 1));
  const mangled = [
    `${real}:x`,
    real.replace('right', 'north'),
    'constructor',
    '__proto__:1',
    "play:1-1'--",
  ];
  for (const customId of [...truncated, ...mangled]) {
    const { message } = await alice.press(card, { customId });
    expect(message).toMatchObject({
      ephemeral: true,
      content: notices.outdated,
    });
  }
  const borrowed = await bob.press(card, { customId: real });
  expect(borrowed.message).toMatchObject({ ephemeral: true, attachments: [] });
  expect(borrowed.message.content).toContain(notices.notYourBoard);
  expect(await table.runOf(card, alice)).toEqual(before);
  expect(table.current(card).edits).toBe(0);
});

test('an id forged onto a public message never rewrites that message', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await alice.command('maze');
  const { message: lobby } = await bob.command('race');
  const { message: board } = await bob.press(card, 'Play');
  const ids = [
    ...board.buttons.map(({ customId }) => customId).filter((id) => !id.startsWith('type')),
    ...[
      'askErase',
      'privacy',
      'daily',
      'new',
      `page:${bob.id}:wins:all:0:0:all`,
      `start:${gameIdOf(lobby)}`,
    ],
  ];
  for (const customId of ids) await bob.press(card, { customId });
  expect(table.current(card)).toMatchObject({ edits: 0, content: card.content });
});

test.each([
  '@everyone <@1> <@&2>',
  '**bold** [link](https://example.com)',
  '`` ` ``\n# Heading',
  '<img src=x onerror=alert(1)>',
  '\u202eשלום\u202c مرحبا',
  "'; drop table games; --\0",
])('the seed and name %j stay plain text', async (text) => {
  const table = await setTable();
  const person = table.discord.addUser(text);
  const { message: card } = await person.command('maze', { seed: text });
  expect(card.content.split('\n').at(-1)).toMatch(/^-# Seed \u2068?`[^`\u202e\p{Cc}]+`\u2069?$/u);

  for (const player of [person, table.bob]) await table.typeToExit(card, player);
  await table.pass(25 * 60 * MINUTE);
  const replay = table.posts().at(-1);
  expect(replay.attachments[0].name).toBe('replay.gif');
  expect(table.posts().flatMap(({ pinged }) => pinged)).toEqual([]);
  expect(textOf(replay)).not.toContain(text);
});

test('a flood of past dailies is slowed, and today’s still opens', async () => {
  const table = await setTable();
  const { alice } = table;
  await alice.command('daily');
  await table.pass(DAY);
  const answers = [];
  for (let n = 0; n <= POINTS; n++)
    answers.push((await alice.command('daily', { number: 1 })).message.content);
  expect(answers.indexOf(notices.slowDown)).toBe(POINTS);
  expect((await alice.command('daily')).message.content).toContain(ENGLISH.games.daily(2));
});
