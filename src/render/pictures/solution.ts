import type { Maze } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { type Picture, still } from '../picture.js';
import { GROUND } from '../tiles/tile.js';
import { drawLine, mark } from '../tiles/tile-map.js';
import { blocksOf } from './overview.js';
import { describeAttempts, layOutSearch } from './search-layout.js';

/**
 * The route and the cells that the search visited, or with no route, all that can be reached. A
 * picture over `maxBytes` is drawn again as an overview.
 */
export function drawSolution(
  maze: Maze,
  attempts: readonly Attempt[],
  text: Catalogue = ENGLISH,
  maxBytes = Number.POSITIVE_INFINITY,
): Picture {
  function draw(isScaledDown: boolean): Picture {
    const { tileMaps, drawing, overview } = layOutSearch(maze, attempts, { isScaledDown }, text);
    for (const [index, { visited, route }] of attempts.entries()) {
      for (const cell of blocksOf(overview, visited))
        mark(tileMaps[index], cell, GROUND, 'visited');
      if (route) drawLine(tileMaps[index], blocksOf(overview, route), 'trail');
    }
    return still(drawing(attempts.map(() => null)), describeAttempts(maze, attempts, text));
  }
  const picture = draw(false);
  return picture.data.length <= maxBytes ? picture : draw(true);
}
