// The first large board, and the first of each mode, take three times as long as later ones, while
// V8 compiles what draws them. That is better spent before any player is waiting.

import { followRecipe, MAX_PLAY_SIDE } from '../game/recipe.js';
import { TOP_LEVEL } from '../maze/levels.js';
import { atOnce } from '../maze/modes/make/index.js';
import { MODES } from '../maze/puzzle.js';
import { rulesOf } from '../maze/step.js';
import { drawBoard } from './pictures/board.js';

const LARGEST = { rows: MAX_PLAY_SIDE, cols: MAX_PLAY_SIDE };

export function rehearse(): void {
  for (const mode of MODES) {
    const recipe = mode === 'classic' ? LARGEST : { mode, level: TOP_LEVEL };
    const puzzle = atOnce(followRecipe(recipe, 'rehearsal'));
    const { start, passages } = puzzle.maze;
    const player = {
      position: start,
      state: rulesOf(puzzle).start,
      lastStep: null,
      moves: [],
      back: null,
      trail: [start],
      walked: new Uint8Array(passages.length),
      hint: [],
      finished: false,
    };
    drawBoard({ ...puzzle, seen: null, player });
  }
}
