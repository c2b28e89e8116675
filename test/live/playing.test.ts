// The bot's side of the live page, as an honest page uses it.

import { describe, expect, test } from 'vitest';
import { readLog } from '../../src/game/runs/log.js';
import { makePageMove } from '../../src/game/runs/page-moves.js';
import { SECOND } from '../../src/game/time/time.js';
import { predictedGame, unpackPuzzle } from '../../src/live/protocol.js';
import { MODES } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { lettersOf, openPage, playSolo, SMALL, WAY } from '../support/live.js';
import { ARROWS, attached, PUZZLES } from '../support/routes.js';
import { labelsOf, linkOn, setTable, textOf } from '../support/table.js';

test('without a page, a board has no link and a race cannot be live', async () => {
  const { alice } = await setTable();
  expect(linkOn((await alice.command('maze', { private: true })).message)).toBeUndefined();
  const { message } = await alice.command('race', { input: 'live' });
  expect(message.content).toBe(ENGLISH.notices.noLivePage);
});

test.each(MODES)('a page that predicts a game of %s agrees with the bot', async (mode) => {
  const table = await setTable({ live: true });
  const { board, page } = await playSolo(table, { mode, level: 1 });
  const way = await table.wayOut(board, table.alice);
  const game = predictedGame(page.view.game, unpackPuzzle(page.view.puzzle));
  let { run } = page.view;
  table.skip(7 * SECOND);
  for (const move of way) {
    ({ run } = makePageMove(game, run, readLog(game, run.log), { move }, table.now()));
  }
  expect(await page.play(way)).toMatchObject({
    run: { log: run.log, steps: run.steps, state: 'finished', input: 'live' },
    result: { standing: { medal: 'gold', time: 7 * SECOND } },
    saved: way.length,
    canMove: false,
  });
});

describe.each(ENGINES)('on %s', (engine) => {
  test('a player changes between page and buttons, and each sees the other’s moves', async () => {
    const table = await setTable({ engine, live: true });
    const { alice } = table;
    const { board, page } = await playSolo(table, SMALL);
    const pressed = await table.pressSlowly(board, alice, ARROWS.right);
    expect(lettersOf((await page.next()).run)).toBe('R');
    expect(await page.play(['right', 'undo', 'right'])).toMatchObject({
      type: 'saved',
      saved: 3,
      logged: ' 1000:R 1000:< 1000:R',
    });
    // The first press is on a board that is out of date, and only brings it up to date.
    const done = await table.pressSlowly(pressed, alice, ARROWS.right, ARROWS.down, ARROWS.down);
    expect(lettersOf(await table.runOf(done, alice))).toMatch(/^RR<RDD/);
  });

  test('a batch that is sent again counts once, whatever came in between', async () => {
    const table = await setTable({ engine, live: true });
    const { board, link, page } = await playSolo(table, SMALL);
    const batch = page.batchOf(['right']);
    page.send(batch);
    await page.answer();
    const other = await openPage(link);
    await other.play(['left']);
    await table.restart();

    const again = await openPage(link, page.page);
    expect(again.view.saved).toBe(1);
    for (const revision of [batch.revision, again.view.run.revision]) {
      again.send({ ...batch, revision });
      expect(await again.answer()).toMatchObject({ refused: 'stale', saved: 1 });
    }
    expect(lettersOf(await table.runOf(board, table.alice))).toBe('RL');
  });

  test('of two tabs that make the same move at once, one is told to play it again', async () => {
    const table = await setTable({ engine, live: true });
    const { board, link, page } = await playSolo(table, SMALL);
    const tabs = [page, await openPage(link)];
    const answers = await Promise.all(tabs.map((tab) => tab.play(['right'])));
    expect(answers.map(({ saved }) => saved).sort()).toEqual([0, 1]);
    await tabs[answers.findIndex(({ saved }) => saved === 0)].play(['right']);
    expect(lettersOf(await table.runOf(board, table.alice))).toBe('RR');
  });

  test('a finished private game offers the next, once, and its link follows', async () => {
    const table = await setTable({ engine, live: true });
    const { board, link, page } = await playSolo(table, { level: 1 });
    const first = page.view.game.id;
    expect((await page.choose('next')).game.id).toBe(first);
    const { offers } = await page.play(await table.wayOut(board, table.alice));
    expect(offers).toEqual(['next', 'harder']);
    const other = await openPage(link);
    const [one, two] = await Promise.all([page.choose('harder'), other.choose('harder')]);
    expect(one).toMatchObject({ canMove: true, saved: 0, game: { level: 2, ranked: true } });
    expect([two.game.id, (await openPage(link)).view.game.id]).toEqual([one.game.id, one.game.id]);
    expect(await table.gameOf((await table.alice.command('board')).message)).toMatchObject({
      id: one.game.id,
    });
    expect(await page.choose('giveUp')).toMatchObject({ run: { state: 'gaveUp' } });
  });

  test.each(['before', 'after'])(
    'a challenge made %s the next game is apart from it',
    async (when) => {
      const table = await setTable({ engine, live: true });
      const { board, link, page } = await playSolo(table, { level: 1 });
      await page.play(await table.wayOut(board, table.alice));
      const done = (await table.alice.command('board')).message;
      if (when === 'after') await page.choose('next');
      const card = await table.pressSlowly(done, table.alice, ENGLISH.buttons.challenge);
      expect((await table.bob.press(card, 'Play')).message.attachments).toHaveLength(1);
      const again = await openPage(link);
      expect((await again.choose('next')).game).toMatchObject({ kind: 'solo', number: 2 });
    },
  );

  test('live times have a ranking of their own', async () => {
    const table = await setTable({ engine, live: true });
    const { alice, bob } = table;
    const { board, page } = await playSolo(table, { level: 1 });
    await table.pressOn(board, alice, 1);
    await page.next();
    table.skip(2 * SECOND);
    await page.play(await table.wayOut(board, alice));
    await table.typeToExit((await bob.command('maze', { private: true, level: 1 })).message, bob);
    const { embeds } = (await alice.command('leaderboard', { board: 'fastest' })).message;
    const { inputs, playedLive } = ENGLISH.scores;
    expect(embeds.map((it) => [it.title, it.description.match(/\*\* (\w+)/g)])).toEqual([
      [inputs.typing, ['** Bob']],
      [inputs.live, ['** Alice']],
    ]);
    expect(textOf((await alice.command('stats')).message)).toContain(playedLive(2 * SECOND));
  });
});

