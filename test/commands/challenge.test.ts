import { describe, expect, test } from 'vitest';
import { writePuzzleText } from '../../src/files/text/write.js';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { read } from '../files/reading.js';
import { contentsOf } from '../support/contents.js';
import { ENGINES } from '../support/databases.js';
import { attached, PUZZLES, SMALL_MAZE } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { cards, challenges, games, refusals } = ENGLISH;

describe.each(ENGINES)('on %s', (engine) => {
  test('everyone has their own clock, a head-to-head, and the channel a replay at the end', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol, discord } = table;
    const { message: card } = await alice.command('challenge', { player: bob });
    expect([card.attachments, table.takePings()]).toEqual([[], [bob.id]]);
    expect(card.content).not.toMatch(/Par|★/);

    await table.pressOn((await alice.press(card, 'Play')).message, alice, Infinity, 2 * SECOND);
    await table.pass(180 * MINUTE);
    expect(table.current(card).content).toMatch(
      like(challenges.named(`<@${bob.id}>`), cards.toBeat('Alice', ANY)),
    );
    await table.restart();
    await bob.press(card, 'Play');
    table.skip(SECOND);
    expect((await table.typeToExit(card, bob)).content).toMatch(
      like(ENGLISH.board.finished(SECOND), '1st'),
    );
    await discord.until(() => bob.messages().at(-1).attachments[0]?.name === 'replay.gif');
    expect(bob.messages().at(-1)).toMatchObject({ ephemeral: true });
    expect(bob.messages().at(-1).attachments[0].description).toMatch(/Bob.*Alice/);

    await table.pass(SECOND);
    expect(table.posts().at(-1).content).toMatch(
      like(`${challenges.duel.won('Bob')}\nBob · 1.00 s\nAlice · ${ANY}.00 s`),
    );
    expect(table.takePings()).toEqual([alice.id]);

    await table.pass(DAY);
    expect(table.current(card).content).toContain(cards.wonWith('Bob', '1.00 s'));
    expect(table.current(card).attachments).toHaveLength(1);
    expect(table.posts().at(-1).attachments[0].name).toBe('replay.gif');
    expect(
      (await carol.press(card, { customId: card.buttons[0].customId })).message.content,
    ).toMatch(like(refusals.closed(ANY)));
  });

  test('of an opponent who never plays, only the id is kept, until the challenge closes', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    const stored = async () => JSON.stringify(await contentsOf(table.store));
    await alice.command('challenge', { player: bob });
    expect(table.takePings()).toEqual([bob.id]);
    expect(await stored()).toContain(bob.id);
    expect(await stored()).not.toContain(bob.name);
    await table.pass(DAY + 5 * SECOND);
    expect(await stored()).not.toContain(bob.id);
    expect(table.takePings()).toEqual([alice.id]);
  });
});

test('only Play starts the attempt, and nothing is shown before it is over', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await alice.command('challenge', { mode: 'ice' });
  for (const person of [alice, bob]) {
    for (const [name, options] of [['board'], ['move', { path: 'r' }], ['solve'], ['hint']]) {
      expect((await person.command(name, options)).message.attachments).toEqual([]);
    }
  }
  table.skip(MINUTE);
  const { message: board } = await alice.press(card, 'Play');
  table.skip(5 * SECOND);
  expect((await table.typeToExit(board, alice)).content).toContain(
    ENGLISH.board.finished(5 * SECOND),
  );
  expect((await alice.command('solve')).message).toMatchObject({
    ephemeral: true,
    attachments: [{}],
  });
  await table.pass(5 * SECOND);
  expect(table.current(card).content).toMatch(
    like(cards.toBeat('Alice', cards.movesIn(ANY, 5 * SECOND))),
  );
});

