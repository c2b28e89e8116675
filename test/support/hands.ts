// Playing the live page in a browser, for its tests, its benchmark and its picture.

import type { Page } from 'playwright-core';
import { walkArrow } from '../../src/game/runs/walks.js';
import { findPlan } from '../../src/maze/plan.js';
import { type Puzzle, rulesOf } from '../../src/maze/puzzle.js';
import type { Move } from '../../src/maze/rule.js';

const KEYS: Readonly<Record<string, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  wait: 'Space',
};

export function phone(width: number, height: number) {
  return { viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
}

/** The arrows of a shortest way out, each of which runs a corridor where the mode has them. */
export function arrowsOut(puzzle: Puzzle): Move[] {
  const rules = rulesOf(puzzle);
  const moves = findPlan(rules).steps?.map(({ move }) => move) ?? [];
  const arrows: Move[] = [];
  for (let made = 0, state = rules.start; made < moves.length; ) {
    const { states } = walkArrow(rules, state, moves[made], false);
    arrows.push(moves[made]);
    [made, state] = [made + states.length, states[states.length - 1]];
  }
  return arrows;
}

export async function pressKeys(page: Page, moves: readonly string[]): Promise<void> {
  for (const move of moves) await page.keyboard.press(KEYS[move] ?? move);
}
