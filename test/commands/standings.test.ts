import { describe, expect, test } from 'vitest';
import { modeName } from '../../src/discord/features/shared/titles.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { OPPOSITE } from '../../src/maze/maze.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { typed } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';

const { games, modes, scores } = ENGLISH;
const CLASSIC = modeName(ENGLISH, 'classic');

/** An open maze that these people finish a second apart. */
async function contest(table, finishers, options = {}) {
  const { message: card } = await finishers[0].command('maze', options);
  for (const person of finishers) {
    await table.pass(SECOND);
    await table.typeToExit(card, person);
  }
  await table.pass(5 * SECOND);
  return card;
}

async function solveDaily(table, person, seconds = 1) {
  const { message: board } = await person.press((await person.command('daily')).message, 'Play');
  table.skip(seconds * SECOND);
  return table.typeToExit(board, person);
}

async function headingOf(person, options = {}) {
  return (await person.command('leaderboard', options)).message.content.split('\n').slice(0, 2);
}

const titleOf = (board) => `### 🏆 ${scores.boards[board].title}`;
const allTime = (mode, level) => `${scores.periods.all} · ${mode} · ${level}`;

async function rowsOf(person, options = {}) {
  const { message } = await person.command('leaderboard', options);
  return message.embeds.map(({ description }) => description.match(/^\*\*.*/gm) ?? []);
}

describe.each(ENGINES)('on %s', (engine) => {
  test('a win needs a ranked maze, a rival who moved, and no help', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol, discord } = table;
    await contest(table, [bob, alice]);
    await contest(table, [bob, alice], { level: 3, fog: true });
    await contest(table, [alice, bob]);
    for (const unranked of [{ seed: 'x' }, { rows: 6 }, { loops: 50 }, { algorithm: 'prim' }]) {
      await contest(table, [carol, bob], unranked);
    }
    await bob.press(await contest(table, [carol]), 'Play');
    await contest(
      table,
      [carol, bob].map((it) => it.in(discord.places.elsewhere)),
    );
    const { message: card } = await carol.command('maze');
    await carol.command('hint');
    await table.typeToExit(card, carol);
    await bob.command('move', { path: (await table.wayOut(card, bob))[0] });
    await table.pass(5 * SECOND);

    expect(await rowsOf(carol)).toEqual([
      [`**1st** ${bob.name} · 2 wins`, `**2nd** ${alice.name} · 1 win`],
    ]);
    expect(await rowsOf(carol, { level: 3 })).toEqual([[`**1st** ${bob.name} · 1 win`]]);
  });

  test('a plain leaderboard opens on what the server plays, in every mode, and says so', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    await contest(table, [alice], { level: 1, mode: 'keys' });
    expect(await headingOf(bob)).toEqual([
      titleOf('fastest'),
      allTime(scores.allModes, games.level(1)),
    ]);

    await contest(table, [bob, alice], { mode: 'ice' });
    expect(await headingOf(bob)).toEqual([
      titleOf('wins'),
      allTime(scores.allModes, scores.allLevels),
    ]);
    expect(await rowsOf(bob)).toEqual([['**1st** Bob · 1 win']]);
    expect(await rowsOf(bob, { board: 'wins', mode: 'classic' })).toEqual([[]]);

    for (const [index, person] of [carol, bob, alice].entries()) {
      await solveDaily(table, person, index + 1);
    }
    expect((await headingOf(bob))[0]).toBe(titleOf('daily'));
    expect((await rowsOf(bob))[0].slice(0, 2)).toEqual([
      '**1st** Carol · 3 points from 1 day · ✨ 1 · 1.00 s',
      '**2nd** Bob · 3 points from 1 day · ✨ 1 · 2.00 s',
    ]);
    expect(await headingOf(bob, { mode: 'keys' })).toEqual([
      titleOf('fastest'),
      allTime(`🔑 ${modes.keys.name}`, games.level(1)),
    ]);

    await table.pass(31 * DAY);
    await contest(table, [alice, bob], { level: 3 });
    await contest(table, [alice, bob], { level: 3, seed: 'unranked' });
    expect((await headingOf(bob))[0]).toBe(titleOf('wins'));
  });

  test('a week or a month leaves out what came before and after it', async () => {
    const table = await setTable({ engine, at: '2027-02-26T09:00:00Z' });
    for (const days of [4, 7, 0]) {
      await contest(table, [table.bob, table.alice]);
      await table.pass(days * DAY);
    }
    for (const [period, wins] of Object.entries({
      week: '1 win',
      last_week: '1 win',
      month: '2 wins',
      last_month: '1 win',
      all: '3 wins',
    })) {
      expect(await rowsOf(table.alice, { period })).toEqual([[expect.stringContaining(wins)]]);
    }
  });

  test('fastest times keep levels apart, and buttons apart from any typing', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    const { message: card } = await alice.command('maze', { level: 3 });
    await table.pass(2 * SECOND);
    const { message: mixed } = await carol.command('move', {
      path: (await table.wayOut(card, carol))[0],
    });
    await table.pressOn(mixed, carol);
    await table.pass(SECOND);
    await table.pressOn((await bob.press(card, 'Play')).message, bob);
    await table.typeToExit(card, alice);
    await contest(table, [alice], { level: 1 });

    expect(await rowsOf(alice, { board: 'fastest', level: 3 })).toEqual([
      [`**1st** ${bob.name} · 3.00 s · ${CLASSIC}`],
      [
        `**1st** ${carol.name} · 2.00 s · ${CLASSIC}`,
        `**2nd** ${alice.name} · 3.00 s · ${CLASSIC}`,
      ],
    ]);
  });

  test('a fastest time names its mode, unless the board has only one', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    await contest(table, [alice, bob], { level: 1 });
    await contest(table, [bob, alice], { level: 1, mode: 'ice' });
    const board = { board: 'fastest', level: 1 };
    expect((await rowsOf(alice, board))[0].toSorted()).toEqual([
      `**1st** ${alice.name} · 1.00 s · ${CLASSIC}`,
      `**1st** ${bob.name} · 1.00 s · ${modeName(ENGLISH, 'ice')}`,
    ]);
    expect(await rowsOf(alice, { ...board, mode: 'ice' })).toEqual([
      [`**1st** ${bob.name} · 1.00 s`, `**2nd** ${alice.name} · 2.00 s`],
    ]);
  });

  test('the daily board adds up medals, and /stats sums a player up', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    let [par, steps] = [0, 0];
    for (const _day of [1, 2]) {
      for (const [person, dithers] of [
        [alice, 0],
        [bob, 1],
      ]) {
        const { message: board } = await person.press(
          (await person.command('daily')).message,
          'Play',
        );
        const way = await table.wayOut(board, person);
        const path = typed([way[0], OPPOSITE[way[0]]]).repeat(dithers) + typed(way);
        await table.pass(4 * SECOND);
        await person.command('move', { path });
        if (person === bob) [par, steps] = [par + way.length, steps + path.length];
      }
      await table.pass(DAY);
    }
    expect(await rowsOf(bob, { board: 'daily' })).toEqual([
      [
        `**1st** ${alice.name} · 6 points from 2 days`,
        `**2nd** ${bob.name} · 4 points from 2 days`,
      ],
    ]);

    const { par: more } = await table.gameOf(await contest(table, [bob, alice], { level: 1 }));
    const { message } = await alice.command('stats', { player: bob });
    expect(message.embeds[0].description.split('\n')).toEqual([
      '3 games · 3 finished · 1 win · ✨ 1 at the first try',
      expect.stringContaining(`${Math.floor((100 * (par + more)) / (steps + more))}%`),
      '',
      '**🥇 Gold 1 · 🥈 Silver 2**',
      '🧩 Classic · Level 1 🥇 1 · Level 3 🥈 1',
      '🧊 Ice · Level 2 🥈 1',
      '',
      '**Daily maze**',
      'Daily streak: 2 days (best 2)',
      '0 days won · 0 weeks won',
      '',
      '**Best times**',
      'Level 1 · 1.00 s typing',
      'Level 3 · 4.00 s typing',
      '🧊 Ice · Level 2 · 4.00 s typing',
    ]);
  });
});

