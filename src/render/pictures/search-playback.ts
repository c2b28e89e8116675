// Acts out a finished search on a panel, from its order of visits and where each came from.

import { type Cell, DIRECTIONS, isOpen, neighbour } from '../../maze/maze.js';
import { drawLine, link, mark, type Panel, read } from '../tiles/panel.js';
import { EMBLEM, GROUND, LINE, PEN } from '../tiles/tile.js';
import type { Attempt } from './search-layout.js';

/** Frames that it takes to ink the route, from the exit back. */
export const TRACE_FRAMES = 8;

/** A visit is a step, and so is each cell that the pencil backs out of. */
export function stepCount({ solver, visited, route }: Attempt): number {
  return solver === 'backtrack' ? 2 * visited.length - (route?.length ?? 1) : visited.length;
}

/** Changes the panel and pauses for each frame, until it shows the solution. */
export function* playBack(panel: Panel, attempt: Attempt, stepsPerFrame: number): Generator<void> {
  const steps = attempt.solver === 'backtrack' ? pencil(panel, attempt) : wave(panel, attempt);
  for (let taken = 1; !steps.next().done; taken++) {
    if (taken % stepsPerFrame === 0) yield;
  }

  const { route } = attempt;
  if (!route) return;
  for (let frame = TRACE_FRAMES - 1; frame >= 0; frame--) {
    drawLine(panel, route.subarray(Math.floor((route.length * frame) / TRACE_FRAMES)), 'trail');
    if (frame > 0) yield;
  }
}

/** Cells that have been found but not yet visited are the crest of the wave. */
function* wave(panel: Panel, { visited, cameFrom }: Attempt): Generator<void> {
  const clean = panel.tiles.slice();
  for (const cell of visited) {
    mark(panel, cell, GROUND, 'visited');
    for (const direction of DIRECTIONS) {
      const next = neighbour(panel, cell, direction);
      const isFound = isOpen(panel, cell, direction) && cameFrom[next] === cell;
      if (isFound) mark(panel, next, GROUND, 'frontier');
    }
    yield;
  }
  for (const [slot, tile] of panel.tiles.entries()) {
    if (GROUND.of(tile) === 'frontier') panel.tiles[slot] = clean[slot];
  }
}

function* pencil(panel: Panel, { visited, cameFrom, route }: Attempt): Generator<void> {
  const [first] = visited;
  let point = first;
  let covered = read(panel, point, EMBLEM);

  function moveTo(cell: Cell, isDrawing: boolean): void {
    if (cell !== point) link(panel, point, cell, LINE, isDrawing);
    mark(panel, point, EMBLEM, covered);
    covered = read(panel, cell, EMBLEM);
    mark(panel, cell, EMBLEM, 'pencil');
    mark(panel, cell, GROUND, 'visited');
    mark(panel, cell, PEN, 'pencil');
    point = cell;
  }

  function* backUpTo(cell: Cell): Generator<void> {
    while (point !== cell) {
      moveTo(cameFrom[point], false);
      yield;
    }
  }

  for (const cell of visited) {
    if (point !== cameFrom[cell]) yield* backUpTo(cameFrom[cell]);
    moveTo(cell, true);
    yield;
  }
  if (!route) yield* backUpTo(first);
  mark(panel, point, EMBLEM, covered);
}