test('a finished private maze can be put to the channel, once, with its run to beat', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: board } = await alice.command('maze', { seed: 'mine', private: true });
  table.skip(7 * SECOND);
  const done = await table.typeToExit(board, alice);
  const card = await table.pressSlowly(done, alice, 'Challenge the channel');
  expect(card.content).toMatch(like(games.unranked, cards.toBeat('Alice', '7.00 s')));
  expect(card.content).not.toContain('mine');
  expect((await table.gameOf(card)).maze).toEqual((await table.gameOf(board)).maze);
  expect((await table.pressSlowly(done, alice, 'Challenge the channel')).content).toMatch(
    like(refusals.alreadyChallenged(ANY)),
  );
  expect(labelsOf((await bob.press(card, 'Play')).message)).toContain('Give up');
});

test('an open maze offers finishers its replay at once, and tells a latecomer their own time', async () => {
  const table = await setTable();
  const { alice, bob, carol } = table;
  const { message: card } = await alice.command('maze', { file: attached(SMALL_MAZE) });
  await table.typeToExit(card, alice);
  await table.pass(3 * MINUTE);
  expect(labelsOf(table.current(card))).not.toContain('Replay');
  await bob.press(card, 'Play');
  table.skip(SECOND);
  expect((await table.typeToExit(card, bob)).content).toMatch(
    like('3:01.00', ENGLISH.board.sinceOpening(SECOND), ENGLISH.board.tryChallenge),
  );
  await table.pass(5 * SECOND);
  const { message: replay } = await alice.press(table.current(card), 'Replay');
  expect(replay).toMatchObject({ ephemeral: true, attachments: [{ name: 'replay.gif' }] });
  expect(textOf((await carol.press(table.current(card), 'Replay')).message)).toMatch(
    like(refusals.notFinished(ANY)),
  );
});

async function deleteData(table, person) {
  const { message } = await person.command('privacy');
  return table.pressSlowly(message, person, 'Delete my data', 'Yes, delete everything');
}

test('an opponent who deletes their data before playing keeps their attempt', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await alice.command('challenge', { player: bob });
  table.takePings();
  expect((await deleteData(table, bob)).content).toBe(ENGLISH.privacy.deleted);
  expect(await table.runOf(card, bob)).toBeNull();
  expect((await table.pressSlowly(card, bob, 'Play')).content).toContain(games.steps(0));
});

test('the replay of a challenge whose players are all gone promises no later one', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await alice.command('challenge');
  await table.typeToExit((await bob.press(card, 'Play')).message, bob);
  await deleteData(table, bob);
  await table.pass(DAY + 5 * SECOND);
  const { message } = await alice.press(table.current(card), 'Replay');
  expect(message.content).toMatch(like(refusals.logPruned(ANY)));
});

test('where the fewest moves win, the podium gives the moves', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await alice.command('challenge', { mode: 'ice', level: 1 });
  await table.pressOn((await bob.press(card, 'Play')).message, bob, Infinity, SECOND);
  await table.pass(DAY + 5 * SECOND);
  const { par } = await table.gameOf(card);
  expect(table.posts().at(-1).attachments[0].description).toContain(`Bob, ${games.moves(par)}.`);
});

test('a mode’s card says that the fewest moves win before anyone has played', async () => {
  const { alice } = await setTable();
  const says = [];
  for (const mode of ['ice', 'classic']) {
    says.push(
      textOf((await alice.command('challenge', { mode })).message).includes(cards.fewestMovesWin),
    );
  }
  expect(says).toEqual([true, false]);
});

