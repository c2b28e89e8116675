import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { survey } from '../../src/maze/forks.js';
import { neighbour, OPPOSITE, openDirections } from '../../src/maze/maze.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { directionsAlong, typed } from '../support/routes.js';
import { gameIdOf, labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { daily, games, refusals, settings } = ENGLISH;

async function reveal(person) {
  const { message } = await person.command('daily');
  return (await person.press(message, 'Play')).message;
}

async function solveToday(table, person, after = 10 * SECOND) {
  const board = await reveal(person);
  await table.pass(after);
  return table.typeToExit(board, person);
}

/** The shortest route, with one step into the first fork's wrong branch and back. */
function withOneSlip(maze) {
  const { route, forks } = survey(maze);
  const { cell } = forks[0];
  const wrong = openDirections(maze, cell).find(
    (way) => !route.includes(neighbour(maze, cell, way)),
  );
  return typed(
    directionsAlong(maze, route).toSpliced(route.indexOf(cell), 0, wrong, OPPOSITE[wrong]),
  );
}

const streakOn = (board) => Number(board.content.match(/🔥 (\d+) day/)[1]);
const dayNumbers = (table) => table.posts().map(({ content }) => content.match(/#\d+/)[0]);
const settingsText = async (person) => (await person.command('settings')).message.content;

describe.each(ENGINES)('on %s', (engine) => {
  test('a week across a daylight-saving change has one maze and one post a day', async () => {
    // Berlin's clocks go forward on Sunday 28 March 2027.
    const table = await setTable({ engine, at: '2027-03-24T12:00:00Z' });
    const { alice, bob } = table;
    await alice.command('settings', {
      timezone: 'berlin',
      hour: 7,
      daily: 'classic',
      channel: alice.place,
    });
    const cards = () => table.posts().filter(({ content }) => content.includes('☀️'));
    const days = [];
    for (let day = 0; day < 7; day++) {
      const board = await solveToday(table, alice);
      if (day !== 3) await solveToday(table, bob, 20 * SECOND);
      const { level, endsAt } = await table.gameOf(board);
      days.push([level, new Date(endsAt).toISOString().slice(5, 16), streakOn(board)]);
      expect(cards()).toHaveLength(day + 1);
      await table.pass(DAY);
    }
    expect(days).toEqual([
      [3, '03-25T06:00', 1],
      [3, '03-26T06:00', 2],
      [4, '03-27T06:00', 3],
      [4, '03-28T05:00', 4],
      [5, '03-29T05:00', 5],
      [2, '03-30T05:00', 6],
      [2, '03-31T05:00', 7],
    ]);

    const morning = cards().at(-1);
    expect(morning).toMatchObject({ pinged: [], attachments: [{ name: 'heat-map.png' }] });
    expect(textOf(morning)).toMatch(
      like(
        daily.ready(games.daily(8)),
        daily.serverStreak(7),
        `🏆 ${alice.name}`,
        `2nd** ${bob.name} · 20.00 s`,
      ),
    );
    const { message: invitation } = await bob.command('daily');
    expect(invitation).toMatchObject({ ephemeral: true, attachments: [] });
    expect(invitation.content).toContain(daily.yourStreak(3));
    const { message: board } = await bob.press(morning, 'Play');
    expect([board.ephemeral, gameIdOf(board)]).toEqual([true, gameIdOf(invitation)]);
  });

  test('players who ask at the same moment get the same maze', async () => {
    const table = await setTable({ engine });
    const crowd = Array.from({ length: 8 }, (_, n) => table.discord.addUser(`Player ${n}`));
    const answers = await Promise.all(crowd.map((person) => person.command('daily')));
    expect(new Set(answers.map(({ message }) => gameIdOf(message))).size).toBe(1);
  });
});

test('it is one maze across a server’s channels, and another in each other scope', async () => {
  const table = await setTable();
  const { alice, bob, discord } = table;
  const mazeFor = async (person) => (await table.gameOf(await reveal(person))).maze;
  const ours = await mazeFor(alice);
  expect(await mazeFor(bob.in(discord.places.games))).toEqual(ours);
  expect(await mazeFor(alice.in(discord.places.elsewhere))).not.toEqual(ours);
  expect(await mazeFor(alice.in('dm'))).not.toEqual(ours);
});

test('the clock starts at the reveal, and there is one attempt', async () => {
  const table = await setTable();
  const { alice } = table;
  const { message: invitation } = await alice.command('daily');
  await table.pass(HOUR);
  await alice.press(invitation, 'Play');
  await table.pass(5 * SECOND);
  const { message: reopened } = await alice.command('daily');
  await table.pass(2 * SECOND);
  expect((await table.pressOn(reopened, alice)).content).toMatch(
    like(ENGLISH.board.finished(7 * SECOND), games.medals.gold),
  );
  expect((await alice.press(invitation, 'Play')).message.content).toContain(
    ENGLISH.board.finished(7 * SECOND),
  );
});

test('its solution is locked until a forfeit, and private until the day ends', async () => {
  const table = await setTable();
  const { alice } = table;
  const board = await reveal(alice);
  for (const name of ['solve', 'hint']) {
    expect((await alice.command(name)).message.attachments).toEqual([]);
  }
  await table.pressSlowly(board, alice, 'Give up', 'Give up');
  const solution = { attachments: [{ name: 'solution.png' }] };
  expect((await alice.command('solve')).message).toMatchObject({ ...solution, ephemeral: true });
  await table.pass(15 * HOUR + MINUTE);
  expect((await alice.command('solve')).message).toMatchObject({ ...solution, ephemeral: false });
});

test('Share posts time, medal and a square for each fork, and nothing else', async () => {
  const table = await setTable({ at: '2027-03-02T09:00:00Z' });
  const { alice } = table;
  const { maze } = await table.gameOf(await reveal(alice));
  await table.pass(42 * SECOND);
  const { message: board } = await alice.command('move', { path: withOneSlip(maze) });
  const { message } = await alice.press(board, 'Share');
  expect(message).toMatchObject({ ephemeral: false, attachments: [] });
  expect(message.content.split('\n').slice(1, 3)).toEqual([
    expect.stringMatching(`^42.00 s · ${games.medals.silver}`),
    `❌${'🟩'.repeat(survey(maze).forks.length - 1)}`,
  ]);
  expect(message.content).not.toMatch(/[⬅➡⬆⬇]|\b(left|right|up|down)\b|step/);
});

test('a result is shared once, under the name of the moment, unless the post fails', async () => {
  const table = await setTable();
  const { alice, discord } = table;
  const done = await table.typeToExit(await reveal(alice), alice);
  discord.faults.fail({ method: 'PATCH', route: '/webhooks', times: 1 }, 400);
  await alice.press(done, 'Share');
  await table.restart(SECOND);
  expect(table.takeTrouble().logged).toHaveLength(1);

  alice.user.name = 'Alicia';
  expect(await table.pressSlowly(done, alice, 'Share')).toMatchObject({
    ephemeral: false,
    content: expect.stringMatching(like(daily.solved('Alicia', ANY))),
  });
  await table.restart();
  expect(await table.pressSlowly(done, alice, 'Share')).toMatchObject({
    ephemeral: true,
    content: expect.stringMatching(like(refusals.alreadyShared(ANY))),
  });
  const { buttons } = (await alice.command('daily')).message;
  expect(buttons.map(({ label }) => label)).not.toContain('Share');
});

test('a finish just before the reset counts, and a stale invitation leads to the new day', async () => {
  const table = await setTable({ at: '2027-03-01T23:59:00Z' });
  const { alice, bob } = table;
  const path = typed(await table.wayOut(await reveal(alice), alice));
  const { message: invitation } = await bob.command('daily');
  await table.pass(MINUTE - 300);
  const inTime = alice.prepare.command('move', { path });
  await table.pass(SECOND);
  expect(streakOn((await inTime.deliver()).message)).toBe(1);

  await table.pass(MINUTE);
  const { message: closed } = await bob.press(invitation, 'Play');
  expect((await bob.press(closed, 'Today’s maze')).message.content).toContain('#2');
});

test('putting back a mistaken time zone puts back the end of the day', async () => {
  const table = await setTable();
  const board = await reveal(table.alice);
  await table.alice.command('settings', { timezone: 'Pago Pago', hour: 23 });
  await table.alice.command('settings', { timezone: 'GMT', hour: 0 });
  expect((await table.gameOf(board)).endsAt).toBe(Date.parse('2027-03-02T00:00Z'));
});

test('a day that everyone misses ends a streak', async () => {
  const table = await setTable();
  await solveToday(table, table.alice);
  await table.pass(3 * DAY);
  expect(streakOn(await solveToday(table, table.alice))).toBe(1);
});

test.each([
  ['over the reset', 16 * HOUR],
  ['for three days', 3 * DAY],
])('a bot that is down %s breaks no streak and posts once', async (_, downFor) => {
  const table = await setTable();
  await table.alice.command('settings', { channel: table.alice.place });
  await solveToday(table, table.alice);
  await table.restart(downFor);
  await table.pass(MINUTE);
  await table.restart();
  await table.pass(MINUTE);
  expect(dayNumbers(table)).toEqual(['#1', '#2']);
  expect(streakOn(await solveToday(table, table.alice))).toBe(2);
});

test('a day for which the bot returned only an hour before its end can be missed', async () => {
  const table = await setTable();
  await solveToday(table, table.alice);
  await table.restart(DAY + 14 * HOUR);
  await table.pass(10 * HOUR);
  const board = await solveToday(table, table.alice);
  expect([board.content, streakOn(board)]).toEqual([expect.stringContaining('#3'), 2]);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'moving to %s gives no second attempt, no second post and no broken streak',
  async (timezone) => {
    const table = await setTable({ at: '2027-03-01T20:00:00Z' });
    const { alice } = table;
    await alice.command('settings', { channel: alice.place });
    const first = await solveToday(table, alice);
    for (const zone of [timezone, 'UTC', timezone]) {
      await alice.command('settings', { timezone: zone });
      await table.pass(MINUTE);
      expect(gameIdOf((await alice.command('daily')).message)).toBe(gameIdOf(first));
    }
    await table.pass(DAY);
    expect(streakOn(await solveToday(table, alice))).toBe(2);
    const numbers = dayNumbers(table);
    expect(numbers).toEqual(['#1', '#2', '#3'].slice(0, Math.max(numbers.length, 2)));
  },
);

test.each([
  [
    'no permission',
    (faults, place) => faults.withdrawPermission(place, 'SendMessages'),
    settings.postsRefused(ANY, [`${ANY}`]),
  ],
  ['no channel', (faults, place) => faults.deleteChannel(place), settings.channelDeleted],
])(
  '/settings explains a morning post that failed (%s), which is not retried',
  async (_, spoil, why) => {
    const table = await setTable();
    const { alice, discord } = table;
    await alice.command('settings', { channel: discord.places.games });
    spoil(discord.faults, discord.places.games);
    await table.pass(4 * DAY);
    expect(table.takeTrouble().rejections).toHaveLength(1);
    expect(await settingsText(alice)).toMatch(like(why));

    await alice.command('settings', { channel: alice.place });
    await table.pass(DAY);
    expect(labelsOf(table.posts().at(-1))).toEqual(['Play']);
    await alice.command('settings', { stop_posts: true });
    await table.pass(2 * DAY);
    expect(table.posts()).toHaveLength(1);
  },
);

test('one morning post that a server’s filter blocks does not stop the next', async () => {
  const table = await setTable();
  await table.alice.command('settings', { channel: table.alice.place });
  table.discord.faults.fail({ route: '/channels', times: 1 }, 400, 200000);
  await table.pass(2 * DAY);
  expect(table.takeTrouble().logged).toMatchObject([{ reason: 'rejected', code: 200000 }]);
  expect(table.posts()).toHaveLength(1);
});

test('/settings completes time zones, and changes nothing for one that it does not know', async () => {
  const { alice, bob, discord } = await setTable();
  const { choices } = await alice.autocomplete('settings', 'timezone', 'new y');
  expect(choices[0].value).toBe('America/New_York');
  expect((await alice.autocomplete('settings', 'timezone', '')).choices).toHaveLength(25);
  const { message } = await alice.command('settings', { timezone: 'Narnia', hour: 5 });
  expect(message.content).toContain('`Narnia`');
  expect(await settingsText(alice)).toContain('00:00');
  expect(bob.commands().map(({ name }) => name)).not.toContain('settings');

  const guest = alice.in(discord.places.userInstalled);
  const refused = await guest.command('settings', { channel: guest.place });
  expect(refused.message.content).toContain(ENGLISH.notices.postsNeedServer);
});
