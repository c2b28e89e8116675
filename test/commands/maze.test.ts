import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { generateMaze } from '../../src/maze/generate.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { RULE_MODES } from '../support/modes.js';
import { typed } from '../support/routes.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { cards, games, refusals } = ENGLISH;

describe.each(ENGINES)('an open maze on %s', (engine) => {
  test('announces the first to the exit, then lists finishers in order', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    const { message: card } = await alice.command('maze', { level: 2 });
    expect(card).toMatchObject({ ephemeral: false, attachments: [{ name: 'maze.png' }] });
    const { par } = await table.gameOf(card);

    await table.pass(4 * SECOND);
    const { message: board } = await bob.press(card, 'Play');
    expect(board.ephemeral).toBe(true);
    await carol.press(card, 'Play');
    const finished = await table.pressOn(board, bob);
    expect(finished.id).toBe(board.id);
    expect(finished.content).toContain(ENGLISH.board.finished(4 * SECOND));
    expect(labelsOf(finished)).toEqual([
      'Review',
      'Solution',
      ENGLISH.journey.beginButton,
      'Another maze',
      'Next level',
      ...RULE_MODES.map((mode) => ENGLISH.modes[mode].name),
    ]);

    await table.pass(2900);
    expect(table.current(card).content).not.toContain('🏆');
    await table.pass(100);
    expect(table.current(card).content).toContain(cards.winner(bob.name, 4 * SECOND));

    await table.pass(MINUTE);
    await table.typeToExit(card, alice);
    await table.pass(5 * SECOND);
    expect(table.current(card).embeds[0].description.split('\n')).toEqual([
      `**1st** ${bob.name} · 4.00 s · ${games.steps(par)} · ${cards.inputs.buttons}`,
      `**2nd** ${alice.name} · 1:07.00 · ${games.steps(par)} · ${cards.inputs.typing}`,
      `🏃 ${carol.name} · ${cards.running}`,
    ]);
    expect(table.current(card).attachments).toEqual(card.attachments);
  });

  test('the earlier timestamp wins even when it is handled second', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    const { message: card } = await alice.command('maze');
    const path = typed(await table.wayOut(card, alice));
    table.skip(10 * SECOND);
    const earlier = bob.prepare.command('move', { path });
    table.skip(5);
    await alice.command('move', { path });
    await table.pass(2 * SECOND);
    await earlier.deliver();
    await table.pass(5 * SECOND);
    expect(table.current(card).content).toContain(`🏆 ${bob.name}`);
    expect((await table.runOf(card, alice)).place).toBe(2);
  });

  test('old buttons work after a restart, long past their token', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    const { message: card } = await alice.command('maze', { level: 3 });
    const board = await table.pressOn((await bob.press(card, 'Play')).message, bob, 2);
    await table.restart(HOUR);
    expect((await table.pressOn(board, bob)).content).toContain(ENGLISH.board.finished(HOUR));
    await table.pass(5 * SECOND);
    expect(table.current(card).content).toContain(`🏆 ${bob.name}`);
  });

  test('closes a day after the last touch, and then posts a replay', async () => {
    const table = await setTable({ engine });
    const { alice, bob } = table;
    const { message: card } = await alice.command('maze');
    await table.typeToExit(card, alice);
    await table.pass(10 * HOUR);
    const board = await table.pressOn((await bob.press(card, 'Play')).message, bob, 1);
    await table.pass(DAY - 1);
    expect(labelsOf(table.current(card))).toContain('Play');
    await table.pass(1);

    const { seed } = await table.gameOf(card);
    expect(card.content).not.toContain(seed);
    expect(table.current(card).content).toContain(seed);
    expect(table.posts().at(-1).attachments[0].name).toBe('replay.gif');
    expect((await table.pressOn(board, bob, 1)).content).toContain(ENGLISH.board.closed);
    expect((await bob.command('move', { path: 'r' })).message.content).toMatch(
      like(refusals.closed(ANY)),
    );
  });
});

test('a crowd joining makes one edit of the card, and it shows them all', async () => {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze');
  const crowd = Array.from({ length: 20 }, (_, n) => table.discord.addUser(`Player ${n}`));
  for (const person of crowd) {
    await person.press(card, 'Play');
    await table.pass(50);
  }
  await table.pass(5 * SECOND);
  expect(table.current(card).edits).toBe(1);
  for (const { name } of crowd) expect(textOf(table.current(card))).toContain(`${name} ·`);
});

