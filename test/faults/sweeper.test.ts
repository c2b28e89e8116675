import { describe, expect, test } from 'vitest';
import { LOG_RETENTION } from '../../src/game/time/deadlines.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { pruneExpired, sweep } from '../../src/play/background/scheduler.js';
import { typeRoute } from '../../src/play/board.js';
import { loadOwnStats } from '../../src/play/records/stats.js';
import { contentsOf } from '../support/contents.js';
import { ENGINES, emptyDatabase, openStore, POSTGRES_URL } from '../support/databases.js';
import { holdLock } from '../support/locks.js';
import { setTable } from '../support/table.js';
import { actor, openMaze, playOn, routeOut, START, sweepStrictly } from '../support/use-cases.js';

describe.each(ENGINES)('on %s', (engine) => {
  const newPlay = async () => playOn(await openStore(await emptyDatabase(engine)));

  test.each([{ rules: '{' }, { passages: Buffer.of(1) }])(
    'a game with %o is set aside, and taken up again once it is mended',
    async (damage) => {
      const play = await newPlay();
      const bad = await openMaze(play);
      const good = await openMaze(play, actor('Bob', START + 1));
      const write = (change: object) =>
        play.store.transaction((tx) =>
          tx.updateTable('games').set(change).where('id', '=', bad.id).execute(),
        );
      const closed = async () =>
        (await contentsOf(play.store)).games.filter((it) => it.closedAt).map((it) => it.id);
      const reported = [];
      const sweepAt = (now: number) => sweep(play, now, (_, id) => reported.push(id));

      await write(damage);
      await sweepAt(START + 2 * DAY);
      await sweepAt(START + 2 * DAY + SECOND);
      expect([reported, await closed()]).toEqual([[bad.id], [good.id]]);

      await write({ rules: 'null', passages: Buffer.from(bad.maze.passages) });
      await sweepAt(START + 2 * DAY + MINUTE);
      expect(await closed()).toHaveLength(2);
    },
  );

  test('move logs go 30 days after a game closes, and its results stay', async () => {
    const play = await newPlay();
    await typeRoute(play, actor('Bob', START + SECOND), routeOut(await openMaze(play)));
    const closedAt = START + 2 * DAY;
    await sweepStrictly(play, closedAt);
    const { runs } = await contentsOf(play.store);
    const stats = await loadOwnStats(play, actor('Bob'));
    expect(runs[1]).toMatchObject({ place: 1, log: expect.stringMatching(/^1000:/) });

    await sweepStrictly(play, closedAt + LOG_RETENTION - 1);
    expect((await contentsOf(play.store)).runs).toEqual(runs);
    await sweepStrictly(play, closedAt + LOG_RETENTION);
    expect(await contentsOf(play.store)).toMatchObject({
      games: [{ dueAt: null }],
      runs: runs.map((run) => ({ ...run, log: null })),
    });
    expect(await loadOwnStats(play, actor('Bob'))).toEqual(stats);
  });

  test('a token goes when it expires, and a receipt after an hour', async () => {
    const play = await newPlay();
    await openMaze(play);
    async function keptAfter(ms: number) {
      await pruneExpired(play, START + ms);
      const { cards, receipts } = await contentsOf(play.store);
      return { token: cards[0].token !== null, receipt: receipts.length > 0 };
    }
    expect(await keptAfter(13 * MINUTE)).toEqual({ token: true, receipt: true });
    expect(await keptAfter(14 * MINUTE)).toEqual({ token: false, receipt: true });
    expect(await keptAfter(HOUR + 1)).toEqual({ token: false, receipt: false });
  });
});

test('the bot prunes without being asked', async () => {
  const table = await setTable();
  await table.alice.command('maze');
  await table.pass(2 * HOUR);
  expect(await contentsOf(table.store)).toMatchObject({ cards: [{ token: null }], receipts: [] });
});

test('a message that cannot be made holds up no other', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: bad } = await alice.command('maze');
  await bob.press(bad, 'Play');
  await table.store.transaction((tx) => tx.updateTable('games').set({ goals: '[' }).execute());
  const { message: good } = await alice.command('maze');
  await table.typeToExit(good, alice);
  await table.pass(5 * SECOND);
  expect(table.current(good).content).toContain(`🏆 ${alice.name}`);
  expect(table.takeTrouble().logged[0]).toMatchObject({ source: 'delivery' });
});

test.skipIf(!POSTGRES_URL)('a game that another session has locked holds up no other', async () => {
  const url = await emptyDatabase('PostgreSQL');
  const play = playOn(await openStore(url));
  const locked = await openMaze(play);
  const free = await openMaze(play, actor('Bob', START + 1));
  const release = await holdLock(url, locked.id);
  await sweepStrictly(play, START + 2 * DAY).finally(release);
  const { games } = await contentsOf(play.store);
  expect(games.filter((game) => game.closedAt)).toMatchObject([{ id: free.id }]);
});
