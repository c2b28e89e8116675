// Moderation through the use cases, against a simple model of who stands where.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { openBoard, typeRoute } from '../../src/play/board.js';
import { openDaily } from '../../src/play/kinds/dailies.js';
import { exclude, restore, voidResult } from '../../src/play/moderation/actions.js';
import { applyExclusions } from '../../src/play/moderation/striking.js';
import { erasePlayer } from '../../src/play/records/personal-data.js';
import { runsOf } from '../../src/store/queries/locked-game.js';
import type { Store } from '../../src/store/store.js';
import { emptyDatabase, openStore } from '../support/databases.js';
import { effort } from '../support/effort.js';
import {
  actor,
  openMaze,
  playOn,
  routeOut,
  START,
  storedGame,
  sweepStrictly,
} from '../support/use-cases.js';

const PLAYERS = ['a', 'b', 'c', 'd', 'e'];
/** The daily's number, and the one that means the channel's maze. */
const NUMBERS = [1, 0];

const player = fc.constantFrom(...PLAYERS);
const strikes = fc.array(
  fc.oneof(fc.record({ player, number: fc.constantFrom(...NUMBERS, null) }), {
    arbitrary: fc.constantFrom('finish', 'finish', 'finish', 'wait'),
    weight: 2,
  }),
  { minLength: 6, maxLength: 20 },
);

let scenes = 0;

/** A new server with a daily and an open maze, which the players finish in the order of their names. */
async function setScene(store: Store) {
  const venue = { scopeId: `server ${++scenes}`, channelId: `channel ${scenes}` };
  const as = (name: string) => actor(name, now, venue);
  const play = playOn(store);
  let now = START;
  const daily = await storedGame(play, (await openDaily(play, as('mod'))).game);
  const games = [daily, await openMaze(play, as('mod'))];
  const waiting = [...PLAYERS];
  const struck = new Map();

  async function pass(ms: number) {
    now += ms;
    await applyExclusions(store, () => now, new AbortController().signal);
    await sweepStrictly(play, now);
  }

  return {
    struck,
    pass,

    async finish() {
      const name = waiting.shift();
      if (!name) return;
      for (const game of games) await openBoard(play, as(name), { gameId: game.id });
      now += (PLAYERS.indexOf(name) + 1) * SECOND;
      for (const game of games) await typeRoute(play, as(name), routeOut(game), game.id);
    },

    /** Strikes the player, or undoes that. A null `number` is an exclusion. */
    async toggle({ player, number }) {
      const key = `${player} ${number}`;
      const act = struck.delete(key) ? restore : number === null ? exclude : voidResult;
      const { outcome } = await act(play, as('mod'), player, number);
      if (outcome === 'voided' || outcome === 'excluded') struck.set(key, { player, number });
    },

    state: () =>
      Promise.all(
        games.map(async (game) => ({
          game: await storedGame(play, game),
          runs: (await store.read((db) => runsOf(db, game.id))).sort((a, b) =>
            a.playerId.localeCompare(b.playerId),
          ),
        })),
      ),
  };
}

const placesIn = ({ runs }) =>
  Object.fromEntries(runs.filter(({ place }) => place).map((run) => [run.playerId, run.place]));
const RUNS = { seed: 25, numRuns: effort({ quick: 25, thorough: 400 }) };

test('whenever strikes come, the rest close up, and undoing them leaves the places that were earned', async () => {
  const store = await openStore(await emptyDatabase());
  await fc.assert(
    fc.asyncProperty(strikes, async (steps) => {
      const scene = await setScene(store);
      for (const step of [...steps, ...PLAYERS.map(() => 'finish')]) {
        await (step === 'finish'
          ? scene.finish()
          : step === 'wait'
            ? scene.pass(5 * SECOND)
            : scene.toggle(step));
      }
      const expectPlaces = async () => {
        const counted = (number) =>
          PLAYERS.filter(
            (name) => ![number, null].some((each) => scene.struck.has(`${name} ${each}`)),
          );
        const state = await scene.state();
        expect(state.map((each) => Object.entries(placesIn(each)))).toEqual(
          NUMBERS.map((number) => counted(number).map((name, index) => [name, index + 1])),
        );
        expect(state.map(({ game }) => game.placesGiven)).toEqual(
          NUMBERS.map((number) => counted(number).length),
        );
      };
      await scene.pass(2 * DAY);
      await expectPlaces();
      for (const strike of [...scene.struck.values()]) {
        await scene.toggle(strike);
        await scene.pass(0);
        await expectPlaces();
      }
    }),
    RUNS,
  );
});

test('strikes that are undone in any order leave every row as it was, with the gaps of deleted players', async () => {
  const store = await openStore(await emptyDatabase());
  const all = PLAYERS.flatMap((player) => [...NUMBERS, null].map((number) => ({ player, number })));
  const orders = fc
    .shuffledSubarray(all)
    .chain((made) =>
      fc.tuple(fc.constant(made), fc.shuffledSubarray(made, { minLength: made.length })),
    );
  await fc.assert(
    fc.asyncProperty(
      orders,
      fc.subarray(PLAYERS, { maxLength: 2 }),
      fc.boolean(),
      async ([made, undone], deleted, isClosed) => {
        const scene = await setScene(store);
        for (const _ of PLAYERS) await scene.finish();
        await scene.pass(isClosed ? 2 * DAY : 5 * SECOND);
        for (const name of deleted) await store.transaction((tx) => erasePlayer(tx, name, START));
        await scene.pass(0);
        const before = await scene.state();
        for (const strike of [...made, ...undone]) {
          await scene.toggle(strike);
          await scene.pass(0);
        }
        expect(await scene.state()).toEqual(before);
      },
    ),
    RUNS,
  );
});
