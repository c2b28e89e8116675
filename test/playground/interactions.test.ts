import { MessageFlags, type ModalSubmitInteraction } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, file, Harness, messageOf, type Received, row, START } from './harness.js';

const MINUTE = 60_000;
const PRIVATE = { flags: MessageFlags.Ephemeral } as const;
const INPUT = { type: 4, custom_id: 'path', style: 1, max_length: 5 };
const MODAL = { custom_id: 'ask', title: 'Route', components: [row({ ...INPUT, label: 'Path' })] };

async function submitted(
  h: Harness,
  opener: 'command' | 'press',
  modal: object = MODAL,
): Promise<Received<ModalSubmitInteraction>> {
  const { interaction, outcome } = await h[opener]();
  await h.callback(interaction, 9, modal);
  return h.receive(h.ann.prepare.submit((await outcome).modal ?? expect.fail(), 'rrd'));
}

describe('the first response', () => {
  it('gives the driver the message, its buttons and its files', async () => {
    const h = await Harness.start();
    const { interaction, outcome } = await h.command();
    const response = await interaction.reply({
      content: 'hello',
      embeds: [{ image: { url: 'attachment://maze.png' } }],
      components: [row(button('a')), row(button('b', { emoji: { name: '⬅️' }, disabled: true }))],
      files: [{ ...file('maze.png', 'pixels'), description: 'A maze' }],
      withResponse: true,
    });
    expect(interaction.createdTimestamp).toBe(START);
    expect(await outcome).toMatchObject({
      kind: 'message',
      callbackType: 4,
      acknowledgedInMs: expect.any(Number),
      message: {
        id: response.resource?.message?.id,
        content: 'hello',
        ephemeral: false,
        buttons: [
          { customId: 'a', row: 0, disabled: false },
          { customId: 'b', row: 1, disabled: true, emoji: '⬅️' },
        ],
        attachments: [{ name: 'maze.png', description: 'A maze', data: Buffer.from('pixels') }],
      },
    });
    const picture = await fetch(response.resource?.message?.embeds[0].image?.url ?? '');
    expect(await picture.text()).toBe('pixels');
  });

  it('is in time at three seconds and late after', async () => {
    const h = await Harness.start();
    const [first, second] = [await h.command(), await h.command()];
    h.clock.time += 3000;
    await first.interaction.reply('in time');
    h.clock.time += 1;
    await expect(second.interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
    expect((await second.outcome).kind).toBe('unanswered');
  });

  it('is late in real time too, while the clock stands still', async () => {
    const h = await Harness.start({ firstResponseMs: 0 });
    const { interaction, outcome } = await h.command();
    expect((await outcome).kind).toBe('unanswered');
    await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  });

  it('is taken once, however often the interaction is delivered', async () => {
    const h = await Harness.start();
    const prepared = h.ann.prepare.command('ping');
    const [first, second] = [await h.receive(prepared), await h.receive(prepared)];
    await h.callback(first.interaction, 4, { content: 'one' });
    const again = h.callback(second.interaction, 4, { content: 'two' });
    await expect(again).rejects.toMatchObject({ code: 40060 });
    expect(messageOf(await second.outcome).content).toBe('one');
  });

  it('can be tried again after a rejection', async () => {
    const h = await Harness.start();
    const { interaction, outcome } = await h.command();
    await expect(interaction.reply({ content: '' })).rejects.toMatchObject({ code: 50006 });
    await interaction.reply('better');
    expect(messageOf(await outcome).content).toBe('better');
  });

  const DATA: Record<number, object> = { 4: { content: 'a' }, 8: { choices: [] }, 9: MODAL };
  it.each([
    ['a command', (h: Harness) => h.command(), [4, 5, 9]],
    ['a press', (h: Harness) => h.press(), [4, 5, 6, 7, 9]],
    ['autocomplete', (h: Harness) => h.autocomplete(), [8]],
    ['a modal opened by a command', (h: Harness) => submitted(h, 'command'), [4, 5]],
    ['a modal opened by a press', (h: Harness) => submitted(h, 'press'), [4, 5, 6, 7]],
  ])('to %s has only its own types', async (_, act, allowed) => {
    const h = await Harness.start();
    const accepted: number[] = [];
    for (const type of [1, 4, 5, 6, 7, 8, 9]) {
      const { interaction } = await act(h);
      await h.callback(interaction, type, DATA[type]).then(
        () => accepted.push(type),
        (error) => expect(error.code).toBe(50035),
      );
    }
    expect(accepted).toEqual(allowed);
  });

  it('may update the message, leaving the copy in hand as it was', async () => {
    const h = await Harness.start();
    const card = await h.card();
    const { interaction } = await h.receive(h.ann.prepare.press(card, 'go'));
    await h.callback(interaction, 7, { content: 'new' });
    expect(card).toMatchObject({ content: 'card', edits: 0 });
    expect(h.discord.message(card.id)).toMatchObject({ content: 'new', edits: 1 });
  });
});

describe('a deferral', () => {
  it.each(['editReply', 'followUp'] as const)('ends with %s, and stays private', async (send) => {
    const h = await Harness.start();
    const { interaction, outcome } = await h.command();
    await interaction.deferReply(PRIVATE);
    expect(h.ann.messages()).toMatchObject([{ loading: true }]);
    await interaction[send]('done');
    expect(await outcome).toMatchObject({ callbackType: 5, followUps: [] });
    expect(h.ann.messages()).toMatchObject([{ content: 'done', ephemeral: true, loading: false }]);
  });

  it('that was public cannot turn private', async () => {
    const h = await Harness.start();
    const { interaction, outcome } = await h.command();
    await interaction.deferReply();
    await interaction.followUp({ content: 'secret', ...PRIVATE });
    expect(messageOf(await outcome).ephemeral).toBe(false);
  });

  it('of an update makes the pressed message the original', async () => {
    const h = await Harness.start();
    const { interaction, outcome } = await h.press();
    await interaction.deferUpdate();
    await interaction.editReply('later');
    expect(messageOf(await outcome)).toMatchObject({ id: interaction.message.id, edits: 1 });
  });

  it('that nothing follows has its own outcome', async () => {
    const h = await Harness.start({ afterDeferralMs: 0 });
    const { interaction, outcome } = await h.press();
    await interaction.deferUpdate();
    expect(await outcome).toMatchObject({ kind: 'deferred', callbackType: 6 });
  });
});

describe('a token', () => {
  it('is no webhook before the first response', async () => {
    const h = await Harness.start();
    const { interaction } = await h.command();
    await expect(interaction.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
  });

  it('lasts fifteen minutes', async () => {
    const h = await Harness.start();
    const { interaction } = await h.command();
    await interaction.reply('first');
    h.clock.time += 15 * MINUTE;
    await interaction.editReply('in time');
    h.clock.time += 1;
    await expect(interaction.editReply('late')).rejects.toMatchObject({ code: 50027 });
  });

  it('reads, edits and deletes its own messages and no others', async () => {
    const h = await Harness.start();
    const other = await h.card();
    const { interaction, outcome } = await h.command();
    await interaction.reply('first');
    const { id } = await interaction.followUp({ content: 'second', ...PRIVATE });
    await interaction.editReply({ message: id, content: 'edited' });
    await interaction.deleteReply();
    expect((await outcome).followUps).toMatchObject([{ id, ephemeral: true }]);
    expect((await interaction.fetchReply(id)).content).toBe('edited');
    await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008 });
    await expect(interaction.deleteReply(other.id)).rejects.toMatchObject({ code: 10008 });
  });

  it.each([
    ['general', 'sent'],
    ['userInstalled', 40094],
    ['group', 40094],
  ] as const)('in %s meets a sixth follow-up with: %s', async (place, expected) => {
    const h = await Harness.start();
    const { interaction } = await h.command(h.ann.in(h.discord.places[place]));
    await interaction.reply('first');
    for (let count = 0; count < 5; count++) await interaction.followUp('more');
    const sixth = interaction.followUp('sixth').then(
      () => 'sent',
      (error) => error.code,
    );
    expect(await sixth).toBe(expected);
  });
});

