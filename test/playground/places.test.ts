import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { Harness, messageOf } from './harness.js';

const HELLO = { content: 'hello' };

describe('where members may not use external apps', () => {
  it.each([
    ['userInstalled', true],
    ['general', false],
  ] as const)('in %s, answers are forced to be private: %s', async (name, ephemeral) => {
    const h = await Harness.start();
    const place = h.discord.places[name];
    h.discord.world.closedToExternalApps.add(place);
    const { interaction, outcome } = await h.command(h.ann.in(place));
    expect(interaction.memberPermissions?.has(PermissionFlagsBits.UseExternalApps)).toBe(false);
    await interaction.reply(HELLO);
    expect(messageOf(await outcome)).toMatchObject({ ephemeral });
    const { id } = await interaction.followUp(HELLO);
    expect(h.discord.message(id)).toMatchObject({ ephemeral });
  });
});

describe('a thread', () => {
  async function inThread() {
    const h = await Harness.start();
    const { world } = h.discord;
    return { h, world, thread: world.addThread('talk', world.servers[0]) };
  }

  it('says what it is in an interaction', async () => {
    const { h, thread } = await inThread();
    const channels: unknown[] = [];
    h.client.on('raw', ({ d }) => channels.push(d.channel));
    await h.command(h.ann.in(thread));
    expect(channels).toMatchObject([{ id: thread.channelId, type: ChannelType.PublicThread }]);
  });

  it('has a permission of its own for posting', async () => {
    const { h, thread } = await inThread();
    h.discord.permissions.setForApp(thread, 'SendMessages', false);
    await h.post(HELLO, thread);
    h.discord.permissions.setForApp(thread, 'SendMessages', true);
    h.discord.permissions.setForApp(thread, 'SendMessagesInThreads', false);
    await expect(h.post(HELLO, thread)).rejects.toMatchObject({ code: 50013 });
  });

  it('refuses edits while archived, until a post opens it', async () => {
    const { h, world, thread } = await inThread();
    const message = await h.post(HELLO, thread);
    world.archivedThreads.add(thread);
    await expect(h.edit(message, HELLO, thread)).rejects.toMatchObject({ code: 50083 });
    await h.post(HELLO, thread);
    await h.edit(message, { content: 'changed' }, thread);
    expect(h.discord.message(message.id)?.content).toBe('changed');
  });

  it('refuses posts while locked', async () => {
    const { h, world, thread } = await inThread();
    world.lockedThreads.add(thread);
    await expect(h.post(HELLO, thread)).rejects.toMatchObject({ code: 160005 });
  });

  it('that is private admits the bot only once it is invited', async () => {
    const { h, world } = await inThread();
    const thread = world.addThread('secret', world.servers[0], { isPrivate: true });
    await expect(h.post(HELLO, thread)).rejects.toMatchObject({ code: 50001 });
    world.joinedThreads.add(thread);
    expect(await h.post(HELLO, thread)).toMatchObject(HELLO);
  });
});

it('the chat of a voice channel needs Connect', async () => {
  const h = await Harness.start();
  const { world, faults } = h.discord;
  const voice = world.addChannel('voice', world.servers[0], ChannelType.GuildVoice);
  await h.post(HELLO, voice);
  faults.withdrawPermission(voice, 'Connect');
  await expect(h.post(HELLO, voice)).rejects.toMatchObject({ code: 50001 });
});

it('an interaction carries the languages of the user and the server', async () => {
  const h = await Harness.start();
  h.ann.user.locale = 'pt-BR';
  h.discord.world.servers[0].locale = 'de';
  const { interaction } = await h.command();
  expect([interaction.locale, interaction.guildLocale]).toEqual(['pt-BR', 'de']);
});
