// Solutions and reviews, and searches and carvings shown step by step, in which cells arrive as
// their names, such as C4.

import { counted, type Extent, figure, listed } from '../format.js';

export const solutions = {
  title: (game: string) => `🗺️ Solution of ${game}`,
  titleFromHere: (game: string) => `🗺️ Solution of ${game}, from where you stand`,
  revealed: (game: string) => `🗺️ ${game} has closed, and here is the way through.`,
  noRoute: (file: string) =>
    `🚧 There’s no route through ${file}. The picture shows what can be reached.`,
  found: (solver: string, steps: number, cells: number) =>
    `${solver} found a route of ${counted(steps, 'step')} after visiting ${counted(cells, 'cell')}.`,
  traced:
    'I couldn’t read a square grid, so I traced the route on the picture itself and counted no steps.',
  tracedAlt: 'The posted maze, with its route traced as a red line from a green dot to a red ring.',
  foundNone: (solver: string, cells: number) =>
    `${solver} found no route after visiting ${counted(cells, 'cell')}.`,
  forfeit: 'You can still walk this maze, but now you can’t take a place in it.',
  inPlay: (game: string) => `Only you see this, because the same maze is open as ${game}.`,
  tracedInPrivate:
    'Only you see this, because a game is open in this server and a traced picture could be its maze.',
  spoilQuestion:
    'You haven’t finished this maze. If you see the solution, you can’t take a place in it.',
  plan: (moves: number, states: number) =>
    `BFS found a plan of ${counted(moves, 'move')} after visiting ${counted(states, 'state')}.`,
  noPlan: (states: number) => `BFS found no way out after visiting ${counted(states, 'state')}.`,
  goBack: (undos: number) =>
    `🚧 There’s no way out from where you stand. Undo ${counted(undos, 'time')}, and then this is the way.`,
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
  tracedOnly: (file: string) =>
    `I can’t read a square grid in ${file}, so there are no cells to play on. \`/solve file:\` can still trace its route.`,
  tooLargeToPlay: (size: string, cells: number, tiles: number) =>
    `That maze is ${size}, and a board holds up to ${cells} cells or ${tiles} tiles a side. \`/solve file:\` can still solve it.`,
};

const theExit = (steps: number): string =>
  `it is the exit, ${counted(steps, 'step')} from the start`;

const queue = {
  gauge: (count: number): string => `Queue: ${figure(count)}`,
  order: 'first in, first out · front at left',
  member: 'In the queue',
  contents: (cells: readonly string[]): string =>
    cells.length > 0 ? `Queue, front first: ${cells.join(', ')}.` : 'The queue is empty.',
  start: (cell: string): string => `Put the start, ${cell}, in the queue.`,
  take: (cell: string, added: readonly string[]): string =>
    added.length > 0
      ? `Took ${cell} from the queue, and added ${listed(added)}.`
      : `Took ${cell} from the queue, and found nothing new to add.`,
  found: (cell: string, steps: number): string => `Took ${cell} from the queue: ${theExit(steps)}.`,
  noRoute: (cell: string): string => `Took ${cell}, the last in the queue, so there is no route.`,
};

const stack = {
  gauge: (count: number): string => `Stack: ${figure(count)}`,
  order: 'last in, first out · top at left',
  member: 'On the stack',
  contents: (cells: readonly string[]): string =>
    cells.length > 0 ? `Stack, top first: ${cells.join(', ')}.` : 'The stack is empty.',
  start: (cell: string): string => `Pushed the start, ${cell}, onto the stack.`,
  push: (cell: string, from: string): string =>
    `Went on from ${from}, and pushed ${cell} onto the stack.`,
  pop: (cell: string, back: string): string =>
    `Popped ${cell} off the stack, since it leads nowhere new, and went back to ${back}.`,
  found: (cell: string, steps: number): string =>
    `Pushed ${cell} onto the stack: ${theExit(steps)}.`,
  noRoute: (cell: string): string => `Popped ${cell}, the last on the stack, so there is no route.`,
};

