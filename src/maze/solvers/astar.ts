import { type Cell, goalFlags, type Maze, neighbourOffsets, positionOf } from '../maze.js';
import { routeTo, type Search, startSearch, UNREACHED, type WatchSearch } from './search.js';

/** A*: always extends the route that would be shortest if no more walls were in its way. */
export function astar(maze: Maze, from: Cell = maze.start, watch?: WatchSearch): Search {
  const { passages } = maze;
  const offsets = neighbourOffsets(maze);
  const isGoal = goalFlags(maze);
  const estimate = distanceToGoalArea(maze);
  const cameFrom = startSearch(maze, from);
  const steps = new Int32Array(passages.length);
  const done = new Uint8Array(passages.length);
  const visited = new Int32Array(passages.length);
  let count = 0;

  // A step raises steps + estimate by 0, 1 or 2, so three stacks in turn do the work of a heap.
  const waiting: Cell[][] = [[], [], []];
  waiting[estimate(from) % 3].push(from);
  watch?.add(from, estimate(from));
  for (let cost = estimate(from); waiting.some((cells) => cells.length > 0); cost++) {
    const cheapest = waiting[cost % 3];
    for (let cell = cheapest.pop(); cell !== undefined; cell = cheapest.pop()) {
      if (done[cell]) continue;
      done[cell] = 1;
      visited[count++] = cell;
      watch?.take(cell);
      if (isGoal[cell]) {
        return { route: routeTo(cell, cameFrom), visited: visited.subarray(0, count), cameFrom };
      }
      for (let way = 0; way < 4; way++) {
        const next = cell + offsets[way];
        if (!(passages[cell] & (1 << way))) continue;
        if (cameFrom[next] !== UNREACHED && steps[next] <= steps[cell] + 1) continue;
        cameFrom[next] = cell;
        steps[next] = steps[cell] + 1;
        const nextCost = steps[next] + estimate(next);
        waiting[nextCost % 3].push(next);
        watch?.add(next, nextCost);
      }
    }
  }
  return { route: null, visited: visited.subarray(0, count), cameFrom };
}

/** Steps, ignoring walls, to the smallest rectangle that holds every goal. Never too many. */
function distanceToGoalArea(maze: Maze): (cell: Cell) => number {
  let [top, bottom, left, right] = [maze.rows, 0, maze.cols, 0];
  for (const goal of maze.goals) {
    const { row, col } = positionOf(maze, goal);
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  return (cell) => {
    const { row, col } = positionOf(maze, cell);
    return Math.max(top - row, row - bottom, 0) + Math.max(left - col, col - right, 0);
  };
}
