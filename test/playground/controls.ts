import type { Locator, Page } from 'playwright-core';

export function buttonOn(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true }).last();
}

export function composerOn(page: Page): Locator {
  return page.locator('#composer').getByRole('textbox');
}

/** Types a line and sends it, once the bot has registered its commands. */
export async function send(page: Page, line: string): Promise<void> {
  await page.locator('#waiting[hidden]').waitFor({ state: 'attached' });
  await composerOn(page).fill(line);
  await page.locator('#composer [type=submit]').click();
}

export async function playAs(page: Page, player: string): Promise<void> {
  await buttonOn(page, player).click();
  await page.getByRole('button', { name: player, pressed: true }).waitFor();
}

export function articleWith(page: Page, part: string | RegExp): Locator {
  return page.getByRole('article').filter({ hasText: part }).last();
}

/** The whole text of the message that holds `part`, once there is one. */
export function messageWith(page: Page, part: string | RegExp): Promise<string> {
  return articleWith(page, part).innerText();
}