describe('the challenger is told once how a duel ended', () => {
  const { duel } = challenges;
  const ways = {
    finishes: (table, board, person) => table.typeToExit(board, person),
    givesUp: (table, board, person) => table.pressSlowly(board, person, 'Give up', 'Give up'),
    stalls: () => {},
  };

  test.each([
    ['finishes', 'givesUp', 'at once', duel.won('Alice')],
    ['givesUp', 'givesUp', 'at once', duel.unsolved],
    ['finishes', 'stalls', 'at the close', duel.won('Alice')],
    [
      'staysAway',
      'finishes',
      'at the close',
      `${duel.won('Bob')}\nBob · 0.00 s\nAlice · ${duel.didNotPlay}`,
    ],
    ['finishes', 'staysAway', 'at the close', duel.unanswered],
  ])('when one %s and the other %s: %s', async (hers, his, when, told) => {
    const table = await setTable();
    const { alice, bob, carol } = table;
    const { message: card } = await alice.command('challenge', { player: bob });
    table.takePings();
    for (const [person, way] of [
      [carol, 'finishes'],
      [bob, his],
      [alice, hers],
    ]) {
      if (way !== 'staysAway')
        await ways[way](table, (await person.press(card, 'Play')).message, person);
    }
    const results = () => table.posts().filter(({ content }) => content.includes(`<@${alice.id}>`));
    await table.restart();
    await table.pass(MINUTE);
    expect(results()).toHaveLength(when === 'at once' ? 1 : 0);
    await table.pass(DAY);
    expect(results().map(textOf)).toEqual([expect.stringContaining(told)]);
    expect(table.takePings()).toEqual([alice.id]);
  });

  test('unless they have deleted their data', async () => {
    const table = await setTable();
    const { alice, bob } = table;
    const { message: card } = await alice.command('challenge', { player: bob });
    table.takePings();
    await table.typeToExit((await alice.press(card, 'Play')).message, alice);
    await deleteData(table, alice);
    await table.typeToExit((await bob.press(card, 'Play')).message, bob);
    await table.pass(DAY + MINUTE);
    expect(table.takePings()).toEqual([]);
  });

  test('through a token, where the bot cannot post', async () => {
    const table = await setTable();
    const [alice, bob] = [table.alice, table.bob].map((it) =>
      it.in(table.discord.places.userInstalled),
    );
    const { message: card } = await alice.command('challenge', { player: bob });
    for (const person of [alice, bob]) {
      table.skip(60 * MINUTE);
      await person.press(card, 'Play');
      await table.discord.until(() => person.messages().at(-1).ephemeral);
      await table.typeToExit(card, person);
    }
    await table.pass(5 * SECOND);
    expect(table.posts(alice).at(-1).content).toContain(duel.won('Alice'));
    expect(table.takePings()).toEqual([bob.id, alice.id]);
  });
});

describe('a challenge on a drawing', () => {
  const file = attached(writePuzzleText(read(PUZZLES.crates)));

  test('bears its author’s name, and the author takes no place', async () => {
    const table = await setTable();
    const { alice, bob, discord } = table;
    const { message: card, followUps } = await alice.command('challenge', { file, player: bob });
    expect(card.content).toMatch(like(games.unranked, challenges.author('Alice')));
    expect([card.attachments, /Par|★/.test(card.content)]).toEqual([[], false]);
    expect(await discord.until(() => followUps[0])).toMatchObject({
      ephemeral: true,
      content: expect.stringMatching(like(challenges.yours, '★', games.par(7))),
    });
    expect(await alice.command('solve', { file })).toMatchObject({
      message: { ephemeral: true, attachments: [{ name: 'solution.png' }] },
    });

    for (const person of [alice, bob]) {
      await person.press(card, 'Play');
      table.skip(10 * SECOND);
      await table.typeToExit(card, person);
    }
    await discord.until(() => bob.messages().at(-1).attachments[0]?.name === 'replay.gif');
    await table.pass(DAY + MINUTE);
    const places = [await table.runOf(card, alice), await table.runOf(card, bob)];
    expect(places.map(({ place }) => place)).toEqual([null, 1]);
    expect(table.current(card).content).toContain(challenges.author('Alice'));
    expect(table.takePings()).toEqual([bob.id]);
  });

  test('with no way out is not set, and only its author is told', async () => {
    const table = await setTable();
    const stuck = attached('+---+---+---+\n| S   C   G |\n+---+---+---+');
    const { message } = await table.alice.command('challenge', { file: stuck });
    expect(message.content).toContain(ENGLISH.solutions.noRoute('`maze.txt`'));
    expect(table.posts()).toEqual([]);
  });

  test('can be tried beforehand, with nobody else seeing', async () => {
    const table = await setTable();
    const { message } = await table.alice.command('solve', { file, private: true });
    expect(message.content).toMatch(like('★', games.par(7)));
    expect(table.posts()).toEqual([]);
  });
});
