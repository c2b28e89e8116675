import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newRun } from '../../src/game/runs/run.js';
import { PATIENCE_MS } from '../../src/store/engines/engine.js';
import { Overloaded } from '../../src/store/errors.js';
import { MOST_IN_A_COMMIT } from '../../src/store/lane.js';
import {
  deleteRun,
  findGame,
  findRun,
  lockGame,
  runsOf,
  saveRun,
  updateGame,
} from '../../src/store/queries/locked-game.js';
import { ENGINES, emptyDatabase, openStore } from '../support/databases.js';
import { openMaze, playOn, START } from '../support/use-cases.js';

const NAMES = Array.from({ length: 20 }, (_, index) => `Player ${index + 10}`);

async function setUp(engine) {
  const url = await emptyDatabase(engine);
  const store = await openStore(url);
  const { id } = await openMaze(playOn(store));
  const game = await store.read((db) => findGame(db, id));
  const runOf = (name: string) => newRun(game, { playerId: name, name }, 'running', START);
  return {
    url,
    store,
    id,
    runOf,
    /** As one interaction in the game's server. */
    ask: (work, caller = {}) =>
      store
        .onBehalfOf({
          playerId: randomUUID(),
          scopeId: '1',
          isExpired: () => false,
          isAnswered: () => false,
          ...caller,
        })
        .transaction(work),
    async enter(tx, name: string) {
      const locked = await lockGame(tx, id);
      await saveRun(tx, runOf(name));
      await updateGame(tx, { ...locked, movers: locked.movers + 1 });
      return locked.movers;
    },
    stored: () =>
      store.read(async (db) => {
        const runs = (await runsOf(db, id)).filter((run) => run.state === 'running');
        const { movers } = await findGame(db, id);
        return { movers, names: runs.map((run) => run.name).sort() };
      }),
  };
}

/** SQLite ends a commit after some milliseconds of work, which on a busy machine is not much. */
function stopTheStopwatch(): void {
  const stopwatch = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => stopwatch.mockRestore());
}

describe.each(ENGINES)('transactions that arrive together on %s', (engine) => {
  test('each find what the last one left', async () => {
    const { ask, enter, stored } = await setUp(engine);
    const seen = await Promise.all(NAMES.map((name) => ask((tx) => enter(tx, name))));
    expect(seen).toEqual(NAMES.map((_, index) => index));
    expect(await stored()).toEqual({ movers: NAMES.length, names: NAMES });
  });

  test('see one another’s runs come, change and go, by whatever query', async () => {
    const { ask, id, runOf } = await setUp(engine);
    const changes = [
      async () => {},
      (tx) => saveRun(tx, runOf('Bob')),
      (tx) => saveRun(tx, { ...runOf('Bob'), steps: 1 }),
      (tx) => tx.updateTable('runs').set({ steps: 2 }).execute(),
      (tx) => deleteRun(tx, id, 'Bob'),
    ];
    const seen = await Promise.all(
      changes.map((change) =>
        ask(async (tx) => {
          await lockGame(tx, id);
          await change(tx);
          return [(await findRun(tx, id, 'Bob'))?.steps, (await runsOf(tx, id)).length];
        }),
      ),
    );
    expect(seen).toEqual([
      [undefined, 1],
      [0, 2],
      [1, 2],
      [2, 2],
      [undefined, 1],
    ]);
  });

  test.each([
    ['throws', () => Promise.reject(new Error('Half-way')), /Half-way/],
    ['breaks a constraint', (tx, run) => saveRun(tx, { ...run, gameId: 'none' }), /foreign key/i],
  ])('all count but one that %s', async (_, fail, message) => {
    const { ask, enter, stored, runOf } = await setUp(engine);
    const culprit = NAMES[7];
    const outcomes = await Promise.allSettled(
      NAMES.map((name) =>
        ask(async (tx) => {
          await enter(tx, name);
          if (name === culprit) await fail(tx, runOf(name));
        }),
      ),
    );
    const failed = NAMES.filter((_, index) => outcomes[index].status === 'rejected');
    expect(failed).toEqual([culprit]);
    expect(outcomes[7].reason.message).toMatch(message);
    const names = NAMES.filter((name) => name !== culprit);
    expect(await stored()).toEqual({ movers: names.length, names });
  });

  test('are neither answered nor seen before their commit', async () => {
    const { ask, enter, store, id } = await setUp(engine);
    stopTheStopwatch();
    const events = [];
    const first = ask((tx) => enter(tx, 'Bob')).then(() => events.push('answered'));
    let looking: Promise<unknown>;
    const second = ask(async (tx) => {
      await lockGame(tx, id);
      looking ??= store
        .read((db) => findRun(db, id, 'Bob'))
        .then((run) => run && events.push('seen'));
      await sleep(50);
      events.push('last work ended');
    });
    await Promise.all([first, second]);
    await looking;
    expect(events[0]).toBe('last work ended');
  });

  test.each(['before', 'during'])('leave out one that expires %s its work', async (when) => {
    const { ask, enter, stored } = await setUp(engine);
    let isExpired = when === 'before';
    const expiring = async (tx) => {
      await enter(tx, 'Carol');
      isExpired = true;
    };
    const outcomes = await Promise.allSettled([
      ask((tx) => enter(tx, 'Bob')),
      ask(expiring, { isExpired: () => isExpired }),
    ]);
    expect(outcomes[1].reason).toBeInstanceOf(Overloaded);
    expect(await stored()).toEqual({ movers: 1, names: ['Bob'] });
  });
});

test('a queue that is too long refuses callers, but keeps the work that follows an answer', async () => {
  const { ask, enter, stored, store } = await setUp('SQLite');
  const outcomes = await Promise.allSettled([
    ask(() => sleep(PATIENCE_MS + 50)),
    ...Array.from({ length: MOST_IN_A_COMMIT }, () => ask(async () => {})),
    ask((tx) => enter(tx, 'Bob')),
    ask((tx) => enter(tx, 'Carol'), { isAnswered: () => true }),
    store.transaction((tx) => enter(tx, 'Dave')),
  ]);
  expect(outcomes.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(Overloaded)]);
  expect(await stored()).toEqual({ movers: 2, names: ['Carol', 'Dave'] });
});
