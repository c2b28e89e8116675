import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { attached, SMALL_MAZE, typed } from '../support/routes.js';
import { gameIdOf, labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, FINISHED, like } from '../support/wording.js';

const { cards, games, races, refusals } = ENGLISH;

async function underWay(table, options = {}, rivals = [table.bob]) {
  const { message: lobby } = await table.alice.command('race', options);
  for (const rival of rivals) await rival.press(lobby, 'Join');
  await table.alice.press(lobby, 'Start');
  await table.pass(5 * SECOND);
  return table.current(lobby);
}

async function finishInOrder(table, card, racers) {
  for (const racer of racers) {
    await table.pass(SECOND);
    await table.typeToExit(card, racer);
  }
  await table.pass(6 * SECOND);
}

const replaysIn = (table) => table.posts().filter((it) => it.attachments[0]?.name === 'replay.gif');

describe.each(ENGINES)('on %s', (engine) => {
  test('three rounds survive a restart in the countdown and another mid-round', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    const { message: lobby } = await alice.command('race', { rounds: 3, level: 3 });
    await bob.press(lobby, 'Join');
    await carol.press(lobby, 'Join');
    expect((await bob.press(lobby, 'Start')).message.content).toMatch(like(refusals.notHost(ANY)));
    const { message: countdown } = await alice.press(lobby, 'Start');
    expect([countdown.id, countdown.attachments]).toEqual([lobby.id, []]);

    await table.restart(MINUTE);
    await table.pass(0);
    const first = table.current(lobby);
    expect(first.attachments).toHaveLength(1);
    await finishInOrder(table, first, [bob, alice, carol]);
    expect(table.current(first).content).toContain(cards.winner(bob.name, SECOND));

    await table.pass(20 * SECOND);
    const second = table.posts().at(-1);
    expect(second.content).toMatch(like(games.round(ANY, 2, 3)));
    const midway = await table.pressOn((await carol.press(second, 'Play')).message, carol, 2);
    await table.restart(10 * SECOND);
    const done = await table.pressOn(midway, carol);
    expect((await carol.press(done, 'Next round')).message.content).toMatch(
      like(refusals.roundStillOn(ANY)),
    );
    await finishInOrder(table, second, [bob, alice]);
    expect(textOf(table.current(second))).toMatch(
      new RegExp(`1st\\*\\* ${carol.name}.*${cards.inputs.buttons}`),
    );

    await table.pass(20 * SECOND);
    const { message: third } = await carol.press(done, 'Next round');
    await finishInOrder(table, third, [alice, bob, carol]);
    const finale = table.posts().at(-1);
    expect(finale.content).toContain(races.champion(bob.name, 26));
    expect(finale.embeds[0].description.split('\n')).toEqual([
      `1st ${bob.name} · ${races.points(26)}`,
      `2nd ${alice.name} · ${races.points(24)}`,
      `3rd ${carol.name} · ${races.points(22)}`,
    ]);
    const files = table.posts().map((it) => it.attachments[0].name);
    expect(files).toEqual(Array(3).fill(['maze.png', 'replay.gif']).flat());
  });

  test('fifty racers fit in Discord’s limits, and a fifty-first is turned away', async () => {
    const table = await setTable({ engine });
    const crowd = Array.from({ length: 49 }, (_, n) => table.discord.addUser(`Racer ${n}`));
    const { message: lobby } = await table.alice.command('race', {
      rounds: 2,
      minutes: 60,
      level: 5,
    });
    await Promise.all(crowd.map((racer) => racer.press(lobby, 'Join')));
    expect((await table.bob.press(lobby, 'Join')).message.content).toMatch(
      like(refusals.raceFull(ANY)),
    );
    await table.alice.press(lobby, 'Start');

    const racers = [table.alice, ...crowd];
    let card = lobby;
    for (const _round of [1, 2]) {
      await table.pass(50 * MINUTE);
      await finishInOrder(table, card, racers);
      const [results, points] = table.current(card).embeds;
      for (const { name } of racers) {
        expect([results.description, points.description]).toEqual(
          Array(2).fill(expect.stringContaining(`${name} ·`)),
        );
      }
      card = table.posts().at(-1);
    }
    expect(replaysIn(table)).toHaveLength(2);
  });
});

