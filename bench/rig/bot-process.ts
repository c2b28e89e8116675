import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { VARIABLE_NAMES } from '../../src/ops/config.js';
import type { StandIn } from '../../src/playground/stand-in.js';
import { toMs } from '../stopwatch.js';

export interface Usage {
  /** Since the process began: all threads, user and system. */
  readonly cpuMs: number;
  readonly residentBytes: number;
  readonly peakResidentBytes: number;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const yardstick = ['--import', import.meta.resolve('tsx'), pathOf('../yardsticks/bot.ts')];

/** Node's arguments for each bot. */
export const PROGRAMS = {
  mazebot: [pathOf('../../dist/src/cli/main.js'), 'run'],
  textbook: [...yardstick, 'textbook'],
  ceiling: [...yardstick, 'ceiling'],
};

/** Plain JavaScript, since a TypeScript loader would add a thread to the memory being measured. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  process.on('message', () => process.send([process.resourceUsage(), process.memoryUsage.rss()]));
  process.on('disconnect', () => process.exit());
  process.channel?.unref();
`)}`;

/** A bot in a process of its own, which can reach only the stand-in and ends when this one does. */
export class BotProcess {
  readonly #child: ChildProcess;

  /** `folder` has no .env, and none of the operator's settings is passed on. */
  constructor(program: readonly string[], discord: StandIn, folder: string, database?: string) {
    const inherited = Object.entries(process.env).filter(([key]) => !VARIABLE_NAMES.includes(key));
    this.#child = spawn(process.execPath, ['--import', PROBE, ...program], {
      cwd: folder,
      // The bot's log goes to standard error, away from the table.
      stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
      env: {
        ...Object.fromEntries(inherited),
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_URL: database,
        LOG_LEVEL: 'warn',
      },
    });
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  async usage(): Promise<Usage> {
    this.#child.send('usage');
    const [reply] = await once(this.#child, 'message');
    const [used, residentBytes] = reply as [NodeJS.ResourceUsage, number];
    return {
      cpuMs: toMs({ user: used.userCPUTime, system: used.systemCPUTime }),
      residentBytes,
      peakResidentBytes: this.#peakKibibytes(used) * 1024,
    };
  }

  /** On Linux a child's `maxRSS` starts from its parent's size, so it may not be the bot's own. */
  #peakKibibytes({ maxRSS }: NodeJS.ResourceUsage): number {
    if (process.platform !== 'linux') return maxRSS;
    const status = readFileSync(`/proc/${this.#child.pid}/status`, 'utf8');
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]);
  }

  async stop(): Promise<void> {
    if (!this.isRunning) return;
    this.#child.kill();
    await once(this.#child, 'exit');
  }
}
