// The commands that Discord's app offers a person, and what it sends when one is used.

import {
  type ApplicationCommandType,
  ApplicationIntegrationType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { NotPossible } from '../errors.js';
import { COMMAND } from '../limits.js';
import { attachmentPayload, memberPayload, messagePayload, rolePayload } from '../payloads.js';
import { isSubcommand, type Option } from '../schemas/command.js';
import type { NamedFile } from '../state/attachments.js';
import { contextOf, type RegisteredCommand } from '../state/commands.js';
import type { Message } from '../state/messages.js';
import type { State } from '../state/state.js';
import {
  BOT,
  channelPayload,
  type Place,
  type User,
  userPayload,
  type World,
} from '../state/world.js';

/** A user in a place, and what Discord remembers. */
export interface Viewpoint extends State {
  readonly user: User;
  readonly place: Place;
}

/** A command, or one of its subcommands. Descriptions and choices are in the user's language. */
export interface Command {
  /** The default name, with any subcommands after it, as in `settings daily`. */
  readonly name: string;
  /** The name in the user's language. */
  readonly label: string;
  readonly description: string;
  readonly options: readonly Option[];
  readonly registered: RegisteredCommand;
  readonly subcommands: readonly Option[];
}

export function menuOf(viewpoint: Viewpoint, type: ApplicationCommandType): Command[] {
  const { commands, user, place } = viewpoint;
  const local = place.server ? commands.registered(place.server.id) : [];
  return [...local, ...commands.registered()]
    .filter((command) => command.type === type && isOffered(command, viewpoint))
    .flatMap((command) => entriesOf(command, [], user.locale));
}

function isOffered(command: RegisteredCommand, viewpoint: Viewpoint): boolean {
  const { world, permissions, user, place } = viewpoint;
  const { name, contexts, integration_types, default_member_permissions: needed } = command;
  const isUserInstalled = integration_types?.includes(ApplicationIntegrationType.UserInstall);
  if (contexts && !contexts.includes(contextOf(place))) return false;
  const { byPlace, byUser } = world.installationsFor(user, place);
  if (!byPlace && !isUserInstalled) return false;
  // Discord does not say whose rules hold under both installations, so this is the worse case.
  if (byPlace && byUser && isUserInstalled) return true;
  if (!place.server || needed === null || permissions.isGranted(user, name, place)) return true;
  // No permissions at all means administrators only.
  const bits = BigInt(needed) || PermissionFlagsBits.Administrator;
  return (permissions.ofMember(user, place) & bits) === bits;
}

function entriesOf(
  registered: RegisteredCommand,
  subcommands: readonly Option[],
  locale: string,
): Command[] {
  const path = [registered, ...subcommands];
  const { description, options } = translated(path[path.length - 1], locale);
  if (options.some(isSubcommand)) {
    return options.flatMap((option) => entriesOf(registered, [...subcommands, option], locale));
  }
  const name = path.map((part) => part.name).join(' ');
  const label = path.map((part) => part.name_localizations?.[locale] ?? part.name).join(' ');
  return [{ name, label, description, options, registered, subcommands }];
}

function translated(
  { description, description_localizations, options = [], choices }: Omit<Option, 'type'>,
  locale: string,
): Required<Pick<Option, 'description' | 'options'>> & Pick<Option, 'choices'> {
  return {
    description: description_localizations?.[locale] ?? description,
    options: options.map((option) => ({ ...option, ...translated(option, locale) })),
    choices: choices?.map((it) => ({ ...it, name: it.name_localizations?.[locale] ?? it.name })),
  };
}

export interface UserFile {
  readonly name: string;
  readonly data: Buffer | string;
}

/** A user, a role or a channel is given as itself or as its id. */
type OptionValue = string | number | boolean | UserFile | { readonly id: string } | Place;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

/** The option that has the focus, and what is in it so far. */
interface Typing {
  readonly option: Option;
  readonly text: string;
}

type Resolved = Partial<
  Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>
>;

/**
 * The `data` of a command's interaction, after the checks that Discord's app makes. With `typing`
 * it asks for autocomplete, where required options may still be missing.
 */
export function commandData(
  viewpoint: Viewpoint,
  command: Command,
  values: OptionValues,
  typing?: Typing,
): object {
  const missing = command.options.find((it) => it.required && values[it.name] === undefined);
  if (missing && !typing) throw new NotPossible(`/${command.name} needs “${missing.name}”.`);

  const resolved: Resolved = {};
  const given: object[] = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || name === typing?.option.name) return [];
    const option = optionNamed(command, name);
    return [{ name, type: option.type, value: valuePayload(viewpoint, option, value, resolved) }];
  });
  if (typing) {
    const { name, type } = typing.option;
    given.push({ name, type, value: typing.text, focused: true });
  }
  const options = command.subcommands.reduceRight(
    (inner, { name, type }) => [{ name, type, options: inner }],
    given,
  );
  const { id, name, type, guild_id } = command.registered;
  return {
    id,
    name,
    type,
    guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: Object.keys(resolved).length > 0 ? resolved : undefined,
  };
}

