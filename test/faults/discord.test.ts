import { describe, expect, test } from 'vitest';
import { TEAM } from '../../src/game/kinds/coop.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import type { Message } from '../../src/playground/stand-in.js';
import { findCard } from '../../src/store/queries/cards.js';
import { countOutbox } from '../../src/store/queries/outbox.js';
import { settingsOf } from '../../src/store/queries/servers.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ARROWS } from '../support/routes.js';
import { gameIdOf, setTable, type Table, textOf } from '../support/table.js';
import { FINISHED } from '../support/wording.js';

const { refusals } = ENGLISH;
const CALLBACK = { route: '/callback' };
const EDITS = { method: 'PATCH' } as const;
const POSTS = { method: 'POST', route: '/channels' } as const;
/** How often discord.js sends a request that meets a 5xx. */
const TRIES = 4;

const unsent = (table: Table) => table.store.read(countOutbox);

async function withCard() {
  const table = await setTable({ defers: true });
  const { message: card } = await table.alice.command('maze');
  return {
    table,
    card,
    faults: table.discord.faults,
    win: () => table.typeToExit(card, table.bob),
    showsWinner: () => table.current(card).content.includes(`🏆 ${table.bob.name}`),
  };
}

describe('the answer to a press', () => {
  test.each([
    ['is rate limited', 'rateLimit', 2],
    ['meets a 5xx', 'fail', TRIES - 1],
    ['is applied and then answered 502', 'applyThenFail', 1],
  ] as const)('that %s arrives, and play goes on', async (_, fault, times) => {
    const { table, card, faults } = await withCard();
    const { message: board } = await table.bob.press(card, 'Play');
    const struck = faults[fault]({ ...CALLBACK, times });
    const finished = await table.pressOn(board, table.bob);
    expect(struck.hits).toBe(times);
    expect(finished.content).toContain('🥇 Gold');
    await table.stop();
    expect(table.takeTrouble().logged).toEqual([]);
  });

  test('that never arrives keeps its move, and the old board catches up', async () => {
    const { table, card, faults } = await withCard();
    const { bob } = table;
    const { message: board } = await bob.press(card, 'Play');
    const outage = faults.fail(CALLBACK);
    void bob.press(board, 'Single steps: off');
    // The board is tried, and then the apology.
    await table.discord.until(() => outage.hits === 2 * TRIES);
    outage.clear();

    const caughtUp = await table.pressOn(board, bob, 1);
    expect(textOf(caughtUp)).toContain(refusals.stale());
    expect(caughtUp.content).toContain(ENGLISH.board.arrowsStep);
    expect(table.takeTrouble().logged).toMatchObject([{ source: 'interaction' }]);
  });

  test('that stalls holds up nobody else', async () => {
    const { table, card, faults, win } = await withCard();
    const stall = faults.stall({ ...CALLBACK, times: 1 });
    const stalled = table.carol.press(card, 'Play');
    await table.discord.until(() => stall.hits === 1);
    expect((await win()).content).toMatch(FINISHED);
    stall.clear();
    expect((await stalled).message.content).toContain('0 steps');
  });
});

test('a slow second copy of a command leaves the first copy’s card alone', async () => {
  const table = await setTable({ defers: true });
  const { discord } = table;
  const command = table.alice.prepare.command('maze');
  const { message: card } = await command.deliver();
  const address = () => table.store.read((db) => findCard(db, gameIdOf(card)));
  await discord.until(async () => (await address()).messageId);
  await table.store.transaction(async () => {
    await command.deliver();
    // The copy waits for this transaction, so it tries to defer.
    await discord.until(() => discord.rejections.length > 0);
  });
  await table.stop();
  expect(table.current(card).content).toBe(card.content);
  expect(table.takeTrouble().logged).toEqual([]);
});

test('a deferral that is applied and then answered 502 still gets its answer', async () => {
  const { table, faults } = await withCard();
  faults.applyThenFail({ ...CALLBACK, times: 1 });
  const { message, followUps } = await table.bob.command('solve', { animate: true });
  expect([message.attachments[0].name, followUps]).toEqual(['solution.gif', []]);
  await table.stop();
  expect(table.takeTrouble().logged).toEqual([]);
});