test('the winner goes by timestamps, not by the order of handling', async () => {
  const table = await setTable();
  const card = await underWay(table);
  const path = typed(await table.wayOut(card, table.bob));
  const earlier = table.bob.prepare.command('move', { path });
  table.skip(1);
  await table.alice.command('move', { path });
  await earlier.deliver();
  await table.pass(5 * SECOND);
  expect(table.current(card).content).toContain(`🏆 ${table.bob.name}`);
});

test('a move made before the limit counts even if it arrives after it, and a later one does not', async () => {
  const table = await setTable();
  const card = await underWay(table, { minutes: 1 });
  const path = typed(await table.wayOut(card, table.bob));
  await table.pass(MINUTE - 1);
  const inTime = table.bob.prepare.command('move', { path });
  await table.pass(SECOND);
  const { message: late } = await table.alice.command('move', { path });
  expect(textOf(late)).toMatch(like(refusals.closed(ANY)));
  await inTime.deliver();
  await table.pass(5 * SECOND);
  expect(textOf(table.current(card))).toMatch(
    like(cards.winner('Bob', MINUTE - 1), races.timeUp, cards.unfinished),
  );
});

test('input: holds racers to buttons, or to typing', async () => {
  const table = await setTable();
  const { bob } = table;
  const buttons = await underWay(table, { input: 'buttons' });
  const refused = await table.typeToExit(buttons, bob);
  expect(textOf(refused)).toContain(refusals.buttonsOnly());
  expect(labelsOf(refused)).not.toContain('Type a route');

  const typing = await underWay(table, { input: 'typing' });
  const { message: board } = await bob.press(typing, 'Play');
  expect(labelsOf(board)).toEqual(['Type a route', 'Give up']);
  const [direction] = await table.wayOut(typing, bob);
  const { customId } = board.buttons.find((it) => it.customId.endsWith(direction));
  expect(textOf((await bob.press(board, { customId })).message)).toContain(refusals.typingOnly());
  for (const card of [buttons, typing]) expect((await table.runOf(card, bob)).steps).toBe(0);
});

test('nobody joins once a round is under way', async () => {
  const table = await setTable();
  const card = await underWay(table);
  const join = { customId: `join:${gameIdOf(card)}` };
  expect((await table.carol.press(card, join)).message.content).toMatch(
    like(refusals.raceUnderWay(ANY)),
  );
  expect((await table.typeToExit(card, table.carol)).content).toMatch(
    like(refusals.notRacing(ANY)),
  );
});

test('a match whose lobby expires has no second round', async () => {
  const table = await setTable();
  await table.alice.command('race', { rounds: 2 });
  await table.pass(20 * MINUTE);
  expect(table.posts()).toHaveLength(1);
});

test('a host who leaves hands over, and an abandoned lobby expires', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: lobby } = await alice.command('race');
  await bob.press(lobby, 'Join');
  await alice.press(lobby, 'Leave');
  await table.pass(15 * MINUTE - 1);
  expect(table.current(lobby).embeds[0].description).toBe(`${bob.name} · ${cards.host}`);
  await table.pass(1);
  expect(table.current(lobby)).toMatchObject({ attachments: [], buttons: [] });
  expect((await bob.press(lobby, 'Start')).message.content).toMatch(
    like(refusals.neverStarted(ANY)),
  );
  expect((await bob.command('solve')).message.attachments).toEqual([]);
});

test('later rounds wait for nobody who left or never came, and both can come back', async () => {
  const table = await setTable();
  const { alice, bob, carol } = table;
  const first = await underWay(table, { rounds: 2, minutes: 1 }, [bob, carol]);
  await bob.press(first, 'Leave');
  await table.typeToExit(first, alice);
  await table.pass(MINUTE + 8 * SECOND);
  const second = table.posts().at(-1);
  expect(second.embeds[0].title).toBe(cards.racers(1));

  await carol.press(second, 'Join');
  await table.pass(20 * SECOND);
  await finishInOrder(table, second, [carol, alice]);
  expect(table.posts().at(-1).content).toContain(`👑 ${alice.name}`);
});

