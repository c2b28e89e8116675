import { type MessageContextMenuCommandInteraction, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { EVERYWHERE, file, Harness, messageOf } from './harness.js';

const READ = { type: 3, name: 'Read this', ...EVERYWHERE };

describe('what a person posts', () => {
  it('reaches the bot through a message command, with its text and files', async () => {
    const h = await Harness.start();
    await h.register(READ);
    const bob = h.discord.addUser('Bob');
    const post = bob.post('S..G', [{ name: 'maze.txt', data: 'S G' }]);
    expect(h.ann.messages()).toMatchObject([{ authorId: bob.id, content: 'S..G' }]);
    expect(h.ann.commands()).toEqual([]);

    const { interaction, outcome } = await h.receive<MessageContextMenuCommandInteraction>(
      h.ann.prepare.messageCommand('Read this', post),
    );
    const { author, content, attachments } = interaction.targetMessage;
    expect([author.id, content]).toEqual([bob.id, 'S..G']);
    expect(await (await fetch(attachments.first().url)).text()).toBe('S G');
    await interaction.reply('read');
    expect(messageOf(await outcome).cause).toMatchObject({ targetId: post.id });
  });

  it('is within Discord’s limits, and not the bot’s to edit', async () => {
    const h = await Harness.start();
    expect(() => h.ann.post(' ')).toThrow('cannot be empty');
    expect(() => h.ann.post('x'.repeat(2001))).toThrow('at most 2000');
    await expect(h.edit(h.ann.post('mine'), { content: 'x' })).rejects.toMatchObject({
      status: 403,
    });
  });
});

it('an edit is dated by the clock', async () => {
  const h = await Harness.start();
  const message = await h.post({ content: 'first' });
  h.clock.time += 700;
  expect([message, await h.edit(message, { content: 'second' })]).toMatchObject([
    { edited_timestamp: null },
    { edited_timestamp: new Date(h.clock.time).toISOString() },
  ]);
});

it('messages, files and tokens carry over to another stand-in', async () => {
  const old = await Harness.start();
  const { interaction } = await old.command();
  await interaction.reply({ content: 'board', flags: 64, files: [file('a.txt', 'kept')] });

  const h = await Harness.start({ memory: old.discord.memory() });
  const route = Routes.webhookMessage(interaction.applicationId, interaction.token);
  await h.client.rest.patch(route, { body: { content: 'later' }, auth: false });
  const [{ content, attachments }] = h.ann.messages();
  expect(content).toBe('later');
  expect(new URL(attachments[0].url).origin).toBe(new URL(h.discord.apiUrl).origin);
  expect(await (await fetch(attachments[0].url)).text()).toBe('kept');
});
