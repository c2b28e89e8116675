// What a release stored opens, whole, in every later one. The files beside this never change.

import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { generateMaze } from '../../src/maze/generate.js';
import { copyAll } from '../../src/store/copy.js';
import { MIGRATIONS } from '../../src/store/migrate.js';
import { ratingChangesFrom } from '../../src/store/queries/puzzlers.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { contentsOf } from '../support/contents.js';
import { ENGINES, emptyDatabase } from '../support/databases.js';
import { whereAmI } from '../support/listener.js';
import { ARROWS } from '../support/routes.js';
import { setTable, textOf } from '../support/table.js';
import { ANY, FINISHED, like } from '../support/wording.js';
import { addSeasonCast } from './cast.js';

const { games, refusals, scores } = ENGLISH;
const FORMATS = MIGRATIONS.map((_, index) => index + 1);

async function reopen(format, engine) {
  const fixture = (extension) => new URL(`format-${format}.${extension}`, import.meta.url);
  const { at, buttons } = JSON.parse(readFileSync(fixture('json'), 'utf8'));
  const file = await emptyDatabase();
  copyFileSync(fixture('db'), file);
  const url = engine === 'SQLite' ? file : await emptyDatabase(engine);
  if (url !== file) await copyAll(file, url);

  const table = await setTable({ url, at: new Date(Date.parse(at) + SECOND).toISOString() });
  // This stand-in never saw the old messages, so their buttons are pressed on a new one.
  const pressOld = async (person, name, label) => {
    const { message } = await person.command('help');
    return (await person.press(message, { customId: buttons[name][label] })).message;
  };
  const old = (name) => ({
    buttons: Object.values(buttons[name]).map((customId) => ({ customId })),
  });
  return { table, pressOld, old };
}

