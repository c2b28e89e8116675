import { hasCorridors } from '../../game/log.js';
import type { Cell } from '../../maze/maze.js';
import type { Puzzle } from '../../maze/puzzle.js';
import type { Step } from '../../maze/step.js';
import { numberBadge } from '../layout/badges.js';
import type { PlacedSprite } from '../layout/drawing.js';
import type { Layout } from '../layout/layout.js';
import { EMBLEM, PIECE } from '../tiles/tile.js';
import type { TiledMaze } from '../tiles/tile-map.js';
import { centreOf, read } from '../tiles/tile-map.js';

/** Any more would hide the board, so then only every fifth or tenth move is numbered. */
const MOST_NUMBERS = 70;
const MOST_A_CELL = 3;
/** In units. */
const LEAST_RADIUS = 13;
/** Where several numbers go in one cell, in quarters of it from its middle. */
const CORNERS = [
  [1, -1],
  [-1, 1],
  [-1, -1],
  [1, 1],
];

/** Each move's number on the cell where it ends. A wait's is light. */
export function moveNumbers(
  layout: Layout,
  tiled: TiledMaze,
  { pieces }: Puzzle,
  steps: readonly Step[],
): PlacedSprite[] {
  const isCrowded =
    hasCorridors(pieces) ||
    steps.length > MOST_NUMBERS ||
    [...numbersByCell(steps, 1).values()].some(({ length }) => length > MOST_A_CELL);
  const every = isCrowded ? 5 * Math.ceil(steps.length / MOST_NUMBERS) : 1;
  return [...numbersByCell(steps, every)].flatMap(([cell, numbers]) => {
    const { x, y } = centreOf(tiled, cell);
    const isTaken = read(tiled, cell, EMBLEM) !== 'none' || read(tiled, cell, PIECE) !== 'none';
    const isAlone = numbers.length === 1 && !isTaken;
    const radius = Math.max(tiled.size * (isAlone ? 0.3 : 0.235), layout.scale * LEAST_RADIUS);
    const offset = isAlone ? 0 : Math.max(tiled.size / 4, radius * 0.9);
    return numbers.slice(0, CORNERS.length).map((number, index) => {
      const [across, down] = CORNERS[index];
      const centre = { x: x + across * offset, y: y + down * offset };
      return numberBadge(centre, radius, number, steps[number - 1].move === 'wait');
    });
  });
}

/** A move that takes a key or ends the plan is always numbered. */
function numbersByCell(steps: readonly Step[], every: number): Map<Cell, number[]> {
  const byCell = new Map<Cell, number[]>();
  for (const [index, { cells, outcome }] of steps.entries()) {
    if ((index + 1) % every > 0 && outcome === 'moved') continue;
    const cell = cells[cells.length - 1];
    byCell.set(cell, [...(byCell.get(cell) ?? []), index + 1]);
  }

  return byCell;
}
