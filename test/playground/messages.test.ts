import { type ButtonInteraction, MessageFlags, RateLimitError, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, file, Harness, messageOf, row } from './harness.js';

const text = (length: number): string => 'x'.repeat(length);
const many = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
const embed = (fields: object): object => ({ embeds: [fields] });
const lone = (extra: object): object => ({ components: [row(button('a', extra))] });

describe('a message', () => {
  const field = (): object => ({ name: 'a', value: 'b' });
  const overTwoEmbeds = (n: number): object[] =>
    [3000, n - 3000].map((k) => ({ description: text(k) }));

  it.each<[string, number, (n: number) => object]>([
    ['characters of content', 2000, (n) => ({ content: text(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, () => ({ title: 'a' })) })],
    ['characters in all its embeds', 6000, (n) => ({ embeds: overTwoEmbeds(n) })],
    ['characters in a title', 256, (n) => embed({ title: text(n) })],
    ['characters in a description', 4096, (n) => embed({ description: text(n) })],
    ['characters in a footer', 2048, (n) => embed({ footer: { text: text(n) } })],
    ['fields', 25, (n) => embed({ fields: many(n, field) })],
    ['characters in a field', 1024, (n) => embed({ fields: [{ name: 'a', value: text(n) }] })],
    ['rows', 5, (n) => ({ components: many(n, (i) => row(button(`b${i}`))) })],
    ['buttons in a row', 5, (n) => ({ components: [row(...many(n, (i) => button(`b${i}`)))] })],
    ['characters in a label', 80, (n) => lone({ label: text(n) })],
    ['characters in a custom id', 100, (n) => lone({ custom_id: text(n) })],
    ['characters in a nonce', 25, (n) => ({ content: 'a', nonce: text(n) })],
  ])('has a limit on %s: %i', async (_, limit, body) => {
    const h = await Harness.start();
    await h.post(body(limit));
    await expect(h.post(body(limit + 1))).rejects.toMatchObject({ status: 400, code: 50035 });
  });

  it.each([
    ['nothing in it', {}, 50006],
    ['only spaces', { content: ' \n' }, 50006],
    ['an empty embed', embed({ color: 1 }), 50035],
    ['an empty field', embed({ fields: [{ name: 'a', value: '' }] }), 50035],
    ['an empty row', { components: [row()] }, 50035],
    ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }, 50035],
    ['a missing custom id', lone({ custom_id: undefined }), 50035],
    ['a custom id on a link', lone({ style: 5, url: 'https://example.com' }), 50035],
    ['a blank button', lone({ label: undefined }), 50035],
    ['a symbol that is no emoji', lone({ emoji: { name: '←' } }), 50035],
    ['a dangling picture', embed({ image: { url: 'attachment://gone.png' } }), 50035],
    ['an attachment with no upload', { content: 'a', attachments: [{ id: '0' }] }, 50035],
    ['both ways to allow a user', { allowed_mentions: { parse: ['users'], users: ['1'] } }, 50035],
  ])('is rejected with %s', async (_, body, code) => {
    const h = await Harness.start();
    await expect(h.post(body)).rejects.toMatchObject({ code });
    expect(h.discord.rejections).toMatchObject([{ method: 'POST', rejection: { code } }]);
  });

  it('cannot be edited into nothing', async () => {
    const h = await Harness.start();
    const posted = await h.post({ content: 'a' });
    await expect(h.edit(posted, { content: null })).rejects.toMatchObject({ code: 50006 });
  });

  it.each([
    [undefined, ['1', 'everyone']],
    [{ parse: [] }, []],
    [{ parse: ['everyone'] }, ['everyone']],
    [{ users: ['1', '9'] }, ['1']],
  ])('with allowed mentions %j pings %j', async (allowed_mentions, pinged) => {
    const h = await Harness.start();
    const body = { content: '<@1> @here', ...embed({ title: '<@3>' }), allowed_mentions };
    expect(h.discord.message((await h.post(body)).id)?.pinged).toEqual(pinged);
  });

  it('that answers an interaction pings only users by default', async () => {
    const h = await Harness.start();
    expect((await h.card({ content: '<@1> @everyone' })).pinged).toEqual(['1']);
  });
});

describe('a private message', () => {
  it('is seen, pressed and dismissed only by its user', async () => {
    const h = await Harness.start();
    const bob = h.discord.addUser('Bob');
    const board = await h.card({ flags: MessageFlags.Ephemeral });
    expect([h.ann.messages(), bob.messages()]).toEqual([[board], []]);
    await expect(bob.press(board, 'go')).rejects.toThrow('Bob cannot see');
    expect(() => bob.dismiss(board)).toThrow('your own');
    h.ann.dismiss(board);
    expect(h.ann.messages()).toEqual([]);
  });

  it('cannot be edited through the channel', async () => {
    const h = await Harness.start();
    const board = await h.card({ flags: MessageFlags.Ephemeral });
    await expect(h.edit(board, { content: 'a' })).rejects.toMatchObject({ code: 10008 });
  });
});