describe.each(FORMATS.flatMap((format) => ENGINES.map((engine) => [format, engine])))(
  'format %i on %s',
  (format, engine) => {
    test('every run in progress goes on from its old buttons to the exit', async () => {
      const { table, pressOld, old } = await reopen(format, engine);
      const { bob } = table;
      for (const name of ['raceBoard', 'openBoard', 'fileBoard', 'soloBoard', 'dailyBoard']) {
        const before = await table.runOf(old(name), bob);
        const [way] = await table.wayOut(old(name), bob);
        const board = await pressOld(bob, name, ARROWS[way]);
        expect(before.steps).toBeGreaterThan(0);
        expect((await table.runOf(board, bob)).steps).toBeGreaterThan(before.steps);
        expect((await table.pressOn(board, bob)).content).toMatch(FINISHED);
      }
      expect((await bob.command('daily')).message.content).toContain(ENGLISH.board.streak(2));
    });

    test.runIf(format > 1)('a run in each mode goes on to the exit, as text', async () => {
      const { table, pressOld, old } = await reopen(format, engine);
      for (const name of ['iceBoard', 'keysBoard', 'minotaurBoard']) {
        const [way] = await table.wayOut(old(name), table.carol);
        const board = await pressOld(table.carol, name, way[0].toUpperCase() + way.slice(1));
        expect(whereAmI(board.content)).toBeDefined();
        expect((await table.pressOn(board, table.carol)).content).toMatch(FINISHED);
      }
      const { message } = await table.carol.command('maze', { private: true });
      expect(whereAmI(message.content)).toBeDefined();
    });

    test.runIf(format > 1)('a run that had taken moves back counts only its line', async () => {
      const { table, old } = await reopen(format, engine);
      const runOf = (name) => table.runOf(old(name), table.carol);
      expect(await runOf('iceBoard')).toMatchObject({ steps: 0, tried: 2 });
      expect(await runOf('minotaurBoard')).toMatchObject({ steps: 1, tried: 2 });
    });

    test.runIf(format > 1)('a challenge and a co-op game go on', async () => {
      const { table, pressOld, old } = await reopen(format, engine);
      const { bob, carol } = table;
      expect(
        (await table.typeToExit(await pressOld(carol, 'challenge', 'Play'), carol)).content,
      ).toContain(games.medals.gold);
      expect((await table.runOf(old('challengeBoard'), bob)).steps).toBeGreaterThan(0);
      const [way] = await table.wayOut(old('coop'), { id: 'team' });
      expect((await pressOld(carol, 'coop', ARROWS[way])).content).toContain(
        ENGLISH.boardText.movedLast('Carol'),
      );
    });

    test.runIf(format > 2)('a rated puzzle goes on, from the rating that was stored', async () => {
      const { table, pressOld, old } = await reopen(format, engine);
      const { alice } = table;
      const [way] = await table.wayOut(old('ratedBoard'), alice);
      const done = await table.pressOn(await pressOld(alice, 'ratedBoard', ARROWS[way]), alice);
      expect(done.content).toContain(ENGLISH.puzzles.outcomes.win);
      const [first, second] = await table.store.read((db) => ratingChangesFrom(db, alice.id, 0, 9));
      expect(second.before).toBe(first.after);
    });

    test.runIf(format > 2)(
      'every table has rows, and titles, roles and moderation go on',
      async () => {
        const { table } = await reopen(format, engine);
        const tables = Object.entries(await contentsOf(table.store));
        // Tables that later formats add have nothing to hold yet.
        const isLatest = format === FORMATS.length;
        expect(tables.filter(([, rows]) => isLatest && rows.length === 0)).toEqual([]);

        const { manager, players, champion, reminder } = addSeasonCast(table.discord);
        const [dan, eve, fay] = players;
        const { roles } = table.discord;
        roles.give(champion, fay);
        const reply = async (...command) => (await manager.command(...command)).message;
        const holders = async () =>
          (await reply('leaderboard', { board: 'champions' })).embeds[0].fields.map(
            ({ value }) => value,
          );
        expect(await holders()).toEqual(
          [like('👑 **Fay'), like('👑 **Fay', '🌟 **Gus')].map((it) => expect.stringMatching(it)),
        );
        expect((await reply('settings')).content).toMatch(like(champion.id, reminder.id));
        expect(textOf(await reply('moderate', { action: 'log' }))).toMatch(like('Eve', 'Dan'));

        for (const player of [eve, dan]) {
          await reply('moderate', { action: 'restore', player });
          await table.pass(4 * SECOND);
          expect((await holders())[1]).toContain(`👑 **${player.name}`);
          expect(
            players.filter(({ user }) =>
              roles.heldBy(user, manager.place.server).includes(champion),
            ),
          ).toEqual([player]);
        }
        // The only trouble is that the old messages are not in this stand-in.
        expect(table.takeTrouble().rejections.filter(({ method }) => method !== 'PATCH')).toEqual(
          [],
        );
      },
    );

    test('results, settings, mazes and markers are as they were', async () => {
      const { table, pressOld, old } = await reopen(format, engine);
      const { alice, bob, carol } = table;
      expect(textOf((await bob.command('leaderboard', { board: 'wins' })).message)).toContain(
        `${bob.name} · ${scores.boards.wins.score(1)}`,
      );
      expect(textOf((await bob.command('stats')).message)).toMatch(
        RegExp(`(${scores.games(10)}|${scores.games(11)}) · ${scores.finishes(5)}`),
      );
      expect((await alice.command('settings')).message.content).toMatch(
        like('07:00', 'Europe/Berlin', ENGLISH.settings.weeks.classic),
      );
      expect((await table.gameOf(old('closedMaze'))).maze).toEqual(generateMaze({ seed: 'kept' }));
      expect((await pressOld(bob, 'solo', 'Review')).content).toContain(
        ENGLISH.reviews.steps.perfect,
      );
      expect((await pressOld(bob, 'daily', 'Share')).content).toContain(games.medals.gold);
      expect((await pressOld(bob, 'closedRace', 'Rematch')).content).toContain(games.level(1));
      expect((await carol.command('daily')).message.content).toMatch(like(refusals.erased(ANY)));
    });

    test('its deadlines still fire', async () => {
      const { table, pressOld, old } = await reopen(format, engine);
      expect((await pressOld(table.carol, 'lobby', 'Join')).content).toMatch(
        like(ENGLISH.races.joined(ANY)),
      );
      await table.pass(5 * SECOND);
      expect((await pressOld(table.bob, 'countdown', 'Play')).attachments).toHaveLength(1);
      await table.pass(DAY);
      for (const name of ['raceBoard', 'openBoard', 'dailyBoard', 'lobby', 'countdown']) {
        expect((await table.gameOf(old(name))).phase).toBe('closed');
      }
      expect(
        table.posts().some(({ content }) => content.includes(ENGLISH.daily.ready(games.daily(3)))),
      ).toBe(true);
      // The stored challenge is a duel, whose challenger is told that it has ended.
      expect(table.takePings()).toEqual(format > 1 ? [table.alice.id] : []);
      // The only trouble is that the old cards are not in this stand-in.
      const { rejections } = table.takeTrouble();
      expect(rejections.filter(({ method }) => method !== 'PATCH')).toEqual([]);
    });
  },
);
