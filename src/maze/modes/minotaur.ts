// Robert Abbott's Theseus and the Minotaur.

import { type Cell, DOWN, LEFT, type Maze, neighbourOffsets, RIGHT, UP } from '../maze.js';
import { BLOCKED, MOVES, type Rule, stateOf, WAIT } from '../puzzle.js';

/** A move is one cell or a wait. Then the Minotaur takes two steps. */
export function minotaurRule(maze: Maze, minotaur: Cell): Rule {
  const { passages, start } = maze;
  const cells = passages.length;
  const offsets = neighbourOffsets(maze);
  return {
    stateCount: cells * cells,
    start: stateOf(maze, start, minotaur),
    ways: MOVES.length,
    next(state, way) {
      const from = state % cells;
      const chaser = (state - from) / cells;
      if (chaser === from || (way !== WAIT && !(passages[from] & (1 << way)))) return BLOCKED;
      const cell = way === WAIT ? from : from + offsets[way];
      return stateOf(maze, cell, chase(maze, chase(maze, chaser, cell), cell));
    },
  };
}

/** One of his steps: across towards the player if he can, else up or down, else nowhere. */
export function chase({ cols, passages }: Maze, minotaur: Cell, player: Cell): Cell {
  const across = (player % cols) - (minotaur % cols);
  const down = player - minotaur - across;
  const open = passages[minotaur];
  if (across < 0 && open & LEFT) return minotaur - 1;
  if (across > 0 && open & RIGHT) return minotaur + 1;
  if (down < 0 && open & UP) return minotaur - cols;
  return down > 0 && open & DOWN ? minotaur + cols : minotaur;
}
