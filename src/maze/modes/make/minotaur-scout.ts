// Nearly all the time that it takes to make a Minotaur puzzle goes on this search. With his rule
// written into the loop, as two look-ups a step, it is three times as fast as by `rules.next`.

import { DOWN, LEFT, RIGHT, UP } from '../../maze.js';
import { MOVES, WAIT } from '../../puzzle.js';
import { UNREACHED } from '../../solvers/search.js';
import type { Rules } from '../../step.js';
import { NO_WAY, Scout } from './scout.js';

/** For square boards of one size, with one goal. It leaves out the states of being caught. */
export class MinotaurScout extends Scout {
  /** For each state, a passage's bit for each way that would bring him nearer the player. */
  private readonly nearer: Uint8Array;
  /** From the bits of the ways that he could take to his stride. Across comes first. */
  private readonly strides: Int32Array;
  /** The player's stride for each of `MOVES`. */
  private readonly offsets: Int32Array;

  constructor(side: number) {
    const cells = side * side;
    super(cells * cells);
    this.nearer = new Uint8Array(cells * cells);
    for (let minotaur = 0; minotaur < cells; minotaur++) {
      for (let player = 0; player < cells; player++) {
        const across = (player % side) - (minotaur % side);
        const down = player - minotaur - across;
        this.nearer[player + cells * minotaur] =
          (across < 0 ? LEFT : across > 0 ? RIGHT : 0) | (down < 0 ? UP : down > 0 ? DOWN : 0);
      }
    }
    this.strides = Int32Array.from({ length: DOWN * 2 }, (_, ways) => {
      if (ways & (LEFT | RIGHT)) return ways & LEFT ? -1 : 1;
      return ways === 0 ? 0 : ways & UP ? -side : side;
    });
    this.offsets = Int32Array.of(-1, 1, -side, side, 0);
  }

  override par({ maze, start }: Rules): number {
    const { cameFrom, moves, queue, nearer, strides, offsets } = this;
    const { passages } = maze;
    const cells = passages.length;
    const goal = maze.goals[0];
    this.begin(start);
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const state = queue[head];
      const player = state % cells;
      if (player === goal) return this.end(tail, state);
      const minotaur = ((state - player) / cells) | 0;
      const open = passages[player] | (1 << WAIT);
      for (let way = 0; way < MOVES.length; way++) {
        if (!(open & (1 << way))) continue;
        const cell = player + offsets[way];
        const first = minotaur + strides[passages[minotaur] & nearer[cell + cells * minotaur]];
        const second = first + strides[passages[first] & nearer[cell + cells * first]];
        const found = cell + cells * second;
        if (second === cell || cameFrom[found] !== UNREACHED) continue;
        cameFrom[found] = state;
        moves[found] = moves[state] + 1;
        queue[tail++] = found;
      }
    }
    return this.end(tail, NO_WAY);
  }
}
