import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it, vi } from 'vitest';
import { hasBrowser } from '../support/browser.js';
import { articleWith, buttonOn, composerOn, messageWith, playAs, send } from './controls.js';
import { ALL_PAGE_TESTS, PHONE, usePages } from './pages.js';

const PHOTO = createCanvas(300, 200).toBuffer('image/jpeg');

async function attach(page, name, buffer) {
  const chosen = page.waitForEvent('filechooser');
  await buttonOn(page, 'Attach a file').click();
  await (await chosen).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function useApp(page, part, name) {
  await articleWith(page, part).getByRole('button', { name: 'Apps' }).tap();
  await page.getByRole('dialog', { name: 'Apps' }).getByRole('button', { name }).tap();
}

describe.runIf(hasBrowser && ALL_PAGE_TESTS)('the playground on a phone', () => {
  const { open, openBoard } = usePages();

  it('keeps a board under the thumb and the keys while others post', async () => {
    const { page, openTab } = await openBoard(PHONE);
    const ben = await openTab('player=Ben');
    const arrow = articleWith(page, 'Only you').getByRole('button', { name: '➡️' });
    const before = await arrow.boundingBox();
    await send(ben, '/maze level:4');
    await messageWith(page, 'Level 4');
    await send(ben, '/share');
    await messageWith(page, 'Keys: [shared]');
    expect((await arrow.boundingBox()).y).toBeCloseTo(before.y, -0.5);

    await page.keyboard.press('ArrowRight');
    expect(await messageWith(page, /Keys: \[\w*R\]/)).toContain('Only you');
    await buttonOn(page, 'Go to new messages').tap();
    await buttonOn(page, 'Go to new messages').waitFor({ state: 'hidden' });
    expect((await arrow.boundingBox()).y).toBeLessThan(0);
  });

  it('shows the whole of a slow answer that grows below a board', async () => {
    const { page, bot } = await openBoard(PHONE);
    await send(page, '/think');
    await messageWith(page, 'mazebot is thinking');
    await vi.waitFor(() => expect(bot.finishThinking).toBeDefined(), { timeout: 60_000 });
    await bot.finishThinking?.();
    const answer = await articleWith(page, 'Thought').boundingBox();
    const screen = await page.locator('#scroller').boundingBox();
    expect(answer.y + answer.height).toBeLessThanOrEqual(screen.y + screen.height + 1);
  });

  it('posts text and files, which a message command then reads', async () => {
    const { page } = await open(PHONE);
    await composerOn(page).fill('S.');
    await page.keyboard.press('Enter');
    await page.keyboard.type('.G');
    await buttonOn(page, 'Send').tap();
    expect(await messageWith(page, '.G')).toMatch(/^A\s+Ada(?!.*APP)/s);
    await playAs(page, 'Ben');
    await useApp(page, '.G', 'Quote');
    expect(await messageWith(page, 'Quoted')).toMatch(/Ben used Quote.*"S\.\\n\.G"/s);

    await attach(page, 'photo.jpg', PHOTO);
    await send(page, 'Try this');
    expect(await page.getByAltText('photo.jpg').getAttribute('width')).toBe('300');
    await useApp(page, 'Try this', 'Quote');
    expect(await messageWith(page, '"Try this"')).toContain(`photo.jpg of ${PHOTO.length} bytes`);

    await attach(page, 'not a picture.png', Buffer.from('S G'));
    await buttonOn(page, 'Send').tap();
    expect(await messageWith(page, 'not a picture.png')).toContain('3 bytes');
  });

  it('hands back a message that cannot be sent, with its file', async () => {
    const { page } = await open(PHONE);
    await attach(page, 'maze.txt', Buffer.from('S G'));
    for (const [line, problem] of [
      ['x'.repeat(2001), 'at most 2000 characters'],
      ['/maze', 'Remove maze.txt'],
    ]) {
      await send(page, line);
      await page.getByRole('alert').getByText(problem).waitFor();
      expect(await composerOn(page).inputValue()).toBe(line);
    }
    await buttonOn(page, 'Remove').tap();
    await buttonOn(page, 'Send').tap();
    expect(await messageWith(page, 'Level')).toContain('Ada used /maze');
  });

  it('opens a picture by itself within its policy', async () => {
    const { page } = await open(PHONE);
    await send(page, '/maze');
    const opened = page.waitForEvent('popup');
    await page.getByAltText('A blank maze').tap();
    const tab = await opened;
    await tab.waitForLoadState();
    // The browser's own styles for a picture, which the page's policy would block.
    expect(await tab.evaluate(() => getComputedStyle(document.body).margin)).toBe('0px');
  });

  it('gives each player a language of their own', async () => {
    const { page } = await open(PHONE);
    const language = page.locator('#language');
    const locales = await language
      .locator('option')
      .evaluateAll((all) => all.map((it) => it.value));
    expect(locales).toEqual(['en-US', 'es-ES', 'pt-BR', 'fr', 'de', 'ja']);
    await language.selectOption('Deutsch');
    await send(page, '/language');
    await useApp(page, 'You read de', 'Zitieren');
    await composerOn(page).fill('/th');
    await page.getByRole('option', { name: 'Nachdenken' }).waitFor();

    await playAs(page, 'Ben');
    await send(page, '/language');
    expect(await messageWith(page, /Ben used/)).toContain('You read en-US');
    await playAs(page, 'Ada');
    expect(await language.inputValue()).toBe('de');
  });

  it('shows a mention as an unknown user, unless it pings or names the reader', async () => {
    const { page } = await open(PHONE);
    await send(page, '/mention player:Ben');
    expect(await messageWith(page, 'Named')).toContain('Named @unknown-user');
    await send(page, '/mention player:Cleo ping:true');
    expect(await messageWith(page, 'Pinged')).toContain('Pinged @Cleo');
    await playAs(page, 'Ben');
    expect(await messageWith(page, 'Named')).toContain('Named @Ben');
  });
});
