import { existsSync } from 'node:fs';
import type { Connection } from '../discord/connect/client.js';
import { type Config, parseConfig, readVariables, type Variables } from '../ops/config.js';
import { isPostgresUrl } from '../store/store.js';
import { fileError, UsageError } from './exit.js';

export const NO_TOKEN =
  'DISCORD_TOKEN is not set: put your bot’s token in .env, or try `mazebot playground` without one.';

export function requireVariables(): Variables {
  try {
    return readVariables();
  } catch (error) {
    throw fileError('read', '.env', error);
  }
}

export function requireConfig(variables: Variables = requireVariables()): Config {
  const config = parseConfig(variables);
  if (Array.isArray(config)) throw new UsageError(config.join(' '));
  return config;
}

/** For a subcommand that must not create a SQLite file. */
export function requireDatabase({ DATABASE_URL: url }: Config): string {
  if (isPostgresUrl(url) || existsSync(url)) return url;
  throw new UsageError(`There is no database at ${url}. Check DATABASE_URL.`);
}

export function connectionOf(config: Config): Connection {
  const { DISCORD_TOKEN: token, SHARD_COUNT: count, SHARDS: ids } = config;
  if (!token) throw new UsageError(NO_TOKEN);
  return {
    token,
    apiUrl: config.DISCORD_API_URL,
    guildId: config.DISCORD_GUILD_ID,
    sharding: count
      ? { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) }
      : undefined,
  };
}
