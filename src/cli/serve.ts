// Wires the bot together, and runs it until it is told to stop.

import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { COMMANDS } from '../../commands/index.js';
import { type Bot, connectBot } from '../discord/bot.js';
import { ConnectionRefused } from '../discord/connect/client.js';
import { DAY } from '../game/time/time.js';
import { LivePort } from '../live/port.js';
import { LiveServer } from '../live/server.js';
import { type Config, isOnLoopback, secretsOf } from '../ops/config.js';
import { serveHealth, type Vitals } from '../ops/health.js';
import { createLog, hideSecrets, type Log, reportFault } from '../ops/log.js';
import { outboxSize } from '../play/background/outbox.js';
import { Links } from '../play/live/links.js';
import { expireServers } from '../play/records/personal-data.js';
import { UnusableDatabase } from '../store/errors.js';
import { isPostgresUrl, Store } from '../store/store.js';
import { EXIT, UsageError } from './exit.js';
import { connectionOf } from './settings.js';

const SEED_BYTES = 16;
/** Docker kills a container ten seconds after asking it to stop. */
const STOP_LIMIT_MS = 8000;
/**
 * How far the heap may grow between full collections. On a machine with memory to spare V8 lets it
 * reach four times what is in use, which under one player's floods took the bot past 800 MB.
 */
const HEAP_GROWTH_PERCENT = 30;

/** Where the live page is served, and the address that players reach it by. */
export interface LivePage {
  readonly port: LivePort;
  readonly url: string;
}

/** What the playground brings: a port that it had to open to learn its address, and its clock. */
interface Provided {
  readonly page?: LivePage;
  readonly now?: () => number;
}

/** Always ends the process, because discord.js may go on reconnecting after it is destroyed. */
export async function serve(
  config: Config,
  onReady: (bot: Bot, log: Log) => void,
  provided: Provided = {},
): Promise<never> {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const secrets = secretsOf(config);
  const log = createLog(config.LOG_LEVEL, secrets);
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Stopping after an unexpected fault');
    process.exit(EXIT.fault);
  });

  try {
    const connection = connectionOf(config);
    const store = await openStore(config.DATABASE_URL, log);
    const page = provided.page ?? (await openLivePage(config));
    const links = page && new Links(page.url, connection.token);
    const play = {
      links,
      store,
      newSeed: (): string => randomBytes(SEED_BYTES).toString('hex'),
      operator: { privacyUrl: config.PRIVACY_URL, contact: config.CONTACT },
    };
    let bot: Bot | undefined;
    await openHealthPort(config, {
      isConnected: () => bot?.isConnected() ?? false,
      outboxSize: () => outboxSize(play),
    });
    bot = await connectBot({ connection, commands: COMMANDS, play, log, now: provided.now });
    const live =
      page && links && new LiveServer(page.port, links, { play: bot.play, now: bot.now, log });
    if (live) log.info(`Serving the live page for ${page.url} on port ${page.port.number}`);
    bot.scheduler.start();
    const days = config.EXPIRE_SERVERS_AFTER_DAYS;
    if (days) keepExpiring(store, days, log);
    const signalled = stopSignal();
    onReady(bot, log);

    const cause = await Promise.race([signalled, bot.refused]);
    log.info('Stopping');
    const outOfTime = sleep(STOP_LIMIT_MS).then(() =>
      log.warn('Leaving work unfinished; moves are stored, and unsent messages will be sent later'),
    );
    const stopped = Promise.all([bot.stop(), live?.stop()]);
    await Promise.race([stopped.then(() => store.close()), outOfTime]);
    if (cause instanceof ConnectionRefused) throw cause;
    return process.exit(EXIT.done);
  } catch (error) {
    const isMendable = [UsageError, UnusableDatabase, ConnectionRefused].some(
      (kind) => error instanceof kind,
    );
    if (isMendable) console.error(`error: ${hideSecrets((error as Error).message, secrets)}`);
    else log.fatal({ err: error }, 'Could not start');
    return process.exit(isMendable ? EXIT.badInput : EXIT.fault);
  }
}

async function openStore(url: string, log: Log): Promise<Store> {
  const store = await Store.open(url, () => {
    const advice = 'If you expected earlier games, check DATABASE_URL and the working folder';
    log.info(`Made a new, empty database at ${placeOf(url)}. ${advice}`);
  });
  // Nobody is waiting yet, however large the file is.
  await store.scrub().catch((error) => reportFault(log, 'sweep', error));
  return store;
}

/** Without a PostgreSQL address's user, password or options. */
function placeOf(url: string): string {
  return isPostgresUrl(url) ? url.replace(/\/\/[^/?]*@/, '//').split('?')[0] : resolve(url);
}

/** Runs until the process ends. A deletion that is cut short is finished by the next. */
async function keepExpiring(store: Store, days: number, log: Log): Promise<never> {
  while (true) {
    try {
      for await (const deleted of expireServers(store, Date.now() - days * DAY)) {
        log.info(deleted, `Deleted a server in which nobody has played for ${days} days`);
      }
    } catch (error) {
      reportFault(log, 'sweep', error);
    }
    await sleep(DAY);
  }
}

/** Listens for good, since npm passes on a Ctrl+C that the terminal has already delivered. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve);
    process.on('SIGTERM', resolve);
  });
}

async function openHealthPort(config: Config, vitals: Vitals): Promise<void> {
  const { HEALTH_HOST: host, HEALTH_PORT: port } = config;
  if (!port) return;
  await serveHealth(host, port, vitals).catch((error: Error) => {
    throw new UsageError(`Cannot listen on HEALTH_PORT (${error.message}): choose another.`);
  });
}

/** A page that only this machine is meant to reach is served only to this machine. */
async function openLivePage(config: Config): Promise<LivePage | undefined> {
  const { PUBLIC_URL: url, PORT, LIVE_HOST } = config;
  if (!url) return undefined;
  const host = LIVE_HOST ?? (isOnLoopback(url) ? '127.0.0.1' : undefined);
  const port = await LivePort.open(PORT, host).catch((error: Error) => {
    throw new UsageError(`Cannot serve the live page on PORT (${error.message}): choose another.`);
  });
  return { port, url };
}
