import type { Maze } from '../../maze/maze.js';
import { type Picture, still } from '../picture.js';
import { drawLine, mark } from '../tiles/panel.js';
import { GROUND } from '../tiles/tile.js';
import { attempt, describeAttempts, type SolutionOptions, searchPage } from './search-layout.js';

/** The route and the cells that the search visited, or with no route, all that can be reached. */
export function drawSolution(maze: Maze, options: SolutionOptions): Picture {
  const attempts = attempt(maze, options);
  const { panels, sheet } = searchPage(maze, attempts);
  for (const [index, { visited, route }] of attempts.entries()) {
    for (const cell of visited) mark(panels[index], cell, GROUND, 'visited');
    drawLine(panels[index], route ?? [], 'trail');
  }
  return still(sheet(attempts.map(() => true)), describeAttempts(maze, attempts));
}
