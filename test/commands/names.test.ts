import { expect, test } from 'vitest';
import { SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { setTable, textOf } from '../support/table.js';

const { games } = ENGLISH;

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
  ['\u3164', games.nameless],
])('the name %j is printed as plain text', async (name, printed) => {
  const table = await setTable();
  const card = await cardWonBy(table, table.discord.addUser(name));
  expect(card.content).toContain(ENGLISH.cards.winner(printed, SECOND));
});

test('two players of one name are told apart', async () => {
  const table = await setTable();
  const twins = [table.discord.addUser('Sam'), table.discord.addUser('Sam')];
  const text = textOf(await cardWonBy(table, ...twins));
  for (const { id } of twins) expect(text).toContain(`Sam \\#${id.slice(-4)}`);
});

test('a new name is taken up from any interaction, and at once by one’s own leaderboard', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await cardWonBy(table, bob, alice);
  const leaderboardFor = async (person) => textOf((await person.command('leaderboard')).message);
  bob.user.name = 'Robert';
  await bob.command('help');
  await expect.poll(() => leaderboardFor(alice)).toContain('**1st** Robert');
  bob.user.name = 'Bobby';
  expect(await leaderboardFor(bob)).toContain('**1st** Bobby');
});

test('no name is stored for someone who never played, or who deleted their data', async () => {
  const table = await setTable();
  const { alice, bob, carol } = table;
  await cardWonBy(table, bob, alice);
  const { message } = await bob.command('privacy');
  await table.pressSlowly(message, bob, 'Delete my data', 'Yes, delete everything');
  for (const person of [bob, carol]) {
    person.user.name = 'Somebody new';
    for (const command of ['help', 'leaderboard']) await person.command(command);
  }
  await table.restart();
  const names = await table.store.read((db) => db.selectFrom('names').select('name').execute());
  expect(names).toEqual([{ name: 'Alice' }]);
});
