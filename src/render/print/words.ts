// What is written on paper. Only the command line and the library print, so it is in English.

import { type Maze, positionOf } from '../../maze/maze.js';
import type { Mode, Puzzle } from '../../maze/puzzle.js';
import { shapeOf } from '../../maze/shapes.js';
import { counted } from '../../text/en/format.js';
import type { Answer } from './board.js';

const MOST_LISTED_EXITS = 4;

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  classic: '',
  ice: 'Ice',
  keys: 'Keys',
  minotaur: 'Minotaur',
};

export const RULES: Readonly<Record<Mode, string>> = {
  classic: '',
  ice: 'Get from S to G on ice. Each move slides in a straight line until a wall stops you, or you reach G.',
  keys: 'Get from S to G. To pass a door, first fetch the key of the same shape. You may go back the way you came.',
  minotaur:
    'Get from S to G. Move one square, or wait. Then the Minotaur takes two steps, each towards you: sideways if he can, or else up or down. Walls stop him. If he reaches you, even on G, start again. Use two coins to keep track.',
};

export function titleOf({ maze }: Puzzle, answer?: Answer): string {
  const size = `${counted(maze.rows, 'row')} and ${counted(maze.cols, 'column')}`;
  const shape = shapeOf(maze);
  const lead = answer ? 'The answer to' : 'Find the way through';
  return `${lead} a ${shape ? `${shape}-shaped ` : ''}maze of ${size}`;
}

/** For someone who cannot see the page. */
export function descriptionOf({ maze, pieces }: Puzzle, answer?: Answer): string {
  const start = `The start, S, is at ${placeOf(maze, maze.start)}.`;
  const sentences = [start, exitsOf(maze), RULES[pieces.mode], answer && answerOf(answer)];
  return sentences.filter(Boolean).join(' ');
}

function answerOf(answer: Answer): string {
  if ('steps' in answer)
    return `The moves are: ${answer.steps.map(({ move }) => move).join(', ')}.`;
  const { length } = answer.route;
  return length ? `A dotted line shows a route of ${counted(length - 1, 'step')}.` : '';
}

function placeOf(maze: Maze, cell: number): string {
  const { row, col } = positionOf(maze, cell);
  return `row ${row + 1}, column ${col + 1}`;
}

function exitsOf(maze: Maze): string {
  const { goals } = maze;
  const places = goals.slice(0, MOST_LISTED_EXITS).map((goal) => placeOf(maze, goal));
  if (goals.length === 1) return `The exit is at ${places[0]}.`;
  const lead = goals.length > places.length ? 'including those at' : 'at';
  return `There are ${counted(goals.length, 'exit')}, ${lead} ${places.join('; ')}.`;
}
