// A discord.js client that keeps nothing, and what its failures mean to an operator.

import {
  Client,
  DefaultRestOptions,
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  Options,
  type RESTOptions,
} from 'discord.js';

export interface Connection {
  readonly token: string;
  readonly apiUrl?: string;
  readonly guildId?: string;
  /** Without it, one process runs as many shards as Discord recommends. */
  readonly sharding?: { readonly count: number; readonly ids: readonly number[] };
}

/** Discord will not have the bot as it is set up. The message names the fix. */
export class ConnectionRefused extends Error {}

/** Any longer and the client would be waiting out a limit while a deadline passes. */
const LONGEST_RATE_LIMIT_WAIT_MS = 3000;

const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN: reset the token on the Bot page of the Developer Portal and put the new one in .env.';

const CLOSE_FIXES: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REJECTED,
  [GatewayCloseCodes.InvalidShard]:
    'Discord rejected a shard: give every process the same SHARD_COUNT, and SHARDS below it.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards: raise SHARD_COUNT, or remove it to let Discord choose.',
};

export function restOptions({ apiUrl }: Connection): Partial<RESTOptions> {
  return {
    api: apiUrl ?? DefaultRestOptions.api,
    rejectOnRateLimit: ({ timeToReset, retryAfter }) =>
      Math.max(timeToReset, retryAfter) > LONGEST_RATE_LIMIT_WAIT_MS,
  };
}

export function createClient(connection: Connection): Client {
  const { sharding } = connection;
  return new Client({
    intents: [],
    rest: restOptions(connection),
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
      EntitlementManager: 0,
    }),
    ...(sharding ? { shardCount: sharding.count, shards: sharding.ids } : { shards: 'auto' }),
  });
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
  return new ConnectionRefused(
    `Could not connect to Discord (${cause}): check the network, and DISCORD_API_URL if it is set.`,
  );
}
