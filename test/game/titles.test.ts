// Who gets which title, through the use cases and a real database.

import { describe, expect, test } from 'vitest';
import { dailySeries } from '../../src/game/kinds/daily.js';
import { followRecipe } from '../../src/game/recipe.js';
import { SETTLE_TIME } from '../../src/game/time/deadlines.js';
import { DAY, HOUR, SECOND } from '../../src/game/time/time.js';
import { openBoard } from '../../src/play/board.js';
import { changeSettings, openDaily } from '../../src/play/kinds/dailies.js';
import { newMaker } from '../../src/play/puzzles.js';
import { loadLeaderboard } from '../../src/play/records/leaderboard.js';
import { deleteServer, eraseData } from '../../src/play/records/personal-data.js';
import { reviseTitles, settleSeason } from '../../src/play/records/titles.js';
import { findRun, saveRun } from '../../src/store/queries/locked-game.js';
import { dueSeasons, seasonsOf, titlesIn } from '../../src/store/queries/records/seasons.js';
import { ENGINES, emptyDatabase, openStore } from '../support/databases.js';
import {
  actor,
  awardStrictly,
  playOn,
  START,
  storedGame,
  sweepStrictly,
} from '../support/use-cases.js';

const PUZZLE = followRecipe({ level: 2 }, 'titles');
/** Gold at the first try, gold, silver, bronze, and a finish without a medal. A dot is a day missed. */
const TIMES_PAR = { F: 1, g: 1, s: 1.25, b: 2, x: 3 };

async function newServer(engine = 'SQLite', url = undefined) {
  const database = url ?? (await emptyDatabase(engine));
  const play = { ...playOn(await openStore(database)), maker: newMaker(async () => PUZZLE) };
  const server = {
    play,
    database,
    now: START,

    /** Takes each player's days, as in "Fg.s", and optionally their seconds a day, as in "Fg.s 9". */
    async playDays(results: Record<string, string>) {
      const entries = Object.entries(results).map(([name, days]) => [name, ...days.split(' ')]);
      for (let day = 0; day < Math.max(...entries.map(([, days]) => days.length)); day++) {
        for (const [name, days, seconds = 10] of entries) {
          if (days[day] in TIMES_PAR) await server.finish(name, days[day], Number(seconds));
        }
        server.now += DAY;
      }
    },

    async finish(name, result, seconds) {
      const { game } = await openDaily(play, actor(name, server.now));
      await openBoard(play, actor(name, server.now), { gameId: game.id });
      const steps = Math.floor((await storedGame(play, game)).par * TIMES_PAR[result]);
      const finished = {
        state: 'finished',
        steps,
        time: seconds * SECOND,
        finishedAt: server.now,
        isFirstTry: result === 'F',
      };
      await play.store.transaction(async (tx) =>
        saveRun(tx, { ...(await findRun(tx, game.id, name)), ...finished }),
      );
    },

    /** By the day on which each season began. */
    async titles(span = 'week') {
      await awardStrictly(play, server.now);
      const held = {};
      for (const { title, playerId, points, decidedBy, ...season } of await play.store.read((db) =>
        titlesIn(db, '1'),
      )) {
        if (season.span !== span) continue;
        const words = [title === 'champion' ? '👑' : '🌟', playerId, points, decidedBy].filter(
          Boolean,
        );
        held[season.firstDay.slice(5)] = [
          ...(held[season.firstDay.slice(5)] ?? []),
          words.join(' '),
        ];
      }
      return held;
    },

    async board(period) {
      const query = { board: 'daily', period, level: null, mode: null, page: 0 };
      const { rankings } = await loadLeaderboard(play, actor('Zoe', server.now), query);
      return rankings[0].entries.map(({ rank, playerId, score }) => `${rank} ${playerId} ${score}`);
    },

    setVoid(number, playerId, isVoid) {
      return play.store.transaction(async (tx) => {
        const run = { gameId: `${dailySeries('1')}-${number}`, playerId };
        await tx
          .updateTable('runs')
          .set({ isVoid })
          .where((is) => is.and(run))
          .execute();
        await reviseTitles(tx, '1', [number], server.now);
      });
    },
  };
  return server;
}

