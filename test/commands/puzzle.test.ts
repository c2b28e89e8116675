import { describe, expect, test } from 'vitest';
import { writePuzzleText } from '../../src/files/text/write.js';
import { NEWCOMER } from '../../src/game/rating.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { JOURNEY } from '../../src/journey/journey.js';
import { expireServers } from '../../src/play/records/personal-data.js';
import type { Message } from '../../src/playground/stand-in.js';
import { findPuzzler, ratingCurve } from '../../src/store/queries/puzzlers.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { openPage } from '../support/live.js';
import { attached } from '../support/routes.js';
import { gameIdOf, labelsOf, linkOn, setTable, type Table, textOf } from '../support/table.js';

const { puzzles, buttons, journey, games } = ENGLISH;

const ask = async (person, name, options?) => (await person.command(name, options)).message;
const recordOf = ({ store }: Table, { id }) => store.read((db) => findPuzzler(db, id));

/** Alice, with her first rated puzzle open. Ice is quick to make. */
async function inIce(options = {}) {
  const table = await setTable(options);
  const { alice } = table;
  const leg = await ask(alice, 'puzzle', { mode: 'ice' });
  const board = await table.pressSlowly(leg, alice, puzzles.skip, puzzles.skip);
  table.skip(SECOND);
  return { table, alice, board };
}

describe('the journey', () => {
  test('a newcomer goes through every leg, unrated, and then comes to a rated puzzle', async () => {
    const table = await setTable();
    const { alice } = table;
    let board = await ask(alice, 'puzzle');
    for (const [index, { id }] of JOURNEY.entries()) {
      expect(board.ephemeral).toBe(true);
      expect(textOf(board)).toContain(puzzles.legTitle(index + 1, JOURNEY.length));
      expect(textOf(board)).toContain(journey.ideas[id]);
      const done = await table.typeToExit(board, alice);
      expect(textOf(done).includes(journey.end)).toBe(index === JOURNEY.length - 1);
      board = await table.pressSlowly(done, alice, puzzles.next);
    }
    expect(board.content).toContain(puzzles.ratedTitle(1));
    const legs = Object.fromEntries(JOURNEY.map(({ id }) => [id, 'solved']));
    expect(await recordOf(table, alice)).toMatchObject({ ...NEWCOMER, legs });
  });

  test('hints and the solution are free, and a text board has the sentence too', async () => {
    const table = await setTable();
    const { alice } = table;
    const [first, second] = JOURNEY.filter(({ pieces }) => pieces.mode === 'minotaur');
    const board = await ask(alice, 'puzzle', { mode: 'minotaur' });
    expect(textOf(await ask(alice, 'hint'))).toContain(ENGLISH.board.hint('').trim());
    await ask(alice, 'solve');
    expect((await ask(alice, 'board', { text: true })).content).toContain(journey.ideas[first.id]);
    const done = await table.typeToExit(board, alice);
    expect(done.content).toContain(games.medals.gold);
    const next = await table.pressSlowly(done, alice, puzzles.next);
    expect(next.content).toContain(journey.ideas[second.id]);
  });

  test('the end of one mode’s legs is not called the journey’s, whose count goes on from there', async () => {
    const table = await setTable();
    const { alice } = table;
    const { mode } = JOURNEY.at(-1).pieces;
    const legs = JOURNEY.filter(({ pieces }) => pieces.mode === mode);
    let done: Message;
    for (const _ of legs)
      done = await table.typeToExit(await ask(alice, 'puzzle', { mode }), alice);
    expect(done.content).not.toContain(journey.end);
    expect(done.content).toContain(journey.endOfMode);
    const next = await ask(alice, 'puzzle');
    expect(next.content).toContain(puzzles.legTitle(legs.length + 1, JOURNEY.length));
  });

  test('a leg says at once that there is no way out', async () => {
    const table = await setTable();
    const board = await ask(table.alice, 'puzzle', { mode: 'crates' });
    const { message } = await table.alice.command('move', { path: 'RD' });
    expect(await table.wayOut(board, table.alice)).toBeUndefined();
    expect(textOf(message)).toContain(ENGLISH.board.noWayOut);
  });

  test('a finish over par leads on, and not into a practice game that has no Next', async () => {
    const table = await setTable();
    const board = await ask(table.alice, 'puzzle');
    await ask(table.alice, 'move', { path: 'RL' });
    const done = await table.typeToExit(board, table.alice);
    expect(labelsOf(done)).toEqual([puzzles.next, buttons.review, buttons.solution]);
  });

  test('a finished daily leads to the puzzles, also once they have been tried', async () => {
    const table = await setTable();
    const { alice } = table;
    await ask(alice, 'puzzle');
    const board = await table.pressSlowly(await ask(alice, 'daily'), alice, buttons.play);
    expect(labelsOf(await table.typeToExit(board, alice))).toContain(puzzles.begin);
  });

  test('skipping in one mode leaves the other modes’ legs, and an old Skip does nothing', async () => {
    const { table, alice, board } = await inIce();
    expect(await table.gameOf(board)).toMatchObject({ kind: 'rated', pieces: { mode: 'ice' } });
    const { series } = await recordOf(table, alice);
    for (const id of [`${series}-1`, gameIdOf(board)]) {
      table.skip(SECOND);
      const { message } = await alice.press(board, { customId: `skip:${id}` });
      expect(gameIdOf(message)).toBe(gameIdOf(board));
    }
    await table.typeToExit(board, alice);
    expect(textOf(await ask(alice, 'puzzle'))).toContain(journey.ideas[JOURNEY[0].id]);
  });
});