test('a racer who opened a board but had not yet moved stays in the match', async () => {
  const table = await setTable();
  const first = await underWay(table, { rounds: 2, minutes: 1 });
  await table.pass(SECOND);
  await table.bob.press(first, 'Play');
  await table.pass(MINUTE + 6 * SECOND);
  const second = table.posts().at(-1);
  expect(second.embeds[0].description).toContain(table.bob.name);
  const { message: advice } = await table.alice.press(second, 'Play');
  expect((await table.alice.press(advice, 'Join')).message.content).toMatch(
    like(races.joined(ANY)),
  );
});

test('a route that comes just after the limit is not walked in another maze', async () => {
  const table = await setTable();
  const { bob } = table;
  const { message: daily } = await bob.press((await bob.command('daily')).message, 'Play');
  const [way] = await table.wayOut(daily, bob);
  await underWay(table, { minutes: 1 });
  await table.pass(MINUTE + 10 * SECOND);
  expect((await bob.command('move', { path: way })).message.content).toMatch(
    like(refusals.closed(ANY)),
  );
  expect((await table.runOf(daily, bob)).steps).toBe(0);
});

test('between rounds, /solve shows the round that has just ended', async () => {
  const table = await setTable();
  const card = await underWay(table, { rounds: 2 });
  await finishInOrder(table, card, [table.alice, table.bob]);
  const { message } = await table.bob.command('solve');
  expect([gameIdOf(message), message.ephemeral]).toEqual([gameIdOf(card), false]);
});

test('one press starts a rematch with the same racers, and a second press starts no other', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const card = await underWay(table, { level: 3, fog: true });
  await finishInOrder(table, card, [alice, bob]);
  const [replay] = replaysIn(table);
  expect((await table.carol.press(replay, 'Rematch')).message.content).toMatch(
    like(refusals.racersRematch(ANY)),
  );
  const { message: again } = await bob.press(replay, 'Rematch');
  expect((await alice.press(replay, 'Rematch')).message.content).toContain(
    refusals.rematchExists(),
  );
  await table.pass(20 * SECOND);
  const [before, after] = [await table.gameOf(card), await table.gameOf(again)];
  expect(after).toMatchObject({ phase: 'running', recipe: before.recipe });
  expect(after.maze).not.toEqual(before.maze);
  expect((await table.typeToExit(again, alice)).content).toMatch(FINISHED);
});

test('a rematch an hour later gathers racers in a lobby', async () => {
  const table = await setTable();
  const card = await underWay(table, { file: attached(SMALL_MAZE) });
  await finishInOrder(table, card, [table.alice, table.bob]);
  await table.pass(HOUR);
  const { message: lobby } = await table.bob.press(table.current(card), 'Rematch');
  expect(lobby.embeds[0].description).toBe(`${table.bob.name} · ${cards.host}`);
  expect((await table.gameOf(lobby)).maze).toEqual((await table.gameOf(card)).maze);
});

test('when the card is deleted, its replay is not mistaken for it', async () => {
  const table = await setTable();
  const card = await underWay(table);
  table.discord.faults.deleteMessage(card);
  await finishInOrder(table, card, [table.alice, table.bob]);
  table.takeTrouble();
  const [replay] = replaysIn(table);
  await table.bob.press(replay, 'Solution');
  await table.bob.press(replay, 'Rematch');
  await table.pass(5 * SECOND);
  expect(table.current(replay).edits).toBe(0);
});

test('a round’s card that Discord holds up past the countdown still arrives, with its maze', async () => {
  const table = await setTable();
  const card = await underWay(table, { rounds: 2 });
  const outage = table.discord.faults.fail({ method: 'POST', route: '/channels' });
  await finishInOrder(table, card, [table.alice, table.bob]);
  await table.pass(25 * SECOND);
  outage.clear();
  await table.pass(MINUTE);
  table.takeTrouble();
  const second = table.posts().find(({ content }) => like(games.round(ANY, 2, 2)).test(content));
  expect(second.attachments).toHaveLength(1);
});

test('a race explains what it needs: the bot in the server, and leave to post', async () => {
  const { alice, discord } = await setTable();
  for (const place of [discord.places.userInstalled, 'dm']) {
    expect((await alice.in(place).command('race')).message.content).toContain(
      ENGLISH.notices.raceNeedsServer,
    );
  }
  discord.faults.withdrawPermission(alice.place, 'AttachFiles');
  const { followUps } = await alice.command('race');
  expect((await discord.until(() => followUps[0])).content).toContain(
    ENGLISH.posting.permissions.AttachFiles,
  );
});
