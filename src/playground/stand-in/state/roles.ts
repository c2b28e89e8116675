import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { BOT, type Server, type User } from './world.js';

/** What an admin can change about a role. */
export interface RoleTraits {
  permissions: bigint;
  /** A role outranks those with a lower position, and at the same position the younger ones. */
  position: number;
  isMentionable: boolean;
  /** Whether it belongs to an app or to boosting, so that nobody can give it. */
  isManaged: boolean;
}

export interface Role extends RoleTraits {
  readonly id: string;
  readonly name: string;
}

/** Pairs of ids: a role and a member who was given it, and a server and a user who has left it. */
export interface SavedMembers {
  readonly held: readonly string[];
  readonly left: readonly string[];
}

/** Every server has these. The bot's own has what the ordinary invite link asks for, and no more. */
interface StandardRoles {
  readonly everyone: Role;
  readonly managers: Role;
  readonly bot: Role;
}

export const OUTSIDE_SERVERS =
  Can.AttachFiles | Can.EmbedLinks | Can.MentionEveryone | Can.UseExternalEmojis;
const TO_TALK = Can.ViewChannel | Can.SendMessages | Can.SendMessagesInThreads;
const AS_MEMBER =
  OUTSIDE_SERVERS |
  TO_TALK |
  Can.Connect |
  Can.ReadMessageHistory |
  Can.UseApplicationCommands |
  Can.UseExternalApps;

const NEW_ROLE: RoleTraits = {
  permissions: 0n,
  position: 1,
  isMentionable: false,
  isManaged: false,
};

type Known = Pick<User, 'id'>;
const pair = (first: Known, second: Known): string => `${first.id} ${second.id}`;

/** Each server's roles, and its members. Every user is a member of every server until they leave. */
export class Roles {
  /** A server that is not here has an owner who never shows up. */
  readonly owners = new Map<Server, Known>();
  /** The servers that require two-factor authentication, which the bot's owner lacks. */
  readonly needingTwoFactor = new Set<Server>();
  readonly deleted = new Set<Role>();
  /** Oldest first, deleted ones included. */
  readonly #made = new Map<Server, Role[]>();
  readonly #held: Set<string>;
  readonly #left: Set<string>;

  constructor(
    saved?: SavedMembers,
    private readonly onChange?: () => void,
  ) {
    this.#held = new Set(saved?.held);
    this.#left = new Set(saved?.left);
  }

  /** Ids follow the order in which a server's roles are added. That of @everyone is the server's. */
  add(server: Server, name: string, traits: Partial<RoleTraits> = {}): Role {
    const made = this.#madeIn(server);
    const role = {
      id: String(BigInt(server.id) + BigInt(made.length)),
      name,
      ...NEW_ROLE,
      ...traits,
    };
    made.push(role);
    return role;
  }

  standard(server: Server): StandardRoles {
    const [everyone, managers, bot] = this.#madeIn(server);
    return { everyone, managers, bot };
  }

  /** Highest first. */
  of(server: Server): Role[] {
    return this.#madeIn(server)
      .filter((role) => !this.deleted.has(role))
      .sort((a, b) => b.position - a.position);
  }

  find(server: Server | undefined, id: string): Role | undefined {
    return server && this.of(server).find((role) => role.id === id);
  }

  /** Highest first, ending with @everyone. */
  heldBy(user: User, server: Server): Role[] {
    if (!this.isMember(user, server)) return [];
    const { everyone, managers, bot } = this.standard(server);
    const innate = [everyone, user.isManager && managers, user === BOT && bot];
    return this.of(server).filter((it) => innate.includes(it) || this.#held.has(pair(it, user)));
  }

  give(role: Role, user: Known): void {
    this.#held.add(pair(role, user));
    this.onChange?.();
  }

  take(role: Role, user: Known): void {
    this.#held.delete(pair(role, user));
    this.onChange?.();
  }

  isMember(user: Known, server: Server): boolean {
    return user === BOT ? server.hasBot : !this.#left.has(pair(server, user));
  }

  /** Whoever leaves loses their roles. The bot does not hear of it. */
  leave(server: Server, user: Known): void {
    this.#left.add(pair(server, user));
    for (const role of this.of(server)) this.take(role, user);
  }

  join(server: Server, user: Known): void {
    this.#left.delete(pair(server, user));
    this.onChange?.();
  }

  save(): SavedMembers {
    return { held: [...this.#held], left: [...this.#left] };
  }

  #madeIn(server: Server): Role[] {
    const made = this.#made.get(server);
    if (made) return made;
    this.#made.set(server, []);
    const toPost = TO_TALK | Can.EmbedLinks | Can.AttachFiles;
    this.add(server, '@everyone', { permissions: AS_MEMBER, position: 0 });
    this.add(server, 'Managers', { permissions: Can.ManageGuild | Can.ManageRoles, position: 20 });
    const own = this.add(server, BOT.name, { permissions: toPost, position: 10, isManaged: true });
    if (!server.hasBot) this.deleted.add(own);
    return this.#madeIn(server);
  }
}
