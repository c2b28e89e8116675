import { once } from 'node:events';
import { type Client, DiscordAPIError, Events, RESTJSONErrorCodes, Status } from 'discord.js';
import { type Log, reportFault } from '../ops/log.js';
import type { Play } from '../play/play.js';
import { Scheduler } from '../play/scheduler.js';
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
import type { Command } from './receive/request.js';
import { createRouter } from './receive/router.js';
import { OutboxSender } from './send/outbox-sender.js';

const DAILY_COMMAND_LIMIT = RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached;

export interface BotParts {
  readonly connection: Connection;
  readonly commands: readonly Command[];
  readonly play: Play;
  readonly now: () => number;
  readonly log: Log;
}

export interface Bot {
  readonly inviteLink: string;
  /** Not yet started, so that a caller with a clock of its own can drive it. */
  readonly scheduler: Scheduler;
  /** Resolves if Discord ends the connection for good. */
  readonly refused: Promise<ConnectionRefused>;
  isConnected(): boolean;
  /** Finishes the work in hand. */
  stop(): Promise<void>;
}

/** Resolves once the bot is answering and its commands are registered. */
export async function connectBot({ connection, commands, play, now, log }: BotParts): Promise<Bot> {
  const client = createClient(connection);
  const worker = new WorkerQueue();
  const route = createRouter(commands, play, worker, log);
  const inHand = new Set<Promise<void>>();

  client.on(Events.InteractionCreate, (interaction) => {
    const handling = route(interaction).finally(() => inHand.delete(handling));
    inHand.add(handling);
  });
  client.on(Events.Error, (error) => reportFault(log, 'gateway', error));
  client.on(Events.ShardReconnecting, (shard) => log.debug({ shard }, 'Gateway closed'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Gateway resumed'));
  const refused = new Promise<ConnectionRefused>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
  });

  try {
    const applicationId = await logIn(client, connection.token, refused);
    client.on(Events.ShardError, (error, shard) => reportFault(log, 'gateway', error, { shard }));
    const { rest } = client;
    await offerCommands(commands, { rest, applicationId, guildId: connection.guildId }, log);

    const scheduler = new Scheduler({
      play,
      now,
      sender: new OutboxSender({ play, worker, rest, applicationId, now, log }),
      onFault: (error, game) => reportFault(log, 'sweep', error, { game }),
    });
    return {
      inviteLink: inviteLink(applicationId),
      scheduler,
      refused,
      isConnected: () => client.ws.shards.every((shard) => shard.status === Status.Ready),
      async stop() {
        // Posting needs the client's token, which `destroy` forgets. Answering does not.
        await scheduler.stop();
        await client.destroy();
        await Promise.all(inHand);
        await worker.close();
      },
    };
  } catch (error) {
    await client.destroy();
    throw error;
  }
}

/** Resolves to the application's id. */
async function logIn(
  client: Client,
  token: string,
  refused: Promise<ConnectionRefused>,
): Promise<string> {
  const ready = once(client, Events.ClientReady) as Promise<[Client<true>]>;
  const outcome = await Promise.race([
    refused,
    Promise.all([ready, client.login(token)]).catch(loginFailure),
  ]);
  if (outcome instanceof ConnectionRefused) throw outcome;
  const [[{ application }]] = outcome;
  return application.id;
}

/** Games in progress matter more than new commands, so only a refusal stops the bot. */
async function offerCommands(
  commands: readonly Command[],
  registry: Registry,
  log: Log,
): Promise<void> {
  try {
    if (await register(commands, registry)) log.info('Registered the slash commands');
  } catch (error) {
    if (!(error instanceof DiscordAPIError) || error.code === DAILY_COMMAND_LIMIT) {
      log.warn({ err: error }, 'Could not register the slash commands; the next start tries again');
      return;
    }
    const fix = registry.guildId
      ? `check DISCORD_GUILD_ID, and add the bot to that server first with ${inviteLink(registry.applicationId)}`
      : 'tick both User Install and Guild Install on the Installation page of the Developer Portal';
    const cause = error.message.replaceAll('\n', ' ');
    throw new ConnectionRefused(`Discord refused the slash commands (${cause}): ${fix}.`);
  }
}