describe.each([403, 429])('a bare %i from the edge', (status) => {
  test('is outlasted by an answer, if it is brief', async () => {
    const { table, card, faults } = await withCard();
    const block = faults.blockAtEdge({ ...CALLBACK, times: 1 }, status);
    expect((await table.bob.press(card, 'Play')).message.content).toContain('0 steps');
    expect([block.hits, table.takeTrouble().logged]).toEqual([1, []]);
  });

  test('costs a press two requests at most, and no apology', async () => {
    const { table, card, faults } = await withCard();
    const block = faults.blockAtEdge(CALLBACK, status);
    table.bob.press(card, 'Play').catch(() => {});
    await table.discord.until(() => block.hits > 0);
    await table.stop();
    expect(block.hits).toBeLessThanOrEqual(2);
    expect(table.takeTrouble().logged[0]).toMatchObject({ source: 'interaction' });
  });

  test('costs the outbox one request a try', async () => {
    const { table, faults, win, showsWinner } = await withCard();
    const block = faults.blockAtEdge(EDITS, status);
    await win();
    await table.pass(MINUTE);
    // At 1, 2, 4, 8, 16 and 32 seconds.
    expect([block.hits, table.takeTrouble().logged.length]).toEqual([6, 6]);
    block.clear();
    await table.pass(MINUTE);
    expect(showsWinner()).toBe(true);
  });
});

test.each([
  ['a rate limit too long for the library', 1, (faults, at) => faults.rateLimit(at, 3100)],
  ['more 5xx answers than the library tries', TRIES, (faults, at) => faults.fail(at)],
  ['a block at the edge', 1, (faults, at) => faults.blockAtEdge(at)],
])('a deferred answer outlasts %s', async (_, times, strike) => {
  const { table, faults } = await withCard();
  const fault = strike(faults, { ...EDITS, times });
  const { message, followUps } = await table.bob.command('solve', { animate: true });
  expect([fault.hits, message.attachments[0]?.name, followUps]).toEqual([
    times,
    'solution.gif',
    [],
  ]);
  expect(table.takeTrouble().logged).toEqual([]);
});

describe('the announcement of a winner', () => {
  test('waits out a long rate limit, for as long as Discord asks', async () => {
    const { table, faults, win, showsWinner } = await withCard();
    const limit = faults.rateLimit({ ...EDITS, times: 1 }, 4 * SECOND);
    await win();
    await table.pass(5 * SECOND);
    expect([limit.hits, showsWinner()]).toEqual([1, false]);
    // discord.js also keeps the limit, by the real clock. A new client has forgotten it.
    await table.restart();
    await table.pass(SECOND);
    expect(showsWinner()).toBe(true);
    expect(table.takeTrouble().logged).toEqual([]);
  });

  test('outlasts 5xx answers, a restart and its token', async () => {
    const { table, faults, win, showsWinner } = await withCard();
    faults.fail(EDITS);
    await win();
    await table.pass(MINUTE);
    expect(showsWinner()).toBe(false);
    faults.clear();
    await table.restart(HOUR);
    await table.pass(0);
    expect([showsWinner(), await unsent(table)]).toEqual([true, 0]);
    // At 1, 2, 4, 8, 16 and 32 seconds.
    expect(table.takeTrouble().logged).toHaveLength(6);
  });

  test('is given up after 30 tries', async () => {
    const { table, faults, win } = await withCard();
    const outage = faults.fail(EDITS);
    await win();
    await table.pass(3 * HOUR);
    expect(await unsent(table)).toBe(1);
    await table.pass(HOUR);
    expect([outage.hits, await unsent(table)]).toEqual([30 * TRIES, 0]);
    table.takeTrouble();
  });

  test('follows an edit that stalled while the maze was won', async () => {
    const { table, card, faults, win, showsWinner } = await withCard();
    await table.bob.press(card, 'Play');
    const stall = faults.stall({ ...EDITS, times: 1 });
    table.skip(2 * SECOND);
    const editing = table.pass(0);
    await table.discord.until(() => stall.hits === 1);
    await win();
    stall.clear();
    await editing;
    await table.pass(5 * SECOND);
    expect(showsWinner()).toBe(true);
  });

  test('goes through the channel when the token has expired early', async () => {
    const { table, faults, win, showsWinner } = await withCard();
    faults.expireTokens();
    await win();
    await table.pass(5 * SECOND);
    expect(showsWinner()).toBe(true);
    expect(table.takeTrouble().logged).toEqual([]);
  });

  test('finds a card whose posting was applied and then answered 502', async () => {
    const table = await setTable({ defers: true });
    table.discord.faults.applyThenFail({ ...CALLBACK, times: 1 });
    const { message: card } = await table.alice.command('maze');
    await table.restart();
    await table.pass(20 * MINUTE);
    await table.typeToExit(card, table.bob);
    await table.pass(5 * SECOND);
    expect(table.current(card).content).toContain(`🏆 ${table.bob.name}`);
    expect(table.takeTrouble().logged).toEqual([]);
  });

  test('reaches a card whose place was lost in a crash, once someone presses it', async () => {
    const { table, card, win, showsWinner } = await withCard();
    await table.restart();
    await table.store.transaction((tx) =>
      tx.updateTable('cards').set({ messageId: null }).execute(),
    );
    await table.pass(20 * MINUTE);
    await win();
    await table.pass(MINUTE);
    await table.bob.press(card, 'Play');
    await table.pass(5 * SECOND);
    expect(showsWinner()).toBe(true);
  });

  /** The card cannot be sent as the answer to the next press, so that gets a private apology. */
  async function failToUpdate(table: Table, press: () => Promise<{ message: Message }>) {
    table.discord.faults.fail({ ...CALLBACK, times: TRIES });
    const { message: apology } = await press();
    expect(apology.ephemeral).toBe(true);
    expect(table.takeTrouble().logged).toMatchObject([{ source: 'interaction' }]);
    return () => expect(table.current(apology).content).toBe(apology.content);
  }

  test('does not go to the private answer of a press that was meant to show the card', async () => {
    const { table, card, win, showsWinner } = await withCard();
    await table.restart();
    await table.store.transaction((tx) =>
      tx.updateTable('cards').set({ messageId: null }).execute(),
    );
    const expectApologyKept = await failToUpdate(table, () => table.carol.press(card, 'Play'));
    await win();
    await table.pass(5 * SECOND);
    expect(showsWinner()).toBe(true);
    expectApologyKept();
  });

  test('does not go to the private answer of the press that ends a co-op game', async () => {
    const table = await setTable({ defers: true });
    const { message: card } = await table.alice.command('coop', { mode: 'minotaur', level: 1 });
    const way = await table.wayOut(card, { id: TEAM.playerId });
    const press = (move) => table.bob.press(table.current(card), ARROWS[move]);
    for (const move of way.slice(0, -1)) await press(move);
    const expectApologyKept = await failToUpdate(table, () => press(way.at(-1)));
    await table.pass(5 * SECOND);
    expectApologyKept();
    expect(table.current(card).content).toContain(ENGLISH.coop.out.moves(way.length, way.length));
  });
});

