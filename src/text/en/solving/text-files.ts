// Mazes written as text, and where any maze starts and ends. Lines and columns count from 1.

import { counted, figure, listed } from '../format.js';

export interface Spot {
  readonly line: number;
  readonly column: number;
}

export const at = ({ line, column }: Spot): string => `line ${line}, column ${column}`;

export const textFiles = {
  notAMaze:
    "I couldn't find a maze in this text. Draw walls with + - and |, or make a grid of tiles " +
    'with # for a wall and a dot for the floor.',
  allWall: 'This maze is all wall, with nowhere to walk.',
  severalMazes: (line: number) =>
    `A second maze seems to begin at line ${line}. Keep one maze in a file, with no empty lines ` +
    'or text inside it.',

  tooMuchText: (lines: number, length: number) =>
    `This is more text than I can read: the limit is ${figure(lines)} lines of ` +
    `${figure(length)} characters.`,
  tooLarge: (rows: number, cols: number, most: number) =>
    `This maze is ${figure(rows)} by ${figure(cols)}, and the most I can read is ` +
    `${figure(most)} each way.`,
  tooManyTiles: (most: number) =>
    `This maze is too large: I can read at most ${figure(most)} tiles each way.`,
  tooManyGoals: (most: number) => `A maze can have at most ${figure(most)} goals.`,

  /** Each is followed by one piece of `advice`. */
  stray: (symbol: string, spot: Spot) => `I don't understand the “${symbol}” at ${at(spot)}.`,
  strayText: (spot: Spot) => `I don't understand the text at ${at(spot)}.`,
  advice: {
    encoding: 'Save the file as UTF-8.',
    drawing: 'A drawing holds its walls, S for the start and G for the goal.',
    grid: 'A grid can hold only walls, spaces or dots for the floor, S for the start and G for the goal.',
    digits:
      'This grid can hold only 1 for a wall, 0 for the floor, S for the start and G for the goal.',
    oneWall: 'Use one character for all the walls, S for the start and G for the goal.',
    map: 'A map holds only . G S @ O T and W.',
  },

  misaligned: {
    slipped: (spot: Spot) =>
      `At ${at(spot)}, a wall is out of line with the rest. Look for a missing or extra space.`,
    partWall: (spot: Spot) =>
      `At ${at(spot)}, a wall is only partly drawn. Finish it or take it out.`,
    partCell: (spot: Spot) => `At ${at(spot)}, the drawing ends part of the way through a cell.`,
    missingLine: (spot: Spot) =>
      `At ${at(spot)}, a line of the drawing seems to be missing or doubled. Lines of walls and ` +
      'lines of cells take turns, with a border at the top and the bottom.',
  },
  misplaced: {
    outside: (symbol: string, spot: Spot) =>
      `The ${symbol} at ${at(spot)} is outside the maze, with no gap beside it. Move it into an open cell.`,
    inWall: (symbol: string, spot: Spot) =>
      `The ${symbol} at ${at(spot)} is where a wall belongs, between cells. Move it into an open cell.`,
  },
  map: {
    noSize: (line: number, field: string) =>
      `The header of this map, at line ${line}, has no ${field}.`,
    rows: (line: number, rows: number) =>
      `At line ${line}, this map does not have the ${rows} rows that its header promises.`,
    cols: (line: number, cols: number) =>
      `At line ${line}, this map does not have the ${cols} columns that its header promises.`,
    noDiagonals: 'Steps go up, down, left and right, never diagonally.',
  },

  wallAndFloor: (wall: string, floor: string) =>
    `I took ${wall} for a wall and ${floor} for the floor.`,
  wallAmongSpaces: (wall: string) => `I took ${wall} for a wall and spaces for the floor.`,
  starsAreFloor: 'I took the stars for floor.',
  isStart: (symbol: string, spot: Spot) => `I took the ${symbol} at ${at(spot)} for the start.`,
  isGoal: (symbol: string, spot: Spot) => `I took the ${symbol} at ${at(spot)} for the goal.`,
  hiddenWall: (spot: Spot) =>
    `The mark at ${at(spot)} hides whether there is a wall below it, so I assumed none.`,
  ragged: (line: number) =>
    `Line ${line} doesn't line up with the others, and I read it just as it stands.`,
  /** `numbers` are of the first few lines, and `more` counts the rest. */
  skipped: (numbers: readonly number[], more: number) =>
    `I skipped ${numbers.length > 1 ? 'lines' : 'line'} ` +
    `${listed([...numbers.map(String), ...(more > 0 ? [`${figure(more)} more`] : [])])}, ` +
    'as no part of the maze.',
  onlyTheList: (line: number) =>
    `I read only the list that begins at line ${line}, and skipped the rest.`,
};

export const ends = {
  unclear:
    "I can't tell where this maze starts and ends. Mark the start with S and the goal with G.",
  twoStarts: (spot: Spot, otherSpot: Spot) =>
    `This maze has two starts, at ${at(spot)} and at ${at(otherSpot)}. Keep just one.`,
  bothPairs: (symbol: string, spot: Spot, otherSymbol: string) =>
    `I can't tell what the ${symbol} at ${at(spot)} means, since there is also a mark ` +
    `${otherSymbol}. Use S with G, or A with B.`,

  /** Each is one of `guesses`. */
  assumedBoth: (startGuess: string, goalGuess: string) =>
    `No start or goal is marked, so I assumed it goes from ${startGuess} to ${goalGuess}.`,
  assumedStart: (guess: string) => `No start is marked, so I assumed ${guess}.`,
  assumedGoal: (guess: string) => `No goal is marked, so I assumed ${guess}.`,
  guesses: {
    topLeft: 'the top left',
    bottomLeft: 'the bottom left',
    bottomRight: 'the bottom right',
    centre: 'the four centre cells, as in a micromouse contest',
    /** `nth` is 1 or 2 where one side has both gaps, and otherwise 0. */
    gap: (side: 'top' | 'left' | 'right' | 'bottom', nth: number) =>
      `the ${['', 'first ', 'second '][nth]}gap in the ${side} border`,
  },
  anyGoal: (count: number) => `There are ${counted(count, 'goal')}, and any of them counts.`,
};
