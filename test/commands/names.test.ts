import { expect, test } from 'vitest';
import { SECOND } from '../../src/game/time.js';
import { setTable, textOf } from '../support/table.js';

async function cardWonBy(table, ...people) {
  const { message: card } = await table.alice.command('maze');
  for (const person of people) {
    table.skip(SECOND);
    await table.typeToExit(card, person);
  }
  await table.pass(5 * SECOND);
  return table.current(card);
}

test.each([
  ['**Bo**', '\\*\\*Bo\\*\\*'],
  ['@everyone', '\\@\u200beveryone'],
  ['https://a.io/x', 'https\\:\\/\\/a\\.io\\/x'],
  ['<@1>', '\\<\\@\u200b1\\>'],
  ['\u202eevil', 'evil'],
  ['שלום', '\u2068שלום\u2069'],
  ['\u3164', 'Player'],
])('the name %j is printed as plain text', async (name, printed) => {
  const table = await setTable();
  const card = await cardWonBy(table, table.discord.addUser(name));
  expect(card.content).toContain(`🏆 ${printed} reached`);
});

test('two players of one name are told apart', async () => {
  const table = await setTable();
  const twins = [table.discord.addUser('Sam'), table.discord.addUser('Sam')];
  const text = textOf(await cardWonBy(table, ...twins));
  for (const { id } of twins) expect(text).toContain(`Sam \\#${id.slice(-4)}`);
});

test('a leaderboard has the name that a player last played by', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await cardWonBy(table, bob, alice);
  bob.user.name = 'Robert';
  await bob.command('maze', { private: true });
  expect(textOf((await alice.command('leaderboard')).message)).toContain('**1st** Robert');
});
