// Keeping Discord's list of slash commands the same as ours.

import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Command } from '../receive/request.js';

type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface Registry {
  readonly rest: REST;
  readonly applicationId: string;
  /** With a server's id, the commands are offered only there. */
  readonly guildId?: string;
}

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** What we set. Discord adds ids, versions and defaults, and those are no difference. */
const COMPARED = [
  ...['name', 'description', 'type', 'options', 'required', 'autocomplete', 'choices', 'value'],
  ...['min_value', 'max_value', 'min_length', 'max_length', 'channel_types'],
  'default_member_permissions',
];
const COMPARED_GLOBALLY = [...COMPARED, 'contexts', 'integration_types'];

function definitionsOf(commands: readonly Command[], { guildId }: Registry): Definition[] {
  return commands.map((command) => {
    const { contexts = [Guild, BotDM, PrivateChannel], ...definition } =
      command.definition.toJSON();
    if (guildId) return definition;
    return { ...definition, contexts, integration_types: [GuildInstall, UserInstall] };
  });
}

function routeOf({ applicationId, guildId }: Registry): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

function essence(definitions: readonly Definition[], { guildId }: Registry): unknown {
  const sorted = definitions.toSorted((a, b) => a.name.localeCompare(b.name));
  const isUnset = (value: unknown): boolean =>
    value === null || value === false || (Array.isArray(value) && value.length === 0);
  const json = JSON.stringify(sorted, guildId ? COMPARED : COMPARED_GLOBALLY);
  return JSON.parse(json, (_key, value) => (isUnset(value) ? undefined : value));
}

export async function areRegistered(
  commands: readonly Command[],
  registry: Registry,
): Promise<boolean> {
  const theirs = (await registry.rest.get(routeOf(registry))) as Definition[];
  const ours = definitionsOf(commands, registry);
  return isDeepStrictEqual(essence(theirs, registry), essence(ours, registry));
}

/** Resolves to whether anything had to change. */
export async function register(commands: readonly Command[], registry: Registry): Promise<boolean> {
  if (await areRegistered(commands, registry)) return false;
  await registry.rest.put(routeOf(registry), { body: definitionsOf(commands, registry) });
  return true;
}
