import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { openPage, SMALL } from '../support/live.js';
import { ARROWS } from '../support/routes.js';
import { labelsOf, linkOn, setTable, type Table, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { board, buttons, cards, daily, games, moderation, races, refusals, scores } = ENGLISH;
const FIRST_DAILY = `**${games.daily(1)}**`;

/** The private answer, once all that follows from the action has happened. */
async function moderate(table: Table, action: string, options = {}): Promise<string> {
  const { message } = await table.alice.command('moderate', { action, ...options });
  expect(message.ephemeral).toBe(true);
  await table.pass(10 * SECOND);
  return textOf(message);
}

async function solveDaily(table: Table, person, ms: number) {
  const { message } = await person.press((await person.command('daily')).message, buttons.play);
  table.skip(ms);
  const finished = await table.typeToExit(message, person);
  await table.pass(6 * SECOND);
  return finished;
}

async function solveInTurn(table: Table, card, people) {
  for (const person of people) {
    await table.pass(6 * SECOND);
    await table.typeToExit(card, person);
  }
  await table.pass(6 * SECOND);
}

async function startRace(table: Table, options = {}) {
  const { message: card } = await table.alice.command('race', { level: 1, ...options });
  const joined = [
    await table.bob.press(card, buttons.join),
    await table.carol.press(card, buttons.join),
  ];
  await table.alice.press(card, buttons.start);
  await table.pass(5 * SECOND);
  return { card, joined };
}

const placesOn = (table: Table, card) =>
  [...table.current(card).embeds[0].description.matchAll(/\*\*(\d)\w\w\*\* (\w+)/g)].map(
    ([, place, name]) => place + name,
  );

const leaderboard = async (table: Table, board: string) =>
  textOf((await table.alice.command('leaderboard', { board, period: 'all' })).message);

describe.each(ENGINES)('on %s', (engine) => {
  test('a void takes a result off today’s card and out of the day’s places, until it is restored', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    const bobs = await solveDaily(table, bob, 10 * SECOND);
    await solveDaily(table, carol, 20 * SECOND);
    const [card] = table.posts();

    expect(await moderate(table, 'void', { player: bob })).toContain(
      moderation.voided('Bob', FIRST_DAILY),
    );
    expect(await moderate(table, 'void', { player: bob })).toContain(
      moderation.alreadyVoid('Bob', FIRST_DAILY),
    );
    expect(placesOn(table, card)).toEqual(['1Carol']);
    for (const message of [table.current(card), (await alice.command('daily')).message]) {
      expect(message.content).toMatch(like(cards.toBeat('Carol', ANY)));
    }
    expect(await leaderboard(table, 'daily')).not.toContain('Bob');
    expect((await bob.press(bobs, buttons.share)).message.content).toMatch(
      like(refusals.notCounted(ANY)),
    );
    expect((await bob.command('daily')).message.content).toMatch(
      like(board.streak(1), moderation.notCounted),
    );

    await table.pass(DAY);
    expect(table.current(card).content).toMatch(like(cards.wonWith('Carol', ANY)));
    expect(await moderate(table, 'restore', { player: bob })).toBe(
      moderation.restored('Bob', FIRST_DAILY),
    );
    expect(placesOn(table, card)).toEqual(['1Bob', '2Carol']);
    for (const player of [bob, carol]) await moderate(table, 'void', { player, number: 1 });
    expect(table.current(card).content).toContain(daily.unsolved);
  });

  test('an excluded player plays on unseen, and comes back to the places that they earned', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    const { message: before } = await alice.command('maze');
    await solveInTurn(table, before, [bob, carol]);
    expect(await moderate(table, 'exclude', { player: bob })).toBe(moderation.excluded('Bob'));
    expect(await moderate(table, 'exclude', { player: bob })).toBe(
      moderation.alreadyExcluded('Bob'),
    );

    const { message: after } = await alice.command('maze');
    const finished = await table.typeToExit(after, bob);
    expect(finished.content).toContain(moderation.notCounted);
    expect(finished.content).not.toContain(board.placeOnFinishing(1));
    await solveInTurn(table, after, [carol, alice]);
    expect([placesOn(table, before), placesOn(table, after)]).toEqual([
      ['1Carol'],
      ['1Carol', '2Alice'],
    ]);
    expect(await leaderboard(table, 'wins')).toContain(`Carol · ${scores.boards.wins.score(2)}`);
    expect(await leaderboard(table, 'fastest')).not.toContain('Bob');
    expect(
      (await carol.press(table.current(after), buttons.replay)).message.attachments[0].description,
    ).toMatch(/^(?!.*Bob).*Carol/);

    expect(await moderate(table, 'restore', { player: bob })).toBe(moderation.readmitted('Bob'));
    expect([placesOn(table, before), placesOn(table, after)]).toEqual([
      ['1Bob', '2Carol'],
      ['1Bob', '2Carol', '3Alice'],
    ]);
    expect(await leaderboard(table, 'wins')).toContain(`Bob · ${scores.boards.wins.score(2)}`);
  });

  test('deleting their data lifts no exclusion, and takes a player out of the rest of the log', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    const { message: card } = await alice.command('maze');
    await solveInTurn(table, card, [bob, carol]);
    await moderate(table, 'void', { player: bob });
    await moderate(table, 'exclude', { player: bob });
    const privacy = async (person, ...labels) =>
      table.pressSlowly((await person.command('privacy')).message, person, ...labels);
    const exportOf = async (person) =>
      String((await privacy(person, buttons.exportData)).attachments[0].data);
    const [bobs, alices] = [await exportOf(bob), await exportOf(alice)];
    expect(JSON.parse(bobs)).toMatchObject({
      exclusions: [{}],
      moderation: [{ action: 'void' }, { action: 'exclude' }],
    });
    expect(JSON.parse(alices).moderation).toMatchObject([{ byYou: true }, { byYou: true }]);
    expect([bobs.includes(alice.id), alices.includes(bob.id)]).toEqual([false, false]);

    await privacy(bob, buttons.deleteData, buttons.confirmDelete);
    const { log } = moderation;
    expect(await moderate(table, 'log')).toMatch(
      like(log.excluded(`<@${alice.id}>`, `<@${bob.id}>`), log.voided(ANY, log.someone, ANY)),
    );
    expect(placesOn(table, card)).toEqual(['1Carol']);
    const { message: next } = await alice.command('maze');
    await solveInTurn(table, next, [bob, carol]);
    expect(placesOn(table, next)).toEqual(['1Carol']);
  });
});

