import { describe, expect, test } from 'vitest';
import { newRun, type Run } from '../../src/game/runs/run.js';
import { dueGames } from '../../src/store/queries/games.js';
import {
  findGame,
  findRun,
  insertGame,
  lockGame,
  runsOf,
  saveRun,
  updateGame,
} from '../../src/store/queries/locked-game.js';
import {
  claim,
  countOutbox,
  dequeue,
  dueInOutbox,
  enqueue,
  postpone,
} from '../../src/store/queries/outbox.js';
import { issueReceipt } from '../../src/store/queries/receipts.js';
import { settingsOf, updateSettings } from '../../src/store/queries/servers.js';
import { ENGINES, emptyDatabase, openStore } from '../support/databases.js';
import { actor, openMaze, playOn, START } from '../support/use-cases.js';

describe.each(ENGINES)('the store on %s', (engine) => {
  /** `other` stands for a second process. */
  async function setUp() {
    const url = await emptyDatabase(engine);
    const [store, other] = [await openStore(url), await openStore(url)];
    const game = await openMaze(playOn(store));
    const runOf = (name: string, change: Partial<Run> = {}): Run => ({
      ...newRun(game, { playerId: name, name }, 'running', START),
      ...change,
    });
    const onBoth = <T>(work: (tx, index: number) => Promise<T>) =>
      Promise.all([store, other].map((each, index) => each.transaction((tx) => work(tx, index))));
    return { store, other, game, runOf, onBoth };
  }

  test('gives back a game and a run exactly as they were stored', async () => {
    const { store, other, game, runOf } = await setUp();
    const run = runOf('Bob', { name: `'"; \\ 迷路 🧩 \u202e`, assisted: true, time: 2 ** 40 });
    await store.transaction((tx) => saveRun(tx, run));
    expect(await other.read((db) => findGame(db, game.id))).toEqual(game);
    expect(await other.read((db) => findRun(db, game.id, 'Bob'))).toEqual(run);
    expect(await other.report((db) => findRun(db, game.id, 'Bob'))).toEqual(run);
  });

  test('keeps nothing of a transaction that throws', async () => {
    const { store, game, runOf } = await setUp();
    const failing = store.transaction(async (tx) => {
      await saveRun(tx, runOf('Bob'));
      throw new Error('Half-way');
    });
    await expect(failing).rejects.toThrow('Half-way');
    expect(await store.read((db) => findRun(db, game.id, 'Bob'))).toBeNull();
  });

  test('shows nobody a transaction before it commits', async () => {
    const { store, other, game, runOf } = await setUp();
    const seen = await store.transaction(async (tx) => {
      await saveRun(tx, runOf('Bob'));
      const look = (db) => findRun(db, game.id, 'Bob');
      return [await other.read(look), await store.report(look)];
    });
    expect(seen).toEqual([null, null]);
  });

  test('loses no change when two processes lock one game in turn', async () => {
    const { store, game, onBoth } = await setUp();
    for (let round = 0; round < 20; round++) {
      await onBoth(async (tx) => {
        const locked = await lockGame(tx, game.id);
        await new Promise(setImmediate);
        await updateGame(tx, { ...locked, movers: locked.movers + 1 });
      });
    }
    expect(await store.read((db) => findGame(db, game.id))).toMatchObject({ movers: 40 });
  });

  test('lets only one process store a game, or a receipt', async () => {
    const { game, onBoth } = await setUp();
    const bob = actor('Bob');
    const stored = await onBoth((tx) => insertGame(tx, { ...game, id: 'another' }));
    const issued = await onBoth((tx) => issueReceipt(tx, bob));
    expect(stored.sort()).toEqual([false, true]);
    expect(issued.sort()).toEqual([false, true]);
  });

  test('refuses a second winner, and a run with no game', async () => {
    const { store, runOf } = await setUp();
    const save = (run: Run) => store.transaction((tx) => saveRun(tx, run));
    await save(runOf('Bob', { place: 1 }));
    await expect(save(runOf('Carol', { place: 1 }))).rejects.toThrow(/unique/i);
    await expect(save(runOf('Carol', { gameId: 'none' }))).rejects.toThrow(/foreign key/i);
  });

  test('deletes a game’s runs and messages with it', async () => {
    const { store, game } = await setUp();
    await store.transaction((tx) => enqueue(tx, game.id, 'card', START));
    await store.transaction((tx) => tx.deleteFrom('games').execute());
    expect(await store.read((db) => runsOf(db, game.id))).toEqual([]);
    expect(await store.read(countOutbox)).toBe(0);
  });

  test('lists the games that are due, longest overdue first', async () => {
    const { store, game } = await setUp();
    for (const dueAt of [30, 10, 20, 40, null]) {
      await store.transaction((tx) => insertGame(tx, { ...game, id: `at ${dueAt}`, dueAt }));
    }
    expect(await store.read((db) => dueGames(db, 30, 9))).toEqual(['at 10', 'at 20', 'at 30']);
    expect(await store.read((db) => dueGames(db, 30, 1))).toEqual(['at 10']);
  });

  test('applies both of two changes made to the settings at once', async () => {
    const { store, onBoth } = await setUp();
    const changes = [{ resetHour: 7 }, { timeZone: 'Europe/Oslo' }];
    await onBoth((tx, index) => updateSettings(tx, '1', changes[index]));
    const settings = await store.read((db) => settingsOf(db, '1'));
    expect(settings).toMatchObject({ resetHour: 7, timeZone: 'Europe/Oslo' });
  });

  describe('a message in the outbox', () => {
    async function setUpOutbox() {
      const { store, game, onBoth } = await setUp();
      const enqueueAt = (dueAt: number) =>
        store.transaction((tx) => enqueue(tx, game.id, 'card', dueAt));
      const queued = () => store.read((db) => dueInOutbox(db, START, 9));
      async function claimUntil(until: number) {
        const [due] = await queued();
        return store.transaction((tx) => claim(tx, due, until));
      }
      await enqueueAt(20);
      return { store, onBoth, enqueueAt, queued, claimUntil };
    }

    test('stays one message however often it is enqueued, due at the earliest', async () => {
      const { enqueueAt, queued } = await setUpOutbox();
      await enqueueAt(10);
      await enqueueAt(30);
      expect(await queued()).toMatchObject([{ dueAt: 10 }]);
    });

    test('goes to one of two senders', async () => {
      const { onBoth, queued } = await setUpOutbox();
      const [due] = await queued();
      const claims = await onBoth((tx) => claim(tx, due, 50));
      expect(claims.filter(Boolean)).toHaveLength(1);
    });

    test('stays if it changed while it was being sent', async () => {
      const { store, enqueueAt, queued, claimUntil } = await setUpOutbox();
      const claimed = await claimUntil(50);
      await enqueueAt(25);
      expect(await queued()).toMatchObject([{ dueAt: 50 }]);
      await store.transaction((tx) => dequeue(tx, claimed, 30));
      expect(await queued()).toMatchObject([{ dueAt: 30, attempts: 0 }]);
    });

    test('stays if it changed while it was being drawn, though its lease was then renewed', async () => {
      const { store, enqueueAt, queued, claimUntil } = await setUpOutbox();
      const claimed = await claimUntil(50);
      await enqueueAt(25);
      const renewed = await store.transaction((tx) => postpone(tx, claimed, 80));
      await store.transaction((tx) => dequeue(tx, renewed, 30));
      expect(await queued()).toMatchObject([{ dueAt: 30, attempts: 0 }]);
    });

    test('answers only to its latest sender', async () => {
      const { store, queued, claimUntil } = await setUpOutbox();
      const [lapsed, latest] = [await claimUntil(50), await claimUntil(90)];
      await store.transaction((tx) => postpone(tx, lapsed, 60));
      await store.transaction((tx) => dequeue(tx, lapsed, 60));
      expect(await queued()).toEqual([latest]);
      await store.transaction((tx) => dequeue(tx, latest, 95));
      expect(await queued()).toEqual([]);
    });
  });
});
