import { type Cell, type Grid, positionOf } from '../maze/maze.js';
import type { Catalogue } from '../text/catalogue.js';

const MAX_LISTED_EXITS = 4;

export function describeExits(grid: Grid, goals: readonly Cell[], text: Catalogue): string {
  const places = goals.slice(0, MAX_LISTED_EXITS).map((goal) => positionOf(grid, goal));
  return text.pictures.board.exits(goals.length, places);
}
