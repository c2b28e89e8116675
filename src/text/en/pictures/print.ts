// Worksheets and books. In every language the start is marked S, and the goal G.

import type { Grid, Position } from '../../../maze/maze.js';
import type { Mode } from '../../../maze/puzzle.js';
import { at, counted } from '../format.js';

export const print = {
  /** Each is the whole rule, since paper cannot refuse a move. */
  rules: {
    classic: 'Find the way from S to G, without crossing a wall.',
    ice: 'Get from S to G on ice. Each move slides in a straight line until a wall stops you, or you reach G.',
    keys:
      'Get from S to G. To pass a door, first fetch the key of the same shape. ' +
      'You may go back the way you came.',
    minotaur:
      'Get from S to G. Move one square, or wait. Then the Minotaur takes two steps, each towards you: ' +
      'sideways if he can, or else up or down. Walls stop him. If he reaches you, even on G, start again. ' +
      'Use two coins to keep track.',
    twins:
      'Put a coin on each S. Each move takes both one square the same way, ' +
      'but a wall stops the coin that it is in front of, and they never share a square. ' +
      'Get both onto the two Gs at once.',
    crates:
      'Get from S to G. Walking into a crate pushes it one square, unless a wall, ' +
      'another crate or G is behind it. You cannot enter a black pit until a crate has filled it. ' +
      'Use coins to keep track.',
  } satisfies Record<Mode, string>,
  name: 'Name',
  answer: 'Answer',
  moves: (count: number) => `${counted(count, 'move')}.`,
  waitKey: 'W is a wait.',

  book: {
    title: 'Mazes',
    contents: (count: number) => `${counted(count, 'maze')} to solve, from S to G`,
    guide: (page: number) => `More stars mean a harder maze. The answers begin on page ${page}.`,
    answers: 'Answers',
  },

  /** For someone who cannot see the page. */
  described: {
    maze: (maze: Pick<Grid, 'rows' | 'cols'>, start: Position) =>
      `A maze of ${counted(maze.rows, 'row')} and ${counted(maze.cols, 'column')}. The start, S, is at ${at(start)}.`,
    route: (count: number) => `A dotted line shows a route of ${counted(count, 'step')}.`,
    moves: (list: string) => `The moves are: ${list}.`,
  },
};
