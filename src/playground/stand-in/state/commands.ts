import { isDeepStrictEqual } from 'node:util';
import { ApplicationIntegrationType, InteractionContextType } from 'discord-api-types/v10';
import { parseBody, rejection } from '../errors.js';
import { RATES } from '../limits.js';
import { RateLimiter } from '../rate-limiter.js';
import { type CommandBody, commandsSchema, isSubcommand, type Option } from '../schemas/command.js';
import type { Clock } from '../snowflakes.js';
import { APPLICATION_ID, isBotPresent, memberPermissions, type Place, type User } from './world.js';

export interface RegisteredCommand extends CommandBody {
  readonly id: string;
  readonly application_id: string;
  readonly version: string;
  readonly guild_id?: string;
  readonly dm_permission?: boolean;
}

/** What a person can pick from the menu: a command, or one of its subcommands. */
export interface Command {
  /** With any subcommands after it, as in `settings daily`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly Option[];
  readonly registered: RegisteredCommand;
  readonly subcommands: readonly Option[];
}

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const CONTEXTS = {
  server: InteractionContextType.Guild,
  dm: InteractionContextType.BotDM,
  group: InteractionContextType.PrivateChannel,
} as const;

export function contextOf(place: Place): InteractionContextType {
  return CONTEXTS[place.kind];
}

/** The commands that the bot has registered, for one server or, without its id, for everywhere. */
export class Commands {
  readonly #byServer = new Map<string | undefined, RegisteredCommand[]>();
  readonly #creations: RateLimiter;

  constructor(
    now: Clock,
    private readonly nextId: () => string,
    private readonly onChange?: () => void,
  ) {
    this.#creations = new RateLimiter(RATES.newCommands, now);
  }

  registered(serverId?: string): readonly RegisteredCommand[] {
    return this.#byServer.get(serverId) ?? [];
  }

  replace(body: unknown, serverId?: string): readonly RegisteredCommand[] {
    const commands = parseBody(commandsSchema, body).map((form) => this.#register(form, serverId));
    this.#byServer.set(serverId, commands);
    this.onChange?.();
    return commands;
  }

  offeredTo(user: User, place: Place): Command[] {
    const local = place.server ? this.registered(place.server.id) : [];
    return [...local, ...this.registered()]
      .filter((command) => isOffered(command, user, place))
      .flatMap((command) => menuEntries(command, []));
  }

  /** A name keeps its id, and its version too until its definition changes. */
  #register(form: CommandBody, serverId?: string): RegisteredCommand {
    const old = this.registered(serverId).find(({ name }) => name === form.name);
    if (!old && this.#creations.take(serverId) > 0) throw rejection('tooManyNewCommands');
    const { contexts = null, integration_types, ...definition } = form;
    const scope = serverId
      ? { guild_id: serverId }
      : { contexts, integration_types: integration_types ?? [GuildInstall], dm_permission: true };
    const id = old?.id ?? this.nextId();
    const command = { id, application_id: APPLICATION_ID, ...definition, ...scope };
    if (old && isDeepStrictEqual(old, { ...command, version: old.version })) return old;
    return { ...command, version: this.nextId() };
  }
}

function isOffered(command: RegisteredCommand, user: User, place: Place): boolean {
  const { contexts, integration_types, default_member_permissions: needed } = command;
  if (contexts && !contexts.includes(contextOf(place))) return false;
  if (!isBotPresent(place) && !integration_types?.includes(UserInstall)) return false;
  if (!place.server || needed === null) return true;
  // No permissions at all means administrators only, and the stand-in has none.
  return needed !== '0' && (memberPermissions(user) & BigInt(needed)) === BigInt(needed);
}

function menuEntries(registered: RegisteredCommand, subcommands: readonly Option[]): Command[] {
  const { description, options = [] } = subcommands.at(-1) ?? registered;
  if (options.some(isSubcommand)) {
    return options.flatMap((option) => menuEntries(registered, [...subcommands, option]));
  }
  const name = [registered, ...subcommands].map((part) => part.name).join(' ');
  return [{ name, description, options, registered, subcommands }];
}
