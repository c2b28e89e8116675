import { createCanvas } from '@napi-rs/canvas';
import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type Client,
  Events,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  Routes,
} from 'discord.js';
import type { Playground } from '../../src/playground/playground.js';
import { button, EVERYWHERE, file, logIn, newClient, option, row } from './harness.js';

const ARROWS = { L: '⬅️', U: '⬆️', D: '⬇️', R: '➡️' };
const ZONES = ['Europe/Paris', 'Europe/Rome', 'Asia/Tokyo'];
const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

const COMMANDS = [
  { name: 'maze', options: [option(4, 'level', { min_value: 1, max_value: 5 })] },
  { name: 'say', options: [option(3, 'text', { required: true })] },
  { name: 'think', description_localizations: { de: 'Nachdenken' } },
  { name: 'language' },
  { name: 'share' },
  { name: 'mention', options: [option(6, 'player'), option(5, 'ping')] },
  {
    name: 'echo',
    options: [
      option(3, 'solver', { choices: [{ name: 'Breadth first', value: 'bfs' }] }),
      option(3, 'zone', { autocomplete: true }),
      option(5, 'fog'),
      option(6, 'player'),
      option(7, 'channel'),
      option(11, 'file'),
    ],
  },
];

const QUOTE = { type: 3, name: 'Quote', name_localizations: { de: 'Zitieren' } };

/**
 * A bot with one of everything that the page has to show. A board lists the keys pressed on it,
 * and is finished by two presses of left.
 */
export class TestBot {
  /** Ends the deferral of the latest `/think`. */
  finishThinking?: () => Promise<unknown>;

  private constructor(readonly client: Client<true>) {
    client.on(Events.InteractionCreate, async (interaction) => {
      if (interaction.isChatInputCommand()) await this.#run(interaction);
      else if (interaction.isMessageContextMenuCommand()) await quote(interaction);
      else if (interaction.isButton()) await press(interaction);
      else if (interaction.isAutocomplete()) await suggest(interaction);
      else if (interaction.isModalSubmit()) {
        await interaction.reply(`Typed ${interaction.fields.getTextInputValue('path')}`);
      }
    });
  }

  static async start({ apiUrl, token }: Playground): Promise<TestBot> {
    const bot = new TestBot(await logIn(newClient(apiUrl), token));
    await bot.offer(COMMANDS);
    return bot;
  }

  async offer(commands: readonly object[]): Promise<void> {
    const described = commands.map((it) => ({ ...it, description: `Try ${it.name}` }));
    const body = [...described, QUOTE].map((it) => ({ ...it, ...EVERYWHERE }));
    await this.client.rest.put(Routes.applicationCommands(this.client.application.id), { body });
  }

  async #run(interaction: ChatInputCommandInteraction): Promise<unknown> {
    switch (interaction.commandName) {
      case 'maze':
        return interaction.reply(card(interaction));
      case 'share':
        return interaction.reply(board('shared'));
      case 'say':
        return interaction.reply(interaction.options.getString('text', true));
      case 'language':
        return interaction.reply(`You read ${interaction.locale}`);
      case 'mention':
        return interaction.reply(mention(interaction));
      case 'think':
        await interaction.deferReply(PRIVATE);
        this.finishThinking = () => interaction.editReply('Thought\nlong\nand\nhard');
        return undefined;
      default:
        return interaction.reply(await echo(interaction));
    }
  }
}

function card({ options, user, commandId }: ChatInputCommandInteraction): object {
  const description = `Started by ${user}. Again: </maze:${commandId}>`;
  const picture = createCanvas(600, 400).toBuffer('image/png');
  const title = `Level ${options.getInteger('level')}`;
  return {
    embeds: [{ title, description, image: { url: 'attachment://maze.png' } }],
    files: [{ name: 'maze.png', attachment: picture, description: 'A blank maze' }],
    components: [row(button('Play'), button('Type'))],
  };
}

function mention({ options }: ChatInputCommandInteraction): object {
  const player = options.getUser('player', true);
  const users = options.getBoolean('ping') ? [player.id] : [];
  return { content: `${users.length ? 'Pinged' : 'Named'} ${player}`, allowedMentions: { users } };
}

function quote(interaction: MessageContextMenuCommandInteraction): Promise<unknown> {
  const { content, attachments } = interaction.targetMessage;
  const files = attachments.map(({ name, size }) => `${name} of ${size} bytes`);
  return interaction.reply(`Quoted \`${JSON.stringify(content)}\` ${files}`);
}

function board(keys: string): object {
  if (keys === 'LL') return { content: 'Finished', components: [] };
  const arrows = Object.entries(ARROWS).map(([key, name]) =>
    button(keys + key, { label: undefined, emoji: { name }, disabled: key === 'U' }),
  );
  return { content: `Keys: [${keys}]`, components: [row(...arrows, button('Type'))] };
}

async function echo({ options }: ChatInputCommandInteraction): Promise<object> {
  const given = options.data.map(({ name, user, channel, attachment, value }) => {
    return `${name}=${user?.displayName ?? channel?.name ?? attachment?.name ?? value}`;
  });
  const upload = options.getAttachment('file');
  const files = upload ? [file('copy.txt', await (await fetch(upload.url)).text())] : [];
  return { content: `Got ${given.join(' ')}`, files };
}

function press(interaction: ButtonInteraction): Promise<unknown> {
  const { customId } = interaction;
  if (customId === 'Play') return interaction.reply({ ...board(''), ...PRIVATE });
  if (customId !== 'Type') return interaction.update(board(customId));
  const component = { type: 4, custom_id: 'path', style: 1, value: 'r2 x' };
  return interaction.showModal({
    custom_id: 'route',
    title: 'Type a route',
    components: [{ type: 18, label: 'Route', description: 'As in r2 d3', component }],
  });
}

function suggest(interaction: AutocompleteInteraction): Promise<void> {
  const zones = ZONES.filter((zone) => zone.includes(interaction.options.getFocused()));
  return interaction.respond(zones.map((zone) => ({ name: zone, value: zone })));
}
