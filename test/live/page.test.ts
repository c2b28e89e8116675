// The live page in Chromium, against the real bot.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { MODES } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import * as JAPANESE from '../../src/text/ja/index.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { hasBrowser, launchBrowser, openPage } from '../support/browser.js';
import { PROJECT } from '../support/cli.js';
import { effort } from '../support/effort.js';
import { arrowsOut, phone, pressKeys } from '../support/hands.js';
import { ARROWS, attached, PUZZLES, SMALL_MAZE } from '../support/routes.js';
import { linkOn, setTable } from '../support/table.js';
import { robotOn, swipe, touch } from './touch.js';

const { page: words, buttons, games, boardText, pictures, playerPictures } = ENGLISH;
const BUILT = join(PROJECT, 'dist', 'src', 'live', 'page');
const PATIENTLY = { timeout: 30 * SECOND };

/** A test in a browser costs seconds, so `npm test` runs the main ones and `.ci/run` runs all. */
const detail = test.runIf(effort({ quick: false, thorough: true }));

const plain = (sentence: string): string => sentence.replace(/\*\*|`/g, '');
const shows = (page: Page, id: string, text: string) =>
  page.locator(`#${id}`, { hasText: plain(text) }).waitFor();
const isSaved = (page: Page) => page.locator('#saving[data-state=saved]').waitFor();
const isOut = (page: Page) => shows(page, 'result', pictures.board.finishedTitle);
const standsAt = (page: Page, row: number, col: number) =>
  shows(page, 'said', boardText.position({ row, col }));
const entriesOf = ({ log }) => log.replace(/\d+:/g, '');

test('with its font and its largest language, the page is at most 150 kB compressed', () => {
  const sizeOf = (name: string): number => gzipSync(readFileSync(join(BUILT, name))).length;
  const languages = LANGUAGES.map(({ language }) => `${language.code}.js`);
  const shared = readdirSync(BUILT).filter((name) => !languages.includes(name));
  const size = shared.reduce((sum, name) => sum + sizeOf(name), Math.max(...languages.map(sizeOf)));
  expect(size).toBeLessThanOrEqual(150_000);
  expect(readFileSync(join(BUILT, 'main.js'), 'utf8')).not.toContain(words.swipe);
});

describe.runIf(hasBrowser)('the live page', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  const SMALL = { file: attached(SMALL_MAZE) };

  async function play(maze: object, device?: BrowserContextOptions) {
    const table = await setTable({ live: true });
    const { message: board } = await table.alice.command('maze', { ...maze, private: true });
    const page = await openPage(browser, linkOn(board), device);
    await isSaved(page);
    const stored = () => table.runOf(board, table.alice);
    return { table, board, page, stored, game: await table.gameOf(board) };
  }

  detail(
    'shows a leg’s sentence, and then a rated puzzle’s tries, its change and the next',
    async () => {
      const { alice, ...table } = await setTable({ live: true });
      const { puzzles, journey } = ENGLISH;
      const { message: leg } = await alice.command('puzzle', { mode: 'ice' });
      const page = await openPage(browser, linkOn(leg));
      await shows(page, 'guide', journey.ideas.slide);
      const game = await table.gameOf(
        await table.pressSlowly(leg, alice, puzzles.skip, puzzles.skip),
      );
      await page.reload();
      await shows(page, 'clock', puzzles.ofTried(4 * game.par));
      await pressKeys(page, arrowsOut(game));
      await shows(page, 'result', puzzles.outcomes.win);
      await page.getByRole('button', { name: puzzles.next }).click();
      await shows(page, 'title', puzzles.ratedTitle(2));
    },
  );

  test('marks the journey’s end, tells what wins a rated maze, and takes no try at it offline', async () => {
    const table = await setTable({ live: true });
    const { alice } = table;
    const { puzzles, journey } = ENGLISH;
    const ask = async () => (await alice.command('puzzle', { mode: 'classic' })).message;
    await table.typeToExit(await ask(), alice);
    const lastLeg = await ask();
    const page = await openPage(browser, linkOn(lastLeg));
    await isSaved(page);
    await pressKeys(page, arrowsOut(await table.gameOf(lastLeg)));
    await shows(page, 'result', journey.endOfMode);
    await page.getByRole('button', { name: puzzles.next }).click();
    await shows(page, 'guide', puzzles.winInPar);

    const board = await ask();
    const way = arrowsOut(await table.gameOf(board));
    await table.stop();
    await shows(page, 'note', words.waitToPlay);
    await pressKeys(page, [way[0], 'Backspace']);
    await table.start();
    await isSaved(page);
    expect(await table.runOf(board, alice)).toMatchObject({ tried: 0 });
    await pressKeys(page, [...way.slice(0, -1), 'KeyR', ...way.slice(0, -1)]);
    await shows(page, 'note', puzzles.onlyADraw);
  });

  test.each(effort({ quick: MODES.slice(-1), thorough: MODES }))(
    'plays %s from keys that outrun the robot, to a gold medal and the next level',
    async (mode) => {
      const { page, game, stored } = await play({ mode, level: 2, seed: 'keys' });
      await pressKeys(page, arrowsOut(game));
      await shows(page, 'result', playerPictures.stats.results.gold);
      expect(await stored()).toMatchObject({ state: 'finished', steps: game.par, input: 'live' });

      await page.getByRole('button', { name: buttons.nextLevel }).click();
      await shows(page, 'title', games.level(3));
      await page.getByRole('button', { name: boardText.undoButton }).waitFor();
    },
  );

  test.each([
    [320, 568],
    ...effort({
      quick: [],
      thorough: [
        [390, 720],
        [568, 320],
      ],
    }),
  ])('at %i by %i is played by touch, and shows a catch and its undoing', async (width, height) => {
    const file = attached(PUZZLES.minotaur, 'maze.json');
    const { page, game, stored } = await play({ file }, phone(width, height));
    const boxes = await page
      .locator('#board, #buttons button, #guide')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    for (const { left, top, right, bottom } of boxes) {
      expect([left >= 0, top >= 0, right <= width, bottom <= height]).not.toContain(false);
    }
    expect(Math.min(boxes[0].width, boxes[0].height)).toBeGreaterThan(
      0.85 * Math.min(width, height),
    );

    await swipe(page, 'right');
    await swipe(page, 'up');
    await shows(page, 'note', boardText.caught);
    await page.locator('#restart').tap();
    for (const move of arrowsOut(game)) await swipe(page, move);
    await isOut(page);
    await isSaved(page);
    expect(entriesOf(await stored())).toMatch(/\^ W R R R U$/);
  });

  detail(
    'follows a finger that drags the robot, one step at a time and not through walls',
    async () => {
      const { page, stored } = await play(SMALL, { ...phone(390, 720), reducedMotion: 'reduce' });
      await expect.poll(() => robotOn(page), PATIENTLY).not.toBeNull();
      const { x, y } = await robotOn(page);
      const cell = 390 / 4.9;
      const through = (...cells: number[][]) =>
        cells.map(([row, col]) => ({ x: x + col * cell, y: y + row * cell }));
      await touch(page, through([0, 0], [1, 0], [0, 1], [0, 2], [0, 3], [1, 2]));
      await standsAt(page, 1, 2);
      await isSaved(page);
      expect(entriesOf(await stored())).toBe('R R D');
    },
  );

  detail('paints the robot between two cells, unless motion is reduced', async () => {
    const { page } = await play(SMALL);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + SECOND);
    const placeAfter = async (ms: number, ...keys: string[]): Promise<number> => {
      await pressKeys(page, keys);
      await page.clock.runFor(ms);
      return (await robotOn(page)).x;
    };
    const start = await placeAfter(100);
    const [between, end] = [await placeAfter(32, 'right'), await placeAfter(500)];
    expect([between > start, between < end]).toEqual([true, true]);
    expect(await placeAfter(16, 'z')).toBe(start);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await placeAfter(16, 'd')).toBe(end);
  });

  detail('says when there is no way out, and marks only a first try as one', async () => {
    const { page, game } = await play({ mode: 'ice', level: 1, seed: 's2' });
    await pressKeys(page, ['up']);
    await shows(page, 'note', boardText.noWayOut);
    await pressKeys(page, ['z', ...arrowsOut(game)]);
    await shows(page, 'result', playerPictures.stats.results.gold);
    expect(await page.locator('#result').innerText()).not.toContain(games.firstTry);
  });

  detail('offers another try after a finish over par', async () => {
    const { page, game } = await play({ file: attached(PUZZLES.crates, 'maze.json') });
    await pressKeys(page, ['right', 'left', ...arrowsOut(game)]);
    await shows(page, 'result', games.firstTry);
    await page.getByRole('button', { name: buttons.tryAgain }).click();
    await standsAt(page, 0, 0);
  });

  test('keeps the keys that are pressed in fog until the way is known', async () => {
    const { page, game, stored } = await play({ level: 2, seed: 'fog', fog: true });
    await shows(page, 'said', pictures.board.exits(0, []));
    await pressKeys(page, arrowsOut(game));
    await isOut(page);
    await isSaved(page);
    expect(await stored()).toMatchObject({ state: 'finished', steps: game.par });
  });

  test('plays on while the bot is away, says so, and then saves each move once', async () => {
    const { page, table, stored } = await play(SMALL);
    await pressKeys(page, ['right']);
    await isSaved(page);
    await table.stop();
    await shows(page, 'note', words.keepPlaying);
    await pressKeys(page, ['down', 'Backspace', 'Shift+ArrowRight']);
    await standsAt(page, 0, 2);
    await table.start();
    await isSaved(page);
    expect(entriesOf(await stored())).toBe('R DLDR < R');
  });

  detail('sends a batch again if its answer is lost, and it counts once', async () => {
    const table = await setTable({ live: true });
    const { message: board } = await table.alice.command('maze', { ...SMALL, private: true });
    const page = await openPage(browser, 'about:blank');
    let lost = 0;
    await page.routeWebSocket(/socket/, (near) => {
      near.connectToServer().onMessage((message) => {
        if (JSON.parse(`${message}`).type === 'saved' && lost++ === 0) near.close();
        else near.send(message);
      });
    });
    await page.goto(linkOn(board));
    await isSaved(page);
    await pressKeys(page, ['right', 'Shift+ArrowRight']);
    await standsAt(page, 0, 2);
    await isSaved(page);
    expect([lost, entriesOf(await table.runOf(board, table.alice))]).toEqual([2, 'R R']);
  });

  test('follows a second tab and the buttons in Discord', async () => {
    const { page, table, board, stored } = await play(SMALL);
    await table.alice.press(board, ARROWS.right);
    await standsAt(page, 0, 1);
    const second = await openPage(browser, linkOn(board));
    await standsAt(second, 0, 1);
    await pressKeys(second, ['Shift+ArrowRight']);
    await standsAt(page, 0, 2);
    await pressKeys(page, ['down']);
    await standsAt(second, 1, 2);
    expect(entriesOf(await stored())).toBe('R R D');
  });

  detail('keeps the robot in view in the largest maze, and zooms by a pinch', async () => {
    const side = 201;
    const wall = '#'.repeat(side);
    const rows = [
      wall,
      `#S${'.'.repeat(side - 3)}#`,
      ...Array(side - 4).fill(`${wall.slice(2)}.#`),
    ];
    const file = attached([...rows, `#G${'.'.repeat(side - 4)}.#`, wall].join('\n'));
    const { page } = await play({ file }, { ...phone(390, 720), reducedMotion: 'reduce' });
    await pressKeys(page, Array(30).fill('Shift+ArrowRight'));
    await standsAt(page, 1, 31);
    const { x, y, width } = await robotOn(page);
    const spread = (way: number) => [20, 40].map((far) => ({ x: x + way * far, y: y + 30 }));
    await touch(page, spread(-1), spread(1));
    await expect
      .poll(async () => (await robotOn(page))?.width, PATIENTLY)
      .toBeGreaterThan(1.7 * width);
  });

  detail('speaks the player’s language, and fetches no other', async () => {
    const table = await setTable({ live: true });
    const player = table.discord.addUser('Aiko', { locale: 'ja' });
    const { message } = await player.command('maze', { private: true });
    const page = await openPage(browser, linkOn(message), { locale: 'de' });
    await shows(page, 'saving', JAPANESE.page.saved);
    expect(await page.locator('html').getAttribute('lang')).toBe('ja');
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    expect(fetched.filter((path) => path.endsWith('.js'))).toEqual(['/main.js', '/ja.js']);
  });

  detail('says what to do about a link that is altered or has expired', async () => {
    const { page, table, board } = await play(SMALL);
    await page.goto(`${linkOn(board)}x`);
    await shows(page, 'cover', words.goodbyes.badLink);
    table.skip(30 * DAY);
    await page.goto(linkOn(board));
    await shows(page, 'cover', words.goodbyes.linkExpired);
  });

  detail('says that time is up, and where to go next', async () => {
    const table = await setTable({ live: true });
    const { message: card } = await table.alice.command('race', { level: 1, minutes: 1 });
    const { message: joined } = await table.bob.press(card, buttons.join);
    await table.alice.press(card, buttons.start);
    await table.pass(5 * SECOND);
    const page = await openPage(browser, linkOn(joined));
    await page.locator('#controls').waitFor();
    await table.pass(2 * MINUTE);
    await shows(page, 'result', ENGLISH.board.closed);
    await shows(page, 'result', words.backToDiscord);
  });

  detail('shows a watcher the racer whom they choose, as that racer moves', async () => {
    const table = await setTable({ live: true });
    const { alice, bob, carol } = table;
    const { message: card } = await alice.command('race', SMALL);
    await bob.press(card, buttons.join);
    await alice.press(card, buttons.start);
    await table.pass(5 * SECOND);
    const { message: view } = await carol.press(table.current(card), buttons.watch);
    const page = await openPage(browser, linkOn(view));
    await page.locator('.racer[aria-pressed=false]', { hasText: 'Bob' }).click();
    await page.locator('.racer[aria-pressed=true]', { hasText: 'Bob' }).waitFor();
    const { message: board } = await bob.press(table.current(card), buttons.play);
    // Both racers are gold, so the gold spreads as they part.
    const goldWidth = async () => (await robotOn(page)).width;
    const together = await goldWidth();
    await table.pressOn(board, bob, 2);
    await expect.poll(goldWidth, PATIENTLY).toBeGreaterThan(2 * together);
  });

  detail('asks before giving up, and then offers another maze', async () => {
    const { page, stored } = await play({ level: 1 });
    await page.locator('#ask').click();
    await page.locator('#give-up').dblclick();
    await shows(page, 'result', ENGLISH.board.gaveUp);
    expect((await stored()).state).toBe('gaveUp');
    await page.keyboard.press('Enter');
    await page.locator('#controls').waitFor();
  });

  detail.each(['daily', 'challenge'])('plays a %s from its card to a gold medal', async (name) => {
    const table = await setTable({ live: true });
    const { message: card } = await table.alice.command(name);
    const { message: board } = await table.alice.press(card, buttons.play);
    const page = await openPage(browser, linkOn(board), phone(320, 568));
    await isSaved(page);
    await pressKeys(page, arrowsOut(await table.gameOf(board)));
    await shows(page, 'result', playerPictures.stats.results.gold);
    expect(await table.runOf(board, table.alice)).toMatchObject({
      state: 'finished',
      input: 'live',
    });
  });

  test('follows a race from its lobby to its second round, and a finisher sees the others', async () => {
    const table = await setTable({ live: true });
    const name = '<b>Eve</b>';
    const [host, guest] = [table.alice, table.discord.addUser(name)];
    const { message: card } = await host.command('race', { level: 1, rounds: 2 });
    const { message: joined } = await guest.press(card, buttons.join);
    const page = await openPage(browser, linkOn(joined));
    await shows(page, 'cover', words.lobby);
    await shows(page, 'racers', name);

    await host.press(card, buttons.start);
    await page.locator('.countdown').waitFor();
    await table.pass(5 * SECOND);
    await isSaved(page);
    await pressKeys(page, arrowsOut(await table.gameOf(card)));
    await isOut(page);
    await page.locator('.racer[aria-pressed=true]', { hasText: 'Alice' }).waitFor();

    const { message: board } = await host.press(table.current(card), buttons.play);
    const canvas = () => page.locator('#board').evaluate((it: HTMLCanvasElement) => it.toDataURL());
    const before = await canvas();
    await table.pressOn(board, host, 1);
    await shows(page, 'racers', games.moves(1));
    await expect.poll(canvas, PATIENTLY).not.toBe(before);

    await table.typeToExit(card, host);
    await table.pass(5 * SECOND);
    await shows(page, 'standings', ENGLISH.races.pointsSoFar);
    await table.pass(20 * SECOND);
    await page.locator('#controls').waitFor();
  });
});
