import { describe, expect, it } from 'vitest';
import { Harness } from './harness.js';

const POSTS = { method: 'POST', route: '/channels' } as const;

describe('faults', () => {
  it.each(['rateLimit', 'fail'] as const)('%s strikes as often as it is told', async (kind) => {
    const h = await Harness.start();
    const fault = h.discord.faults[kind]({ ...POSTS, times: 2 });
    await h.card();
    expect(fault.hits).toBe(0);
    await h.post({ content: 'through' });
    expect(fault.hits).toBe(2);
    expect(h.discord.rejections).toMatchObject([{ faulted: true }, { faulted: true }]);
    expect(h.ann.messages()).toHaveLength(2);
  });

  it('last until they are cleared', async () => {
    const h = await Harness.start();
    h.discord.faults.fail(POSTS, 500);
    await expect(h.post({ content: 'lost' })).rejects.toMatchObject({ status: 500 });
    h.discord.faults.clear();
    await h.post({ content: 'through' });
    expect(h.ann.messages()).toMatchObject([{ content: 'through' }]);
  });

  it('hold a stalled request back until they are cleared', async () => {
    const h = await Harness.start();
    const stall = h.discord.faults.stall(POSTS);
    const posted = h.post({ content: 'slow' });
    await h.discord.until(() => stall.hits === 1);
    expect(h.ann.messages()).toEqual([]);
    stall.clear();
    expect((await posted).id).toBe(h.ann.messages()[0].id);
  });

  it('apply a callback and answer 502, so that its retry is a second one', async () => {
    const h = await Harness.start();
    h.discord.faults.applyThenFail({ route: '/callback', times: 1 });
    const { interaction, outcome } = await h.command();
    await expect(interaction.reply('applied')).rejects.toMatchObject({ code: 40060 });
    expect((await outcome).message?.content).toBe('applied');
    await interaction.webhook.editMessage('@original', 'edited');
    expect(h.ann.messages()).toMatchObject([{ content: 'edited' }]);
  });

  it('expire the tokens so far', async () => {
    const h = await Harness.start();
    const { interaction } = await h.command();
    await interaction.reply('first');
    h.discord.faults.expireTokens();
    await expect(interaction.followUp('late')).rejects.toMatchObject({ code: 50027 });
    expect((await h.card()).content).toBe('card');
  });

  it('delete a message, then its channel', async () => {
    const h = await Harness.start();
    const card = await h.card();
    h.discord.faults.deleteMessage(card);
    await expect(h.edit(card, { content: 'a' })).rejects.toMatchObject({ code: 10008 });
    h.discord.faults.deleteChannel(h.ann.place);
    await expect(h.edit(card, { content: 'a' })).rejects.toMatchObject({ code: 10003 });
    await expect(h.ann.command('ping')).rejects.toThrow('deleted');
  });

  it.each([
    ['ViewChannel', 50001],
    ['SendMessages', 50013],
    ['EmbedLinks', 50013],
  ] as const)('withdraw %s, which gives %i', async (permission, code) => {
    const h = await Harness.start();
    const body = { embeds: [{ title: 'Morning' }] };
    h.discord.faults.withdrawPermission(h.ann.place, permission);
    expect((await h.command()).interaction.appPermissions.has(permission)).toBe(false);
    await expect(h.post(body)).rejects.toMatchObject({ code });
    h.discord.faults.restorePermission(h.ann.place, permission);
    await h.post(body);
  });
});
