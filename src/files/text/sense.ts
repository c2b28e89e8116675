// Whether a reading of a tile grid makes sense as a maze, where its symbols allow more than one.

import { type Cell, type Grid, isSolid, passageCount } from '../../maze/maze.js';
import { bfs } from '../../maze/solvers/bfs.js';
import type { Search } from '../../maze/solvers/search.js';
import type { FoundMaze, Mark } from '../found-maze.js';
import { differences } from '../tally.js';
import { border, gapMiddle, innerBorder, tileGaps } from '../tiles.js';

const LEAST_SIDE = 5;
const MOST_GAPS = 2;
/** With a smaller share of floor, the grid is more likely an obstacle in an open field. */
const LEAST_FLOOR_SHARE = 0.3;
/** This share of the floor must be connected. A maze may have a pocket that is cut off. */
const LEAST_JOINED_SHARE = 0.9;

/** Solid tiles are the walls if the border has at most two gaps and the floor is connected. */
export function isWalledMaze(grid: Grid, marks: readonly Mark[]): boolean {
  const { rows, cols, passages } = grid;
  if (Math.min(rows, cols) < LEAST_SIDE) return false;
  const gaps = border(rows, cols).filter(({ cell }) => !isSolid(grid, cell)).length;
  if (gaps > MOST_GAPS) return false;

  // Floor nearly all the way round just inside a closed border is a maze's wall within a margin.
  const inner = innerBorder(grid);
  const marked = new Set(marks.map(({ cell }) => cell));
  const breaks = inner.filter((cell) => isSolid(grid, cell) || marked.has(cell)).length;
  if (gaps === 0 && breaks <= MOST_GAPS) return false;

  const start = inner.find((cell) => !isSolid(grid, cell));
  if (start === undefined || floorOf(grid) < passages.length * LEAST_FLOOR_SHARE) return false;
  return isJoined(grid, start);
}

/** With fewer turns than this, it is more likely a wall that stands between the two ends. */
const LEAST_TURNS = 2;
/** Of the eight tiles round the tip of a path, no more than these belong to it. */
const MOST_ROUND_A_TIP = 3;

/** Solid tiles are the walls if the floor is one winding path, with an end at each of two tips. */
export function isDrawnPath(grid: Grid, marks: readonly Mark[]): boolean {
  const route = routeBetweenEnds({ grid, marks, gaps: tileGaps(grid) });
  if (!route) return false;
  const turns = differences(differences([...route])).filter((change) => change !== 0).length;
  const isTip = (end: Cell): boolean => {
    if (passageCount(grid, end) !== 1) return false;
    const [row, col] = [Math.floor(end / grid.cols), end % grid.cols];
    const near = (at: number, size: number): number[] =>
      [at - 1, at, at + 1].filter((each) => each >= 0 && each < size);
    const round = near(row, grid.rows).flatMap((y) =>
      near(col, grid.cols).map((x) => y * grid.cols + x),
    );
    return round.filter((cell) => cell !== end && !isSolid(grid, cell)).length <= MOST_ROUND_A_TIP;
  };
  const [first, last] = [route[0], route[route.length - 1]];
  return turns >= LEAST_TURNS && isTip(first) && isTip(last) && isJoined(grid, first);
}

/** From one mark or gap to the nearest other. Gaps count only where there are too few marks. */
export function routeBetweenEnds(
  found: Pick<FoundMaze, 'grid' | 'marks' | 'gaps'>,
): Search['route'] {
  const marked = found.marks.map(({ cell }) => cell);
  const gaps = found.gaps.filter(({ cells }) => !cells.some((cell) => marked.includes(cell)));
  const [start, ...goals] = [...marked, ...(marked.length < 2 ? gaps.map(gapMiddle) : [])];
  return goals.length > 0 ? bfs({ ...found.grid, start, goals }).route : null;
}

function floorOf(grid: Grid): number {
  return grid.passages.reduce((sum, _, cell) => sum + Number(!isSolid(grid, cell)), 0);
}

function isJoined(grid: Grid, start: Cell): boolean {
  return bfs({ ...grid, start, goals: [] }).visited.length >= floorOf(grid) * LEAST_JOINED_SHARE;
}