test('pages turn for the caller, who sees their own place on every one', async () => {
  const table = await setTable();
  const crowd = Array.from({ length: 12 }, (_, n) => table.discord.addUser(`Player ${n}`));
  await contest(table, crowd);
  const last = crowd.at(-1);
  const { message: first } = await last.command('leaderboard', { board: 'fastest' });
  expect(textOf(first)).toContain(scores.ownPlace(last.name, 12, 12));
  expect([textOf(first).includes('11th'), labelsOf(first)]).toEqual([false, ['Next']]);

  const { message: theirs } = await table.bob.press(first, 'Next');
  expect([theirs.ephemeral, table.current(first).edits]).toEqual([true, 0]);
  const { message: second } = await last.press(first, 'Next');
  expect([second.id, labelsOf(second)]).toEqual([first.id, ['Previous']]);
  expect(textOf(second)).toContain(`**11th** ${crowd[10].name}`);
});

test('empty standings say how to get on them', async () => {
  const { alice } = await setTable();
  expect(textOf((await alice.command('leaderboard')).message)).toContain(scores.boards.wins.empty);
});

test('a plain leaderboard passes over a board that deleted data has emptied', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await contest(table, [bob, alice]);
  const { message } = await bob.command('privacy');
  await table.pressSlowly(message, bob, 'Delete my data', 'Yes, delete everything');
  expect(await rowsOf(alice)).toEqual([[`**1st** Alice · 2.00 s · ${CLASSIC}`]]);
});

test('a place on finishing is told once, and a later board tells the place so far', async () => {
  const table = await setTable();
  const { placeOnFinishing, placeSoFar } = ENGLISH.board;
  expect((await solveDaily(table, table.alice, 9)).content).toContain(placeOnFinishing(1));
  await solveDaily(table, table.bob, 2);
  const { content } = (await table.alice.command('daily')).message;
  expect(content).toContain(placeSoFar(2));
  expect(content).not.toContain(placeOnFinishing(2));
});

test('a match that is tied on points shows the wins and times that split it', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await alice.command('race', { rounds: 2 });
  await bob.press(card, 'Join');
  await alice.press(card, 'Start');
  await table.pass(5 * SECOND);
  for (const [seconds, ...racers] of [
    [1, alice, bob],
    [2, bob, alice],
  ]) {
    const round = table.posts().at(-1);
    for (const racer of racers) {
      table.skip(seconds * SECOND);
      await table.typeToExit(round, racer);
    }
    await table.pass(23 * SECOND);
  }
  expect(textOf(table.posts().at(-1))).toMatch(
    /Bob · 18 points · 1 win · [\d.]+ s\n2nd Alice · 18 points · 1 win · [\d.]+ s/,
  );
});
