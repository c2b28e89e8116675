// Two processes on one database, with players who are in two servers at once.

import { describe, expect, test } from 'vitest';
import { MAX_OPEN_GAMES } from '../../src/game/game.js';
import { SETTLED_AFTER } from '../../src/game/rating.js';
import { press, showHint, typeRoute } from '../../src/play/board.js';
import { openPuzzle, skipAhead } from '../../src/play/kinds/puzzlers.js';
import { onBehalfOf } from '../../src/play/play.js';
import { eraseData } from '../../src/play/records/personal-data.js';
import { startSoloMaze } from '../../src/play/start.js';
import { findPuzzler, ratingCurve, summedPulls } from '../../src/store/queries/puzzlers.js';
import { ENGINES, emptyDatabase, openStore } from '../support/databases.js';
import { actor, playOn, routeOut, START, storedGame } from '../support/use-cases.js';

let moments = 0;

/** What one player sends through one process, from one server. */
function seat(process, playerId: string, scopeId: string) {
  const caller = { playerId, scopeId, isExpired: () => false, isAnswered: () => true };
  const play = onBehalfOf(process, caller);
  return (useCase, ...args) =>
    useCase(play, actor(playerId, START + ++moments, { scopeId, channelId: scopeId }), ...args);
}

describe.each(ENGINES)('on %s', (engine) => {
  test('whatever is sent twice at once makes one puzzle and one result, and a deletion takes back its pull', async () => {
    const url = await emptyDatabase(engine);
    const processes = [playOn(await openStore(url)), playOn(await openStore(url))];
    const { store } = processes[0];
    const rounds = SETTLED_AFTER + 3;

    async function playAll(playerId: string) {
      const seats = processes.map((process, index) => seat(process, playerId, `${index}`));
      async function onlyPuzzle(...call) {
        const [first, second] = await Promise.all(seats.map((send) => send(...call)));
        expect(second.game.id).toBe(first.game.id);
        return storedGame(processes[0], first.game);
      }
      const leg = await onlyPuzzle(openPuzzle, 'classic');
      await onlyPuzzle(skipAhead, leg.id);
      for (let round = 0; round < rounds; round++) {
        const game = await onlyPuzzle(openPuzzle);
        const giveUp = [press, { gameId: game.id, revision: 0 }, { type: 'giveUp' }];
        const finish = [typeRoute, routeOut(game), game.id];
        const rival = [finish, giveUp, [showHint]][round % 3];
        await Promise.all([seats[0](...finish), seats[1](...rival)]);
      }
      const puzzler = await store.read((db) => findPuzzler(db, playerId));
      const curve = await store.read((db) => ratingCurve(db, playerId, 100));
      expect([puzzler.rated, curve.length]).toEqual([rounds, rounds]);
      expect(curve.at(-1)).toBe(puzzler.rating);
      return seats[0];
    }

    const players = await Promise.all(['Alice', 'Bob', 'Carol'].map(playAll));
    const taught = (await store.report(summedPulls)).reduce((sum, { results }) => sum + results, 0);
    expect(taught).toBe(players.length * (rounds - SETTLED_AFTER));
    for (const send of players) await send(eraseData);
    expect(await store.report(summedPulls)).toEqual([]);
  });
});

test('the limit on open games neither counts a puzzle nor refuses one', async () => {
  const send = seat(playOn(await openStore(await emptyDatabase())), 'Alice', '1');
  const leg = await send(openPuzzle, 'classic');
  const starts = Array.from({ length: MAX_OPEN_GAMES + 1 }, () =>
    send(startSoloMaze, { recipe: { level: 1 } }),
  );
  expect((await Promise.all(starts)).filter(({ refused }) => refused)).toHaveLength(1);
  expect(await send(skipAhead, leg.game.id)).toMatchObject({
    isLive: true,
    game: { kind: 'rated' },
  });
});
