// A board as tiles: the maze, its pieces and the marks of a run. It can run in a browser.

import type { BoardScene } from '../../game/seeing/scenes.js';
import { directionTo } from '../../maze/maze.js';
import { modeOf } from '../../maze/puzzle.js';
import type { Step } from '../../maze/rule.js';
import type { Point } from '../core/art/shapes.js';
import { EMBLEM, LINE } from '../core/tiles/tile.js';
import { drawLine, mark, markUnlessGoal, read, type TiledMaze } from '../core/tiles/tile-map.js';
import { areNeighbours } from '../core/tiles/walls.js';
import { lookOf, markPieces, tilePuzzle } from '../modes/looks.js';

export function tileBoard(scene: BoardScene, at: Point, size: number): TiledMaze {
  const { pieces, seen, player } = scene;
  const tiled = tilePuzzle(scene, at, size, seen);
  markPieces(tiled, scene, player?.state);
  if (!player) return tiled;

  const { position, trail, finished } = player;
  const look = lookOf(pieces);
  const markRun = finished ? look.markFinish : look.markMoves;
  if (markRun) markRun(tiled, player);
  else drawLine(tiled, trail, finished ? 'victory' : 'trail');
  if (modeOf(pieces).hasCorridors) markCrumbs(tiled, player.walked);
  markHint(tiled, player.hint);
  mark(tiled, position, EMBLEM, finished ? 'happyBot' : 'bot');
  return tiled;
}

function markCrumbs(tiled: TiledMaze, walked: Uint8Array): void {
  for (let cell = walked.indexOf(1); cell >= 0; cell = walked.indexOf(1, cell + 1)) {
    const isBare = read(tiled, cell, LINE) === 0 && read(tiled, cell, EMBLEM) === 'none';
    if (isBare) mark(tiled, cell, EMBLEM, 'crumb');
  }
}

/** The steps are marked last first, so that a cell that is passed twice shows what to do first. */
function markHint(tiled: TiledMaze, hint: readonly Step[]): void {
  for (const [index, { move, cells }] of hint.toReversed().entries()) {
    if (index === 0) markUnlessGoal(tiled, cells[cells.length - 1], 'target');
    if (move === 'wait') continue;
    for (const [at, cell] of cells.slice(0, -1).entries()) {
      const next = cells[at + 1];
      const arrow =
        at === 0 ? move : areNeighbours(tiled, cell, next) && directionTo(tiled, cell, next);
      if (arrow) markUnlessGoal(tiled, cell, arrow);
    }
  }
}
