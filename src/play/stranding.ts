// Whether a player has a way out is asked at every press, so each puzzle is searched once and kept.

import { LRUCache } from 'lru-cache';
import type { Game } from '../game/game.js';
import type { Progress } from '../game/runs/log.js';
import { type Chart, chartWaysOut, isToldNoWayOut, lastWayOut } from '../game/runs/stranding.js';
import { modeOf, type Rules } from '../maze/puzzle.js';

/** One player's open games fit, each of `MAX_STATES`, so going round them causes no new search. */
const MOST_BYTES = 48 * 2 ** 20;
const BYTES_EACH = 1000;

const kept = new LRUCache<string, Chart>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ bytes }, key) => BYTES_EACH + key.length + bytes,
});

/** The key is the puzzle itself, which games from the same file or seed then share. */
function chartFor(rules: Rules): Chart {
  const { passages, ...maze } = rules.maze;
  const key = JSON.stringify([maze, rules.pieces, Buffer.from(passages).toString('base64')]);
  const chart = kept.get(key) ?? chartWaysOut(rules);
  kept.set(key, chart);
  return chart;
}

/** Opening a board asks this too, and so spares the first press the search. */
export function saysNoWayOut(game: Game, progress: Progress): boolean {
  return modeOf(game.pieces).canStrand && isToldNoWayOut(game, progress, chartFor(progress.rules));
}

/** Where the player stands, or if there is no way out from there, where undos find one. */
export function wayOnFrom(progress: Progress): ReturnType<typeof lastWayOut> {
  const { rules, state } = progress;
  if (!modeOf(rules.pieces).canStrand) return { undos: 0, state };
  return lastWayOut(progress, chartFor(rules));
}
