// PostgreSQL as providers offer it: some way off, behind a pooler, with a certificate of their own.

import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { distant } from '../../bench/rig/distant.js';
import { CARD_LIMIT } from '../../src/game/game.js';
import { MAX_RACERS } from '../../src/game/kinds/race.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { openBoard, press, typeRoute } from '../../src/play/board.js';
import { openDaily } from '../../src/play/kinds/dailies.js';
import { hostRace, join, start } from '../../src/play/kinds/races.js';
import { startOpenMaze } from '../../src/play/start.js';
import { DatabaseUnavailable } from '../../src/store/errors.js';
import { findGame, lockGame, runsOf } from '../../src/store/queries/locked-game.js';
import { Store } from '../../src/store/store.js';
import { emptyDatabase, openStore, POSTGRES_URL } from '../support/databases.js';
import { holdLock } from '../support/locks.js';
import { bouncerTo, OPENSSL, PGBOUNCER } from '../support/pgbouncer.js';
import { openStandIn, runBot } from '../support/processes.js';
import { actor, openMaze, playOn, routeOut, START, sweepStrictly } from '../support/use-cases.js';

const RACERS = Array.from({ length: MAX_RACERS }, (_, index) => `Racer ${index}`);

/** Each transaction is a different player's. */
function playInServer(store: Store) {
  const caller = { scopeId: '1', isExpired: () => false, isAnswered: () => true };
  const transaction = (work) =>
    store.onBehalfOf({ ...caller, playerId: randomUUID() }).transaction(work);
  return playOn({ transaction, read: (work) => store.read(work) });
}

/** A full race, in which everyone does each thing at once. `step` runs each of those things. */
async function race(store: Store, step = (_name: string, run) => run()) {
  const play = playInServer(store);
  const all = (names: string[], act) => () => Promise.all(names.map(act));
  const refusals = (results) => results.flatMap((result) => result.refused ?? []);
  const [host, ...guests] = RACERS;
  const hosting = actor(host);
  const rules = { rounds: 2, minutes: 5, input: 'any' } as const;
  const card = await hostRace(play, hosting, { recipe: {} }, rules);
  const gameId = card.game.id;
  const route = routeOut(await store.read((db) => findGame(db, gameId)));
  const at = START + 10 * SECOND;

  const joining = all([...guests, 'One too many'], (name) => join(play, actor(name), gameId));
  expect(refusals(await step('join', joining))).toEqual(['raceFull']);
  await start(play, actor(host), gameId);
  await step('begin', () => sweepStrictly(playOn(store), at));
  const steps = {
    open: (name) => openBoard(play, actor(name, at), { gameId }),
    press: (name) => press(play, actor(name, at), { gameId, revision: 0 }, { type: 'toggleSteps' }),
    firstMove: (name) => typeRoute(play, actor(name, at + 1), route.slice(0, 1)),
    finish: (name, index) => typeRoute(play, actor(name, at + SECOND - index), route.slice(1)),
  };
  for (const [name, act] of Object.entries(steps)) {
    expect(refusals(await step(name, all(RACERS, act)))).toEqual([]);
  }
  await step('close', () => sweepStrictly(playOn(store), at + 10 * SECOND));

  const game = await store.read((db) => findGame(db, gameId));
  expect(game).toMatchObject({ phase: 'closed', movers: MAX_RACERS, finishers: MAX_RACERS });
  const runs = await store.read((db) => runsOf(db, gameId));
  const podium = runs.sort((a, b) => a.place - b.place).map((run) => run.name);
  expect(podium).toEqual(RACERS.toReversed());
}

describe.runIf(POSTGRES_URL)('PostgreSQL', () => {
  test('a crowd that comes at once gets one daily a day, and no cards past the limit', async () => {
    const play = playInServer(await openStore(await emptyDatabase('PostgreSQL')));
    for (const day of [0, 1]) {
      const opened = RACERS.map((name) => openDaily(play, actor(name, START + day * DAY)));
      const numbers = (await Promise.all(opened)).map(({ game }) => game.number);
      expect(new Set(numbers)).toEqual(new Set([day + 1]));
    }
    const hosts = RACERS.map((name) => actor(name));
    const cards = await Promise.all(
      hosts.map((host) => startOpenMaze(play, host, { recipe: { level: 1 } })),
    );
    expect(cards.filter((card) => !card.refused)).toHaveLength(CARD_LIMIT.cards);
  });

  test('some way off, a full race takes under a round trip a racer at each step', async () => {
    const relay = await distant(await emptyDatabase('PostgreSQL'), 4);
    onTestFinished(relay.close);
    const trips = {};
    await race(await openStore(relay.url), async (name, run) => {
      const before = relay.roundTrips;
      const result = await run();
      trips[name] = relay.roundTrips - before;
      return result;
    });
    // Each finisher's place so far is counted in a query of its own.
    trips.finish -= MAX_RACERS;
    for (const [name, count] of Object.entries(trips)) expect(count, name).toBeLessThan(MAX_RACERS);
  });

  test.runIf(PGBOUNCER)(
    'behind PgBouncer, a race is played and a lock is given up on',
    async () => {
      const direct = await emptyDatabase('PostgreSQL');
      const store = await openStore((await bouncerTo(direct)).url);
      await race(store);

      const { id } = await openMaze(playOn(store));
      onTestFinished(await holdLock(direct, id));
      await expect(store.transaction((tx) => lockGame(tx, id))).rejects.toThrow(
        DatabaseUnavailable,
      );
    },
  );

  test.runIf(PGBOUNCER && OPENSSL)('with its own certificate, each fix named works', async () => {
    const { url, certificate } = await bouncerTo(await emptyDatabase('PostgreSQL'), { tls: true });
    const { message } = await Store.open(`${url}?sslmode=require`).catch((error) => error);
    const fixes = message.replace('/path/to/ca.pem', certificate).match(/\?sslmode=[^\s,]+/g);
    expect(fixes).toHaveLength(2);
    for (const fix of fixes) await openMaze(playOn(await openStore(url + fix)));

    const byAddress = url.replace('localhost', '127.0.0.1') + fixes[0];
    await expect(Store.open(byAddress)).rejects.toThrow('a host name that the certificate lists');
  });

  test.runIf(PGBOUNCER && OPENSSL)('sslrootcert=system trusts what the machine does', async () => {
    const { url, certificate } = await bouncerTo(await emptyDatabase('PostgreSQL'), { tls: true });
    await expect(Store.open(`${url}?sslrootcert=system`)).rejects.toThrow('CA certificate');
    const DATABASE_URL = `${url}?sslmode=verify-full&sslrootcert=system`;
    const env = { DATABASE_URL, NODE_EXTRA_CA_CERTS: certificate };
    expect((await runBot(await openStandIn(), { env })).output()).toContain('new, empty database');
  });
});
