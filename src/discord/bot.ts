import { once } from 'node:events';
import {
  type APIApplication,
  type Client,
  DiscordAPIError,
  Events,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  Status,
} from 'discord.js';
import { type Log, reportFault } from '../ops/log.js';
import { Scheduler } from '../play/background/scheduler.js';
import type { Play } from '../play/play.js';
import { newMaker } from '../play/puzzles.js';
import { WorkerQueue } from '../worker/queue.js';
import {
  type Connection,
  ConnectionRefused,
  createClient,
  fatalClose,
  loginFailure,
} from './connect/client.js';
import { inviteLink } from './connect/permissions.js';
import { type Registry, register } from './connect/registration.js';
import { botRest } from './connect/rest.js';
import { Allowance } from './receive/allowance.js';
import { DiscordClock } from './receive/clock.js';
import type { Command } from './receive/request.js';
import { createRouter } from './receive/router.js';
import { OutboxSender } from './send/outbox-sender.js';

const { InvalidFormBodyOrContentType, MissingAccess, UnknownGuild } = RESTJSONErrorCodes;

export interface BotParts {
  readonly connection: Connection;
  readonly commands: readonly Command[];
  readonly play: Omit<Play, 'maker'>;
  /** A clock that the caller drives. Without one, the bot keeps Discord's time. */
  readonly now?: () => number;
  /** For a stand-in that waits longer than Discord does. */
  readonly deferAfterMs?: number;
  /**
   * A worker that outlives the bot, for a caller who starts many bots. By default each has its own.
   */
  readonly worker?: WorkerQueue;
  readonly log: Log;
}

export interface Bot {
  readonly inviteLink: string;
  /** With the bot's worker to make its puzzles. */
  readonly play: Play;
  /** The time as Discord has it. */
  readonly now: () => number;
  /** Not yet started, so that a caller with a clock of its own can drive it. */
  readonly scheduler: Scheduler;
  /** Resolves if Discord ends the connection for good. */
  readonly refused: Promise<ConnectionRefused>;
  isConnected(): boolean;
  /** Finishes the work in hand. */
  stop(): Promise<void>;
}

/**
 * Resolves once the commands are registered and the first shard is answering. Discord rations
 * logins, so every step that can fail without a login comes before it.
 */
export async function connectBot(parts: BotParts): Promise<Bot> {
  const { connection, commands, log } = parts;
  const rest = botRest(connection);
  const clock = parts.now ? { now: parts.now, witness() {} } : new DiscordClock(log).setBy(rest);
  const { now } = clock;
  const applicationId = await applicationIdOf(rest);
  await offerCommands(commands, { rest, applicationId, guildId: connection.guildId }, log);

  const client = createClient(connection);
  const worker = parts.worker ?? new WorkerQueue();
  const maker = newMaker((asker, ...args) => worker.onBehalfOf(asker).run('puzzle', ...args));
  const play = { ...parts.play, maker };
  const allowance = new Allowance(now);
  const route = createRouter({ ...parts, play, worker, rest, allowance, clock });
  const inHand = new Set<Promise<void>>();
  client.on(Events.InteractionCreate, (interaction) => {
    const handling = route(interaction).finally(() => inHand.delete(handling));
    inHand.add(handling);
  });
  const { refused } = await logIn(client, connection.token, log);

  const scheduler = new Scheduler({
    play,
    now,
    sender: new OutboxSender({
      play,
      worker,
      allowance,
      rest,
      tokenRest: client.rest,
      applicationId,
      now,
      log,
    }),
    onFault: (error, game) => reportFault(log, 'sweep', error, { game }),
  });
  return {
    inviteLink: inviteLink(applicationId),
    play,
    now,
    scheduler,
    refused,
    isConnected: () => client.ws.shards.every((shard) => shard.status === Status.Ready),
    async stop() {
      await scheduler.stop();
      await client.destroy();
      await Promise.all(inHand);
      if (!parts.worker) await worker.close();
    },
  };
}

async function applicationIdOf(rest: REST): Promise<string> {
  try {
    return ((await rest.get(Routes.currentApplication())) as APIApplication).id;
  } catch (error) {
    throw loginFailure(error);
  }
}

async function logIn(client: Client, token: string, log: Log): Promise<Pick<Bot, 'refused'>> {
  client.on(Events.Error, (error) => reportFault(log, 'gateway', error));
  client.on(Events.ShardReconnecting, (shard) => log.debug({ shard }, 'Gateway closed'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Gateway resumed'));
  const refused = new Promise<ConnectionRefused>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
    client.login(token).catch((error) => resolve(loginFailure(error)));
  });
  const outcome = await Promise.race([
    refused,
    once(client, Events.ShardReady).catch(loginFailure),
  ]);
  if (outcome instanceof ConnectionRefused) {
    await client.destroy();
    throw outcome;
  }
  client.on(Events.ShardError, (error, shard) => reportFault(log, 'gateway', error, { shard }));
  return { refused };
}

/** Games in progress matter more than new commands, so only what an operator can mend stops the bot. */
async function offerCommands(
  commands: readonly Command[],
  registry: Registry,
  log: Log,
): Promise<void> {
  try {
    if (await register(commands, registry)) log.info('Registered the slash commands');
  } catch (error) {
    const fix = error instanceof DiscordAPIError && fixFor(error, registry);
    if (fix) {
      const cause = error.message.replaceAll('\n', ' ');
      throw new ConnectionRefused(`Discord refused the slash commands (${cause}): ${fix}.`);
    }
    log.warn({ err: error }, 'Could not register the slash commands; the next start tries again');
  }
}

function fixFor({ code }: DiscordAPIError, { guildId, applicationId }: Registry): string | null {
  if (guildId && (code === MissingAccess || code === UnknownGuild)) {
    return `check DISCORD_GUILD_ID, and add the bot to that server first with ${inviteLink(applicationId)}`;
  }
  if (!guildId && code === InvalidFormBodyOrContentType) {
    return 'tick both User Install and Guild Install on the Installation page of the Developer Portal';
  }
  return null;
}
