import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SavedChat } from '../../src/playground/saved-chat.js';
import { scratchFolder } from '../support/cli.js';
import { openStandIn } from '../support/processes.js';
import { Harness } from './harness.js';

async function withChat(bound?) {
  let time = Date.now();
  const discord = await openStandIn({ now: () => ++time });
  const folder = join(scratchFolder(), 'chat');
  const warnings = [];
  const reopen = () => new SavedChat(folder, (problem) => warnings.push(problem), bound);
  const chat = reopen();
  const ann = discord.addUser('Ann');
  return {
    folder,
    warnings,
    reopen,
    save: () => chat.save(discord.memory()),
    post: (text, bytes = 1) => ann.post(text, [{ name: 'a.png', data: Buffer.alloc(bytes, 7) }]),
    kept: () =>
      reopen()
        .load()
        .messages.map(({ content }) => content)
        .sort(),
  };
}

describe('a saved chat', () => {
  it('holds each message as it last was, with the tokens that can still edit them', async () => {
    const h = await Harness.start();
    const chat = new SavedChat(scratchFolder(), expect.unreachable);
    const { interaction } = await h.command();
    await interaction.reply('first');
    chat.save(h.discord.memory());
    await interaction.editReply('second');
    chat.save(h.discord.memory());
    expect(chat.load()).toEqual(h.discord.memory());
    expect(chat.load()).toMatchObject({
      messages: [{ content: 'second' }],
      interactions: [{ token: interaction.token }],
    });
  });

  it.each([
    ['messages', { messages: 2, bytes: 1000 }],
    ['bytes', { messages: 1000, bytes: 29 }],
  ])('lets the oldest go past its bound on %s', async (_, bound) => {
    const { post, save, kept } = await withChat(bound);
    for (const text of 'abcd') {
      post(text, 10);
      save();
    }
    expect(kept()).toEqual(['c', 'd']);
  });

  it('forgets a deleted message, and rewrites no other, after a restart too', async () => {
    const { folder, post, save, reopen } = await withChat();
    const [stays, goes] = [post('a'), post('b')];
    save();
    const { ino } = statSync(join(folder, stays.id));
    const chat = reopen();
    const restarted = await openStandIn({ memory: chat.load() });
    restarted.faults.deleteMessage(goes);
    chat.save(restarted.memory());
    expect(readdirSync(folder).sort()).toEqual([stays.id, 'tokens', 'world']);
    expect(statSync(join(folder, stays.id)).ino).toBe(ino);
  });

  it('opens without a damaged file, and names it', async () => {
    const { folder, post, save, kept, warnings } = await withChat();
    const [, damaged] = [post('a'), post('b')];
    save();
    writeFileSync(join(folder, damaged.id), '');
    expect(kept()).toEqual(['a']);
    expect(warnings).toEqual([expect.stringContaining(damaged.id)]);
  });

  it('warns when it cannot be written', async () => {
    const { folder, post, save, warnings } = await withChat();
    writeFileSync(folder, 'not a folder');
    post('a');
    save();
    expect(warnings).toEqual([expect.stringContaining('Could not save the chat')]);
  });
});