test('an exclusion holds in its own server alone, for someone who has left it, and across a restart', async () => {
  const table = await setTable();
  const { alice, bob, carol, discord } = table;
  const { message: card } = await alice.command('maze');
  await solveInTurn(table, card, [bob, carol]);
  const away = bob.in(discord.places.elsewhere);
  const { message: elsewhere } = await away.command('maze');
  await solveInTurn(table, elsewhere, [away]);

  discord.roles.leave(alice.place.server, bob);
  await alice.command('moderate', { action: 'exclude', player: bob });
  await table.restart();
  await table.pass(10 * SECOND);
  expect([placesOn(table, card), placesOn(table, elsewhere)]).toEqual([['1Carol'], ['1Bob']]);
});

test('a void in a match changes its points on the next round’s card', async () => {
  const table = await setTable();
  const { alice, bob, carol } = table;
  await solveDaily(table, bob, 10 * SECOND);
  const { card } = await startRace(table, { rounds: 2 });
  await solveInTurn(table, card, [bob, carol, alice]);
  const points = () => table.posts().at(-1).embeds.at(-1).description;
  const before = points();

  await moderate(table, 'void', { player: bob, number: 0 });
  expect(placesOn(table, card)).toEqual(['1Carol', '2Alice']);
  expect(points()).toMatch(
    like(`Carol · ${races.points(10)}`, `Alice · ${races.points(8)}`, `Bob · ${races.points(0)}`),
  );
  await moderate(table, 'restore', { player: bob, number: 0 });
  expect(points()).toBe(before);
});

