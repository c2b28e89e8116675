import { type Cell, goalFlags, type Maze, neighbourOffsets } from '../maze.js';
import { routeTo, type Search, startSearch, UNREACHED, type WatchSearch } from './search.js';

/** Breadth-first search: spreads one step at a time, so the first goal it meets is the nearest. */
export function bfs(maze: Maze, from: Cell = maze.start, watch?: WatchSearch): Search {
  const { passages } = maze;
  const offsets = neighbourOffsets(maze);
  const isGoal = goalFlags(maze);
  const cameFrom = startSearch(maze, from);
  // Cells leave the queue in the order of their visits, so the queue is also the record of them.
  const queue = new Int32Array(passages.length);
  let head = 0;
  let tail = 0;
  queue[tail++] = from;
  watch?.add(from);

  while (head < tail) {
    const cell = queue[head++];
    watch?.take(cell);
    if (isGoal[cell]) {
      return { route: routeTo(cell, cameFrom), visited: queue.subarray(0, head), cameFrom };
    }
    for (let way = 0; way < 4; way++) {
      const next = cell + offsets[way];
      if (passages[cell] & (1 << way) && cameFrom[next] === UNREACHED) {
        cameFrom[next] = cell;
        queue[tail++] = next;
        watch?.add(next);
      }
    }
  }
  return { route: null, visited: queue.subarray(0, head), cameFrom };
}
