// The whole maze as a list, from the top left. An entry is worked out only when it is asked for,
// since the largest maze has 40,000.

import { type Cell, DIRECTIONS, isOpen, type Position, positionOf } from '../../maze/maze.js';
import { BLOCKED } from '../../maze/puzzle.js';
import { rulesOf } from '../../maze/step.js';
import { type Landmark, type PlayerScene, type Terrain, terrainOf, type Way } from './ways.js';

export interface Place {
  readonly position: Position;
  readonly landmark: Landmark;
  readonly ways: readonly Way[];
}

/** Each list holds columns. The outer wall is left out. */
export interface WallRow {
  readonly row: number;
  readonly wallsRight: readonly number[];
  readonly wallsBelow: readonly number[];
  readonly exits: readonly number[];
}

export interface MazeMap {
  /** The cells that have an entry, in order. A row's entry is at its first cell. */
  readonly cells: readonly Cell[];
  readonly entryAt: (cell: Cell) => Place | WallRow;
}

export function mapOf(scene: PlayerScene): MazeMap {
  const { maze, pieces } = scene;
  const terrain = terrainOf(scene);
  // Any wall may trap the Minotaur, so a plan needs them all.
  if (pieces.mode === 'minotaur') {
    return {
      cells: Array.from({ length: maze.rows }, (_, row) => row * maze.cols),
      entryAt: (cell) => wallRow(scene, terrain, cell),
    };
  }
  return {
    cells: pieces.mode === 'ice' ? stops(scene) : junctions(scene, terrain),
    entryAt: (cell) => ({
      position: positionOf(maze, cell),
      landmark: terrain.landmarkAt(cell),
      ways: terrain.waysFrom(cell),
    }),
  };
}

/** With the keys, the locked doors and the player's own cell. A cell in fog has no passages. */
function junctions({ maze, player }: PlayerScene, { landmarkAt }: Terrain): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < maze.passages.length; cell++) {
    const { kind } = landmarkAt(cell);
    const isListed = kind === 'junction' || kind === 'key' || kind === 'door';
    if (isListed || cell === player.position) cells.push(cell);
  }
  return cells;
}

/** Wherever slides from the start can end, short of an exit. */
function stops(scene: PlayerScene): Cell[] {
  const { start, next, isOut } = rulesOf(scene);
  const found = new Set([start]);
  for (const cell of found) {
    for (const way of DIRECTIONS.keys()) {
      const stop = next(cell, way);
      if (stop !== BLOCKED && !isOut(stop)) found.add(stop);
    }
  }
  return [...found].sort((a, b) => a - b);
}

function wallRow({ maze }: PlayerScene, { landmarkAt }: Terrain, first: Cell): WallRow {
  const { row } = positionOf(maze, first);
  const columns = Array.from({ length: maze.cols }, (_, col) => col);
  const isLast = row === maze.rows - 1;
  return {
    row,
    wallsRight: columns.slice(0, -1).filter((col) => !isOpen(maze, first + col, 'right')),
    wallsBelow: isLast ? [] : columns.filter((col) => !isOpen(maze, first + col, 'down')),
    exits: columns.filter((col) => landmarkAt(first + col).kind === 'exit'),
  };
}
