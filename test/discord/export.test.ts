import { expect, test } from 'vitest';
import { ENGINES } from '../support/databases.js';
import { setTable } from '../support/table.js';

test.each(ENGINES)(
  'an export of many pages has every run and game once, in order, on %s',
  async (engine) => {
    const table = await setTable({ engine });
    const { alice } = table;
    await alice.command('maze', { level: 1, private: true });
    const copies = Array.from({ length: 999 }, (_, index) => ({
      id: `${index}-1`,
      at: table.now() - 999 + index,
      log: `0:${'RL'.repeat(index < 20 ? 120_000 : 1)}`,
    }));
    const newest = await table.store.transaction(async (tx) => {
      const game = await tx.selectFrom('games').selectAll().executeTakeFirst();
      const run = await tx.selectFrom('runs').selectAll().executeTakeFirst();
      const games = copies.map(({ id, at }) => ({ ...game, id, series: id, createdAt: at }));
      const runs = copies.map(({ id, at, log }) => ({ ...run, gameId: id, joinedAt: at, log }));
      await tx.insertInto('games').values(games).execute();
      await tx.insertInto('runs').values(runs).execute();
      return { id: game.id, log: run.log };
    });

    const { message } = await alice.press(
      (await alice.command('privacy')).message,
      'Export my data',
    );
    const { runs, gamesStarted } = JSON.parse(String(message.attachments[0].data));
    const all = [...copies, newest];
    expect(gamesStarted.map(({ id }) => id)).toEqual(all.map(({ id }) => id));
    expect(runs.map(({ gameId, log }) => [gameId, log])).toEqual(
      all.map(({ id, log }) => [id, log]),
    );
    expect(runs.at(-1).joinedAt).toBe(new Date(table.now()).toISOString());
  },
);
