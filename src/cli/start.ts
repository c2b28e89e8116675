// The ways to start the bot: on Discord, in the playground, or whichever the settings allow.

import type { Command } from 'commander';
import { wholeNumber } from './arguments.js';
import { UsageError } from './exit.js';

export function addStart(program: Command): void {
  program
    .command('start')
    .description('run if there is a DISCORD_TOKEN, and otherwise open the playground')
    .action(start);
}

async function start(): Promise<void> {
  const { requireVariables } = await import('./settings.js');
  if (requireVariables().DISCORD_TOKEN) return run();
  console.log('There is no DISCORD_TOKEN in .env, so this is the playground and not Discord.');
  return playground({});
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('connect to Discord and serve; needs DISCORD_TOKEN')
    .action(run);
}

async function run(): Promise<void> {
  const { requireConfig } = await import('./settings.js');
  const { serve } = await import('./serve.js');
  await serve(requireConfig(), ({ inviteLink }, log) => {
    log.info(`mazebot is online. Add it to a server with ${inviteLink}`);
  });
}

const USUAL_PORT = 8420;
const LOOPBACK = '127.0.0.1';
const MAX_PORT = 65_535;
const DATABASE = 'data/playground.db';
const CHAT = 'data/playground-chat';

export function addPlayground(program: Command): void {
  program
    .command('playground')
    .description('play the bot in a browser, against a local stand-in for Discord')
    .option(
      '--port <port>',
      `the page's port; 0 takes any (default: ${USUAL_PORT}, or any if that is taken)`,
      wholeNumber(0, MAX_PORT),
    )
    .action(playground);
}

async function playground({ port }: { port?: number }): Promise<void> {
  const { startPlayground } = await import('../playground/playground.js');
  const { SavedChat } = await import('../playground/saved-chat.js');
  const { requireConfig, requireVariables } = await import('./settings.js');
  const { serve } = await import('./serve.js');
  const { LivePort } = await import('../live/port.js');
  const { LOG_LEVEL = 'warn' } = requireVariables();

  const savedChat = new SavedChat(CHAT, console.warn);
  const site = await startPlayground({ port: port ?? USUAL_PORT, savedChat }).catch(
    (error: Error) => {
      if (port === undefined) return startPlayground({ port: 0, savedChat });
      throw new UsageError(`Cannot serve on port ${port} (${error.message}). Try another --port.`);
    },
  );
  // The same port each time, if it is free, keeps the links in the saved chat working.
  const live = await LivePort.open(Number(new URL(site.url).port) + 1, LOOPBACK).catch(() =>
    LivePort.open(0, LOOPBACK),
  );
  // Nothing else is taken from the settings, so the playground cannot touch a real installation.
  const config = requireConfig({
    DISCORD_TOKEN: site.token,
    DISCORD_API_URL: site.apiUrl,
    DATABASE_URL: DATABASE,
    LOG_LEVEL,
  });
  const onReady = (): void =>
    console.log(`The playground is at ${site.url}\nOpen it in a browser. Ctrl+C stops it.`);
  const page = { port: live, url: `http://${LOOPBACK}:${live.number}/` };
  await serve(config, onReady, { page, now: site.now });
}
