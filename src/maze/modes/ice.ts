import { DIRECTIONS, goalFlags, type Maze, neighbourOffsets } from '../maze.js';
import { BLOCKED, type Rule } from '../puzzle.js';

/** A move slides until a wall, a solid cell or a goal stops it. */
export function iceRule(maze: Maze): Rule {
  const { passages, start } = maze;
  const offsets = neighbourOffsets(maze);
  const isGoal = goalFlags(maze);
  return {
    stateCount: passages.length,
    start,
    ways: DIRECTIONS.length,
    next(from, way) {
      let cell = from;
      while (passages[cell] & (1 << way)) {
        cell += offsets[way];
        if (isGoal[cell]) break;
      }
      return cell === from ? BLOCKED : cell;
    },
  };
}
