import { stridesOf } from '../../game/route/strides.js';
import type { Cell } from '../../maze/maze.js';
import { positionOf } from '../../maze/maze.js';
import type { Plan } from '../../maze/plan.js';
import type { Puzzle } from '../../maze/puzzle.js';
import { cellOf } from '../../maze/puzzle.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { landmarks } from '../layout/badges.js';
import type { Drawing } from '../layout/drawing.js';
import { heading, type Layout, layOut } from '../layout/layout.js';
import type { Picture } from '../picture.js';
import { still } from '../picture.js';
import { markPieces } from '../tiles/pieces.js';
import { GROUND } from '../tiles/tile.js';
import { cellSize, drawLine, extentOf, mark } from '../tiles/tile-map.js';
import { tilePuzzle } from '../tiles/tile-maze.js';
import { moveList, moveListHeight } from './move-list.js';
import { moveNumbers } from './move-numbers.js';

const MAX_SPOKEN_LEGS = 56;

/** A mode's solution with its moves numbered, or with no way out, all that can be reached. */
export function drawPlan(puzzle: Puzzle, plan: Plan, text: Catalogue = ENGLISH): Picture {
  return still(planDrawing(puzzle, plan, 0, text), describePlan(puzzle, plan, text));
}

export function layOutPlan(
  { maze }: Puzzle,
  plan: Plan,
  shrink: number,
): { layout: Layout; size: number } {
  const size = cellSize(Math.max(maze.rows, maze.cols), shrink);
  const footerHeight = plan.steps ? moveListHeight(plan.steps.length) : 0;
  return { layout: layOut(extentOf(maze, size), footerHeight), size };
}

export function planDrawing(puzzle: Puzzle, plan: Plan, shrink: number, text: Catalogue): Drawing {
  const { from, steps, visited } = plan;
  const { layout, size } = layOutPlan(puzzle, plan, shrink);
  const maze = { ...puzzle.maze, start: cellOf(puzzle, from) };
  const tiled = tilePuzzle({ maze, pieces: puzzle.pieces }, layout.content, size);
  const words = text.pictures.plan;
  markPieces(tiled, puzzle, from);
  const sprites = landmarks(layout, tiled, maze);
  if (steps) {
    for (const { cells } of steps) drawLine(tiled, cells, 'pencil');
    sprites.push(
      heading(layout, { title: words.title, detail: words.moves(steps.length) }),
      ...moveList(layout, steps, text),
      ...moveNumbers(layout, tiled, puzzle, steps),
    );
  } else {
    const reached = reachedCells(puzzle, visited);
    for (const cell of reached) mark(tiled, cell, GROUND, 'heat1');
    const detail = text.pictures.search.reach(reached.size);
    sprites.push(heading(layout, { title: words.noWayTitle, detail }));
  }
  return { width: layout.width, height: layout.height, tileMaps: [tiled], sprites };
}

function reachedCells(puzzle: Puzzle, visited: Int32Array): Set<Cell> {
  return new Set(visited.map((state) => cellOf(puzzle, state)));
}

export function describePlan(
  puzzle: Puzzle,
  { from, steps, visited }: Plan,
  text: Catalogue,
): string {
  const { maze } = puzzle;
  const place = positionOf(maze, cellOf(puzzle, from));
  if (!steps) return text.pictures.search.noRoute(place, maze, reachedCells(puzzle, visited).size);
  const legs = stridesOf(steps.map(({ move }) => move)).slice(0, MAX_SPOKEN_LEGS);
  return text.pictures.plan.summary(place, maze, steps.length, legs);
}