test('the line that gets out counts, and a finish over par may be tried again', async () => {
  const table = await setTable({ live: true });
  const { page } = await playSolo(table, { file: attached(PUZZLES.minotaur, 'maze.json') });
  const best = ['wait', 'right', 'right', 'right', 'up'];
  expect((await page.play(['wait', ...best])).offers).toContain('retry');
  expect(await page.choose('retry')).toMatchObject({
    game: { kind: 'practice', ranked: false },
    puzzle: page.view.puzzle,
  });
  expect(await page.play(['wait', 'restart', ...best])).toMatchObject({
    result: { standing: { medal: 'gold', isFirstTry: false } },
    offers: ['next'],
  });
});

test('/privacy names the page', async () => {
  const { alice } = await setTable({ live: true });
  expect(textOf((await alice.command('privacy')).message)).toContain(ENGLISH.privacy.live);
});

test('in fog, a page that adds what it is told holds what a new view would', async () => {
  const table = await setTable({ live: true });
  const { board, link, page } = await playSolo(table, { fog: true, level: 2, seed: 'fog' });
  const { maze, seen } = unpackPuzzle(page.view.puzzle);
  const goals = [...maze.goals];
  expect([goals, page.view.game.grade]).toEqual([[], null]);
  for (const move of (await table.wayOut(board, table.alice)).slice(0, -1)) {
    for (const { cell, passages, isGoal } of (await page.play([move])).sighted) {
      [seen[cell], maze.passages[cell]] = [1, passages];
      if (isGoal) goals.push(cell);
    }
  }
  const afresh = unpackPuzzle((await openPage(link)).view.puzzle);
  expect(afresh).toMatchObject({ seen, maze: { ...maze, goals } });
  expect([goals.length, seen.includes(0)]).toEqual([1, true]);
});

test('a daily that is finished on the page gets its card, its streak and Share', async () => {
  const table = await setTable({ live: true });
  const { alice } = table;
  const { message: board } = await alice.press((await alice.command('daily')).message, 'Play');
  const page = await openPage(linkOn(board));
  table.skip(9 * SECOND);
  expect(await page.play(await table.wayOut(board, alice))).toMatchObject({
    result: { streak: 1, placeSoFar: 1 },
    offers: [],
  });
  await table.pass(6 * SECOND);
  expect(table.posts().map(textOf)).toEqual([expect.stringContaining('Alice · 9.00 s')]);
  const { message: result } = await alice.command('board');
  expect(labelsOf(result)).toContain(ENGLISH.buttons.share);
  await alice.press(result, ENGLISH.buttons.share);
  expect(table.posts()).toHaveLength(2);
});

test.each(['maze', 'challenge'])('the card of a %s names a live winner', async (name) => {
  const table = await setTable({ live: true });
  const { message: card } = await table.alice.command(name, name === 'maze' ? SMALL : { level: 1 });
  const page = await openPage(linkOn((await table.bob.press(card, 'Play')).message));
  table.skip(4 * SECOND);
  await page.play(name === 'maze' ? WAY : await table.wayOut(card, table.bob));
  await table.pass(10 * SECOND);
  expect(textOf(table.current(card))).toMatch(/Bob · 4.00 s/);
  expect(table.posts().map(linkOn)).toEqual([undefined]);
});