test('a racer who is excluded leaves watchers’ views and the live standings', async () => {
  const table = await setTable({ live: true });
  const { card, joined } = await startRace(table);
  const page = await openPage(linkOn(joined[1].message));
  const { message: view } = await table.discord
    .addUser('Dan')
    .press(table.current(card), buttons.watch);
  expect([textOf(view).includes('Bob'), page.view.standings.length]).toEqual([true, 3]);

  await moderate(table, 'exclude', { player: table.bob });
  expect(textOf(table.current(view))).not.toContain('Bob');
  const { standings } = await page.next((news) => news.standings?.length === 2);
  expect(standings.map(({ name }) => name).sort()).toEqual(['Alice', 'Carol']);
});

test('an excluded player is not named on a co-op card, as an author, or in a duel', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await moderate(table, 'exclude', { player: bob });
  const { message: coop } = await alice.command('coop');
  const [way] = await table.wayOut(coop, { id: 'team' });
  expect((await bob.press(coop, ARROWS[way])).message.content).not.toContain('Bob');
  await bob.command('challenge', SMALL);
  const { message: challenge } = await alice.command('challenge', { player: bob });
  await table.typeToExit((await bob.press(challenge, buttons.play)).message, bob);
  await table.pass(MINUTE);
  const whileOpen = table.posts();
  await table.pass(2 * DAY);
  expect([...whileOpen, ...table.posts()].map(textOf).join()).not.toMatch(
    new RegExp(`Bob|${bob.id}|<@${alice.id}>`),
  );
});

test('last week’s title and its role follow a void and an exclusion, and come back', async () => {
  const table = await setTable({ at: '2027-03-07T23:00:00Z' });
  const { alice, bob, carol } = table;
  const [{ roles }, { server }] = [table.discord, alice.place];
  roles.standard(server).bot.permissions |= PermissionFlagsBits.ManageRoles;
  const crown = roles.add(server, 'Champion');
  await alice.command('settings', { daily: 'classic', champion_role: crown });
  await solveDaily(table, bob, 30 * SECOND);
  await solveDaily(table, carol, 40 * SECOND);
  await table.pass(2 * HOUR);
  const honours = async () => ({
    role: [bob, carol]
      .filter(({ user }) => roles.heldBy(user, server).includes(crown))
      .map(({ name }) => name),
    fame: JSON.stringify(
      (await alice.command('leaderboard', { board: 'champions' })).message.embeds,
    ),
  });
  const before = await honours();
  expect(before).toEqual({ role: ['Bob'], fame: expect.stringContaining('Bob') });

  for (const [action, options] of [
    ['void', { number: 1 }],
    ['exclude', {}],
  ]) {
    await moderate(table, action, { player: bob, ...options });
    expect(await honours()).toEqual({
      role: ['Carol'],
      fame: expect.stringMatching(/^(?!.*Bob).*Carol/s),
    });
    await moderate(table, 'restore', { player: bob });
    expect(await honours()).toEqual(before);
  }
});

describe('end', () => {
  test.each([
    ['race', { rounds: 2 }],
    ['challenge', {}],
    ['coop', {}],
  ])('closes what /%s began, and nothing follows it', async (name, options) => {
    const table = await setTable();
    const { message: card } = await table.bob.command(name, options);
    const { message: openMaze } = await table.bob.command('maze');
    expect(await moderate(table, 'end')).toMatch(like(moderation.ended('', ANY)));
    expect(table.current(card).content).toContain(moderation.stopped);
    expect(labelsOf(table.current(card))).not.toContain(buttons.play);
    expect(await moderate(table, 'end')).toBe(moderation.nothingToEnd);
    expect([table.posts().length, (await table.gameOf(openMaze)).phase]).toEqual([2, 'running']);
  });

  test('tells nobody that a duel’s time ran out', async () => {
    const table = await setTable();
    await table.bob.command('challenge', { player: table.carol });
    await moderate(table, 'end');
    expect([table.posts().length, table.takePings()]).toEqual([1, [table.carol.id]]);
  });

  test('keeps the maze of a countdown secret', async () => {
    const table = await setTable();
    const { message: card } = await table.bob.command('race');
    await table.bob.press(card, buttons.start);
    await moderate(table, 'end');
    expect(table.current(card)).toMatchObject({ attachments: [], buttons: [] });
  });

  test('places a running round’s finishers, and ends its match', async () => {
    const table = await setTable();
    const { card } = await startRace(table, { rounds: 3 });
    await table.typeToExit(card, table.carol);
    await moderate(table, 'end');
    await table.pass(MINUTE);
    expect(table.current(card).content).toMatch(
      like(races.champion('Carol', 10), moderation.stopped),
    );
    expect(await moderate(table, 'end')).toBe(moderation.nothingToEnd);
  });
});

