// One copy of the maze in a replay, at one moment.

import type { Cell } from '../../maze/maze.js';
import { cellOf, minotaurAt } from '../../maze/puzzle.js';
import type { Rules } from '../../maze/step.js';
import { legalMoves, step } from '../../maze/step.js';
import type { Entrant } from '../art/racers.js';
import { figureBadge, landmarks } from '../layout/badges.js';
import type { PlacedSprite } from '../layout/drawing.js';
import type { Layout } from '../layout/layout.js';
import { markKeys } from '../tiles/pieces.js';
import type { TiledMaze } from '../tiles/tile-map.js';
import { drawLine, pointBetween } from '../tiles/tile-map.js';
import type { Whereabouts } from './timeline.js';
import { tokens } from './tokens.js';

export interface Runner {
  readonly entrant: Entrant;
  readonly place: Whereabouts;
  readonly walks: readonly (readonly Cell[])[];
}

/**
 * Marks the tiled maze, and returns what stands on it. Racers who share a maze each have keys of
 * their own, so there the keys stay put. A racer never shares a maze with another's Minotaur.
 */
export function drawPanel(
  layout: Layout,
  tiled: TiledMaze,
  rules: Rules,
  runners: readonly Runner[],
): PlacedSprite[] {
  const pen = rules.pieces.mode === 'ice' ? 'skates' : 'track';
  for (const { walks } of runners) for (const walk of walks) drawLine(tiled, walk, pen);
  markKeys(tiled, rules, runners.length === 1 ? runners[0].place.from : rules.start);
  const points = runners.map(({ place: { from, to, share } }) =>
    pointBetween(tiled, cellOf(rules, from), cellOf(rules, to), share),
  );
  return [
    ...landmarks(layout, tiled, rules.maze),
    ...tokens(
      layout,
      tiled,
      runners.map(({ entrant }) => entrant),
      points,
    ),
    ...runners.flatMap(({ place }) => minotaur(tiled, rules, place)),
  ];
}

function minotaur(
  tiled: TiledMaze,
  rules: Rules,
  { from, to, share }: Whereabouts,
): PlacedSprite[] {
  const [first, last] = [minotaurAt(rules, from), minotaurAt(rules, to)];
  if (first === null || last === null) return [];
  // An undo is no chase, so there he goes straight back.
  const move = legalMoves(rules, from)
    .map((each) => step(rules, from, each))
    .find((each) => each?.state === to);
  const cells = move?.chase ?? [first, last];
  const progress = share * (cells.length - 1);
  const index = Math.floor(progress);
  const point = pointBetween(tiled, cells[index], cells[index + 1] ?? last, progress - index);
  return [figureBadge(tiled, point, 'minotaur')];
}
