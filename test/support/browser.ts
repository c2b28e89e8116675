import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
/** These keep the browser from calling home. */
const FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
/** This only catches a hang. */
const TIMEOUT_MS = 60_000;

const folders = (process.env.PATH ?? '').split(delimiter);
const executablePath =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const hasBrowser = executablePath !== undefined;
if (!hasBrowser) {
  const reason = 'Chromium is neither on PATH nor named by CHROMIUM_PATH';
  if (process.env.MAZEBOT_REQUIRE_ALL === '1') throw new Error(reason);
  console.warn(`Skipping the tests that need a browser: ${reason}.`);
}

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
  page.on('console', (message) => {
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
