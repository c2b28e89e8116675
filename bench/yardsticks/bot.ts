// The two bots that mazebot is measured against. Both use discord.js as its guide does, keep their
// games in memory and send mazebot's eight buttons. `textbook` paints a board for every press, and
// `ceiling` sends the same one again and again.

import assert from 'node:assert/strict';
import { Client, ComponentType, Events, MessageFlags } from 'discord.js';
import { makeButtonId } from '../../src/discord/button-ids.js';
import { EMOJI } from '../../src/discord/messages/markdown.js';
import { type Button, button } from '../../src/discord/send/payload.js';
import { generateMaze } from '../../src/maze/generate.js';
import { type Cell, type Direction, isOpen, type Maze, neighbour } from '../../src/maze/maze.js';
import { paintBoard } from './paint.js';

interface Game {
  readonly id: string;
  readonly ownerId: string;
  readonly maze: Maze;
  readonly trail: Cell[];
}

const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = process.env;
assert(api?.startsWith('http://127.0.0.1:'), 'A yardstick runs only against the stand-in.');

const isCeiling = process.argv[2] === 'ceiling';
const games = new Map<string, Game>();
let picture: Buffer | undefined;

function boardOf({ id, ownerId, maze, trail }: Game) {
  const steps = trail.length - 1;
  const stamp = [id, ownerId, steps] as const;
  const arrow = (direction: Direction): Button =>
    button(makeButtonId('arrow', ...stamp, direction), {
      emoji: EMOJI[direction],
      disabled: !isOpen(maze, trail[steps], direction),
    });
  const idle = (action: 'undo' | 'steps' | 'type' | 'askGiveUp'): Button =>
    button(makeButtonId(action, ...stamp), { label: action });
  const rows = [
    [idle('undo'), arrow('up'), idle('steps')],
    [arrow('left'), arrow('down'), arrow('right')],
    [idle('type'), idle('askGiveUp')],
  ];
  if (!picture || !isCeiling) picture = paintBoard(maze, trail);
  return {
    content: `Level 3 maze, ${steps} steps`,
    components: rows.map((components) => ({ type: ComponentType.ActionRow as const, components })),
    files: [{ attachment: picture, name: 'board.png' }],
  };
}

const client = new Client({ intents: [], rest: { api } });

client.once(Events.ClientReady, ({ application }) =>
  application.commands.set([{ name: 'maze', description: 'Start a maze' }]),
);

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand()) {
    const maze = generateMaze({ level: 3, seed: interaction.id });
    const ownerId = interaction.user.id;
    const game = { id: `${interaction.id}-1`, ownerId, maze, trail: [maze.start] };
    games.set(game.id, game);
    await interaction.reply({ ...boardOf(game), flags: MessageFlags.Ephemeral });
  } else if (interaction.isButton()) {
    const [, id, , , direction] = interaction.customId.split(':');
    const game = games.get(id);
    assert(game);
    const { maze, trail } = game;
    trail.push(neighbour(maze, trail[trail.length - 1], direction as Direction));
    await interaction.update(boardOf(game));
  }
});

await client.login(token);
