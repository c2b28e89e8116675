// Solutions and reviews, of a game or of an attached file.

import { counted } from './format.js';

export const solutions = {
  title: (game: string) => `🗺️ Solution of ${game}`,
  titleFromHere: (game: string) => `🗺️ Solution of ${game}, from where you stand`,
  revealed: (game: string) => `🗺️ ${game} has closed, and here is the way through.`,
  noRoute: (file: string) =>
    `🚧 There’s no route through ${file}. The picture shows what can be reached.`,
  found: (solver: string, steps: number, cells: number) =>
    `${solver} found a route of ${counted(steps, 'step')} after visiting ${counted(cells, 'cell')}.`,
  foundNone: (solver: string, cells: number) =>
    `${solver} found no route after visiting ${counted(cells, 'cell')}.`,
  forfeit: 'You can still walk this maze, but now you can’t take a place in it.',
  inPlay: (game: string) => `Only you see this, because the same maze is open here as ${game}.`,
  spoilQuestion:
    'You haven’t finished this maze. If you see the solution, you can’t take a place in it.',
  plan: (moves: number, states: number) =>
    `BFS found a plan of ${counted(moves, 'move')} after visiting ${counted(states, 'state')}.`,
  noPlan: (states: number) => `BFS found no way out after visiting ${counted(states, 'state')}.`,
  alreadyOut: 'You’re at the exit already, so this is the way from the start.',
};

export const reviews = {
  steps: {
    summary: (game: string, steps: number, par: number) =>
      `🔍 Your run in ${game}: ${counted(steps, 'step')} against a par of ${par}.`,
    perfect: 'Not one step wasted!',
    extra: 'Where the extra steps went:',
    retraced: (cost: number) => `going back over the route: ${counted(cost, 'step')}`,
  },
  moves: {
    summary: (game: string, moves: number, par: number) =>
      `🔍 Your run in ${game}: ${counted(moves, 'move')} against a par of ${par}.`,
    perfect: 'Not one move wasted!',
    extra: 'Where the extra moves went:',
    retraced: (cost: number) => `making the right moves again: ${counted(cost, 'move')}`,
  },
  atFork: (fork: number, cost: number) => `fork ${fork}: ${counted(cost, 'step')}`,
  atSideTurn: (row: number, col: number, cost: number) =>
    `side turn at row ${row}, column ${col}: ${counted(cost, 'step')}`,
  atMove: (move: number, row: number, col: number, cost: number) =>
    `move ${move} of the plan, at row ${row}, column ${col}: ${counted(cost, 'move')}`,
};

export const attachments = {
  tooLarge: (megabytes: number) => `That file is too large: I read up to ${megabytes} MB.`,
  foreignHost: 'I only fetch files from Discord’s own attachment hosts. Attach the file itself.',
  failed: 'I couldn’t download that file from Discord. Please attach it again.',
  /** Stands for a file's name, where the maze was the text of a message. */
  message: 'that message',
  unreadable: (file: string) => `I can’t read ${file} as a maze.`,
  tooLargeToPlay: (size: string, cells: number, tiles: number) =>
    `That maze is ${size}, and a board holds up to ${cells} cells or ${tiles} tiles a side. \`/solve file:\` can still solve it.`,
};
