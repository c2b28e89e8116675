// A discord.js client that keeps nothing, and what its failures mean to an operator.

import {
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  Options,
  Status,
} from 'discord.js';
import { interceptPayloads } from './payloads.js';
import { type Credentials, interactionRestOptions } from './rest.js';

export interface Connection extends Credentials {
  readonly guildId?: string;
  /** Without it, one process runs as many shards as Discord recommends. */
  readonly sharding?: { readonly count: number; readonly ids: readonly number[] };
}

/** Discord will not have the bot as it is set up. The message names the fix. */
export class ConnectionRefused extends Error {}

const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN: reset the token on the Bot page of the Developer Portal and put the new one in .env.';

/** discord.js gives this failure no code. The groups are a date and a time of day in UTC. */
const LOGINS_USED_UP = /^Not enough sessions remaining.* resets at ([\d-]+)T([\d:]+)/;

const CLOSE_FIXES: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REJECTED,
  [GatewayCloseCodes.InvalidShard]:
    'Discord rejected a shard: give every process the same SHARD_COUNT, and SHARDS below it.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards: raise SHARD_COUNT, or remove it to let Discord choose.',
};

/** The client's own `rest` is used only with interactions' tokens. */
export function createClient(connection: Connection): Client {
  const { sharding } = connection;
  const client = new Client({
    intents: [],
    rest: interactionRestOptions(connection),
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
      EntitlementManager: 0,
    }),
    ...(sharding ? { shardCount: sharding.count, shards: sharding.ids } : { shards: 'auto' }),
  });
  // Otherwise discord.js holds events back until its last shard is ready, when they have expired.
  client.ws.status = Status.Ready;
  interceptPayloads(client);
  return client;
}

/** For the close codes after which discord.js does not reconnect. */
export function fatalClose(code: number): ConnectionRefused {
  const reason = `${code}, ${GatewayCloseCodes[code]}`;
  return new ConnectionRefused(
    CLOSE_FIXES[code] ??
      `Discord closed the gateway for good (${reason}): upgrade mazebot, and if DISCORD_API_URL is set, check what it points at.`,
  );
}

export function loginFailure(error: unknown): ConnectionRefused {
  if (error instanceof ConnectionRefused) return error;
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  const isUnauthorized = error instanceof DiscordAPIError && error.status === 401;
  if (isUnauthorized || code === DiscordjsErrorCodes.TokenInvalid) {
    return new ConnectionRefused(TOKEN_REJECTED);
  }
  const cause = error instanceof Error ? error.message || String(code) : String(error);
  const [, day, time] = LOGINS_USED_UP.exec(cause) ?? [];
  if (day) {
    return new ConnectionRefused(
      'The bot has used up the logins that Discord allows in a day: start it ' +
        `after ${day} ${time} UTC, and look in the log for what kept restarting it.`,
    );
  }
  return new ConnectionRefused(
    `Could not connect to Discord (${cause}): check the network, and DISCORD_API_URL if it is set.`,
  );
}
