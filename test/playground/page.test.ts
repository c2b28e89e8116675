import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { de } from '../../src/playground/page/words/de.js';
import { startPlayground } from '../../src/playground/playground.js';
import { hasBrowser } from '../support/browser.js';
import { buttonOn, composerOn, messageWith, playAs, send } from './controls.js';
import { ALL_PAGE_TESTS, PHONE, usePages } from './pages.js';

const detail = it.runIf(ALL_PAGE_TESTS);

describe.runIf(hasBrowser)('the playground page', () => {
  const { open, openBoard } = usePages();

  it('starts a maze from its empty state, and shows the embed and its picture', async () => {
    const { page } = await open();
    expect(await page.locator('#welcome button:visible').allInnerTexts()).toEqual([
      'Start a maze\n/maze',
      'Post a maze',
    ]);
    await buttonOn(page, 'Start a maze /maze').click();
    expect(await messageWith(page, 'Level 2')).toMatch(/Ada used \/maze.*Started by @Ada/s);
    const width = await page
      .getByAltText('A blank maze')
      .evaluate(async (image: HTMLImageElement) => {
        await image.decode();
        return image.naturalWidth;
      });
    expect(width).toBe(600);
    await buttonOn(page, '/maze').click();
    expect(await composerOn(page).inputValue()).toBe('/maze ');
  });

  it('presses arrows for keys in order, skipping a disabled one', async () => {
    const { page } = await openBoard();
    for (const key of ['Right', 'Up', 'Down', 'Down', 'Left'])
      await page.keyboard.press(`Arrow${key}`);
    expect(await messageWith(page, 'Keys: [RDDL]')).toContain('Only you can see this');
  });

  detail('does not pass keys on to an older board when the newest is finished', async () => {
    const { page } = await openBoard();
    await buttonOn(page, 'Play').click();
    await page.getByText('Keys: []').nth(1).waitFor();
    for (let count = 0; count < 3; count++) await page.keyboard.press('ArrowLeft');
    await messageWith(page, 'Finished');
    await send(page, '/say settled');
    await messageWith(page, 'settled');
    expect(await messageWith(page, 'Keys:')).toContain('Keys: []');
  });

  detail('leaves arrow keys to a line that is being typed', async () => {
    const { page } = await openBoard();
    await composerOn(page).fill('/say a');
    await page.keyboard.press('ArrowLeft');
    await composerOn(page).fill('');
    await page.keyboard.press('ArrowRight');
    expect(await messageWith(page, /Keys: \[\w+\]/)).toContain('[R]');
  });

  detail('keeps the focus on a button through an update', async () => {
    const { page } = await openBoard();
    await buttonOn(page, '➡️').press('Enter');
    await messageWith(page, 'Keys: [R]');
    await page.keyboard.press('Enter');
    expect(await messageWith(page, 'Keys: [RR]')).toContain('(edited)');
  });

  detail('shows each player their own board, until they dismiss it', async () => {
    const { page } = await openBoard();
    await playAs(page, 'Ben');
    expect(await page.getByRole('article').count()).toBe(1);
    await buttonOn(page, 'Play').click();
    await messageWith(page, 'Keys: []');
    await page.keyboard.press('ArrowDown');
    await messageWith(page, 'Keys: [D]');
    await playAs(page, 'Ada');
    await messageWith(page, 'Keys: []');
    await buttonOn(page, 'Dismiss message').click();
    await page.getByText('Keys:').waitFor({ state: 'detached' });
    expect(await page.getByRole('article').count()).toBe(1);
  });

  detail('updates live from another tab, and keeps places apart', async () => {
    const { page, openTab } = await open();
    const other = await openTab('player=Cleo&place=games');
    await send(other, '/say hello');
    await messageWith(other, 'hello');
    expect(await page.getByRole('article').count()).toBe(0);
    await buttonOn(page, '# games').click();
    await messageWith(page, 'hello');
    await send(other, '/say again');
    expect(await messageWith(page, 'again')).toContain('Cleo used /say');
  });

  detail('builds a command from its menus with the keyboard alone', async () => {
    const { page } = await open();
    async function pick(typed: string, suggestion: string): Promise<void> {
      await page.keyboard.type(typed);
      await page
        .getByRole('listbox')
        .getByRole('option')
        .first()
        .filter({ hasText: suggestion })
        .waitFor();
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('/');
    await pick('e', '/echo');
    await pick('s', 'solver');
    await pick('', 'Breadth first');
    await pick('z', 'zone');
    await pick('Rom', 'Europe/Rome');
    await pick('fog:t', 'true');
    await pick('player:cl', '@Cleo');
    await pick('channel:ga', '#games');
    await page.keyboard.press('Enter');
    expect(await messageWith(page, 'Got')).toContain(
      'Got solver=bfs zone=Europe/Rome fog=true player=Cleo channel=games',
    );
  });

  detail('attaches a file, and downloads one', async () => {
    const { page } = await open();
    await composerOn(page).fill('/echo ');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('option', { name: 'file' }).click(),
    ]);
    await chooser.setFiles({
      name: 'my maze.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('S G'),
    });
    await buttonOn(page, 'Send').click();
    expect(await messageWith(page, 'Got')).toContain('file=my maze.txt');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'copy.txt' }).click(),
    ]);
    expect(await text(await download.createReadStream())).toBe('S G');
  });

  detail('explains a line that cannot be sent, and hands it back', async () => {
    const { page } = await open();
    await send(page, '/maze level:9');
    await page.getByRole('alert').getByText('“level” must be at most 5.').waitFor();
    expect(await composerOn(page).inputValue()).toBe('/maze level:9');
  });

  detail('shows a modal with the text to correct, and submits it', async () => {
    const { page } = await openBoard();
    await buttonOn(page, 'Type').click();
    const dialog = page.getByRole('dialog', { name: 'Type a route' });
    expect(await dialog.getByRole('textbox', { name: 'Route As in r2 d3' }).inputValue()).toBe(
      'r2 x',
    );
    await page.keyboard.press('Backspace');
    await page.keyboard.type('d3');
    await page.keyboard.press('Enter');
    expect(await messageWith(page, 'Typed')).toContain('Typed r2 d3');
    await dialog.waitFor({ state: 'hidden' });
  });

  detail('shows the bot thinking until its answer comes', async () => {
    const { page, bot } = await open();
    await send(page, '/think');
    await messageWith(page, 'mazebot is thinking');
    await vi.waitFor(() => expect(bot.finishThinking).toBeDefined(), { timeout: 60_000 });
    await bot.finishThinking?.();
    expect(await messageWith(page, 'Thought')).not.toContain('thinking');
  });

  it('shows HTML as text, and hides a spoiler until it is pressed', async () => {
    const { page } = await open();
    const html = '<img src=x onerror=alert(1)><b>hi</b>';
    await send(page, `/say ${html} ||secret||`);
    expect(await messageWith(page, html)).not.toContain('secret');
    await buttonOn(page, 'Reveal spoiler').click();
    expect(await messageWith(page, html)).toContain('secret');
  });

  detail('keeps a relative time up to date', async () => {
    const { page } = await open();
    const at = Date.UTC(2040, 0, 1);
    await page.clock.setFixedTime(at - 30_000);
    await send(page, `/say Ends <t:${at / 1000}:R>`);
    await messageWith(page, 'Ends in 30 seconds');
    await page.clock.setFixedTime(at + 120_000);
    expect(await messageWith(page, 'ago')).toContain('Ends 2 minutes ago');
  });

  detail('follows the player’s language in its times, its form and its lang', async () => {
    const { page } = await openBoard();
    await page.clock.setFixedTime(Date.UTC(2040, 0, 1) - 19 * 3_600_000);
    await send(page, `/say <t:${Date.UTC(2040, 0, 1) / 1000}:R>`);
    await messageWith(page, 'in 19 hours');
    for (const [locale, when, cancel] of [
      ['es-ES', 'dentro de 19 horas', 'Cancelar'],
      ['pt-BR', 'em 19 horas', 'Cancelar'],
      ['fr', 'dans 19 heures', 'Annuler'],
      ['de', 'in 19 Stunden', 'Abbrechen'],
      ['ja', '19 時間後', 'キャンセル'],
    ]) {
      await page.locator('#language').selectOption(locale);
      await messageWith(page, when);
      expect(await page.locator('html').getAttribute('lang')).toBe(locale);
      await buttonOn(page, 'Type').click();
      await buttonOn(page, cancel).click();
    }
  });

  detail('has its labels, its notes and its help with typing in that language too', async () => {
    const { page } = await open(PHONE);
    await page.locator('#language').selectOption('de');
    await page.locator('#welcome').getByText(de.places.general).waitFor();
    await page.getByRole('button', { name: de.showCommands }).click();
    await page.locator('#menu').getByText(de.commands).waitFor();
    await page.getByRole('textbox', { name: de.line }).fill('/say text:a text:b');
    await page.getByRole('button', { name: de.send }).click();
    await page.getByRole('alert').getByText(de.givenTwice('text')).waitFor();
  });

  it('on a phone, takes Enter for a new row of a message, but sends a command', async () => {
    const { page } = await open(PHONE);
    await composerOn(page).pressSequentially('#S#\n#E#');
    expect(await composerOn(page).inputValue()).toBe('#S#\n#E#');
    await composerOn(page).fill('/say sent');
    await page.keyboard.press('Enter');
    await messageWith(page, 'sent');
    expect(await page.getByRole('article').count()).toBe(1);
  });

  detail('attaches a file that is dropped on it', async () => {
    const { page } = await open();
    const dataTransfer = await page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File(['S G'], 'dropped.txt'));
      return dragged;
    });
    await page.dispatchEvent('#scroller', 'drop', { dataTransfer });
    await buttonOn(page, 'Send').click();
    expect(await messageWith(page, 'dropped.txt')).toContain('3 bytes');
  });

  detail('fits a row of five buttons into 320 pixels, and switches place there', async () => {
    const { page } = await openBoard(PHONE);
    const [first, last] = await Promise.all(
      ['⬅️', 'Type'].map((it) => buttonOn(page, it).boundingBox()),
    );
    expect(last?.y).toBe(first?.y);
    const overflows = await page.locator('html, #scroller').evaluateAll((nodes) => {
      return nodes.map((node) => node.scrollWidth - node.clientWidth);
    });
    expect(overflows).toEqual([0, 0]);
    await page.getByRole('combobox', { name: 'Place' }).selectOption('dm');
    await buttonOn(page, 'Start a maze /maze').waitFor();
  });

  detail("follows the system's theme, then remembers a choice", async () => {
    const { page } = await open({ colorScheme: 'dark' });
    const background = (): Promise<string> =>
      page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe('rgb(49, 51, 56)');
    await buttonOn(page, 'Switch theme').click();
    await page.reload();
    expect(await background()).toBe('rgb(255, 255, 255)');
  });

  detail('says when the playground stops, and reconnects when it is back', async () => {
    const { page, bot, playground } = await open();
    await bot.client.destroy();
    await playground.close();
    await page.getByText('The playground has stopped').waitFor();
    const again = await startPlayground({ port: Number(new URL(playground.url).port) });
    onTestFinished(() => again.close());
    await page.getByText('Waiting for the bot').waitFor();
    expect(await page.getByText('The playground has stopped').isVisible()).toBe(false);
  });
});
