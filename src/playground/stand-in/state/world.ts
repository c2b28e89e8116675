import { ChannelType } from 'discord-api-types/v10';
import { FILE } from '../limits.js';
import { fixedSnowflake } from '../snowflakes.js';

export interface User {
  readonly id: string;
  readonly username: string;
  /** The display name, which can be any text. */
  readonly name: string;
  /** Holds the role Managers in every server, and so Manage Server and Manage Roles. */
  readonly isManager: boolean;
  /** The language of their app, as in `pt-BR`. */
  locale: string;
}

export type UserTraits = Partial<Pick<User, 'isManager' | 'locale'>>;

export interface Server {
  readonly id: string;
  readonly name: string;
  /** False where only its members have installed the app, or it has only the commands. */
  readonly hasBot: boolean;
  locale: string;
}

/** A channel of any kind. */
export interface Place {
  readonly type: ChannelType;
  readonly channelId: string;
  readonly name: string;
  readonly server?: Server;
}

const DEFAULT_LOCALE = 'en-US';

export const BOT: User = {
  id: fixedSnowflake(0),
  username: 'mazebot',
  name: 'mazebot',
  isManager: false,
  locale: DEFAULT_LOCALE,
};
export const APPLICATION_ID = BOT.id;

/** Users have a range of their own, so that adding a place never changes who is who. */
const FIRST_USER = 1_000_000;

/** Who and what exists. */
export class World {
  attachmentSizeLimit: number = FILE.bytes;
  readonly servers: Server[] = [];
  readonly users = new Map<string, User>();
  readonly channels = new Map<string, Place>();
  /** Nothing in an archived thread can be edited, until a new message opens it again. */
  readonly archivedThreads = new Set<Place>();
  /** A locked thread takes no post but an interaction's. */
  readonly lockedThreads = new Set<Place>();
  /** The private threads that the bot has been invited to. */
  readonly joinedThreads = new Set<Place>();
  /** The servers that take no file from the bot. */
  readonly uploadsLimited = new Set<Server>();
  /** The places where members lack Use External Apps. */
  readonly closedToExternalApps = new Set<Place>();
  /** The servers that have installed the app's commands without its bot. */
  readonly commandsOnly = new Set<Server>();
  /** The users who have the app everywhere. Others have it only where they need it. */
  readonly installedByUser = new Set<User>();
  #channelsMade = 0;

  /** Servers made one after the other fall on different shards. */
  addServer(name: string, hasBot = true): Server {
    const id = fixedSnowflake(1 + this.servers.length);
    const server = { id, name, hasBot, locale: DEFAULT_LOCALE };
    this.servers.push(server);
    return server;
  }

  /** A channel without a server is a group DM. */
  addChannel(
    name: string,
    server?: Server,
    type: ChannelType = server ? ChannelType.GuildText : ChannelType.GroupDM,
  ): Place {
    const channelId = fixedSnowflake(FIRST_USER - ++this.#channelsMade);
    return this.#add({ type, channelId, name, server });
  }

  addThread(name: string, server: Server, { isPrivate = false } = {}): Place {
    const type = isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread;
    return this.addChannel(name, server, type);
  }

  addUser(name: string, { isManager = false, locale = DEFAULT_LOCALE }: UserTraits = {}): User {
    const { size } = this.users;
    const id = fixedSnowflake(FIRST_USER + size);
    const user = { id, username: `user${size + 1}`, name, isManager, locale };
    this.users.set(id, user);
    this.#add({ type: ChannelType.DM, channelId: dmIdOf(user), name: BOT.name });
    return user;
  }

  dmWith(user: User): Place {
    return this.channels.get(dmIdOf(user)) as Place;
  }

  /** Whose installations offer the app to a user in a place. It may be both. */
  installationsFor(user: User, place: Place): { byPlace: boolean; byUser: boolean } {
    const byPlace = isBotPresent(place) || (!!place.server && this.commandsOnly.has(place.server));
    return { byPlace, byUser: !byPlace || this.installedByUser.has(user) };
  }

  /** Whether every answer to an interaction is private, whatever the bot asks for. */
  forcesPrivacy(place: Place): boolean {
    return !isBotPresent(place) && this.closedToExternalApps.has(place);
  }

  #add(place: Place): Place {
    this.channels.set(place.channelId, place);
    return place;
  }
}

function dmIdOf(user: User): string {
  return String(BigInt(user.id) + 1n);
}

export function isThread({ type }: Place): boolean {
  return type === ChannelType.PublicThread || type === ChannelType.PrivateThread;
}

/** Where the bot is not present, the app can answer but never post. */
export function isBotPresent(place: Place): boolean {
  return place.type === ChannelType.DM || place.server?.hasBot === true;
}

export function userPayload(user: User): object {
  const { id, username, name } = user;
  const unset = {
    discriminator: '0',
    avatar: null,
    primary_guild: null,
    flags: 0,
    public_flags: 0,
  };
  return { id, username, global_name: name, bot: user === BOT, ...unset };
}

export function channelPayload(place: Place, world: World): object {
  const { channelId, type, name, server } = place;
  return {
    id: channelId,
    type,
    name: type === ChannelType.DM ? undefined : name,
    guild_id: server?.id,
    thread_metadata: isThread(place)
      ? { archived: world.archivedThreads.has(place), locked: world.lockedThreads.has(place) }
      : undefined,
  };
}