const openList = {
  gauge: (count: number): string => `Open list: ${figure(count)}`,
  order: 'cheapest first · costs below',
  member: 'In the open list',
  contents: (cells: readonly string[]): string =>
    cells.length > 0
      ? `Open list, by steps taken plus the fewest that can remain: ${cells.join(', ')}.`
      : 'The open list is empty.',
  start: (cell: string): string => `Put the start, ${cell}, in the open list.`,
  take: (cell: string, added: readonly string[]): string =>
    added.length > 0
      ? `Took ${cell}, the cheapest in the open list, and added ${listed(added)}.`
      : `Took ${cell}, the cheapest in the open list, and found nothing new to add.`,
  found: (cell: string, steps: number): string =>
    `Took ${cell} from the open list: ${theExit(steps)}.`,
  noRoute: (cell: string): string =>
    `Took ${cell}, the last in the open list, so there is no route.`,
};

const steps = {
  title: (solver: string, game: string, step: number, count: number): string =>
    `👣 ${solver} in ${game}: step ${step} of ${count}`,
  position: (step: number, count: number): string => `Step ${step} of ${count}`,
  withCost: (cell: string, cost: number): string => `${cell} (${cost})`,
  alt: (solver: string, step: number, count: number, visited: number): string =>
    `${solver} at step ${step} of ${count}, with ${counted(visited, 'cell')} visited. ` +
    'Columns are lettered and rows are numbered.',
};

const carving = {
  button: 'How it was carved',
  title: (game: string, generator: string): string =>
    `⛏️ How the ${generator} generator carved ${game}`,
  alt: (generator: string, { rows, cols }: Extent): string =>
    `An animation of the ${generator} generator carving a maze of ${counted(rows, 'row')} and ` +
    `${counted(cols, 'column')}.`,
  generators: {
    backtracker: {
      name: 'Backtracker',
      method:
        'It knocks down a wall to an uncarved cell and pushes that cell onto its stack, and at a dead end it pops.',
      gauge: stack.gauge,
    },
    prim: {
      name: 'Prim',
      method:
        'It joins a random cell of its frontier to the maze, and adds the uncarved cells beside it to the frontier.',
      gauge: (count: number): string => `Frontier: ${figure(count)}`,
    },
    kruskal: {
      name: 'Kruskal',
      method:
        'It takes the walls in random order, and knocks down each one that stands between two separate parts.',
      gauge: (count: number): string => `Separate parts: ${figure(count)}`,
    },
    wilson: {
      name: 'Wilson',
      method:
        'It walks at random, rubbing out each loop that it makes, and carves its walk once it meets the maze.',
      gauge: (count: number): string => `Walk: ${figure(count)}`,
    },
  },
};

/** A few words each, since four share a row of a picture. */
const legend = {
  start: 'Start',
  exit: 'Exit',
  order: 'Visit order',
  thisStep: 'This step',
  frontier: 'Frontier',
  waiting: 'Queue, open list',
  topOfStack: 'Its top',
  popped: 'Popped',
  carved: 'Carved',
  uncarved: 'Uncarved',
  justJoined: 'Just joined',
  joining: 'Join',
  joinedAlready: 'Already joined',
  startsPart: "Start's part",
  otherParts: 'Other parts',
  randomWalk: 'Random walk',
  walker: 'Its head',
  loop: 'Loop',
};

/** Options of `/solve` that do not go with `steps`. */
const conflicts = {
  file: 'To step through your own maze, open it with `/maze file:`, and then use `/solve steps:true`.',
  compare: 'Steps follow one solver at a time. Choose BFS, Backtracking or A\\*.',
  animate:
    'Choose either `steps` or `animate`: steps go at your pace, and an animation at its own.',
};

export const teaching = {
  frontiers: { queue, stack, openList },
  steps,
  carving,
  legend,
  conflicts,
};