test('a server where only /puzzle is played is in use, and expires when that stops', async () => {
  const table = await setTable();
  async function expired() {
    const servers = [];
    for await (const { server } of expireServers(table.store, table.now() - DAY))
      servers.push(server);
    return servers;
  }
  await ask(table.alice, 'maze', { private: true });
  table.skip(2 * DAY);
  const places = [table.alice.place, table.discord.places.elsewhere];
  for (const place of places) await ask(table.alice.in(place), 'puzzle');
  expect(await expired()).toEqual([]);
  table.skip(2 * DAY);
  expect((await expired()).sort()).toEqual(places.map(({ server }) => server.id).sort());
  expect(await expired()).toEqual([]);
});

describe('a rated puzzle', () => {
  /** Tries the first move of the way out, and takes it back. */
  async function waste(table: Table, board, tries: number) {
    const [move] = await table.wayOut(board, table.alice);
    const page = await openPage(linkOn(board));
    for (let left = tries; left > 0; left -= 50) {
      await page.play(Array(Math.min(left, 50)).fill([move, 'undo']).flat());
    }
  }

  test.each([
    ['win', 0],
    ['draw', 1],
  ])('gold is a %s with %i tries over the limit that the board shows', async (outcome, over) => {
    const { table, alice, board } = await inIce({ live: true });
    const { par } = await table.gameOf(board);
    expect(textOf(board)).toContain(puzzles.winWithin(4 * par, 0));
    expect(textOf(board)).not.toContain(ENGLISH.board.tryingIsFree);
    await waste(table, board, 3 * par + over);
    const done = await table.typeToExit(board, alice);
    const { rating } = await recordOf(table, alice);
    expect(done.content).toContain(games.medals.gold);
    expect(done.content).toContain(puzzles.outcomes[outcome]);
    expect(done.content).toContain(
      `${Math.round(rating)}? (${over ? '−' : '+'}${Math.abs(Math.round(rating) - 1500)})`,
    );
    expect(labelsOf(done)[0]).toMatch(/^Next/);
    expect(labelsOf(done)).not.toContain(buttons.challenge);
  });

  test.each(['hint', 'solve'])(
    '/%s loses at once, and finishing after it changes nothing',
    async (name) => {
      const { table, alice, board } = await inIce();
      expect(textOf(await ask(alice.in('dm'), name))).toContain(puzzles.outcomes.loss);
      const record = await recordOf(table, alice);
      expect(record.rating).toBeLessThan(NEWCOMER.rating);
      await ask(alice, name);
      expect((await table.typeToExit(board, alice)).content).toContain(puzzles.outcomes.loss);
      expect(await recordOf(table, alice)).toEqual(record);
    },
  );

  test('giving up warns of the loss, and Next keeps to the mode with a fresh puzzle', async () => {
    const { table, alice, board } = await inIce();
    const first = await table.gameOf(board);
    const asked = await table.pressSlowly(board, alice, buttons.giveUp);
    expect(asked.content).toContain(puzzles.giveUpQuestion);
    const lost = await table.pressSlowly(asked, alice, buttons.giveUp);
    expect(lost.content).toContain(puzzles.outcomes.loss);
    const next = await table.gameOf(await table.pressSlowly(lost, alice, puzzles.next));
    expect(next.pieces.mode).toBe('ice');
    expect(next.level).toBeLessThan(first.level);
    expect(next.seed).not.toBe(first.seed);
    expect(gameIdOf(await table.pressSlowly(lost, alice, puzzles.next))).toBe(next.id);
  });

  test('there is no escape by time, place, mode, restart or expiry, and its seed is secret', async () => {
    const { table, alice, board } = await inIce();
    const { id, seed } = await table.gameOf(board);
    await table.pass(400 * DAY);
    await table.restart();
    for await (const _ of expireServers(table.store, table.now()));
    const elsewhere = alice.in('dm');
    const again = await ask(elsewhere, 'puzzle', { mode: 'keys' });
    expect(gameIdOf(again)).toBe(id);
    expect(textOf(again)).toContain(puzzles.thisOneFirst('§').split('§')[0]);
    for (const action of ['review', 'practise', 'challenge', 'carving']) {
      table.skip(SECOND);
      const { message } = await elsewhere.press(again, { customId: `${action}:${id}` });
      expect(message.attachments).toEqual([]);
    }
    expect(textOf(again)).not.toContain(seed);

    const done = await table.typeToExit(again, alice);
    expect(done.content).toContain(puzzles.outcomes.win);
    const next = await table.gameOf(await table.pressSlowly(done, alice, puzzles.next));
    expect(next.pieces.mode).toBe('keys');
  });

  test('a copy of it cannot be played, and solving one elsewhere is the same loss', async () => {
    const { table, alice, board } = await inIce();
    const file = attached(writePuzzleText(await table.gameOf(board)));
    expect((await ask(alice.in('dm'), 'maze', { file })).attachments).toEqual([]);
    expect(textOf(await ask(alice.in('dm'), 'solve', { file }))).toContain(puzzles.outcomes.loss);
    expect((await recordOf(table, alice)).rated).toBe(1);
  });

  test('a hint meant for a newer maze in the channel does not cost the puzzle', async () => {
    const { table, alice } = await inIce();
    const other = table.discord.places.games;
    const card = await ask(table.bob.in(other), 'maze');
    expect(gameIdOf(await ask(alice.in(other), 'hint'))).toBe(gameIdOf(card));
    expect((await recordOf(table, alice)).rated).toBe(0);
  });

  test('a player’s first one has its terms under the picture, where a phone shows them', async () => {
    const { table, alice, board } = await inIce();
    expect(board.embeds[0]?.description).toContain(puzzles.stakes);
    const done = await table.typeToExit(board, alice);
    expect((await table.pressSlowly(done, alice, puzzles.next)).embeds).toEqual([]);
  });

  test('a command does not spend a puzzle that was left long ago', async () => {
    const { table, alice } = await inIce();
    await table.restart(8 * DAY);
    for (const [name, options] of [['hint'], ['solve'], ['move', { path: 'U' }]]) {
      expect((await ask(alice.in('dm'), name, options)).content).toBe(ENGLISH.refusals.noMaze());
    }
    expect((await recordOf(table, alice)).rated).toBe(0);
  });

  test('it is nobody else’s to open, and in no server’s records', async () => {
    const { table, alice, board } = await inIce();
    const help = await ask(table.bob, 'help');
    const { message } = await table.bob.press(help, { customId: `play:${gameIdOf(board)}` });
    expect(message.attachments).toEqual([]);
    await table.typeToExit(board, alice);
    const fastest = await ask(table.bob, 'leaderboard', { board: 'fastest' });
    expect(textOf(fastest)).not.toContain(alice.name);
    const stats = await ask(table.bob, 'stats', { player: alice });
    expect(textOf(stats)).toContain(ENGLISH.scores.rated(1));
    expect(textOf(stats)).not.toContain(ENGLISH.scores.games(0));
  });

  test('the live page shows the change, and goes on to one next puzzle with the same link', async () => {
    const { table, alice, board } = await inIce({ live: true });
    const [page, tab] = [await openPage(linkOn(board)), await openPage(linkOn(board))];
    const done = await page.play(await table.wayOut(board, alice));
    const { rating } = await recordOf(table, alice);
    expect(done).toMatchObject({
      offers: ['next'],
      result: { ratingChange: { outcome: 'win', after: { rating } } },
    });
    const views = await Promise.all([page.choose('next'), tab.choose('next')]);
    const id = gameIdOf(await ask(alice.in('dm'), 'puzzle'));
    expect(id).not.toBe(gameIdOf(board));
    expect(views).toMatchObject(Array(2).fill({ canMove: true, game: { id } }));
  });

  test('the export has the journey and each change, and a deletion leaves a newcomer', async () => {
    const { table, alice, board } = await inIce();
    await table.typeToExit(board, alice);
    const privacy = await ask(alice, 'privacy');
    expect(textOf(privacy)).toContain(puzzles.stored);
    const { attachments } = await table.pressSlowly(privacy, alice, buttons.exportData);
    const record = await recordOf(table, alice);
    expect(JSON.parse(String(attachments[0].data))).toMatchObject({
      puzzles: [record],
      ratingChanges: [{ outcome: 'win', before: NEWCOMER.rating, after: record.rating }],
    });

    await table.pressSlowly(privacy, alice, buttons.deleteData, buttons.confirmDelete);
    expect(await recordOf(table, alice)).toBeNull();
    expect(await table.store.read((db) => ratingCurve(db, alice.id, 9))).toEqual([]);
    expect(await table.gameOf(board)).toBeNull();
    expect(textOf(await ask(alice, 'puzzle'))).toContain(journey.ideas[JOURNEY[0].id]);
  });
});
