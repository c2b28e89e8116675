import { PermissionFlagsBits as Can, ChannelType } from 'discord-api-types/v10';
import { OUTSIDE_SERVERS, type Role, type Roles } from './roles.js';
import {
  BOT,
  isBotPresent,
  isThread,
  type Place,
  type Server,
  type User,
  type World,
} from './world.js';

const ALL = Object.values(Can).reduce((all, bit) => all | bit);

export type Permission = keyof typeof Can;

/** What a channel allows and denies to a role. */
interface Overwrite {
  readonly place: Place;
  readonly role: Role;
  readonly allow?: bigint;
  readonly deny?: bigint;
}

/** What the bot and each user may do where. */
export class Permissions {
  /** These are only reported to the bot. They change nobody's permissions. */
  readonly overwrites: Overwrite[] = [];
  readonly #withdrawn = new Map<Place, bigint>();
  /** By the name of a command, the ids of the users and roles that it was granted to. */
  readonly #grantees = new Map<string, string[]>();

  constructor(
    private readonly world: World,
    private readonly roles: Roles,
  ) {}

  inServer(user: User, server: Server): bigint {
    const granted = this.roles.heldBy(user, server).reduce((all, it) => all | it.permissions, 0n);
    return granted & Can.Administrator || this.roles.owners.get(server)?.id === user.id
      ? ALL
      : granted;
  }

  ofApp(place: Place): bigint {
    const granted = place.server?.hasBot ? this.inServer(BOT, place.server) : OUTSIDE_SERVERS;
    return granted & ~(this.#withdrawn.get(place) ?? 0n);
  }

  ofMember(user: User, place: Place): bigint {
    const granted = place.server ? this.inServer(user, place.server) : OUTSIDE_SERVERS;
    return this.world.closedToExternalApps.has(place) ? granted & ~Can.UseExternalApps : granted;
  }

  setForApp(place: Place, permission: Permission, isGranted: boolean): void {
    const withdrawn = this.#withdrawn.get(place) ?? 0n;
    const bit = Can[permission];
    this.#withdrawn.set(place, isGranted ? withdrawn & ~bit : withdrawn | bit);
  }

  /** Lets a user or a role run a command, as an admin can under Integrations. It adds no permission. */
  grantCommand({ id }: Pick<User, 'id'>, name: string): void {
    this.#grantees.set(name, [...this.granteesOf(name), id]);
  }

  granteesOf(name: string): readonly string[] {
    return this.#grantees.get(name) ?? [];
  }

  isGranted(user: User, name: string, place: Place): boolean {
    if (!place.server?.hasBot) return false;
    const grantees = this.granteesOf(name);
    return [user, ...this.roles.heldBy(user, place.server)].some(({ id }) => grantees.includes(id));
  }

  /** Whether a mention of the role by the bot would notify its members, if the message allows it. */
  appCanPing(place: Place, roleId: string): boolean {
    const role = this.roles.find(place.server, roleId);
    return role !== undefined && (role.isMentionable || this.appHas(place, Can.MentionEveryone));
  }

  appHas(place: Place, needed: bigint): boolean {
    return !place.server || (this.ofApp(place) & needed) === needed;
  }

  /** A private thread's permissions are its channel's, so they do not show that it is shut. */
  admitsApp(place: Place): boolean {
    const { type } = place;
    if (type === ChannelType.PrivateThread && !this.world.joinedThreads.has(place)) return false;
    const toEnter = Can.ViewChannel | (type === ChannelType.GuildVoice ? Can.Connect : 0n);
    return isBotPresent(place) && this.appHas(place, toEnter);
  }
}

export function neededToPost(place: Place): bigint {
  return isThread(place) ? Can.SendMessagesInThreads : Can.SendMessages;
}