describe.each(ENGINES)('on %s', (engine) => {
  test.each([
    [
      'five golds beat seven lesser days',
      { A: 'gsgsgsg', B: '..ggggg' },
      ['🌟 A 14', '👑 B 15'],
      ['1 B 15', '2 A 14'],
    ],
    [
      'first tries come before time',
      { A: 'Fgggg.. 5', B: 'gggggFF 9' },
      ['🌟 A 15', '👑 B 15 firstTries'],
      ['1 B 15', '2 A 15'],
    ],
    [
      'only the best days’ time counts',
      { A: 'FFFFF.. 9', B: 'FFFFFFF 8' },
      ['🌟 A 15', '👑 B 15 time'],
      ['1 B 15', '2 A 15'],
    ],
    [
      'a true tie is shared, and a day without a medal costs nothing',
      { A: 'Fs.....', B: 'xsF', C: 'b', D: 'b 11', E: 'x' },
      ['👑 A 5', '👑 B 5', '🌟 C 1 time'],
      ['1 A 5', '1 B 5', '3 C 1', '4 D 1', '5 E 0'],
    ],
    ['there is no title without a point', { A: 'x......' }, undefined, ['1 A 0']],
  ])('%s, on the board as for the title', async (_, results, titles, board) => {
    const server = await newServer(engine);
    await server.playDays(results);
    expect((await server.titles())['03-01']).toEqual(titles);
    expect(await server.board('last_week')).toEqual(board);
  });

  test('the podium bars a rising star for four weeks, played or not, and a month counts every day', async () => {
    const server = await newServer(engine);
    await server.playDays({ A: 'gggggg.', B: 'gg', C: 'g', D: 's' });
    server.now += 21 * DAY;
    await server.playDays({ E: 'gg.....', A: 'g', B: 's', D: 'b' });
    await server.playDays({ E: 'gg.....', A: 'g', C: 's', F: 'b' });
    expect(await server.titles()).toEqual({
      '03-01': ['👑 A 15', '🌟 B 6'],
      '03-29': ['🌟 D 1', '👑 E 6'],
      '04-05': ['🌟 C 2', '👑 E 6'],
    });
    expect(await server.titles('month')).toEqual({ '03-01': ['👑 A 21'] });
    expect((await server.board('last_month'))[0]).toBe('1 A 21');
  });

  test('a voided result changes its week’s titles and later rising stars, until it is restored', async () => {
    const server = await newServer(engine);
    await server.playDays({ A: 'F......', B: 'g', C: 's', D: 'b' });
    await server.playDays({ B: 'g......', D: 's', E: 'b' });
    const before = await server.titles();
    await server.setVoid(1, 'A', 1);
    expect(await server.titles()).toEqual({
      '03-01': ['👑 B 3', '🌟 C 2'],
      '03-08': ['👑 B 3', '🌟 E 1'],
    });
    await server.setVoid(1, 'A', 0);
    expect(await server.titles()).toEqual(before);
  });

  test('titles that were worked out before a deletion, or by a second process, are not saved', async () => {
    const server = await newServer(engine);
    const other = await newServer(engine, server.database);
    await server.playDays({ A: 'g......', B: 's' });
    await sweepStrictly(server.play, server.now);
    const [stale] = await server.play.store.read((db) => dueSeasons(db, server.now, 1));
    const { store } = other.play;
    const deletesMeanwhile = {
      transaction: (work) => store.transaction(work),
      report: (work) =>
        store.report(work).finally(() => eraseData(server.play, actor('A', server.now))),
    };
    await settleSeason({ ...other.play, store: deletesMeanwhile }, stale, server.now);
    expect(await store.read((db) => titlesIn(db, '1'))).toEqual([]);

    const [week] = await store.read((db) => dueSeasons(db, server.now, 1));
    await Promise.all([server, other].map(({ play }) => settleSeason(play, week, server.now)));
    expect(await server.titles()).toEqual({ '03-01': ['👑 B 2'] });
    const queued = await store.read((db) =>
      db.selectFrom('deliveries').selectAll().where('kind', '=', 'week').execute(),
    );
    expect(queued).toMatchObject([{ version: 1 }]);

    await deleteServer(store, '1');
    expect(
      await store.read(async (db) => [await seasonsOf(db, '1'), await titlesIn(db, '1')]),
    ).toEqual([[], []]);
  });
});

test('a week ends by the server’s clock', async () => {
  const server = await newServer();
  await changeSettings(server.play, actor('A'), { timeZone: 'America/Los_Angeles', resetHour: 0 });
  await server.playDays({ A: 'g......' });
  server.now -= HOUR + SECOND;
  expect([await server.titles(), await server.board('week')]).toEqual([{}, ['1 A 3']]);
  server.now += SECOND + SETTLE_TIME;
  expect([await server.titles(), await server.board('week')]).toEqual([
    { '03-01': ['👑 A 3'] },
    [],
  ]);
});

test('a Sunday that a change of zone brings round again counts in the new week', async () => {
  const server = await newServer();
  await changeSettings(server.play, actor('A'), { timeZone: 'Pacific/Kiritimati' });
  await server.playDays({ A: 'g.....' });
  // It is midnight at the start of Monday there, and in the new zone still Saturday's day.
  server.now += HOUR;
  await server.finish('B', 's', 10);
  await changeSettings(server.play, actor('A', server.now), {
    timeZone: 'Pacific/Pago_Pago',
    resetHour: 6,
  });
  server.now += 8 * HOUR;
  await server.finish('B', 'g', 10);
  expect(await server.titles()).toEqual({ '03-01': ['👑 A 3'] });
  expect([await server.board('week'), await server.board('last_week')]).toEqual([
    ['1 B 5'],
    ['1 A 3'],
  ]);
});
