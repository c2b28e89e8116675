// The announcement of titles, the hall of fame, and the boards of weeks and months, through Discord.

import { copyFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { TITLES } from '../../src/game/seasons.js';
import { addDays } from '../../src/game/time/calendar.js';
import { DAY, HOUR, SECOND } from '../../src/game/time/time.js';
import { copyAll } from '../../src/store/copy.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { catalogueFor } from '../../src/text/languages.js';
import { ENGINES, emptyDatabase } from '../support/databases.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { like } from '../support/wording.js';

const { scores, seasons } = ENGLISH;
const SUNDAY = '2027-03-07T09:00:00Z';
const FIRST_WEEK = seasons.week('2027-03-01', '2027-03-07');

const champion = (name, points) => seasons.holds.champion(`**${name}**`, points, false);
const risingStar = (name, points) => seasons.holds.risingStar(`**${name}**`, points, false);
const inHall = (emoji, name, points) => `${emoji} **${name}** · ${ENGLISH.races.points(points)}`;
const announcements = (table, person) =>
  table
    .posts(person)
    .filter(({ content, buttons }) => content.startsWith('### 🏆') && buttons.length > 0);

/** Each takes a second longer than the one before. */
async function solve(table, ...people) {
  for (const [index, person] of people.entries()) {
    const { message: board } = await person.press((await person.command('daily')).message, 'Play');
    table.skip((index + 1) * SECOND);
    await table.typeToExit(board, person);
  }
  await table.pass(6 * SECOND);
}

async function board(person, options = {}) {
  return (await person.command('leaderboard', options)).message;
}

describe.each(ENGINES)('on %s', (engine) => {
  test('a week and a month that end together are each announced once, and then show on every board', async () => {
    const table = await setTable({ engine, at: '2027-02-28T09:00:00Z' });
    const { alice, bob, carol } = table;
    await alice.command('settings', { channel: alice.place });
    await solve(table, bob, carol);
    await table.pass(DAY);
    await solve(table, alice);
    await table.restart(HOUR);
    await table.pass(HOUR);

    const [week, month, ...others] = announcements(table);
    const weekName = seasons.week('2027-02-22', '2027-02-28');
    expect(week.content).toMatch(
      like(weekName, champion('Bob', 3), seasons.decidedBy.time, risingStar('Carol', 3)),
    );
    expect(week.attachments).toMatchObject([
      {
        name: 'podium.png',
        description: expect.stringContaining(seasons.picture.place(2, 'Carol', 3)),
      },
    ]);
    expect(month.content).toMatch(
      like(seasons.headings.month, seasons.month('2027-02-01'), champion('Bob', 3)),
    );
    expect([month.content.includes('🌟'), others]).toEqual([false, []]);

    const thisWeek = await board(bob);
    expect(textOf(thisWeek)).toMatch(
      like(scores.periods.week, seasons.bestDays(5), '1st** Alice', scores.absent('Bob')),
    );
    for (const period of ['last_week', 'last_month']) {
      const message = await board(bob, { period });
      expect(textOf(message)).toMatch(like(champion('Bob', 3), '1st** Bob', '2nd** Carol'));
      expect([textOf(message).includes('Alice'), message.attachments.length]).toEqual([false, 1]);
    }
    expect((await board(alice, { board: 'champions' })).embeds[0].fields).toEqual([
      { name: `🏆 ${seasons.month('2027-02-01')}`, value: inHall('👑', 'Bob', 3) },
      { name: weekName, value: `${inHall('👑', 'Bob', 3)}\n${inHall('🌟', 'Carol', 3)}` },
    ]);
  });

  test('after an upgrade, old titles stand, and the new rules begin with the next week', async () => {
    const file = await emptyDatabase();
    copyFileSync(new URL('../promises/format-2.db', import.meta.url), file);
    // The first daily becomes last Sunday's, with which Bob won that week. The second, Wednesday's, is open.
    new Database(file)
      .exec(`delete from games where kind <> 'daily';
        update games set rules = json_set(rules, '$.day', '2027-02-28') where number = 1;
        update runs set wonWeek = 17 where state = 'finished' and gameId like '%-1'`)
      .close();
    const url = engine === 'SQLite' ? file : await emptyDatabase(engine);
    if (url !== file) await copyAll(file, url);
    const table = await setTable({ url, at: '2027-03-04T09:00:00Z' });
    const { alice, carol } = table;
    await solve(table, alice, carol);
    expect((await board(alice)).embeds[0].footer.text).toBe(seasons.ties.finishes);
    table.skip(6 * DAY);
    await table.pass(HOUR);
    await solve(table, carol, alice);
    expect((await board(alice)).embeds[0].footer.text).toBe(seasons.ties.firstTries);
    table.skip(5 * DAY);
    await table.pass(HOUR);

    const { fields } = (await board(alice, { board: 'champions' })).embeds[0];
    expect(fields.map(({ value }) => value)).toEqual([
      // Alice's place in the week before keeps her from being the rising star.
      inHall('👑', 'Carol', 3),
      inHall('👑', 'Alice', 3),
      inHall('👑', 'Bob', 17),
    ]);
    expect(announcements(table)).toHaveLength(2);
    // The only trouble is that the old card is not in this stand-in.
    expect(table.takeTrouble().rejections.filter(({ method }) => method !== 'PATCH')).toEqual([]);
  });

  test('titles are exported, and a deleted champion’s passes on, in the announcement too', async () => {
    const table = await setTable({ engine, at: SUNDAY });
    const { alice, bob, carol } = table;
    await alice.command('settings', { channel: alice.place });
    await solve(table, bob, carol);
    await table.pass(DAY);
    const { message: privacy } = await bob.command('privacy');
    const { message: exported } = await bob.press(privacy, 'Export my data');
    expect(JSON.parse(exported.attachments[0].data).titles).toMatchObject([
      { span: 'week', firstDay: '2027-03-01', title: 'champion', points: 3 },
    ]);

    const erase = async (person) => {
      await table.pressSlowly(
        (await person.command('privacy')).message,
        person,
        'Delete my data',
        'Yes, delete everything',
      );
      await table.pass(6 * SECOND);
      return announcements(table);
    };
    const [edited, ...others] = await erase(bob);
    expect(edited.content).toContain(champion('Carol', 3));
    expect([
      JSON.stringify([edited.content, edited.attachments[0].description]).includes('Bob'),
      others,
    ]).toEqual([false, []]);
    expect(await erase(carol)).toMatchObject([
      { content: expect.stringContaining(seasons.vacant), attachments: [] },
    ]);
    expect(textOf(await board(alice, { board: 'champions' }))).toContain(seasons.hall.empty);
  });
});

test.each(['general', 'userInstalled'])(
  'without a morning post, a week that tails off ends on time, and is announced beside the next card: %s',
  async (place) => {
    const table = await setTable({ at: '2027-03-04T09:00:00Z' });
    const alice = table.alice.in(table.discord.places[place]);
    await solve(table, alice);
    await table.pass(5 * DAY);
    expect(announcements(table, alice)).toEqual([]);
    expect(textOf((await alice.command('stats')).message)).toContain(scores.weeksWon(1));
    await solve(table, alice);
    await table.pass(DAY);
    await solve(table, alice);
    expect(announcements(table, alice).map(textOf)).toEqual([
      expect.stringMatching(like(FIRST_WEEK, champion('Alice', 3))),
    ]);
  },
);

test('a week that ends while the bot is down is announced when it is back, in the server’s language', async () => {
  const table = await setTable({ at: '2027-03-06T09:00:00Z' });
  const { alice } = table;
  await alice.command('settings', { channel: alice.place, daily_card: false, language: 'de' });
  await solve(table, alice);
  await table.restart(17 * DAY);
  await table.pass(HOUR);
  const german = catalogueFor('de').seasons;
  expect(announcements(table).map(textOf)).toEqual([
    expect.stringContaining(german.week('2027-03-01', '2027-03-07')),
  ]);
});

test('nothing is announced where there are neither cards nor morning posts', async () => {
  const table = await setTable({ at: SUNDAY });
  const { alice } = table;
  await alice.command('settings', { daily_card: false });
  await solve(table, alice);
  await table.pass(DAY);
  await solve(table, alice);
  expect(table.posts()).toEqual([]);
});

test('a plain leaderboard stays on the daily when a new week has emptied it', async () => {
  const table = await setTable({ at: SUNDAY });
  expect(textOf(await board(table.bob, { period: 'last_week' }))).toContain(seasons.noResults);
  await solve(table, table.alice);
  await table.pass(DAY);
  expect(textOf(await board(table.bob))).toMatch(
    like(scores.periods.week, scores.boards.daily.empty),
  );
  table.skip(14 * DAY);
  await table.pass(SECOND);
  expect(textOf(await board(table.bob, { period: 'last_week' }))).toMatch(
    like(scores.boards.daily.title, seasons.noResults),
  );
});

test('the hall of fame turns its pages, with shared titles and the longest names', async () => {
  const table = await setTable();
  const { server } = table.discord.places.general;
  await solve(table, table.alice);
  await table.store.transaction(async (tx) => {
    const model = await tx
      .selectFrom('seasons')
      .selectAll()
      .where('span', '=', 'week')
      .executeTakeFirst();
    const playerIds = Array.from({ length: 10 }, (_, index) => `${1000 + index}`);
    await tx
      .insertInto('names')
      .values(playerIds.map((playerId) => ({ playerId, scopeId: server.id, name: '@'.repeat(32) })))
      .execute();
    for (let week = 1; week <= 11; week++) {
      const key = {
        scopeId: server.id,
        span: 'week',
        firstDay: addDays(model.firstDay, -7 * week),
      };
      await tx
        .insertInto('seasons')
        .values({ ...model, ...key, lastNumber: -week, isSettled: 1 })
        .execute();
      const titles = playerIds.map((playerId, index) => ({
        ...key,
        playerId,
        title: TITLES[index % 2],
        points: 15,
      }));
      await tx.insertInto('titles').values(titles).execute();
    }
  });
  const first = await board(table.bob, { board: 'champions', period: 'week', level: 1 });
  const { message: second } = await table.bob.press(first, 'Next');
  const names = [first, second].flatMap(({ embeds }) => embeds[0].fields.map(({ name }) => name));
  expect([new Set(names).size, labelsOf(second)]).toEqual([11, ['Previous']]);
});
