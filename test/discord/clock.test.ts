import { describe, expect, test } from 'vitest';
import { DiscordClock } from '../../src/discord/receive/clock.js';
import { HOUR, SECOND } from '../../src/game/time/time.js';
import { findGame, findRun } from '../../src/store/queries/locked-game.js';
import { emptyDatabase, openStore } from '../support/databases.js';
import { openStandIn, runBot } from '../support/processes.js';
import { shortestWay, typed } from '../support/routes.js';
import { gameIdOf } from '../support/table.js';
import { START } from '../support/use-cases.js';

function setUp(skew: number) {
  const world = { time: START, skew, steady: 0, warnings: [] };
  const log = { warn: (_, message) => world.warnings.push(message) };
  const clock = new DiscordClock(
    log,
    () => world.time + world.skew,
    () => world.steady,
  );
  return Object.assign(world, {
    pass(ms: number, steadyRate = 1) {
      world.time += ms;
      world.steady += ms * steadyRate;
    },
    deliver: (lateBy: number) => clock.witness(world.time - lateBy, 0),
    error: () => clock.now() - world.time,
  });
}

describe('the bot’s clock', () => {
  test.each([5000, 0, -5000])('follows the quickest interaction on a host %i ms out', (skew) => {
    const world = setUp(skew);
    for (const lateBy of [900, 40, 2000, 700]) world.deliver(lateBy);
    expect(world.error()).toBe(-40);
    expect(world.warnings).toHaveLength(skew === 0 ? 0 : 1);
  });

  test('stays put when the host’s clock is set, and warns of that', () => {
    const world = setUp(0);
    world.deliver(0);
    world.skew = -HOUR;
    expect(world.error()).toBe(0);
    world.deliver(0);
    expect(world.warnings).toEqual([expect.stringContaining('3600.0 s behind')]);
  });

  test.each([1.0001, 0.9999])('keeps up all day with a crystal at %f of its speed', (rate) => {
    const world = setUp(0);
    for (let hour = 0; hour < 24; hour++) {
      world.pass(HOUR, rate);
      world.deliver(0);
      expect(Math.abs(world.error())).toBeLessThanOrEqual(1);
    }
  });

  test('gets over an interaction that was dated far ahead', () => {
    const world = setUp(0);
    for (const lateBy of [0, -HOUR, 0]) world.deliver(lateBy);
    expect(world.error()).toBe(0);
  });
});

test.each([
  [5 * SECOND, 'ahead of'],
  [-5 * SECOND, 'behind'],
])('a race on a host %i ms out is timed truly, with a warning', async (skew, wording) => {
  let skipped = 0;
  const now = () => Date.now() - skew + skipped;
  const discord = await openStandIn({ now });
  const env = { DATABASE_URL: await emptyDatabase() };
  const bot = await runBot(discord, { env });
  await bot.printed(`${wording} Discord’s`);
  const store = await openStore(env.DATABASE_URL);
  const alice = discord.addUser('Alice');
  const { message: card } = await alice.command('race', { level: 1 });
  const stored = () => store.read((db) => findGame(db, gameIdOf(card)));

  await alice.press(card, 'Start');
  // So as not to sit through the countdown. Any interaction tells the bot the time.
  skipped = 5 * SECOND;
  const beforeStart = now();
  await alice.command('help');
  const { maze } = await discord.until(async () => {
    const game = await stored();
    return game.phase === 'running' && game;
  });
  skipped += SECOND;
  await alice.command('move', { path: typed(shortestWay(maze)) });

  const { time } = await store.read((db) => findRun(db, gameIdOf(card), alice.id));
  expect(time).toBeGreaterThanOrEqual(SECOND - 1);
  expect(time).toBeLessThan(now() - beforeStart + SECOND);
});