describe('a refusal for good', () => {
  test.each([
    ['a deleted card', 'deleted', ({ faults, card }) => faults.deleteMessage(card)],
    ['a deleted channel', 'deleted', ({ faults, table }) => faults.deleteChannel(table.bob.place)],
    [
      'a withdrawn permission',
      'permission',
      ({ faults, table }) => faults.withdrawPermission(table.bob.place, 'ViewChannel'),
    ],
  ])('over %s is not tried again, and the result stands', async (_, reason, strike) => {
    const scene = await withCard();
    const { table, card, win } = scene;
    await table.pass(20 * MINUTE);
    await win();
    strike(scene);
    table.skip(5 * SECOND);
    await table.pass(HOUR);
    expect(await unsent(table)).toBe(0);
    expect((await table.runOf(card, table.bob)).place).toBe(1);
    expect(table.takeTrouble()).toMatchObject({ logged: [{ reason }], rejections: [{}] });
  });

  test('over a card leaves its boards playing', async () => {
    const { table, card, faults } = await withCard();
    const { message: board } = await table.bob.press(card, 'Play');
    faults.deleteMessage(card);
    await table.pass(MINUTE);
    expect((await table.pressOn(board, table.bob)).content).toMatch(FINISHED);
    await table.pass(MINUTE);
    expect(table.takeTrouble().logged).toMatchObject([{ reason: 'deleted' }]);
  });

  test('stops the morning posts, and leaves the reason for /settings', async () => {
    const table = await setTable({ defers: true });
    const { alice, discord } = table;
    await alice.command('settings', { channel: alice.place });
    discord.faults.withdrawPermission(alice.place, 'SendMessages');
    await table.pass(3 * DAY);
    expect(table.takeTrouble().rejections).toHaveLength(1);
    const settings = await table.store.read((db) => settingsOf(db, alice.place.server.id));
    expect(settings.problem).toBe('permission');
  });
});

test('a morning post that was applied and then answered 502 appears once', async () => {
  const table = await setTable({ defers: true });
  await table.alice.command('settings', { channel: table.alice.place });
  const fault = table.discord.faults.applyThenFail({ ...POSTS, times: TRIES + 1 });
  await table.pass(DAY);
  expect([fault.hits, table.posts().length, await unsent(table)]).toEqual([TRIES + 1, 1, 0]);
  table.takeTrouble();
});

test.each([
  ['is cut', 1006],
  ['closes', 4000],
  ['forgets the session', 4009],
])('when the gateway %s, the bot reconnects and play goes on', async (_, code) => {
  const { table, faults, win } = await withCard();
  faults.dropGateway(code);
  await table.discord.until(() => table.discord.connections.length === 1);
  expect((await win()).content).toMatch(FINISHED);
});

test('a move made while the gateway is down counts once it has resumed', async () => {
  const { faults, win } = await withCard();
  faults.dropGateway();
  expect((await win()).content).toContain('🥇 Gold');
});
