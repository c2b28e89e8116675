// Fails the first statement of a transaction, then the second, and so on, until it gets through.

import Database from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { SETTLE_TIME } from '../../src/game/time/deadlines.js';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { type Board, press, typeRoute } from '../../src/play/board.js';
import type { Card } from '../../src/play/cards.js';
import { changeSettings } from '../../src/play/kinds/dailies.js';
import { hostRace, start } from '../../src/play/kinds/races.js';
import type { Play } from '../../src/play/play.js';
import { startSoloMaze } from '../../src/play/start.js';
import { type Contents, contentsOf } from '../support/contents.js';
import { ENGINES, type Engine, emptyDatabase, openStore } from '../support/databases.js';
import {
  actor,
  openMaze,
  playOn,
  routeOut,
  START,
  storedGame,
  sweepStrictly,
} from '../support/use-cases.js';

const FAILURE = new Error('This statement was made to fail.');
/** Begin, commit, and at least a read and two writes. */
const FEWEST_STATEMENTS = 5;

/** In the drivers themselves, so that begin and commit fail too. */
function failStatement(engine: Engine, number: number): void {
  const probe = new Database(':memory:');
  const statement = Object.getPrototypeOf(probe.prepare('select 1'));
  probe.close();
  const [driver, methods] =
    engine === 'SQLite' ? [statement, ['run', 'get', 'all']] : [pg.Client.prototype, ['query']];
  let count = 0;
  for (const method of methods) {
    const original = driver[method];
    vi.spyOn(driver, method).mockImplementation(function (...args) {
      if (++count === number) throw FAILURE;
      return original.apply(this, args);
    });
  }
}

describe.each(ENGINES)('whichever statement fails on %s', (engine) => {
  async function newPlay(): Promise<Play> {
    return playOn(await openStore(await emptyDatabase(engine)));
  }

  /** Resolves to the contents once the work has gone through. */
  async function failEach({ store }: Play, work: () => Promise<unknown>): Promise<Contents> {
    const before = await contentsOf(store);
    for (let number = 1; ; number++) {
      failStatement(engine, number);
      const [outcome] = await Promise.allSettled([work()]);
      vi.restoreAllMocks();
      const after = await contentsOf(store);
      if (outcome.status === 'fulfilled') {
        expect(number).toBeGreaterThan(FEWEST_STATEMENTS);
        return after;
      }
      expect(outcome.reason).toBe(FAILURE);
      expect(after, `after statement ${number} failed`).toEqual(before);
    }
  }

  async function forgetDeliveries({ store }: Play): Promise<void> {
    await store.transaction((tx) => tx.deleteFrom('deliveries').execute());
  }

  test('a finishing move, its count and its card edit exist together or not at all', async () => {
    const play = await newPlay();
    const game = await openMaze(play);
    const bob = actor('Bob', START + SECOND);
    expect(await failEach(play, () => typeRoute(play, bob, routeOut(game)))).toMatchObject({
      games: [{ finishers: 1, dueAt: bob.at + SETTLE_TIME }],
      runs: [{ playerId: 'Alice' }, { playerId: 'Bob', state: 'finished', steps: game.par }],
      deliveries: [{ kind: 'card' }],
    });
  });

  test('a solo maze closes with its finishing press or not at all', async () => {
    const play = await newPlay();
    const { game } = (await startSoloMaze(play, actor('Bob'), { recipe: {} })) as Board;
    const move = { type: 'route', strides: routeOut(await storedGame(play, game)) } as const;
    const finish = () => press(play, actor('Bob'), { gameId: game.id, revision: 0 }, move);
    expect(await failEach(play, finish)).toMatchObject({
      games: [{ phase: 'closed', finishers: 1 }],
      runs: [{ state: 'finished', place: 1 }],
    });
  });

  test('places and their announcement settle together or not at all', async () => {
    const play = await newPlay();
    const game = await openMaze(play);
    await typeRoute(play, actor('Alice', START + 2), routeOut(game));
    await typeRoute(play, actor('Bob', START + 1), routeOut(game));
    await forgetDeliveries(play);
    expect(await failEach(play, () => sweepStrictly(play, START + MINUTE))).toMatchObject({
      games: [{ placesGiven: 2 }],
      runs: [{ place: 2 }, { place: 1 }],
      deliveries: [{ kind: 'card' }],
    });
  });

  test('a round closes with its result, its replay and the next round, or not at all', async () => {
    const play = await newPlay();
    const host = actor('Alice');
    const rules = { rounds: 2, minutes: 5, input: 'any' } as const;
    const { game } = (await hostRace(play, host, { recipe: {} }, rules)) as Card;
    await start(play, actor('Alice'), game.id);
    await typeRoute(play, actor('Alice', START + MINUTE), routeOut(await storedGame(play, game)));
    await forgetDeliveries(play);
    expect(await failEach(play, () => sweepStrictly(play, START + 2 * MINUTE))).toMatchObject({
      games: [{ phase: 'closed' }, { phase: 'countdown' }],
      runs: [{ place: 1 }, { state: 'running' }],
      deliveries: [{ kind: 'card' }, { kind: 'replay' }, { kind: 'newCard' }],
    });
  });

  test('a daily closes with its successor and the morning post, or not at all', async () => {
    const play = await newPlay();
    await changeSettings(play, actor('Alice'), { channelId: '2' });
    expect(await failEach(play, () => sweepStrictly(play, START + DAY))).toMatchObject({
      games: [{ phase: 'closed' }, { phase: 'running' }],
      deliveries: [{ kind: 'morning' }],
    });
  });
});