describe('a modal', () => {
  it.each([
    ['an action row', MODAL],
    ['a label', { ...MODAL, components: [{ type: 18, label: 'Path', component: INPUT }] }],
  ])('returns the text of an input in %s', async (_, modal) => {
    const { interaction } = await submitted(await Harness.start(), 'press', modal);
    expect(interaction.fields.getTextInputValue('path')).toBe('rrd');
    expect(interaction.isFromMessage()).toBe(true);
  });

  it('offers a prefilled value, and sends it if it is left alone', async () => {
    const h = await Harness.start();
    const { interaction, outcome } = await h.command();
    const components = [{ type: 18, label: 'Path', component: { ...INPUT, value: 'rr' } }];
    await h.callback(interaction, 9, { ...MODAL, components });
    const { modal } = await outcome;
    expect(modal.inputs).toMatchObject([{ label: 'Path', value: 'rr' }]);
    const submission = await h.receive(h.ann.prepare.submit(modal, {}));
    expect(submission.interaction.fields.getTextInputValue('path')).toBe('rr');
  });

  it.each([
    ['a value too long', { components: [row({ ...INPUT, label: 'a', value: 'too long' })] }],
    ['a long title', { title: 'x'.repeat(46) }],
    ['no input', { components: [] }],
    ['an input with no label', { components: [row(INPUT)] }],
    ['a repeated id', { components: [...MODAL.components, ...MODAL.components] }],
    ['room for 4,001', { components: [row({ ...INPUT, label: 'a', max_length: 4001 })] }],
  ])('is rejected with %s', async (_, change) => {
    const h = await Harness.start();
    const { interaction } = await h.command();
    const shown = h.callback(interaction, 9, { ...MODAL, ...change });
    await expect(shown).rejects.toMatchObject({ code: 50035 });
  });

  it.each(['', 'too long'])('cannot be submitted with "%s"', async (text) => {
    const h = await Harness.start();
    const { interaction, outcome } = await h.command();
    await h.callback(interaction, 9, MODAL);
    const modal = (await outcome).modal ?? expect.fail();
    await expect(h.ann.submit(modal, text)).rejects.toThrow('1 to 5 characters');
  });
});

describe('autocomplete', () => {
  const choice = { name: 'Paris', value: 'Europe/Paris' };

  it('carries the typed text and returns the choices', async () => {
    const { interaction, outcome } = await (await Harness.start()).autocomplete();
    expect(interaction.options.getFocused()).toBe('Eur');
    await interaction.respond([choice]);
    expect(await outcome).toMatchObject({ kind: 'choices', choices: [choice] });
  });

  it.each([
    ['26 choices', Array(26).fill(choice)],
    ['a number for a text option', [{ name: 'One', value: 1 }]],
  ])('is rejected with %s', async (_, choices) => {
    const { interaction } = await (await Harness.start()).autocomplete();
    await expect(interaction.respond(choices)).rejects.toMatchObject({ code: 50035 });
  });
});
