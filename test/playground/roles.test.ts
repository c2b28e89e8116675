import { PermissionFlagsBits as Can, Routes } from 'discord.js';
import { expect, it } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in.js';
import { schemaProblems } from '../support/openapi.js';
import { Harness } from './harness.js';

async function withRole() {
  const h = await Harness.start();
  const { roles } = h.discord;
  const { server } = h.ann.place;
  const { bot, everyone } = roles.standard(server);
  bot.permissions |= Can.ManageRoles;
  const role = roles.add(server, 'Champion');
  const route = Routes.guildMemberRole(server.id, h.ann.id, role.id);
  return { h, rest: h.client.rest, roles, server, bot, everyone, role, route };
}

it('gives and takes a role', async () => {
  const { h, rest, server, role, route } = await withRole();
  await rest.put(route);
  expect(await rest.get(Routes.guildMember(server.id, h.ann.id))).toMatchObject({
    roles: [role.id],
  });
  await rest.delete(route);
  expect(await rest.get(Routes.guildMember(server.id, h.ann.id))).toMatchObject({ roles: [] });
  const { roles: listed } = await rest.get(Routes.guild(server.id));
  expect(listed.flatMap((each) => schemaProblems('GuildRoleResponse', each))).toEqual([]);
});

it.each([
  ['no Manage Roles', 50013, ({ bot }) => Object.assign(bot, { permissions: 0n })],
  ['a higher role', 50013, ({ role, bot }) => Object.assign(role, { position: bot.position + 1 })],
  ['a managed role', 50013, ({ role }) => Object.assign(role, { isManaged: true })],
  ['a deleted role', 10011, ({ roles, role }) => roles.deleted.add(role)],
  ['a member who left', 10007, ({ roles, server, h }) => roles.leave(server, h.ann)],
  ['a server with 2FA', 60003, ({ roles, server }) => roles.needingTwoFactor.add(server)],
])('refuses to give or take with %s', async (_, code, spoil) => {
  const world = await withRole();
  spoil(world);
  await expect(world.rest.put(world.route)).rejects.toMatchObject({ code });
  await expect(world.rest.delete(world.route)).rejects.toMatchObject({ code });
});

it('pings a role only if it is allowed, and mentionable or the bot may mention everyone', async () => {
  const { h, role, everyone } = await withRole();
  const pings = async (roles) =>
    (await h.post({ content: `<@&${role.id}>`, allowed_mentions: { roles } })).mention_roles;
  expect([await pings([]), await pings([role.id])]).toEqual([[], [role.id]]);
  expect((await h.post({ content: `<@&${role.id}>` })).mention_roles).toEqual([role.id]);
  everyone.permissions &= ~Can.MentionEveryone;
  expect(await pings([role.id])).toEqual([]);
  role.isMentionable = true;
  expect(await pings([role.id])).toEqual([role.id]);
});

it('lists only the channels that the bot can view', async () => {
  const { h, rest, server } = await withRole();
  h.discord.faults.withdrawPermission(h.discord.places.games, 'ViewChannel');
  expect(await rest.get(Routes.guildChannels(server.id))).toMatchObject([{ name: 'general' }]);
});

it('remembers who holds a role, and the time that was skipped', async () => {
  const { h, roles, role } = await withRole();
  roles.give(role, h.ann);
  h.discord.skip(5000);
  const again = await startStandIn({ memory: h.discord.memory(), now: () => h.clock.time });
  await again.close();
  const { user, place } = again.addUser('Ann');
  const same = again.roles.add(place.server, 'Champion');
  expect(again.roles.heldBy(user, place.server)).toContain(same);
  expect(again.now()).toBe(h.clock.time + 5000);
});
