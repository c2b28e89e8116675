// The built command line as a process of its own, for tests that must go on serving it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { type StandIn, type StandInOptions, startStandIn } from '../../src/playground/stand-in.js';
import { MAIN, type Outcome, scratchFolder } from './cli.js';

export type Variables = Record<string, string | undefined>;
export type Running = ReturnType<typeof launch>;

interface LaunchOptions {
  readonly env?: Variables;
  readonly cwd?: string;
  readonly nodeFlags?: readonly string[];
}

/** These processes end too soon for optimising their code to pay. */
const NO_OPTIMISER = '--no-opt';

/** It lasts until the test ends, and waits as long as a busy machine may need. */
export async function openStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const discord = await startStandIn({ firstResponseMs: 60_000, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

/** It inherits no settings and is always pointed at the stand-in, so it cannot reach Discord. */
export function launch(discord: StandIn, args: readonly string[], options: LaunchOptions = {}) {
  const { env, cwd = scratchFolder(), nodeFlags = [] } = options;
  const child = spawn(process.execPath, [NO_OPTIMISER, ...nodeFlags, MAIN, ...args], {
    cwd,
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  let hasEnded = false;
  const ended = once(child, 'close').then(([status]): Outcome => {
    hasEnded = true;
    return { status, ...output };
  });

  const running = {
    pid: child.pid,
    ended,
    output: () => output.stdout + output.stderr,

    async printed(text: string) {
      await discord.until(() => hasEnded || running.output().includes(text));
      if (!running.output().includes(text)) throw new Error(`It ended with: ${running.output()}`);
    },

    kill(signal: NodeJS.Signals) {
      child.kill(signal);
      return ended;
    },
  };
  onTestFinished(async () => {
    await running.kill('SIGKILL');
  });
  return running;
}

/** Resolves once `mazebot run` is online. */
export async function runBot(discord: StandIn, options?: LaunchOptions): Promise<Running> {
  const bot = launch(discord, ['run'], options);
  await bot.printed('is online');
  return bot;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
