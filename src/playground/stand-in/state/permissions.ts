import { PermissionFlagsBits as Can, ChannelType } from 'discord-api-types/v10';
import { isBotPresent, isThread, type Place, type User, type World } from './world.js';

export type Permission = keyof typeof Can;

const OUTSIDE_SERVERS =
  Can.AttachFiles | Can.EmbedLinks | Can.MentionEveryone | Can.UseExternalEmojis;
const TO_TALK =
  Can.ViewChannel |
  Can.Connect |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.ReadMessageHistory;
const AS_MEMBER = OUTSIDE_SERVERS | TO_TALK | Can.UseApplicationCommands | Can.UseExternalApps;

/** What the bot and each user may do where. */
export class Permissions {
  readonly #withdrawn = new Map<Place, bigint>();
  readonly #grantedCommands = new Set<string>();

  constructor(private readonly world: World) {}

  ofApp(place: Place): bigint {
    const granted = place.server?.hasBot ? AS_MEMBER : OUTSIDE_SERVERS;
    return granted & ~(this.#withdrawn.get(place) ?? 0n);
  }

  ofMember(user: User, place: Place): bigint {
    const granted = user.isManager ? AS_MEMBER | Can.ManageGuild : AS_MEMBER;
    return this.world.closedToExternalApps.has(place) ? granted & ~Can.UseExternalApps : granted;
  }

  setForApp(place: Place, permission: Permission, isGranted: boolean): void {
    const withdrawn = this.#withdrawn.get(place) ?? 0n;
    const bit = Can[permission];
    this.#withdrawn.set(place, isGranted ? withdrawn & ~bit : withdrawn | bit);
  }

  /** As an admin does under Integrations, for a role of the user's. It adds no permission. */
  grantCommand({ id }: Pick<User, 'id'>, name: string): void {
    this.#grantedCommands.add(`${id} ${name}`);
  }

  isGranted({ id }: User, name: string, place: Place): boolean {
    return isBotPresent(place) && this.#grantedCommands.has(`${id} ${name}`);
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