test('a result that is too fast is never the one to beat, and stays until it is voided', async () => {
  const table = await setTable();
  const { alice, bob, carol } = table;
  await solveDaily(table, bob, 900);
  const [card] = table.posts();
  const shown = async () => [
    table.current(card).content,
    (await alice.command('daily')).message.content,
  ];
  for (const content of await shown()) expect(content).not.toContain('🎯');
  await solveDaily(table, carol, 4 * SECOND);
  for (const content of await shown()) expect(content).toMatch(like(cards.toBeat('Carol', ANY)));
  expect(placesOn(table, card)).toEqual(['1Bob', '2Carol']);

  const log = await moderate(table, 'log');
  expect(log).toMatch(
    like(moderation.log.empty, moderation.log.tooFast, bob.id, FIRST_DAILY, '0.90 s'),
  );
  expect(log).not.toContain('Carol');
  await moderate(table, 'void', { player: bob });
  expect(await moderate(table, 'log')).not.toContain(moderation.log.tooFast);
});

test('the log comes in pages, newest first, and can be kept to one player', async () => {
  const table = await setTable();
  const { bob, carol } = table;
  await moderate(table, 'exclude', { player: carol });
  for (let count = 0; count < 10; count++)
    await moderate(table, count % 2 ? 'restore' : 'exclude', { player: bob });
  const entries = async (options) => (await moderate(table, 'log', options)).match(/^- .*/gm);
  const first = await entries({});
  expect(first).toHaveLength(10);
  expect(first[0]).toMatch(like(moderation.log.readmitted(`<@${table.alice.id}>`, `<@${bob.id}>`)));
  for (const options of [{ number: 2 }, { number: 99 }, { player: carol }]) {
    expect(await entries(options)).toEqual([expect.stringContaining(carol.id)]);
  }
});

test('what cannot be done is said, and leaves nothing in the log', async () => {
  const table = await setTable();
  const { bob: player } = table;
  await table.alice.command('daily');
  for (const [action, options, answer] of [
    ['void', {}, moderation.needsPlayer],
    ['void', { player }, moderation.noGame],
    ['void', { player, number: 1 }, moderation.noResult('Bob', FIRST_DAILY)],
    ['void', { player, number: 2 }, moderation.noSuchDaily],
    ['restore', { player }, moderation.nothingToRestore('Bob')],
    ['exclude', { player, number: 1 }, moderation.takesNoNumber],
    ['end', { player }, moderation.takesNothing],
    ['log', {}, moderation.log.empty],
  ]) {
    expect(await moderate(table, action, options)).toContain(answer);
  }
});

test('a role can be given the command, but a member’s own installation of the bot gives no power', async () => {
  const table = await setTable();
  const { bob, carol, discord } = table;
  const moderators = discord.roles.add(bob.place.server, 'Moderators');
  discord.roles.give(moderators, carol);
  discord.permissions.grantCommand(moderators, 'moderate');
  expect((await carol.command('moderate', { action: 'end' })).message.content).toBe(
    moderation.nothingToEnd,
  );

  discord.world.installedByUser.add(bob.user);
  const { message } = await bob.command('moderate', { action: 'exclude', player: carol });
  expect(message.content).toBe(moderation.notAllowed);
  expect(await moderate(table, 'log')).toContain(moderation.log.empty);
});
