import { type Cell, goalFlags, type Maze, neighbourOffsets } from '../maze.js';
import { routeTo, type Search, startSearch, UNREACHED, type WatchSearch } from './search.js';

/**
 * Pencil and crumbs: take the first of left, right, up and down that has no wall and no crumb,
 * and back up when there is none. `cameFrom` is both the crumbs and the way back, so there is no
 * call stack to overflow.
 */
export function backtrack(maze: Maze, from: Cell = maze.start, watch?: WatchSearch): Search {
  const { passages } = maze;
  const offsets = neighbourOffsets(maze);
  const isGoal = goalFlags(maze);
  const cameFrom = startSearch(maze, from);
  const crumbs = new Int32Array(passages.length);
  let dropped = 0;
  crumbs[dropped++] = from;
  watch?.add(from);

  function firstWayOn(cell: Cell): Cell {
    for (let way = 0; way < 4; way++) {
      const next = cell + offsets[way];
      if (passages[cell] & (1 << way) && cameFrom[next] === UNREACHED) return next;
    }
    return UNREACHED;
  }

  let pencil = from;
  while (!isGoal[pencil]) {
    const next = firstWayOn(pencil);
    if (next !== UNREACHED) {
      cameFrom[next] = pencil;
      crumbs[dropped++] = next;
      pencil = next;
      watch?.add(next);
    } else {
      watch?.take(pencil);
      if (pencil === from) return { route: null, visited: crumbs.subarray(0, dropped), cameFrom };
      pencil = cameFrom[pencil];
    }
  }
  return { route: routeTo(pencil, cameFrom), visited: crumbs.subarray(0, dropped), cameFrom };
}
