import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { neededProgram } from './needs.js';

const OTHER_NAMES = ['chromium-browser', 'google-chrome', 'chrome.exe'];
/** These keep the browser from calling home. */
const FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
/** This only catches a hang. */
const TIMEOUT_MS = 60_000;

const executablePath =
  process.env.CHROMIUM_PATH || neededProgram('chromium', 'the tests in a browser', OTHER_NAMES);

export const hasBrowser = executablePath !== undefined;

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath, args: FLAGS });
}

/** A page that lasts until the test ends, and fails it on a script error or a breach of its CSP. */
export async function openPage(
  browser: Browser,
  url: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await browser.newPage(options);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  // The context also hears the tabs that the page opens.
  page.context().on('console', (message) => {
    if (message.text().includes('Content Security Policy')) errors.push(message.text());
  });
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  page.setDefaultTimeout(TIMEOUT_MS);
  await page.goto(url);
  return page;
}
