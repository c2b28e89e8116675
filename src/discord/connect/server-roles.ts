// Giving and taking a server's roles, without ever being a way to gain power. The bot hears of no
// change to a role, so it asks Discord afresh each time.

import {
  type APIGuild,
  type APIGuildApplicationCommandPermissions,
  type APIGuildChannel,
  type APIGuildMember,
  type APIRole,
  RESTJSONErrorCodes as Code,
  PermissionsBitField,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { RoleProblem } from '../../play/records/roles.js';
import { isFinal } from '../send/retries.js';
import type { Ask } from './rest.js';

/** A member's id, and the ids of their roles. */
export interface Member {
  readonly id: string;
  readonly roles: readonly string[];
}

interface Survey {
  readonly guild: APIGuild;
  readonly bot: Member;
  /** The roles that some channel, or some command of the bot's, makes an exception for. */
  readonly inChannels: readonly string[];
  readonly inCommands: readonly string[];
}

/** It asks about the server once, so it is made for one piece of work and then dropped. */
export class ServerRoles {
  #survey?: Promise<Survey | null>;

  constructor(
    private readonly ask: Ask,
    private readonly applicationId: string,
    private readonly serverId: string,
  ) {}

  /** Null if they are not in the server, or the bot is not. */
  async member(id: string): Promise<Member | null> {
    const member = await this.#get<APIGuildMember>(Routes.guildMember(this.serverId, id));
    return member && { id, roles: member.roles };
  }

  /** Why the role must not be handed out, or cannot be. A `chooser` must be able to give it too. */
  async problemGiving(roleId: string, chooser?: Member): Promise<RoleProblem | null> {
    const survey = await this.#surveyed();
    const role = survey && roleIn(survey.guild, roleId);
    if (!role) return this.problemTaking(roleId);
    const { guild } = survey;
    const isTheirs = !chooser || (mayManage(guild, chooser) && outranks(guild, chooser, role));
    return powerOf(survey, role) ?? (isTheirs ? this.problemTaking(roleId) : 'notYours');
  }

  /** What Discord would refuse. Asking first spares a 403, of which too many block the bot. */
  async problemTaking(roleId: string): Promise<RoleProblem | null> {
    const survey = await this.#surveyed();
    if (!survey) return 'mayNotManage';
    const { guild, bot } = survey;
    const role = roleIn(guild, roleId);
    if (!role) return 'deleted';
    if (!mayManage(guild, bot)) return 'mayNotManage';
    return outranks(guild, bot, role) ? null : 'tooHigh';
  }

  /** As far as the server's own settings tell. A channel can still forbid it. */
  async canPing(roleId: string): Promise<boolean> {
    const survey = await this.#surveyed();
    if (!survey) return false;
    const { guild, bot } = survey;
    return roleIn(guild, roleId)?.mentionable || permissionsOf(guild, bot).has('MentionEveryone');
  }

  /** Resolves to Discord's refusal, if any. Doing it twice is harmless, as is a member's having left. */
  async set(
    memberId: string,
    roleId: string,
    isHeld: boolean,
    reason: string,
  ): Promise<RoleProblem | null> {
    const method = isHeld ? RequestMethod.Put : RequestMethod.Delete;
    const fullRoute = Routes.guildMemberRole(this.serverId, memberId, roleId);
    try {
      await this.ask({ method, fullRoute, reason });
      return null;
    } catch (error) {
      if (!isFinal(error)) throw error;
      if (error.code === Code.UnknownMember) return null;
      if (error.code === Code.UnknownRole) return 'deleted';
      return error.code === Code.TwoFactorAuthenticationIsRequired ? 'twoFactor' : 'refused';
    }
  }

  #surveyed(): Promise<Survey | null> {
    this.#survey ??= this.#takeSurvey();
    return this.#survey;
  }

  /** Null unless Discord tells all of it, since a role is safe only if it is known to be. */
  async #takeSurvey(): Promise<Survey | null> {
    const { applicationId, serverId } = this;
    const guild = await this.#get<APIGuild>(Routes.guild(serverId));
    if (!guild) return null;
    const [bot, channels, commands] = await Promise.all([
      this.member(applicationId),
      // Discord lists only the channels that the bot can view.
      this.#get<APIGuildChannel[]>(Routes.guildChannels(serverId)),
      this.#get<APIGuildApplicationCommandPermissions[]>(
        Routes.guildApplicationCommandsPermissions(applicationId, serverId),
      ),
    ]);
    if (!bot || !channels || !commands) return null;
    // A denial counts too: whoever could drop a role that silences them would gain by it.
    const inChannels = channels
      .flatMap((channel) => channel.permission_overwrites ?? [])
      .filter(({ allow, deny }) => BigInt(allow) || BigInt(deny))
      .map(({ id }) => id);
    const inCommands = commands.flatMap(({ permissions }) => permissions.map(({ id }) => id));
    return { guild, bot, inChannels, inCommands };
  }

  async #get<T>(fullRoute: `/${string}`): Promise<T | null> {
    try {
      return (await this.ask({ method: RequestMethod.Get, fullRoute })) as T;
    } catch (error) {
      if (isFinal(error)) return null;
      throw error;
    }
  }
}

/** How the role is more than a name and a colour. Permissions that everyone has add nothing. */
function powerOf({ guild, inChannels, inCommands }: Survey, role: APIRole): RoleProblem | null {
  if (role.id === guild.id) return 'everyone';
  if (role.managed) return 'managed';
  const common = BigInt(roleIn(guild, guild.id)?.permissions ?? 0);
  if (BigInt(role.permissions) & ~common) return 'hasPermissions';
  if (inChannels.includes(role.id)) return 'hasOverwrites';
  return inCommands.includes(role.id) ? 'hasCommands' : null;
}

function roleIn(guild: APIGuild, roleId: string): APIRole | undefined {
  return guild.roles.find(({ id }) => id === roleId);
}

/** With @everyone, whose id is the server's. */
function heldBy(guild: APIGuild, member: Member): APIRole[] {
  return guild.roles.filter(({ id }) => id === guild.id || member.roles.includes(id));
}

function permissionsOf(guild: APIGuild, member: Member): PermissionsBitField {
  return new PermissionsBitField(heldBy(guild, member).map((role) => BigInt(role.permissions)));
}

/** Manage Roles in one channel, which an interaction would report, is no right to give a role. */
function mayManage(guild: APIGuild, member: Member): boolean {
  return member.id === guild.owner_id || permissionsOf(guild, member).has('ManageRoles');
}

/** Of two roles at one position, the older is the higher. */
function outranks(guild: APIGuild, member: Member, role: APIRole): boolean {
  const isAbove = ({ position, id }: APIRole): boolean =>
    position === role.position ? BigInt(id) < BigInt(role.id) : position > role.position;
  return member.id === guild.owner_id || heldBy(guild, member).some(isAbove);
}
