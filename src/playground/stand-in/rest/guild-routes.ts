import {
  ApplicationCommandPermissionType,
  OverwriteType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { rejection } from '../errors.js';
import { memberPayload, rolePayload } from '../payloads.js';
import { fixedSnowflake } from '../snowflakes.js';
import type { Role } from '../state/roles.js';
import type { State } from '../state/state.js';
import {
  APPLICATION_ID,
  BOT,
  channelPayload,
  isThread,
  type Server,
  type User,
  userPayload,
} from '../state/world.js';
import type { ApiRequest, ApiRoute } from './route.js';

const ABSENT_OWNER = fixedSnowflake(-1);

/** What the bot may ask of a server that it is in, and giving and taking that server's roles. */
export function guildRoutes({ world, roles, permissions, commands }: State): ApiRoute[] {
  function serverIn({ params }: ApiRequest): Server {
    const server = world.servers.find(({ id }) => id === params.guild_id);
    if (!server?.hasBot) throw rejection('unknownGuild');
    return server;
  }

  function memberIn(request: ApiRequest): User {
    const server = serverIn(request);
    const user = [BOT, ...world.users.values()].find(({ id }) => id === request.params.user_id);
    if (!user || !roles.isMember(user, server)) throw rejection('unknownMember');
    return user;
  }

  function manageableRoleIn(request: ApiRequest): Role {
    const server = serverIn(request);
    const role = roles.find(server, request.params.role_id);
    if (!role || role.id === server.id) throw rejection('unknownRole');
    const ranked = roles.of(server);
    const isBelowBot = ranked.indexOf(role) > ranked.indexOf(roles.heldBy(BOT, server)[0]);
    const mayManage = permissions.inServer(BOT, server) & PermissionFlagsBits.ManageRoles;
    if (!mayManage || !isBelowBot || role.isManaged) throw rejection('missingPermissions');
    if (roles.needingTwoFactor.has(server)) throw rejection('twoFactorRequired');
    return role;
  }

  function guild(request: ApiRequest): object {
    const server = serverIn(request);
    const owner_id = roles.owners.get(server)?.id ?? ABSENT_OWNER;
    return { id: server.id, name: server.name, owner_id, roles: roles.of(server).map(rolePayload) };
  }

  function member(request: ApiRequest): object {
    const user = memberIn(request);
    return { ...memberPayload(user, serverIn(request), roles), user: userPayload(user) };
  }

  /** Discord leaves out threads, and the channels that the bot cannot view. */
  function channels(request: ApiRequest): object {
    const server = serverIn(request);
    return [...world.channels.values()]
      .filter((place) => place.server === server && !isThread(place))
      .filter((place) => permissions.appHas(place, PermissionFlagsBits.ViewChannel))
      .map((place) => ({
        ...channelPayload(place, world),
        permission_overwrites: permissions.overwrites
          .filter((overwrite) => overwrite.place === place)
          .map(({ role, allow = 0n, deny = 0n }) => {
            return { id: role.id, type: OverwriteType.Role, allow: `${allow}`, deny: `${deny}` };
          }),
      }));
  }

  function grants(request: ApiRequest): object {
    const server = serverIn(request);
    const { Role, User } = ApplicationCommandPermissionType;
    return [...commands.registered(server.id), ...commands.registered()].flatMap(({ id, name }) => {
      const granted = permissions.granteesOf(name).flatMap((grantee) => {
        const type = roles.find(server, grantee) ? Role : world.users.has(grantee) && User;
        return type ? { id: grantee, type, permission: true } : [];
      });
      const about = { id, application_id: APPLICATION_ID, guild_id: server.id };
      return granted.length > 0 ? { ...about, permissions: granted } : [];
    });
  }

  const changing = (how: 'give' | 'take') => (request: ApiRequest) =>
    void roles[how](manageableRoleIn(request), memberIn(request));

  const path = '/guilds/{guild_id}/members/{user_id}/roles/{role_id}';
  return [
    { method: 'GET', path: '/guilds/{guild_id}', handle: guild },
    { method: 'GET', path: '/guilds/{guild_id}/channels', handle: channels },
    { method: 'GET', path: '/guilds/{guild_id}/members/{user_id}', handle: member },
    { method: 'PUT', path, handle: changing('give') },
    { method: 'DELETE', path, handle: changing('take') },
    {
      method: 'GET',
      path: '/applications/{application_id}/guilds/{guild_id}/commands/permissions',
      handle: grants,
    },
  ];
}
