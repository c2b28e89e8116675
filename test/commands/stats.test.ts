import { describe, expect, test } from 'vitest';
import { NEWCOMER, SETTLED_AFTER } from '../../src/game/rating.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { JOURNEY } from '../../src/journey/journey.js';
import { OPPOSITE } from '../../src/maze/maze.js';
import { addPuzzler, findPuzzler } from '../../src/store/queries/puzzlers.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { typed } from '../support/routes.js';
import { labelsOf, setTable, type Table, textOf } from '../support/table.js';

const { scores, games, puzzles, buttons } = ENGLISH;

const ask = async (person, name, options?) => (await person.command(name, options)).message;
const saidBy = (message) => [textOf(message), message.attachments[0].description];

/** Each dither is a step there and back. */
async function solo(table: Table, person, options = {}, dithers = 0) {
  table.skip(20 * SECOND);
  const board = await ask(person, 'maze', { private: true, level: 1, ...options });
  const way = await table.wayOut(board, person);
  table.skip(20 * SECOND);
  return ask(person, 'move', {
    path: typed([way[0], OPPOSITE[way[0]]]).repeat(dithers) + typed(way),
  });
}

describe.each(ENGINES)('on %s', (engine) => {
  test('a player’s own record has the medals of all their play, and only they see it', async () => {
    const table = await setTable({ engine });
    const { alice } = table;
    await solo(table, alice);
    await solo(table, alice.in('dm'), { seed: 'mine' });
    await solo(table, alice.in(table.discord.places.elsewhere), { mode: 'ice' });
    await solo(table, alice, { level: 3 }, 1);
    await solo(table, alice, { level: 2 }, 200);
    await solo(table, alice, { level: undefined, rows: 4, cols: 4 });
    await ask(alice, 'maze', { private: true, level: 1 });
    await ask(alice, 'hint');
    await table.typeToExit(await ask(alice, 'board'), alice);

    const own = await ask(alice, 'stats');
    expect([own.ephemeral, labelsOf(own)]).toEqual([true, [puzzles.begin, buttons.share]]);
    expect(textOf(own)).toContain(
      '**🥇 Gold 4 · 🥈 Silver 1**\n🧩 Classic · Level 1 🥇 2 · Level 3 🥈 1 · Other 🥇 1\n🧊 Ice · Level 1 🥇 1\n',
    );
    expect(textOf(own)).not.toContain(scores.streak(0, 0));
    const inDm = await ask(alice.in('dm'), 'stats');
    expect([inDm.embeds, labelsOf(inDm)]).toEqual([own.embeds, [puzzles.begin]]);
  });

  test('a channel sees the rating and the results there, whatever is played elsewhere', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    await solo(table, alice);
    const leg = await table.typeToExit(await ask(alice, 'puzzle', { mode: 'ice' }), alice);
    await table.typeToExit(
      await table.pressSlowly(leg, alice, puzzles.next, puzzles.skip, puzzles.skip),
      alice,
    );
    const rating = Math.round((await table.store.read((db) => findPuzzler(db, alice.id))).rating);
    const before = await ask(bob, 'stats', { player: alice });
    expect(textOf(before)).toContain(puzzles.rating(`${rating}`));
    expect(textOf(before)).toContain(`${scores.games(1)} ·`);

    await solo(table, alice.in('dm'));
    await solo(table, alice.in(table.discord.places.elsewhere), { mode: 'keys' });
    await table.typeToExit(await ask(alice.in('dm'), 'puzzle', { mode: 'twins' }), alice.in('dm'));
    const own = await ask(alice, 'stats');
    expect(textOf(own)).toContain(scores.journey(2, JOURNEY.length));
    expect(own.attachments[0].description).toContain(
      ENGLISH.playerPictures.stats.curve(NEWCOMER.rating, rating, 1),
    );
    for (const shown of [
      await ask(bob, 'stats', { player: alice }),
      await ask(alice, 'stats', { player: alice }),
      await table.pressSlowly(own, alice, buttons.share),
    ]) {
      expect([shown.ephemeral, ...saidBy(shown)]).toEqual([false, ...saidBy(before)]);
      expect(shown.attachments[0].data).toEqual(before.attachments[0].data);
    }
  });

  test('the rating board has those who have played here and whose rating has settled', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol, discord } = table;
    const [dave, erin, fay] = ['Dave', 'Erin', 'Fay'].map((name) => discord.addUser(name));
    const board = async () => textOf(await ask(carol, 'leaderboard', { board: 'rating' }));
    expect(await board()).toContain(scores.boards.rating.empty);

    const puzzlers = [
      [alice, 1600.4, SETTLED_AFTER],
      [bob, 1599.6, 40],
      [carol, 1900, SETTLED_AFTER - 1],
      [dave.in(discord.places.elsewhere), 2000, 40],
      [erin, 1700, 20],
      [fay, 2100, 20],
    ];
    for (const [person, rating, rated] of puzzlers) {
      const puzzler = {
        ...NEWCOMER,
        playerId: person.id,
        series: person.id,
        keepsTo: null,
        legs: {},
        rating,
        rated,
      };
      await table.store.transaction((tx) => addPuzzler(tx, puzzler));
      await ask(person, 'maze', { private: true });
    }
    await ask(alice, 'moderate', { action: 'exclude', player: fay });
    const { score } = scores.boards.rating;
    expect(await board()).toContain(
      `**1st** Erin · ${score(1700, 20)}\n**2nd** Alice · ${score(1600, 15)}\n` +
        `**2nd** Bob · ${score(1600, 40)}\n\n${scores.absent('Carol')}`,
    );
  });
});

test('a medal in fog that has yet to lift is on no shelf', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await table.typeToExit(await ask(alice, 'maze', { fog: true, level: 1 }), alice);
  expect(saidBy(await ask(bob, 'stats', { player: alice })).join()).not.toContain('Gold');
  await table.pass(2 * DAY);
  expect(textOf(await ask(bob, 'stats', { player: alice }))).toContain(`${games.medals.gold} 1`);
});

test('an excluded player’s results leave that server’s view of them, and their other medals stay', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await solo(table, bob);
  await solo(table, bob.in('dm'));
  await ask(alice, 'moderate', { action: 'exclude', player: bob });
  await table.pass(SECOND);
  expect((await ask(alice, 'stats', { player: bob })).content).toBe(scores.neverPlayed('Bob'));
  expect(textOf(await ask(bob, 'stats'))).toContain(`${games.medals.gold} 1`);
});

test('someone who has done nothing is shown where to begin', async () => {
  const { alice, bob } = await setTable();
  const [own, theirs] = [await ask(alice, 'stats'), await ask(alice, 'stats', { player: bob })];
  expect([own.content, theirs.content]).toEqual([scores.nothingYet, scores.neverPlayed('Bob')]);
  expect(textOf((await alice.press(own, puzzles.begin)).message)).toContain(
    ENGLISH.journey.ideas[JOURNEY[0].id],
  );
});

test('a finished maze leads to the journey, until the player has set out', async () => {
  const table = await setTable();
  const { alice } = table;
  const { beginButton, invitation, ideas } = ENGLISH.journey;
  const finished = await table.typeToExit(await ask(alice, 'maze', { level: 1 }), alice);
  expect(finished.content).toContain(invitation);
  expect(textOf(await table.pressSlowly(finished, alice, beginButton))).toContain(
    ideas[JOURNEY[0].id],
  );
  const later = await solo(table, alice);
  expect([later.content.includes(invitation), labelsOf(later).includes(beginButton)]).toEqual([
    false,
    false,
  ]);
});
