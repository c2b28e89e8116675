import { expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { setTable } from '../support/table.js';
import { like } from '../support/wording.js';

const { games, settings } = ENGLISH;
const nextMazeIn = ({ content }) => new Date(/<t:(\d+):F>/.exec(content)[1] * 1000).toISOString();

test.each([
  ['19:00 in Los Angeles', '2027-03-02T03:00Z', 'America/Los_Angeles', '2027-03-02T16:00:00.000Z'],
  ['22:00 in Los Angeles', '2027-03-02T06:00Z', 'PST', '2027-03-02T16:00:00.000Z'],
  ['19:00 in Sydney', '2027-03-02T08:00Z', 'sydney', '2027-03-02T21:00:00.000Z'],
  [
    '07:30 in Berlin, too soon after the maze came',
    '2027-03-02T06:30Z',
    'CET',
    '2027-03-03T07:00:00.000Z',
  ],
])('set at %s, the day ends at the next fair 08:00, as said', async (_, at, timezone, endsAt) => {
  const table = await setTable({ at });
  const { alice } = table;
  const { message: board } = await alice.press((await alice.command('daily')).message, 'Play');
  await table.typeToExit(board, alice);
  expect(nextMazeIn((await alice.command('settings', { timezone, hour: 8 })).message)).toBe(endsAt);

  await table.pass(Date.parse(endsAt) - table.now() - SECOND);
  expect((await alice.command('daily')).message.content).toContain('#1');
  await table.pass(5 * SECOND);
  const next = await table.gameOf((await alice.command('daily')).message);
  expect([next.number, next.endsAt]).toEqual([2, Date.parse(endsAt) + DAY]);
});

test('correcting the hour ends the day at the corrected hour', async () => {
  const table = await setTable({ at: '2027-03-02T14:37Z' });
  const { alice } = table;
  await alice.command('daily');
  await alice.command('settings', { hour: 20 });
  const { message } = await alice.command('settings', { hour: 8 });
  expect(nextMazeIn(message)).toBe('2027-03-03T08:00:00.000Z');
});

test('a day that settings cut short breaks no streak', async () => {
  const table = await setTable({ at: '2027-03-02T00:30Z' });
  const { alice } = table;
  const { message: board } = await alice.press((await alice.command('daily')).message, 'Play');
  const done = await table.typeToExit(board, alice);
  await table.pass(DAY + 14 * HOUR);
  await alice.command('settings', { hour: 16 });
  await table.pass(3 * HOUR);
  const { message: third } = await alice.press((await alice.command('daily')).message, 'Play');
  expect((await table.typeToExit(third, alice)).content).toMatch(
    like(games.daily(3), ENGLISH.board.streak(2)),
  );
  expect((await alice.press(done, 'Share')).message.content).toContain(
    ENGLISH.daily.theirStreak(1),
  );
});

test('an unclear zone or conflicting options change nothing, and are named', async () => {
  const { alice } = await setTable();
  const say = async (options) => (await alice.command('settings', options)).message.content;
  expect(await say({ timezone: 'CST', hour: 9 })).toContain(
    settings.whichZone('`CST`', ['`America/Chicago`', '`Asia/Shanghai`']),
  );
  expect(await say({ timezone: 'angel' })).toContain('America/Los_Angeles');
  expect(await say({ channel: alice.place, stop_posts: true })).toBe(
    ENGLISH.notices.channelAndStop,
  );
  expect(await say({})).toMatch(like('00:00', 'UTC', settings.noPosts));
  expect(await say({ timezone: 'UTC+5:30' })).toContain('<t:1803925800:F>');
});

test('a server can keep its dailies classic', async () => {
  const table = await setTable();
  await table.alice.command('settings', { daily: 'classic' });
  const game = await table.gameOf((await table.alice.command('daily')).message);
  expect([game.pieces.mode, game.level]).toEqual(['classic', 2]);
});
