import type { Cell } from '../../maze/maze.js';
import type { Plan } from '../../maze/plan.js';
import type { Mode, Puzzle, State } from '../../maze/puzzle.js';
import type { Step } from '../../maze/step.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import {
  type AnimationOptions,
  DEFAULT_MAX_BYTES,
  encodeAnimation,
  type Frame,
  frameBudget,
  type Reduction,
} from '../encode/animation.js';
import type { Point } from '../encode/bitmap.js';
import { figureBadge } from '../layout/badges.js';
import { heading } from '../layout/layout.js';
import type { Picture } from '../picture.js';
import { HOLD_MS, OPENING_MS } from '../teaching/pacing.js';
import { markKeys } from '../tiles/pieces.js';
import { drawLine, pointBetween } from '../tiles/tile-map.js';
import { tilePuzzle } from '../tiles/tile-maze.js';
import { moveList } from './move-list.js';
import { describePlan, layOutPlan, planDrawing } from './plan.js';

/** One figure crossing into the next cell. */
interface Beat {
  /** How many moves are over, and the state that they led to. */
  readonly played: number;
  readonly state: State;
  readonly player: readonly [Cell, Cell];
  readonly minotaur: readonly [Cell, Cell] | null;
}

const BEAT_MS: Readonly<Record<Mode, number>> = {
  classic: 150,
  ice: 120,
  keys: 180,
  minotaur: 240,
};
/** Longer than a search may take, since each move has to be followed. */
const LONGEST_MS = 30_000;
const MOST_FRAMES_A_BEAT = 3;
/** A frame changes only a few cells, so there can be more than in other animations. */
const BUDGETS = 3;

/** A GIF of the plan being played, which ends on the picture that `drawPlan` gives. */
export function animatePlan(
  puzzle: Puzzle,
  plan: Plan,
  options: AnimationOptions = {},
  text: Catalogue = ENGLISH,
): Picture {
  const { maxBytes = DEFAULT_MAX_BYTES, onProgress } = options;
  const script = (reduction: Reduction): Iterable<Frame> =>
    planFrames(puzzle, plan, reduction, text, onProgress);
  return {
    data: encodeAnimation(script, maxBytes),
    format: 'gif',
    alt: `${text.pictures.plan.animated} ${describePlan(puzzle, plan, text)}`,
  };
}

function* planFrames(
  puzzle: Puzzle,
  plan: Plan,
  reduction: Reduction,
  text: Catalogue,
  onProgress?: (share: number) => void,
): Generator<Frame> {
  const steps = plan.steps ?? [];
  const { layout, size } = layOutPlan(puzzle, plan, reduction);
  const tiled = tilePuzzle(puzzle, layout.content, size);
  const beats = beatsOf(plan.from, steps);
  const framesABeat = Math.min(
    (BUDGETS * frameBudget(layout, reduction)) / beats.length,
    MOST_FRAMES_A_BEAT,
  );
  const frames = Math.floor(beats.length * (Math.floor(framesABeat) || framesABeat));
  const ms = Math.min(beats.length * BEAT_MS[puzzle.pieces.mode], LONGEST_MS) / frames;
  const words = text.pictures.plan;

  for (let frame = 0, drawn = 0; frame < frames; frame++) {
    const progress = (frame * beats.length) / frames;
    const { played, state, player, minotaur } = beats[Math.floor(progress)];
    const at = ([from, to]: Beat['player']): Point => pointBetween(tiled, from, to, progress % 1);
    for (; drawn < Math.floor(progress); drawn++) {
      const [from, to] = beats[drawn].player;
      if (from !== to) drawLine(tiled, [from, to], 'pencil');
    }
    markKeys(tiled, puzzle, state);
    const sprites = [
      heading(layout, { title: words.title, detail: words.progress(played + 1, steps.length) }),
      ...moveList(layout, steps, text, played + 1),
      figureBadge(tiled, at(player), 'bot'),
      ...(minotaur ? [figureBadge(tiled, at(minotaur), 'minotaur')] : []),
    ];
    const drawing = { width: layout.width, height: layout.height, tileMaps: [tiled], sprites };
    yield { drawing, ms: frame === 0 ? OPENING_MS : ms };
    onProgress?.(frame / frames);
  }
  yield { drawing: planDrawing(puzzle, plan, reduction, text), ms: HOLD_MS };
}

/** The player goes first, and then the Minotaur. A wait takes a beat too. */
function beatsOf(from: State, steps: readonly Step[]): Beat[] {
  return steps.flatMap(({ cells, chase }, played) => {
    const state = steps[played - 1]?.state ?? from;
    const end = cells[cells.length - 1];
    const waiting = chase.length > 0 ? ([chase[0], chase[0]] as const) : null;
    const walk = pairsOf(cells.length > 1 ? cells : [end, end]);
    return [
      ...walk.map((player) => ({ played, state, player, minotaur: waiting })),
      ...pairsOf(chase).map((minotaur) => ({
        played,
        state,
        player: [end, end] as const,
        minotaur,
      })),
    ];
  });
}

function pairsOf(cells: readonly Cell[]): (readonly [Cell, Cell])[] {
  return cells.slice(1).map((cell, index) => [cells[index], cell]);
}
