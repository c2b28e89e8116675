import { type Cell, isOpen, isSolid, type Maze } from '../../maze/maze.js';
import { modeOf, type Puzzle } from '../../maze/puzzle.js';
import type { Move } from '../../maze/rule.js';
import { movesAsLetters } from '../json.js';
import { isTileGrid } from '../tiles.js';

/** What each cell shows. */
type Labels = (string | undefined)[];

/** The characters between a cell's walls, unless it has more marks than fit. */
const USUAL_ROOM = 3;

/** Draws a maze with a closed border, or as tiles if they can show it. A route shows as `*`. */
export function writeText(maze: Maze, route: Iterable<Cell> = []): string {
  const labels = labelsOf(maze, {});
  for (const cell of route) labels[cell] ??= '*';
  if (!isTileGrid(maze)) return drawWalls(maze, labels);
  const tile = (cell: Cell): string => (isSolid(maze, cell) ? '#' : (labels[cell]?.[0] ?? '.'));
  return `${eachRow(maze, tile).join('\n')}\n`;
}

/** A mode's plan crosses itself and moves its pieces, so it is written out below the drawing. */
export function writePuzzleText({ maze, pieces }: Puzzle, moves?: readonly Move[]): string {
  const drawing = drawWalls(maze, labelsOf(maze, modeOf(pieces).drawing?.write(pieces) ?? {}));
  return `mode: ${pieces.mode}\n${drawing}${moves ? `moves: ${movesAsLetters(moves)}\n` : ''}`;
}

function labelsOf(maze: Maze, pieces: Readonly<Record<string, readonly Cell[]>>): Labels {
  const labels: Labels = new Array(maze.passages.length);
  const ends = { S: [maze.start], G: new Set(maze.goals) };
  for (const [mark, cells] of [...Object.entries(ends), ...Object.entries(pieces)]) {
    for (const cell of cells) labels[cell] = labels[cell] ? `${labels[cell]} ${mark}` : mark;
  }
  return labels;
}

function drawWalls(maze: Maze, labels: Labels): string {
  const room = labels.reduce((most, label = '') => Math.max(most, label.length), USUAL_ROOM);
  const [wall, gap, solid] = ['-', ' ', '#'].map((character) => character.repeat(room));
  const inside = (label?: string): string =>
    label ? label.padStart(Math.min(label.length + 1, room)).padEnd(room) : gap;
  const cells = eachRow(maze, (cell) =>
    isSolid(maze, cell)
      ? `${solid}|`
      : inside(labels[cell]) + (isOpen(maze, cell, 'right') ? ' ' : '|'),
  );
  const floors = eachRow(maze, (cell) => `${isOpen(maze, cell, 'down') ? gap : wall}+`);
  const body = cells.map((line, row) => `|${line}\n+${floors[row]}\n`);
  return `+${`${wall}+`.repeat(maze.cols)}\n${body.join('')}`;
}

function eachRow({ rows, cols }: Maze, draw: (cell: Cell) => string): string[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => draw(row * cols + col)).join(''),
  );
}
