import type { Maze } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { type Picture, still } from '../picture.js';
import { GROUND } from '../tiles/tile.js';
import { drawLine, mark } from '../tiles/tile-map.js';
import { describeAttempts, layOutSearch } from './search-layout.js';

/** The route and the cells that the search visited, or with no route, all that can be reached. */
export function drawSolution(
  maze: Maze,
  attempts: readonly Attempt[],
  text: Catalogue = ENGLISH,
): Picture {
  const { tileMaps, drawing } = layOutSearch(maze, attempts, {}, text);
  for (const [index, { visited, route }] of attempts.entries()) {
    for (const cell of visited) mark(tileMaps[index], cell, GROUND, 'visited');
    drawLine(tileMaps[index], route ?? [], 'trail');
  }
  return still(drawing(attempts.map(() => null)), describeAttempts(maze, attempts, text));
}
