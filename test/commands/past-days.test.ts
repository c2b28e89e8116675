import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { openPage } from '../support/live.js';
import { typed } from '../support/routes.js';
import { gameIdOf, labelsOf, linkOn, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { board, buttons, daily, games, pastDays, refusals } = ENGLISH;

const say = async (person, ...command) => (await person.command(...command)).message;
const reveal = async (person) => (await person.press(await say(person, 'daily'), 'Play')).message;

async function solveToday(table, person, after = 10 * SECOND) {
  const shown = await reveal(person);
  await table.pass(after);
  return table.typeToExit(shown, person);
}

/** Alice has solved the first day. She opens the second at 23:59:30, and it is now 00:00:10. */
async function pastMidnight(options = {}, settings = () => ({})) {
  const table = await setTable({ at: '2027-03-01T23:58:00Z', ...options });
  await table.alice.command('settings', { daily: 'classic', ...settings(table) });
  await solveToday(table, table.alice, 30 * SECOND);
  await table.pass(DAY + MINUTE);
  const begun = await reveal(table.alice);
  await table.pass(40 * SECOND);
  return { table, begun, ...table };
}
const withPosts = ({ alice }) => ({ channel: alice.place });

describe.each(ENGINES)('on %s', (engine) => {
  test('a daily finished after midnight keeps the streaks, and takes no place or points', async () => {
    const { table, begun, alice } = await pastMidnight({ engine }, withPosts);
    const points = textOf(await say(alice, 'leaderboard', { board: 'daily' }));
    await table.bob.command('maze');
    await table.restart(MINUTE);
    await table.pressOn(begun, alice, 1);
    const done = await table.typeToExit(begun, alice);
    expect(done.content).toMatch(like(board.streak(2), pastDays.finishedLate));
    expect(done.content).not.toContain(games.medals.gold);
    await table.pass(2 * HOUR);
    expect(await table.runOf(begun, alice)).toMatchObject({ state: 'finished', place: null });
    expect(textOf(await say(alice, 'leaderboard', { board: 'daily' }))).toBe(points);
    const [, second, third] = table.posts().filter(({ content }) => content.includes('☀️'));
    expect(textOf(second)).toMatch(like(pastDays.solvedLate, alice.name, pastDays.late));
    expect(third.content).toMatch(like(daily.serverStreak(2), pastDays.lastSolvedLate));
    expect((await solveToday(table, alice)).content).toContain(board.streak(3));
  });

  test('a missed day tells where its result would have stood, and changes nothing', async () => {
    const table = await setTable({ engine, at: '2027-03-02T09:00:00Z' });
    const { alice, bob, carol } = table;
    const first = await solveToday(table, alice);
    await solveToday(table, bob, 30 * SECOND);
    await table.pass(DAY);
    const records = async () => [
      textOf(await say(carol, 'leaderboard', { board: 'daily' })),
      textOf(await say(carol, 'leaderboard', { board: 'fastest' })),
      textOf(await say(carol, 'daily')),
      textOf(table.posts()[0]),
    ];
    const before = await records();

    const { message: missed } = await carol.press(table.posts()[0], pastDays.play);
    expect(missed).toMatchObject({ ephemeral: true });
    expect(missed.content).toContain(games.practice(games.daily(1)));
    expect((await table.gameOf(missed)).maze).toEqual((await table.gameOf(first)).maze);
    expect(gameIdOf(await say(carol, 'daily', { number: 1 }))).toBe(gameIdOf(missed));
    await table.pass(20 * SECOND);
    expect((await table.typeToExit(missed, carol)).content).toContain(pastDays.onTheDay(2, 3));
    await table.pass(MINUTE);
    expect(await records()).toEqual(before);
  });
});

test('the new day offers the unfinished one, whose solution and hints stay locked', async () => {
  const { table, begun, alice, bob } = await pastMidnight();
  expect((await say(alice, 'solve')).content).toMatch(like(refusals.dailyLocked(ANY)));
  expect((await say(alice, 'hint')).content).toBe(refusals.dailyHint());
  expect(labelsOf(await say(bob, 'daily'))).toEqual([buttons.play]);
  const invitation = await say(alice, 'daily');
  expect(invitation.content).toMatch(like(daily.yourStreak(1), pastDays.unfinished(ANY, ANY)));

  await solveToday(table, alice);
  const back = await table.pressSlowly(invitation, alice, games.daily(2));
  expect(gameIdOf(back)).toBe(gameIdOf(begun));
  expect(back.content).toMatch(like(pastDays.finishBy(ANY)));
  await table.pressOn(back, alice);
  expect((await say(alice, 'daily')).content).toContain(board.streak(3));
});

test('the day’s card says that a run is unfinished only once its hour is over', async () => {
  const { table } = await pastMidnight({}, withPosts);
  const card = () => textOf(table.posts().find(({ content }) => content.includes(games.daily(2))));
  expect(card()).toContain(ENGLISH.cards.running);
  await table.pass(HOUR + MINUTE);
  expect(card()).toContain(ENGLISH.cards.unfinished);
});

test('the live page plays on past midnight', async () => {
  const { table, begun, alice } = await pastMidnight({ live: true });
  const page = await openPage(linkOn(begun));
  expect(page.view).toMatchObject({ canMove: true, result: null, offers: ['giveUp'] });
  const way = await table.wayOut(begun, alice);
  while (way.length > 20) await page.play(way.splice(0, 20));
  const { result } = await page.play(way);
  expect(result).toMatchObject({ streak: 2, standing: { isLate: true, medal: null } });
});

test('after the hour a route is refused, not walked in another maze, and the streak ends', async () => {
  const { table, begun, alice, bob } = await pastMidnight({}, withPosts);
  const path = typed(await table.wayOut(begun, alice));
  await bob.command('maze');
  await table.pass(HOUR);
  expect((await say(alice, 'move', { path })).content).toContain(board.closed);
  await table.pass(MINUTE);
  expect(table.posts().at(-2).content).not.toContain(daily.serverStreak(1));
  expect((await solveToday(table, alice)).content).toContain(board.streak(1));
});

test('a day missed after a late finish ends the streak, though nobody opened it', async () => {
  const { table, begun, alice } = await pastMidnight();
  await table.pressOn(begun, alice);
  await table.pass(2 * DAY);
  expect((await solveToday(table, alice)).content).toContain(board.streak(1));
});

test('a number may name today, a day already solved, an unsolved one or one to come', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const solved = await solveToday(table, alice);
  await table.pass(2 * DAY);
  expect(gameIdOf(await say(alice, 'daily', { number: 1 }))).toBe(gameIdOf(solved));
  const unsolved = await table.typeToExit(await say(bob, 'daily', { number: 2 }), bob);
  expect(unsolved.content).toContain(pastDays.onTheDay(1, 1));
  const today = await say(bob, 'daily', { number: 3 });
  expect(today.content).toBe((await say(bob, 'daily')).content);
  expect((await say(bob, 'daily', { number: 4 })).content).toBe(
    refusals.noSuchDay(`**${games.daily(3)}**`),
  );
});