/** A message command brings its message whole, with no need of an intent. */
export function messageCommandData(
  { world }: Viewpoint,
  command: Command,
  target: Message,
): object {
  const { id, name, type, guild_id } = command.registered;
  const author = world.users.get(target.authorId ?? '');
  const resolved = { messages: { [target.id]: messagePayload(target, author) } };
  return { id, name, type, guild_id, target_id: target.id, resolved };
}

export function optionNamed(command: Command, name: string): Option {
  const option = command.options.find((it) => it.name === name);
  if (!option) throw new NotPossible(`/${command.name} has no option “${name}”.`);
  return option;
}

function valuePayload(
  viewpoint: Viewpoint,
  option: Option,
  value: OptionValue,
  resolved: Resolved,
): unknown {
  const { world, roles, permissions, place } = viewpoint;
  function resolve(kind: keyof Resolved, id: string, entity: object): string {
    resolved[kind] = { ...resolved[kind], [id]: entity };
    return id;
  }

  switch (option.type) {
    case OptionType.User: {
      const user = idOf(value) === BOT.id ? BOT : world.users.get(idOf(value));
      if (!user) throw wanted(option, 'a user');
      if (place.server && roles.isMember(user, place.server)) {
        resolve('members', user.id, {
          ...memberPayload(user, place.server, roles),
          permissions: String(permissions.ofMember(user, place)),
        });
      }
      return resolve('users', user.id, userPayload(user));
    }
    case OptionType.Role: {
      const role = roles.find(place.server, idOf(value));
      if (!role) throw wanted(option, 'a role of this server');
      return resolve('roles', role.id, rolePayload(role));
    }
    case OptionType.Channel: {
      const channel = world.channels.get(idOf(value));
      if (!channel || !canPick(option, channel, place)) throw wanted(option, 'a channel here');
      return resolve('channels', channel.channelId, {
        ...channelPayload(channel, world),
        permissions: String(permissions.ofMember(viewpoint.user, channel)),
        ...(channel.server?.hasBot && { app_permissions: String(permissions.ofApp(channel)) }),
      });
    }
    case OptionType.Attachment: {
      if (typeof value !== 'object' || !('data' in value)) throw wanted(option, 'a file');
      const attachment = viewpoint.messages.attach(checkedFile(value, world));
      return resolve('attachments', attachment.id, attachmentPayload(attachment));
    }
    default:
      return checkedPlainValue(option, value);
  }
}

function canPick({ channel_types }: Option, channel: Place, from: Place): boolean {
  const isNearby = from.server ? channel.server === from.server : channel === from;
  return isNearby && (channel_types?.includes(channel.type) ?? true);
}

export function checkedFile(file: UserFile, { attachmentSizeLimit: limit }: World): NamedFile {
  const data = Buffer.from(file.data);
  if (data.length > limit) throw new NotPossible(`A file can hold at most ${limit} bytes.`);
  return { name: file.name, data };
}

function checkedPlainValue(option: Option, value: OptionValue): unknown {
  const { type, choices } = option;
  if (choices && !choices.some((choice) => choice.value === value)) {
    throw wanted(option, `one of ${choices.map((choice) => choice.value).join(', ')}`);
  }
  switch (type) {
    case OptionType.Boolean:
      if (typeof value !== 'boolean') throw wanted(option, 'true or false');
      return value;
    case OptionType.String: {
      const { min_length = 1, max_length = COMMAND.text } = option;
      if (typeof value !== 'string' || value.length < min_length || value.length > max_length) {
        throw wanted(option, `text of ${min_length} to ${max_length} characters`);
      }
      return value;
    }
    case OptionType.Integer:
    case OptionType.Number: {
      const { min_value = -Infinity, max_value = Infinity } = option;
      const isWhole = type === OptionType.Integer;
      const isNumber = isWhole ? Number.isSafeInteger(value) : Number.isFinite(value);
      if (!isNumber) throw wanted(option, isWhole ? 'a whole number' : 'a number');
      if (Number(value) < min_value) throw wanted(option, `at least ${min_value}`);
      if (Number(value) > max_value) throw wanted(option, `at most ${max_value}`);
      return value;
    }
    default:
      throw wanted(option, 'a mentionable, which the stand-in does not offer');
  }
}

function idOf(value: OptionValue): string {
  if (typeof value !== 'object') return String(value);
  if ('channelId' in value) return value.channelId;
  return 'id' in value ? value.id : '';
}

function wanted(option: Option, what: string): NotPossible {
  return new NotPossible(`“${option.name}” must be ${what}.`);
}
