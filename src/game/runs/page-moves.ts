// What can be done on the live page. The page predicts with this, and the bot decides with it.

import { TOP_LEVEL } from '../../maze/levels.js';
import type { Move } from '../../maze/rule.js';
import { type Game, takesMoves } from '../game.js';
import { canPractise } from '../kinds/practice.js';
import { traitsOf } from '../kinds/traits.js';
import { isRefusal, type Refusal } from '../refusal.js';
import type { Progress } from './log.js';
import { type Moved, makeMove } from './moves.js';
import { hasEnded, type Run } from './run.js';

/** Each is one entry in the log, and one revision. */
export interface PageMove {
  readonly move: Move | 'undo' | 'restart';
  /** Whether it follows a corridor round its bends, as an arrow does. Otherwise it is one move. */
  readonly runs?: boolean;
  /** The milliseconds between the move and the sending of its batch. It only spaces a replay. */
  readonly ago: number;
}

/**
 * `progress` is that of the run's log, and is not read on. A move into a wall gives back the same
 * run, and is not worth sending.
 */
export function makePageMove(
  game: Game,
  run: Run,
  progress: Progress,
  { move, runs = false }: Omit<PageMove, 'ago'>,
  at: number,
): Moved | Refusal {
  const request =
    move === 'undo' || move === 'restart' ? { type: move } : { type: 'arrow' as const, move };
  const moved = makeMove(game, { ...run, singleSteps: !runs }, progress, request, at, 'live');
  if (isRefusal(moved)) return moved;
  const isSame = moved.run.revision === run.revision;
  return { ...moved, run: isSame ? run : { ...moved.run, singleSteps: run.singleSteps } };
}

/** Of pages that have moved in a run. An earlier one would have had to sleep through them all. */
const PAGES_REMEMBERED = 16;

/** How many of one page's moves a run has dealt with. */
export function savedFrom({ pages }: Run, page: string): number {
  const entry = pages.split(' ').find((each) => each.startsWith(`${page}:`));
  return Number(entry?.slice(page.length + 1) ?? 0);
}

export function withSaved(run: Run, page: string, count: number): Run {
  const others = run.pages.split(' ').filter((each) => each && !each.startsWith(`${page}:`));
  return { ...run, pages: [...others, `${page}:${count}`].slice(-PAGES_REMEMBERED).join(' ') };
}

/** All that a player can do on the page besides move. */
export const OFFERS = ['next', 'harder', 'retry', 'giveUp'] as const;
export type Offer = (typeof OFFERS)[number];

export function offersTo(game: Game, run: Run): Offer[] {
  if (takesMoves(game) && !hasEnded(run)) return ['giveUp'];
  if (traitsOf(game).reach !== 'host') return [];
  const offers: Offer[] = ['next'];
  if (traitsOf(game).followsPlayer) return offers;
  if (game.level !== null && game.level < TOP_LEVEL) offers.push('harder');
  if (canPractise(game, run)) offers.push('retry');
  return offers;
}
