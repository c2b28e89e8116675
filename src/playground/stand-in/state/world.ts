import { PermissionFlagsBits } from 'discord-api-types/v10';
import { FILE } from '../limits.js';
import { fixedSnowflake } from '../snowflakes.js';

export interface User {
  readonly id: string;
  readonly username: string;
  /** The display name, which can be any text. */
  readonly name: string;
  /** Holds the Manage Server permission in every server. */
  readonly isManager: boolean;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  /** False where only its members have installed the app. */
  readonly hasBot: boolean;
}

/** A channel of any kind. */
export interface Place {
  readonly kind: 'server' | 'dm' | 'group';
  readonly channelId: string;
  readonly name: string;
  readonly server?: Server;
  readonly isThread?: boolean;
}

export type Permission = keyof typeof PermissionFlagsBits;

export const BOT: User = {
  id: fixedSnowflake(0),
  username: 'mazebot',
  name: 'mazebot',
  isManager: false,
};
export const APPLICATION_ID = BOT.id;

/** Users have a range of their own, so that adding a place never changes who is who. */
const FIRST_USER = 1_000_000;

const { AttachFiles, EmbedLinks, ManageGuild, MentionEveryone, ReadMessageHistory } =
  PermissionFlagsBits;
const { SendMessages, SendMessagesInThreads, UseApplicationCommands } = PermissionFlagsBits;
const { UseExternalApps, UseExternalEmojis, ViewChannel } = PermissionFlagsBits;
const OUTSIDE_SERVERS = AttachFiles | EmbedLinks | MentionEveryone | UseExternalEmojis;
const TO_TALK = ViewChannel | SendMessages | SendMessagesInThreads | ReadMessageHistory;
const AS_MEMBER = OUTSIDE_SERVERS | TO_TALK | UseApplicationCommands | UseExternalApps;

/** Who and what exists, and what each may do where. */
export class World {
  attachmentSizeLimit: number = FILE.bytes;
  readonly servers: Server[] = [];
  readonly users = new Map<string, User>();
  readonly channels = new Map<string, Place>();
  /** Nothing in these can be edited, until a new message opens them again. */
  readonly archivedThreads = new Set<Place>();
  /** In these, members lack Use External Apps. */
  readonly closedToExternalApps = new Set<Place>();
  readonly #dms = new Map<string, Place>();
  readonly #withdrawn = new Map<string, bigint>();
  #channelsMade = 0;

  /** Servers made one after the other fall on different shards. */
  addServer(name: string, hasBot = true): Server {
    const server = { id: fixedSnowflake(1 + this.servers.length), name, hasBot };
    this.servers.push(server);
    return server;
  }

  /** Without a server, it is a group DM. */
  addChannel(name: string, server?: Server): Place {
    const channelId = fixedSnowflake(FIRST_USER - ++this.#channelsMade);
    return this.#add({ kind: server ? 'server' : 'group', channelId, name, server });
  }

  addThread(name: string, server: Server): Place {
    return this.#add({ ...this.addChannel(name, server), isThread: true });
  }

  addUser(name: string, isManager: boolean): User {
    const { size } = this.users;
    const id = fixedSnowflake(FIRST_USER + size);
    const user = { id, username: `user${size + 1}`, name, isManager };
    this.users.set(id, user);
    return user;
  }

  dmWith(user: User): Place {
    const channelId = String(BigInt(user.id) + 1n);
    const dm = this.#dms.get(user.id) ?? this.#add({ kind: 'dm', channelId, name: BOT.name });
    this.#dms.set(user.id, dm);
    return dm;
  }

  appPermissions(place: Place): bigint {
    const granted = place.server?.hasBot ? AS_MEMBER : OUTSIDE_SERVERS;
    return granted & ~(this.#withdrawn.get(place.channelId) ?? 0n);
  }

  setAppPermission(place: Place, permission: Permission, isGranted: boolean): void {
    const withdrawn = this.#withdrawn.get(place.channelId) ?? 0n;
    const bit = PermissionFlagsBits[permission];
    this.#withdrawn.set(place.channelId, isGranted ? withdrawn & ~bit : withdrawn | bit);
  }

  permissionsOf(user: User, place: Place): bigint {
    return memberPermissions(user) & ~(this.closedToExternalApps.has(place) ? UseExternalApps : 0n);
  }

  /** Whether every answer to an interaction is private, whatever the bot asks for. */
  forcesPrivacy(channelId: string): boolean {
    const place = this.channels.get(channelId);
    return place !== undefined && !isBotPresent(place) && this.closedToExternalApps.has(place);
  }

  #add(place: Place): Place {
    this.channels.set(place.channelId, place);
    return place;
  }
}

export function memberPermissions(user: User): bigint {
  return user.isManager ? AS_MEMBER | ManageGuild : AS_MEMBER;
}

/** Elsewhere the app is there only because the user installed it. */
export function isBotPresent(place: Place): boolean {
  return place.kind === 'dm' || place.server?.hasBot === true;
}
