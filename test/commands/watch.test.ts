import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { MAX_WATCHERS } from '../../src/play/replays.js';
import { watchersOf } from '../../src/store/queries/cards.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { gameIdOf, setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { cards, games, refusals, watching } = ENGLISH;

async function race(options) {
  const table = await setTable();
  const { alice, bob } = table;
  const { message } = await alice.command('race', { level: 3, minutes: 30, ...options });
  await bob.press(message, 'Join');
  await alice.press(message, 'Start');
  await table.pass(5 * SECOND);
  const card = table.current(message);
  const watch = async (person) => (await person.press(card, 'Watch')).message;
  return { table, card, watch, board: (await bob.press(card, 'Play')).message };
}

test('the card counts each racer’s moves, and keeps its picture', async () => {
  const { table, card, board } = await race();
  await table.pressOn(board, table.bob, 3, 700);
  await table.pass(4 * SECOND);
  expect(textOf(table.current(card))).toMatch(
    like(`Alice · ${cards.thinking}\n${ANY}Bob · ${games.moves(3)}`),
  );
  expect(table.current(card).attachments).toEqual(card.attachments);
});

test.each(['classic', 'minotaur'])(
  'a watcher’s view of %s keeps up, through a restart, to the end',
  async (mode) => {
    const { table, card, watch, board } = await race({ mode });
    const { alice, bob, carol } = table;
    expect((await watch(bob)).content).toContain(refusals.stillRacing());
    const view = await watch(carol);
    expect(view).toMatchObject({ ephemeral: true, attachments: [{ name: 'race.png' }] });
    await table.restart();
    await table.pressOn(board, bob, 2);
    await table.pass(5 * SECOND);
    expect(textOf(table.current(view))).toContain(`Bob · ${games.moves(2)}`);
    expect(table.current(view).attachments[0].data).not.toEqual(view.attachments[0].data);
    for (const racer of [alice, bob]) await table.typeToExit(card, racer);
    await table.pass(10 * SECOND);
    expect(table.current(view).content).toContain(watching.over);
  },
);

test.each(['fail', 'stall'])(
  'a watcher whose edits %s holds up no other, and catches up',
  async (kind) => {
    const { table, card, watch, board } = await race();
    const { bob, carol, discord, store } = table;
    const unlucky = await watch(carol);
    const [{ token }] = await store.read((db) => watchersOf(db, gameIdOf(card), table.now()));
    const lucky = await watch(discord.addUser('Dan'));
    const fault = discord.faults[kind]({ token });
    let shown = board;
    for (const moves of [1, 2, 3]) {
      shown = await table.pressOn(shown, bob, 1, 5 * SECOND);
      await table.pass(5 * SECOND);
      expect(textOf(table.current(lucky))).toContain(`Bob · ${games.moves(moves)}`);
    }
    expect(textOf(table.current(unlucky))).toContain(`Bob · ${cards.thinking}`);
    fault.clear();
    await discord.until(() => textOf(table.current(unlucky)).includes(`Bob · ${games.moves(3)}`));
    expect(table.takeTrouble().logged).toEqual([]);
  },
);

test('in fog only finishers may watch', async () => {
  const { table, card, watch } = await race({ fog: true });
  expect((await watch(table.carol)).attachments).toEqual([]);
  await table.typeToExit(card, table.alice);
  expect((await watch(table.alice)).attachments).toHaveLength(1);
});

test('watchers are limited, and one whose token has run out makes room', async () => {
  const { table, watch, board } = await race({ level: 1 });
  for (let n = 0; n < MAX_WATCHERS; n++) await watch(table.discord.addUser(`Watcher ${n}`));
  expect((await watch(table.carol)).content).toMatch(like(refusals.tooManyWatchers(ANY)));
  await table.pass(15 * MINUTE);
  await table.pressOn(board, table.bob, 1);
  await table.pass(5 * SECOND);
  expect((await watch(table.carol)).attachments).toHaveLength(1);
});

test('a finisher’s board offers Watch while others race', async () => {
  const { table, board } = await race();
  const done = await table.typeToExit(board, table.bob);
  expect((await table.pressSlowly(done, table.bob, 'Watch')).content).toMatch(
    like(watching.title(ANY)),
  );
});
