import { DIRECTIONS, type Maze, neighbourOffsets } from '../maze.js';
import { BLOCKED, type Rule } from '../puzzle.js';

/** A move is one cell. */
export function classicRule(maze: Maze): Rule {
  const { passages, start } = maze;
  const offsets = neighbourOffsets(maze);
  return {
    stateCount: passages.length,
    start,
    ways: DIRECTIONS.length,
    next: (cell, way) => (passages[cell] & (1 << way) ? cell + offsets[way] : BLOCKED),
  };
}
