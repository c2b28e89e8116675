import { describe, expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/game/time/time.js';
import { saveRun } from '../../src/store/queries/locked-game.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { cards, daily, games } = ENGLISH;

async function solve(table, person, seconds = 5) {
  const { message: board } = await person.press((await person.command('daily')).message, 'Play');
  table.skip(seconds * SECOND);
  await table.typeToExit(board, person);
  await table.pass(6 * SECOND);
  return board;
}

describe.each(ENGINES)('on %s', (engine) => {
  test('the first finish posts one card, which keeps up all day and ends with the winner', async () => {
    const table = await setTable({ engine, at: '2027-03-02T09:00:00Z' });
    const { alice, bob, carol } = table;
    await carol.press((await carol.command('daily')).message, 'Play');
    await table.pass(HOUR);
    expect(table.posts()).toEqual([]);
    await solve(table, alice, 30);
    const [card] = table.posts();
    const toBeat = cards.toBeat('Alice', '30.00 s');
    expect(textOf(card)).toMatch(
      like(daily.serverStreak(1), toBeat, `Alice · 30.00 s · ${games.medals.gold}\n🟩`, 'Carol'),
    );
    expect([card.attachments, textOf(card).match(/Par|step/)]).toEqual([[], null]);
    expect((await bob.command('daily')).message.content).toContain(toBeat);

    await table.restart(HOUR);
    await table.typeToExit((await bob.press(card, 'Play')).message, bob);
    await table.pass(6 * SECOND);
    expect(textOf(table.current(card))).toMatch(/1st\*\* Bob.*2nd\*\* Alice/s);
    await table.pass(DAY);
    expect(table.posts()).toHaveLength(1);
    expect(table.current(card).content).toContain(cards.wonWith('Bob', '0.00 s'));
    const { message: replay } = await carol.press(table.current(card), 'Replay');
    expect(replay.attachments[0].name).toBe('replay.gif');
  });
});

test('a morning post is the day’s card, and keeps the day before’s map until it closes', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await alice.command('settings', { channel: table.discord.places.games });
  await solve(table, alice);
  await table.pass(DAY);
  const inGames = () => table.posts(alice.in(table.discord.places.games));
  expect([table.posts().length, labelsOf(inGames()[0])]).toEqual([1, ['Play']]);
  await solve(table, bob);
  expect([table.posts().length, inGames().length]).toEqual([1, 1]);
  expect(textOf(inGames()[0])).toMatch(
    like(daily.lastWinner('Alice', ANY), cards.toBeat('Bob', ANY)),
  );
  expect(inGames()[0].attachments[0].name).toBe('heat-map.png');

  await table.pass(DAY);
  const [closed, next] = inGames();
  expect(textOf(closed)).toMatch(like(cards.wonWith('Bob', ANY)));
  expect(textOf(closed)).not.toMatch(/Alice|map/);
  expect([closed.attachments.length, next.attachments.length]).toEqual([0, 1]);
});

test('a date that a later hour brings round again keeps the medals of both its dailies', async () => {
  const table = await setTable({ at: '2027-03-01T09:00:00Z' });
  const { alice } = table;
  const stats = async () => (await alice.command('stats')).message;
  await solve(table, alice);
  const { description } = (await stats()).attachments[0];
  // It is now Sunday again, until 20:00.
  await alice.command('settings', { hour: 20 });
  expect(textOf(await stats())).toContain(`${games.medals.gold} 1`);

  await table.pass(12 * HOUR);
  const { message: board } = await alice.press((await alice.command('daily')).message, 'Play');
  expect((await table.gameOf(board)).rules.day).toBe('2027-03-01');
  expect(textOf(await stats())).toContain(`${games.medals.gold} 1`);
  const [gold] = /Gold[^.]*\./.exec(description);
  expect((await stats()).attachments[0].description).toContain(gold);
  await table.typeToExit(board, alice);
  expect(textOf(await stats())).toContain(`${games.medals.gold} 2`);
});

test('with cards off, the morning post of a mode says how to win', async () => {
  const table = await setTable({ at: '2027-02-28T09:00:00Z' });
  const { alice } = table;
  await alice.command('settings', { channel: alice.place, daily_card: false });
  await table.pass(2 * DAY);
  const [monday, tuesday] = table.posts().map(({ content }) => content);
  expect(monday).toContain(cards.fewestMovesWin);
  expect(tuesday).not.toContain(cards.fewestMovesWin);
});

test('there is no card when it is turned off, or in a DM', async () => {
  const table = await setTable();
  const { alice } = table;
  await alice.command('settings', { daily_card: false });
  for (const person of [alice, alice.in('dm')]) await solve(table, person);
  expect([...table.posts(), ...table.posts(alice.in('dm'))]).toEqual([]);
});

test('where the bot cannot post, the finisher’s token does', async () => {
  const table = await setTable();
  const alice = table.alice.in(table.discord.places.elsewhere);
  await solve(table, alice);
  expect(table.posts(alice).map(({ content }) => content)).toEqual([
    expect.stringMatching(like(cards.toBeat('Alice', ANY))),
  ]);
});

test('a card that missed its token is posted by the next finish', async () => {
  const table = await setTable();
  const { userInstalled } = table.discord.places;
  const [alice, bob] = [table.alice.in(userInstalled), table.bob.in(userInstalled)];
  const { message: board } = await alice.press((await alice.command('daily')).message, 'Play');
  await table.typeToExit(board, alice);
  await table.restart(HOUR);
  await table.pass(6 * SECOND);
  expect(table.posts(alice)).toEqual([]);
  await solve(table, bob);
  expect(table.posts(alice).map(textOf)).toEqual([expect.stringMatching(/Alice.*Bob/s)]);
});

test('2,000 players with the longest names fit on it', async () => {
  const table = await setTable({ at: '2027-03-07T09:00:00Z' });
  const run = await table.runOf(await solve(table, table.alice), table.alice);
  await table.store.transaction(async (tx) => {
    for (let n = 0; n < 1998; n++)
      await saveRun(tx, { ...run, playerId: `${1e6 + n}`, name: '*'.repeat(32) });
  });
  await solve(table, table.bob);
  expect(textOf(table.posts()[0])).toMatch(like(daily.players(ANY, 2000), games.andMore(1985)));
});
