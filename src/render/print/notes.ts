// What stands under a board: a mode's rule, or the moves of its answer. Lengths are in millimetres.

import type { Puzzle } from '../../maze/puzzle.js';
import type { Step } from '../../maze/step.js';
import { counted } from '../../text/en/format.js';
import type { Answer } from './board.js';
import { MOVE_ICONS } from './icons.js';
import { type Block, label, type Mark, placed, wrapped } from './marks.js';
import { RULES } from './words.js';

const TEXT_SIZE = 3.3;
const LINE_HEIGHT = 4.7;
/** Generous for running text in any sans-serif font. */
const CHARACTER_WIDTH = 0.52 * TEXT_SIZE;
const MOVE_WIDTH = 3.8;
/** Moves stand in fives, so that the eye can find its place again. */
const GROUP = { moves: 5, gap: 2 };

/** Centred in `width`. */
export function notesFor({ pieces }: Puzzle, answer: Answer | undefined, width: number): Block {
  if (answer && 'steps' in answer) return moveList(answer.steps, width);
  const lines = wrapped(RULES[pieces.mode], Math.floor(width / CHARACTER_WIDTH));
  const marks = lines.map((text, index) => sentence(text, index, width));
  return { marks, height: lines.length * LINE_HEIGHT };
}

function sentence(text: string, index: number, maxWidth: number): Mark {
  return label(text, {
    x: maxWidth / 2,
    align: 'center',
    y: (index + 0.8) * LINE_HEIGHT,
    size: TEXT_SIZE,
    maxWidth,
  });
}

function moveList(steps: readonly Step[], width: number): Block {
  const moves = steps.map(({ move }) => move);
  const groupWidth = GROUP.moves * MOVE_WIDTH + GROUP.gap;
  const perLine = GROUP.moves * Math.floor((width + GROUP.gap) / groupWidth);
  const widest = Math.min(moves.length, perLine);
  const left = (width + GROUP.gap - (widest * groupWidth) / GROUP.moves) / 2;
  const arrows = moves.map((move, index) => {
    const along = index % perLine;
    const x = left + (along + 0.5) * MOVE_WIDTH + Math.floor(along / GROUP.moves) * GROUP.gap;
    const y = (Math.floor(index / perLine) + 1.6) * LINE_HEIGHT;
    return placed(x, y, TEXT_SIZE, [MOVE_ICONS[move]]);
  });
  const key = moves.includes('wait') ? ' W is a wait.' : '';
  return {
    marks: [sentence(`${counted(moves.length, 'move')}.${key}`, 0, width), ...arrows],
    height: (Math.ceil(moves.length / perLine) + 1.2) * LINE_HEIGHT,
  };
}