describe('a press', () => {
  it('needs an enabled button, unless its custom id is forged', async () => {
    const h = await Harness.start();
    const card = await h.card({ components: [row(button('go', { disabled: true }))] });
    await expect(h.ann.press(card, 'go')).rejects.toThrow('disabled');
    await expect(h.ann.press(card, 'stop')).rejects.toThrow('among [go]');
    const forged = h.ann.prepare.press(card, { customId: 'forged' });
    expect((await h.receive<ButtonInteraction>(forged)).interaction.customId).toBe('forged');
  });

  it('on an old copy sends the old id with the current message', async () => {
    const h = await Harness.start();
    const old = await h.card();
    await h.edit(old, { content: 'new', components: [row(button('next'))] });
    const { interaction } = await h.receive<ButtonInteraction>(h.ann.prepare.press(old, 'go'));
    expect([interaction.customId, interaction.message.content]).toEqual(['go', 'new']);
  });
});

describe('attachments', () => {
  const upload = [{ name: 'new.png', data: Buffer.from('new') }];

  it.each<[string, (oldId: string) => object, boolean, string[]]>([
    ['stay when only the text changes', () => ({ content: 'b' }), false, ['old.png']],
    ['pile up without a list', () => ({}), true, ['old.png', 'new.png']],
    ['go when the list leaves them out', () => ({ attachments: [{ id: 0 }] }), true, ['new.png']],
    [
      'stay when listed',
      (id) => ({ attachments: [{ id }, { id: 0 }] }),
      true,
      ['old.png', 'new.png'],
    ],
    ['all go with an empty list', () => ({ attachments: [] }), false, []],
  ])('%s', async (_, body, uploads, names) => {
    const h = await Harness.start();
    const { id, channelId, attachments } = await h.card({ files: [file('old.png')] });
    const edit = { body: body(attachments[0].id), files: uploads ? upload : undefined };
    await h.client.rest.patch(Routes.channelMessage(channelId, id), edit);
    expect(h.discord.message(id)?.attachments.map(({ name }) => name)).toEqual(names);
  });

  it('cannot be removed from under an embed', async () => {
    const h = await Harness.start();
    const picture = embed({ image: { url: 'attachment://a.png' } });
    const card = await h.card({ ...picture, files: [file('a.png')] });
    await expect(h.edit(card, { attachments: [] })).rejects.toMatchObject({ code: 50035 });
  });

  it.each([
    ['an eleventh file', many(11, (i) => file(`${i}.png`)), 50035],
    ['long alt text', [{ ...file('a.png'), description: text(1025) }], 50035],
    ['a file over the limit', [file('a.png', text(101))], 40005],
  ])('are rejected with %s', async (_, files, code) => {
    const h = await Harness.start();
    h.discord.world.attachmentSizeLimit = 100;
    const { interaction, outcome } = await h.command();
    expect(interaction.attachmentSizeLimit).toBe(100);
    await expect(interaction.reply({ files })).rejects.toMatchObject({ code });
    await interaction.reply({ files: [file('a.png', text(100))] });
    expect(messageOf(await outcome).attachments).toHaveLength(1);
  });

  it('can be downloaded for as long as their message lasts', async () => {
    const h = await Harness.start();
    const [picture] = (await h.card({ files: [file('first.png', 'pixels')] })).attachments;
    const files = many(10, (i) => file(`${i}.png`));
    for (let count = 0; count < 51; count++) await h.card({ files });
    const response = await fetch(picture.url);
    expect(response.headers.get('content-type')).toBe('image/png');
    expect(await response.text()).toBe('pixels');
  });
});

describe('a channel', () => {
  it('takes a post once for an enforced nonce, for a few minutes', async () => {
    const h = await Harness.start();
    const body = { content: 'morning', nonce: 'day-1', enforce_nonce: true };
    const first = await h.post(body);
    expect((await h.post(body)).id).toBe(first.id);
    h.clock.time += 10 * 60_000;
    await h.post(body);
    await h.post({ ...body, enforce_nonce: false });
    expect(h.ann.messages()).toHaveLength(3);
  });

  it('takes five edits in five seconds', async () => {
    const h = await Harness.start({}, { rest: { rejectOnRateLimit: () => true } });
    const posted = await h.post({ content: 'a' });
    for (let count = 0; count < 10; count++) {
      if (count === 5) h.clock.time += 5000;
      await h.edit(posted, { content: `edit ${count}` });
    }
    await expect(h.edit(posted, { content: 'b' })).rejects.toBeInstanceOf(RateLimitError);
    expect(h.discord.rejections).toMatchObject([{ rejection: { status: 429 } }]);
    expect(h.discord.message(posted.id)?.edits).toBe(10);
  });

  it.each(['userInstalled', 'group'] as const)('is closed to the bot in %s', async (name) => {
    const h = await Harness.start();
    const place = h.discord.places[name];
    const { interaction, outcome } = await h.command(h.ann.in(place));
    await interaction.reply('card');
    const card = messageOf(await outcome);
    await expect(h.post({ content: 'a' }, place)).rejects.toMatchObject({ code: 50001 });
    await expect(h.edit(card, { content: 'a' }, place)).rejects.toMatchObject({ code: 50001 });
  });

  it('is open to the bot in a DM, and each user has their own', async () => {
    const h = await Harness.start();
    const dm = h.ann.in('dm');
    await h.post({ content: 'hello' }, dm.place);
    expect(dm.messages()).toHaveLength(1);
    expect(h.discord.addUser('Bob').in('dm').messages()).toEqual([]);
  });
});