test('the same seed and level give the library’s maze, unranked', async () => {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze', { level: 3, seed: 'garden' });
  expect((await table.gameOf(card)).maze).toEqual(generateMaze({ level: 3, seed: 'garden' }));
  expect(card.content).toContain(games.unranked);
  expect(card.content).toMatch(/Difficulty [★☆]{5} · Par \d+/);
});

test.each([
  [{ rows: 2, cols: 2 }, '2 × 2'],
  [{ rows: 100, cols: 100, algorithm: 'wilson' }, '100 × 100'],
  [{ level: 5, algorithm: 'prim', loops: 40 }, games.loops(40)],
])('%o can be played to the exit', async (options, fact) => {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze', options);
  expect(card.content).toContain(fact);
  expect((await table.typeToExit(card, table.bob)).content).toContain(games.medals.gold);
});

test('a private maze, or one in a DM, is a board with no card', async () => {
  const table = await setTable();
  const inDm = table.alice.in('dm');
  for (const { message } of [
    await table.alice.command('maze', { private: true }),
    await inDm.command('maze'),
  ]) {
    expect(message.ephemeral).toBe(true);
    expect(labelsOf(message)).toContain('Give up');
  }
  await table.pass(MINUTE);
  expect([...table.posts(), ...table.posts(inDm)]).toEqual([]);
});

test('a finished board leads on to the next level', async () => {
  const table = await setTable();
  const { alice } = table;
  const { message: board } = await alice.command('maze', { level: 4, seed: 's', private: true });
  const next = await table.pressSlowly(await table.pressOn(board, alice), alice, 'Next level');
  expect(await table.gameOf(next)).toMatchObject({ level: 5, ranked: true });
  expect(labelsOf(await table.pressOn(next, alice))).not.toContain('Next level');
});

test('installed only by a user, the card is refreshed by whoever presses it', async () => {
  const table = await setTable();
  const [alice, bob] = [table.alice, table.bob].map((it) =>
    it.in(table.discord.places.userInstalled),
  );
  const { message: card } = await alice.command('maze');
  await table.pass(20 * MINUTE);
  await table.typeToExit(card, alice);
  await table.pass(10 * SECOND);
  expect(table.current(card).content).not.toContain('🏆');

  const pressed = await bob.press(card, 'Play');
  expect(table.current(card).content).toContain(`🏆 ${alice.name}`);
  const board = await table.discord.until(() => pressed.followUps[0]);
  expect(board.ephemeral).toBe(true);
  await table.pressOn(board, bob);
  await table.pass(10 * SECOND);
  expect(textOf(table.current(card))).toContain(`**2nd** ${bob.name}`);
});

test('the same /maze delivered twice posts one card', async () => {
  const table = await setTable();
  const command = table.alice.prepare.command('maze');
  await command.deliver();
  await command.deliver();
  await table.discord.until(() => table.discord.rejections.length > 0);
  expect(table.takeTrouble().rejections).toMatchObject([{ rejection: { code: 40060 } }]);
  expect(table.posts()).toHaveLength(1);
  expect(
    await table.store.read((db) => db.selectFrom('games').select('id').execute()),
  ).toHaveLength(1);
});

test('in a channel that the bot cannot see, the card catches up when it is pressed', async () => {
  const table = await setTable();
  const { alice, bob, discord } = table;
  discord.faults.withdrawPermission(alice.place, 'ViewChannel');
  const { message: card } = await alice.command('maze');
  await table.pass(20 * MINUTE);
  await table.typeToExit(card, alice);
  await table.pass(10 * SECOND);
  expect(table.takeTrouble().rejections).toHaveLength(1);

  const { followUps } = await bob.press(card, 'Play');
  await table.pressOn(await discord.until(() => followUps[0]), bob);
  await table.pass(10 * SECOND);
  expect(textOf(table.current(card))).toContain(`**2nd** ${bob.name}`);
});

test('a card that a server forces to be private becomes the board, and stays so', async () => {
  const table = await setTable();
  const alice = table.alice.in(table.discord.places.userInstalled);
  table.discord.world.closedToExternalApps.add(alice.place);
  const { message: card } = await alice.command('maze');
  const { message: board } = await alice.press(card, 'Play');
  await table.pass(10 * SECOND);
  expect([board.id, labelsOf(table.current(board))]).toEqual([card.id, labelsOf(board)]);
});
