import { type Cell, isOpen, isSolid, type Maze } from '../../maze/maze.js';
import { isTileGrid } from '../tiles.js';

/** Draws a maze with a closed border, or as tiles if they can show it. A route shows as `*`. */
export function writeText(maze: Maze, route: Iterable<Cell> = []): string {
  const labels = new Array<string | undefined>(maze.passages.length);
  for (const cell of route) labels[cell] = '*';
  for (const goal of maze.goals) labels[goal] = 'G';
  labels[maze.start] = 'S';

  function lineOf(row: number, draw: (cell: Cell) => string): string {
    return Array.from({ length: maze.cols }, (_, col) => draw(row * maze.cols + col)).join('');
  }
  const tile = (cell: Cell): string => (isSolid(maze, cell) ? '#' : (labels[cell] ?? '.'));
  const floor = (cell: Cell): string => (isOpen(maze, cell, 'down') ? '   +' : '---+');
  function room(cell: Cell): string {
    if (isSolid(maze, cell)) return '###|';
    const isBothEnds = cell === maze.start && maze.goals.includes(cell);
    const inside = isBothEnds ? 'S G' : ` ${labels[cell] ?? ' '} `;
    return inside + (isOpen(maze, cell, 'right') ? ' ' : '|');
  }

  const rows = Array.from({ length: maze.rows }, (_, row) => row);
  if (isTileGrid(maze)) return rows.map((row) => `${lineOf(row, tile)}\n`).join('');
  const body = rows.map((row) => `|${lineOf(row, room)}\n+${lineOf(row, floor)}\n`);
  return `+${'---+'.repeat(maze.cols)}\n${body.join('')}`;
}
