// Slow puzzles are made outside any transaction, and ahead of the deadlines that need them.

import { expect, test, vi } from 'vitest';
import { dailySeries } from '../../src/game/kinds/daily.js';
import { followRecipe } from '../../src/game/recipe.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { createPreparer } from '../../src/play/background/ahead.js';
import { sweepRaces } from '../../src/play/background/scheduler.js';
import { openBoard } from '../../src/play/board.js';
import { changeSettings, openDaily } from '../../src/play/kinds/dailies.js';
import { hostRace, start } from '../../src/play/kinds/races.js';
import { onBehalfOf } from '../../src/play/play.js';
import { newMaker } from '../../src/play/puzzles.js';
import { startSoloMaze } from '../../src/play/start.js';
import { findGame } from '../../src/store/queries/locked-game.js';
import { emptyDatabase, openStore } from '../support/databases.js';
import { actor, playOn, START, storedGame, sweepStrictly } from '../support/use-cases.js';

/** Its worker can be made to stick. */
async function setUp() {
  let stuck: Promise<void>;
  const follow = vi.fn(async (_asker, recipe, seed) => {
    await stuck;
    return followRecipe(recipe, seed);
  });
  const play = { ...playOn(await openStore(await emptyDatabase())), maker: newMaker(follow) };
  function stick() {
    let letGo: () => void;
    stuck = new Promise((resolve) => {
      letGo = resolve;
    });
    return letGo;
  }
  return { play, follow, stick, find: (id) => play.store.read((db) => findGame(db, id)) };
}

/** The first of two rounds, in which Alice has opened her board. */
async function startMatch(play, at) {
  const rules = { rounds: 2, minutes: 1, input: 'any' } as const;
  const { game } = await hostRace(
    play,
    actor('Alice', at),
    { recipe: { mode: 'crates', level: 1 } },
    rules,
  );
  await start(play, actor('Alice', at), game.id);
  await sweepStrictly(play, at + 5 * SECOND);
  await openBoard(play, actor('Alice', at + 6 * SECOND), { gameId: game.id });
  return game;
}

test('a mode’s puzzle is made for whoever asked, and a classic maze needs no worker', async () => {
  const { play, follow } = await setUp();
  const caller = {
    playerId: 'Alice',
    scopeId: '1',
    isExpired: () => false,
    isAnswered: () => true,
  };
  await startSoloMaze(onBehalfOf(play, caller), actor('Alice'), { recipe: { level: 5 } });
  await startSoloMaze(onBehalfOf(play, caller), actor('Alice'), { recipe: { mode: 'ice' } });
  expect(follow.mock.calls).toEqual([[caller, { mode: 'ice' }, expect.any(String)]]);
});

test('all who open a new day wait for one puzzle, and nobody else waits for them', async () => {
  const { play, follow, stick } = await setUp();
  const letGo = stick();
  const opening = Promise.all(['Alice', 'Bob'].map((name) => openDaily(play, actor(name))));
  await vi.waitFor(() => expect(follow).toHaveBeenCalled(), 10_000);
  expect(await startSoloMaze(play, actor('Carol'), { recipe: {} })).toHaveProperty('game');
  letGo();
  const [alice, bob] = await opening;
  expect(alice.game.id).toBe(bob.game.id);
  expect(follow).toHaveBeenCalledOnce();
});

test('days turn with no worker once they are prepared, and no two servers share a puzzle', async () => {
  const { play, stick, find } = await setUp();
  const scopes = Array.from({ length: 12 }, (_, id) => `${id}`);
  for (const scopeId of scopes) {
    await changeSettings(play, actor('Mo', START + DAY, { scopeId }), { channelId: '2' });
  }
  const { endsAt } = await find(`${dailySeries('0')}-1`);
  const prepare = createPreparer(play);
  for (const _ of ['first ten', 'the rest']) await prepare(endsAt - HOUR / 2);

  stick();
  await sweepStrictly(play, endsAt + MINUTE);
  const days = await Promise.all(scopes.map((id) => find(`${dailySeries(id)}-2`)));
  expect(days.map(({ pieces }) => pieces.mode)).toEqual(scopes.map(() => 'twins'));
  expect(new Set(days.map(({ seed }) => seed)).size).toBe(scopes.length);
});

test('settings that change after a day was prepared still count', async () => {
  const { play, find } = await setUp();
  await changeSettings(play, actor('Mo', START + DAY), { channelId: '2' });
  const { endsAt } = await find(`${dailySeries('1')}-1`);
  await createPreparer(play)(endsAt - HOUR / 2);
  await changeSettings(play, actor('Mo', endsAt - MINUTE), { daily: 'classic' });
  await sweepStrictly(play, endsAt + MINUTE);
  expect((await find(`${dailySeries('1')}-2`)).pieces.mode).toBe('classic');
});

test('a prepared round begins with no worker, on a new puzzle', async () => {
  const { play, stick, find } = await setUp();
  const first = await startMatch(play, START);
  await createPreparer(play)(START + 10 * SECOND);
  stick();
  await sweepRaces(play, START + 2 * MINUTE, expect.fail);
  const second = await find(`${first.series}-2`);
  expect(second).toMatchObject({ phase: 'countdown', pieces: { mode: 'crates' } });
  expect(second.seed).not.toBe((await storedGame(play, first)).seed);
});

test('a round that was not prepared holds up no countdown, and follows once it is', async () => {
  const { play, stick, find } = await setUp();
  const first = await startMatch(play, START);
  const later = START + 2 * MINUTE;
  const rules = { rounds: 1, minutes: 1, input: 'any' } as const;
  const other = await hostRace(play, actor('Bob', later), { recipe: {} }, rules);
  await start(play, actor('Bob', later), other.game.id);

  const letGo = stick();
  await sweepRaces(play, later + 5 * SECOND, expect.fail);
  expect((await find(other.game.id)).phase).toBe('running');
  expect(await find(`${first.series}-2`)).toBeNull();
  letGo();
  await sweepStrictly(play, later + 5 * SECOND);
  expect((await find(`${first.series}-2`)).phase).toBe('countdown');
});
