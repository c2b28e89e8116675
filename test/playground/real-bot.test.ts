import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generateMaze } from '../../src/maze/generate.js';
import { type Direction, directionTo, type Maze, passageCount } from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { hasBrowser, launchBrowser, openPage } from '../support/browser.js';
import { MAIN, scratchFolder } from '../support/cli.js';
import { ANY, like } from '../support/wording.js';
import { buttonOn, messageWith, playAs, send } from './controls.js';
import { ALL_PAGE_TESTS, PHONE } from './pages.js';

const ADDRESS = /http:\/\/(127\.0\.0\.1|localhost):\d+(?=\/?\s)/;
const FINISHED_ON_PAGE = like(ENGLISH.board.finished(ANY).replaceAll('**', ''));
const KEYS: Record<Direction, string> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
};

/** Runs `mazebot playground` in that folder until it is killed or the test ends. */
async function runPlayground(cwd: string) {
  const child = spawn(process.execPath, [MAIN, 'playground', '--port', '0'], {
    cwd,
    env: { ...process.env, NO_COLOR: '1' },
  });
  const exited = once(child, 'exit');
  async function kill(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = ADDRESS.exec(output);
        if (address) resolve(address[0]);
      });
    }
    exited.then(() => reject(new Error(`The playground ended early:\n${output}`)), reject);
  });
  return { url, kill };
}

/** An arrow runs to the next junction, so only the start and the junctions take a press. */
function waysOut(maze: Maze): { steps: Direction[]; presses: Direction[] } {
  const route = [...(bfs(maze).route ?? [])];
  const steps = route.slice(1).map((cell, index) => directionTo(maze, route[index], cell));
  const presses = steps.filter((_, index) => index === 0 || passageCount(maze, route[index]) > 2);
  return { steps, presses };
}

const detail = it.runIf(ALL_PAGE_TESTS);

describe.runIf(hasBrowser)('the real bot in the playground', () => {
  detail(
    'welcomes a newcomer on one small screen, and leads to a board that is ready to play',
    async () => {
      const browser = await launchBrowser();
      onTestFinished(() => browser.close());
      const page = await openPage(browser, (await runPlayground(scratchFolder())).url, PHONE);
      await buttonOn(page, 'How to play').waitFor();
      expect(await page.locator('#welcome').innerText()).toMatch(
        /\/puzzle.*\/maze.*\/daily.*\/race.*\/coop.*Shapes.*Post any maze.*lesson/s,
      );
      const scroller = page.locator('#scroller');
      expect(await scroller.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);

      const screen = await scroller.boundingBox();
      const expectOnScreen = (top, bottom) =>
        vi.waitFor(async () => {
          const [first, last] = [await top.boundingBox(), await bottom.boundingBox()];
          expect(Math.round(first.y - screen.y)).toBeGreaterThanOrEqual(0);
          expect(last.y + last.height).toBeLessThanOrEqual(screen.y + screen.height);
        }, 10_000);
      const picture = page.locator('.picture').last();

      await buttonOn(page, 'How to play').tap();
      const inHelp = (name) => page.getByRole('article').getByText(name, { exact: true });
      await expectOnScreen(inHelp('/puzzle'), inHelp('/race'));
      await page.getByRole('button', { name: ENGLISH.puzzles.begin }).tap();
      await expectOnScreen(picture, buttonOn(page, '➡️'));
      await send(page, '/maze mode:minotaur level:1');
      await buttonOn(page, 'Play').tap();
      await expectOnScreen(picture, buttonOn(page, 'Wait'));
    },
  );

  detail('skips to the next morning, whose post pings a player who takes the role', async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await openPage(browser, (await runPlayground(scratchFolder())).url);
    await buttonOn(page, 'Start the journey /puzzle').click();
    await buttonOn(page, '➡️').waitFor();
    await send(page, '/settings daily:classic channel:#general reminder_role:@Reminders');
    await messageWith(page, ENGLISH.settings.title);
    await buttonOn(page, 'Roles and time').click();
    await buttonOn(page, 'Skip a day').click();
    await buttonOn(page, 'Close').click();
    await buttonOn(page, ENGLISH.roles.remindButton).click();
    await buttonOn(page, 'Roles and time').click();
    await page.locator('dt:text("@Reminders") + dd:text("Ada")').waitFor();
    await buttonOn(page, 'Skip a day').click();
    expect(await page.locator('.ping', { hasText: '#3' }).innerText()).toMatch(
      /Ends in.*@Reminders/s,
    );
  });

  it('is played to the exit by two players, with arrow keys and by typing, across a crash', async () => {
    const { steps, presses } = waysOut(generateMaze({ level: 1, seed: 'x' }));
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const folder = scratchFolder();
    const first = await runPlayground(folder);
    const page = await openPage(browser, first.url);

    await send(page, '/maze level:1 seed:x');
    await buttonOn(page, 'Play').click();
    await buttonOn(page, '➡️').waitFor();
    await first.kill();

    await page.goto((await runPlayground(folder)).url);
    await page.locator('#waiting[hidden]').waitFor({ state: 'attached' });
    const loaded = await page
      .locator('.picture img')
      .evaluateAll((images: HTMLImageElement[]) =>
        Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth > 0))),
      );
    expect(loaded, 'the card and the board').toEqual([true, true]);
    for (const direction of presses) await page.keyboard.press(KEYS[direction]);
    expect(await messageWith(page, FINISHED_ON_PAGE)).toContain(ENGLISH.games.steps(steps.length));

    await playAs(page, 'Ben');
    await send(page, `/move path:${steps.join(' ')}`);
    expect(await messageWith(page, FINISHED_ON_PAGE)).toContain('Ben used /move');
    expect(await messageWith(page, /🏆.*Ada.*Ben/s)).toContain('Ada used /maze');
  });
});
