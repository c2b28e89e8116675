import { type Cell, DIRECTIONS, type Maze, neighbourOffsets } from '../maze.js';
import { BLOCKED, type Door, type Rule, stateOf } from '../puzzle.js';

export const MAX_KEYS = 3;

/** A move is one cell. It takes any key there, and enters a door only with that door's key. */
export function keysRule(maze: Maze, keys: readonly Cell[], doors: readonly Door[]): Rule {
  const { passages, start } = maze;
  const cells = passages.length;
  const offsets = neighbourOffsets(maze);
  const [gives, needs] = [new Uint8Array(cells), new Uint8Array(cells)];
  for (const [key, cell] of keys.entries()) gives[cell] |= 1 << key;
  for (const { cell, key } of doors) needs[cell] |= 1 << key;
  return {
    stateCount: cells << keys.length,
    start: stateOf(maze, start, gives[start]),
    ways: DIRECTIONS.length,
    next(state, way) {
      const from = state % cells;
      const held = (state - from) / cells;
      const cell = from + offsets[way];
      if (!(passages[from] & (1 << way)) || needs[cell] & ~held) return BLOCKED;
      return stateOf(maze, cell, held | gives[cell]);
    },
  };
}
