// Acts out a finished search on a tiled maze, from its order of visits and where each came from.

import { type Cell, DIRECTIONS, isOpen, neighbour } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { EMBLEM, GROUND, LINE, PEN } from '../tiles/tile.js';
import { drawLine, link, mark, read, type TiledMaze } from '../tiles/tile-map.js';

/** Frames that it takes to ink the route, from the exit back. */
export const TRACE_FRAMES = 8;

/** A visit is a step, and so is each cell that the pencil backs out of. */
export function stepCount({ solver, visited, route }: Attempt): number {
  return solver === 'backtrack' ? 2 * visited.length - (route?.length ?? 1) : visited.length;
}

/** Changes the tiled maze and pauses for each frame, until it shows the solution. */
export function* playBack(
  tiled: TiledMaze,
  attempt: Attempt,
  stepsPerFrame: number,
): Generator<void> {
  const steps = attempt.solver === 'backtrack' ? pencil(tiled, attempt) : wave(tiled, attempt);
  for (let taken = 1; !steps.next().done; taken++) {
    if (taken % stepsPerFrame === 0) yield;
  }

  const { route } = attempt;
  if (!route) return;
  for (let frame = TRACE_FRAMES - 1; frame >= 0; frame--) {
    drawLine(tiled, route.subarray(Math.floor((route.length * frame) / TRACE_FRAMES)), 'trail');
    if (frame > 0) yield;
  }
}

/** Cells that have been found but not yet visited are the crest of the wave. */
function* wave(tiled: TiledMaze, { visited, cameFrom }: Attempt): Generator<void> {
  const clean = tiled.tiles.slice();
  for (const cell of visited) {
    mark(tiled, cell, GROUND, 'visited');
    for (const direction of DIRECTIONS) {
      const next = neighbour(tiled, cell, direction);
      const isFound = isOpen(tiled, cell, direction) && cameFrom[next] === cell;
      if (isFound) mark(tiled, next, GROUND, 'frontier');
    }
    yield;
  }
  for (const [slot, tile] of tiled.tiles.entries()) {
    if (GROUND.of(tile) === 'frontier') tiled.tiles[slot] = clean[slot];
  }
}

function* pencil(tiled: TiledMaze, { visited, cameFrom, route }: Attempt): Generator<void> {
  const [first] = visited;
  let point = first;
  let covered = read(tiled, point, EMBLEM);

  function moveTo(cell: Cell, isDrawing: boolean): void {
    if (cell !== point) link(tiled, point, cell, LINE, isDrawing);
    mark(tiled, point, EMBLEM, covered);
    covered = read(tiled, cell, EMBLEM);
    mark(tiled, cell, EMBLEM, 'pencil');
    mark(tiled, cell, GROUND, 'visited');
    mark(tiled, cell, PEN, 'pencil');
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
  mark(tiled, point, EMBLEM, covered);
}
