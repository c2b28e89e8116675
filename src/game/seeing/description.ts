// A board as facts to be put into words: where each way leads, where the pieces are, and the whole
// maze as a list. It reads only a scene, so it knows no more than the picture.

import {
  type Cell,
  DIRECTIONS,
  type Direction,
  directionTo,
  type Grid,
  goalFlags,
  isOpen,
  neighbour,
  OPPOSITE,
  openDirections,
  type Position,
  passageCount,
  positionOf,
} from '../../maze/maze.js';
import type { Piece } from '../../maze/modes/mode.js';
import { modeOf, rulesOf } from '../../maze/puzzle.js';
import { addedTo, BLOCKED, cellOf, stateOf, step } from '../../maze/rule.js';
import { StateSearch } from '../../maze/state-search.js';
import type { BoardScene } from './scenes.js';

export type PlayerScene = BoardScene & { readonly player: NonNullable<BoardScene['player']> };

export type Landmark =
  | { readonly kind: 'exit' | 'junction' | 'deadEnd' | 'cell' }
  | { readonly kind: 'piece'; readonly piece: Piece };

/** Where an arrow leads: along a corridor, or as far as one move goes. */
export interface ArrowPath {
  readonly direction: Direction;
  /** One for each cell. None, if the way leaves sight at once, or if only a piece moves. */
  readonly steps: readonly Direction[];
  /** In fog it may be only the last cell in sight. */
  readonly end: Position;
  readonly leadsTo: Landmark | { readonly kind: 'fog' };
  readonly isVisited: boolean;
  /** The pieces that the move takes along, each in the cell where it would end. */
  readonly along: readonly (SeenPiece & { readonly cell: Cell })[];
}

export interface SeenPiece extends Piece {
  /** The steps that the piece took during the player's last move. */
  readonly steps: readonly Direction[];
}

export interface MapPlace {
  readonly position: Position;
  readonly landmark: Landmark;
  readonly ways: readonly ArrowPath[];
}

/** Each list holds columns. The outer wall is left out. */
export interface WallRow {
  readonly row: number;
  readonly wallsRight: readonly number[];
  readonly wallsBelow: readonly number[];
  readonly exits: readonly number[];
}

/** An entry is worked out only when it is asked for, since the largest maze has 40,000. */
export interface MazeMap {
  /** The cells that have an entry, in order. A row's entry is at its first cell. */
  readonly cells: readonly Cell[];
  readonly entryAt: (cell: Cell) => MapPlace | WallRow;
}

interface Terrain {
  readonly landmarkAt: (cell: Cell) => Landmark;
  readonly waysFrom: (cell: Cell) => ArrowPath[];
}

export function hasPlayer(scene: BoardScene): scene is PlayerScene {
  return scene.player !== null;
}

/** Where the player stands, or with no player, at the start. */
export function piecesIn(scene: BoardScene): SeenPiece[] {
  const { maze, pieces, player } = scene;
  const located = modeOf(pieces).locate(maze, pieces, player?.state ?? rulesOf(scene).start);
  return located.map((piece) => {
    const moved = player?.lastStep?.others.find(
      ({ piece: kind, cells }) => kind === piece.kind && cells.at(-1) === piece.cell,
    );
    return { steps: stepsAlong(maze, moved?.cells ?? []), ...piece };
  });
}

export function piecesTaken(scene: PlayerScene): Piece[] {
  const { maze, pieces, player } = scene;
  if (player.lastStep?.outcome !== 'pickedUp') return [];
  const atFirst = modeOf(pieces).locate(maze, pieces, rulesOf(scene).start);
  return atFirst.filter(({ role, cell }) => role === 'item' && cell === player.position);
}

/** The pieces beside the player that close a passage to them. */
export function piecesBarring(scene: PlayerScene): Piece[] {
  const { position, moves } = scene.player;
  const barred = openDirections(scene.maze, position)
    .filter((way) => !moves.includes(way))
    .map((way) => neighbour(scene.maze, position, way));
  return piecesIn(scene).filter(({ cell }) => cell !== null && barred.includes(cell));
}

function stepsAlong(grid: Grid, cells: readonly Cell[]): Direction[] {
  return cells.slice(1).map((cell, index) => directionTo(grid, cells[index], cell));
}

export function waysOnFrom(scene: PlayerScene): ArrowPath[] {
  return scene.player.isCaught ? [] : terrainOf(scene).waysFrom(scene.player.position);
}

export function mapOf(scene: PlayerScene): MazeMap {
  const { maze, pieces } = scene;
  const terrain = terrainOf(scene);
  const { map } = modeOf(pieces);
  if (map === 'walls') {
    return {
      cells: Array.from({ length: maze.rows }, (_, row) => row * maze.cols),
      entryAt: (cell) => wallRow(scene, terrain, cell),
    };
  }
  return {
    cells: map === 'stops' ? stops(scene) : junctions(scene, terrain),
    entryAt: (cell) => ({
      position: positionOf(maze, cell),
      landmark: terrain.landmarkAt(cell),
      ways: terrain.waysFrom(cell),
    }),
  };
}

function terrainOf(scene: PlayerScene): Terrain {
  const { maze, pieces, seen, player } = scene;
  const { hasCorridors, goalsAtOnce } = modeOf(pieces);
  const rules = rulesOf(scene);
  const isGoal = goalFlags(maze);
  const located = piecesIn(scene);
  const lying = located.filter(({ role }) => role !== 'mover');
  const pieceAt = new Map(lying.map((piece) => [piece.cell, piece]));

  function landmarkAt(cell: Cell): Landmark {
    const piece = pieceAt.get(cell);
    if (piece) return { kind: 'piece', piece };
    if (isGoal[cell] && !goalsAtOnce) return { kind: 'exit' };
    const passages = passageCount(maze, cell);
    if (!hasCorridors || passages === 2) return { kind: 'cell' };
    return { kind: passages > 2 ? 'junction' : 'deadEnd' };
  }

  function follow(from: Cell, direction: Direction): ArrowPath {
    const steps: Direction[] = [];
    let cell = from;
    const ending = (leadsTo: ArrowPath['leadsTo']): ArrowPath => {
      const isVisited = leadsTo.kind !== 'fog' && player.walked[cell] === 1;
      return { direction, steps, end: positionOf(maze, cell), leadsTo, isVisited, along: [] };
    };
    for (let heading = direction; ; heading = onward(cell, heading)) {
      const next = neighbour(maze, cell, heading);
      if (seen && !seen[next]) return ending({ kind: 'fog' });
      steps.push(heading);
      cell = next;
      const landmark = landmarkAt(cell);
      // A ring with no junction on it ends where it began.
      if (landmark.kind !== 'cell' || cell === from) return ending(landmark);
    }
  }

  /** What the rule makes of a move from here, with the pieces as they now stand. Replies are not told. */
  function oneMove(from: Cell, direction: Direction): ArrowPath | null {
    const taken = step(rules, stateOf(maze, from, addedTo(scene, player.state)), direction);
    if (!taken) return null;
    const { cells, others, outcome } = taken;
    const end = cells[cells.length - 1];
    const along = located.flatMap((piece) =>
      others
        .filter(({ cells, isReply }) => !isReply && cells[0] === piece.cell)
        .map(({ cells }) => ({
          ...piece,
          cell: cells[cells.length - 1],
          steps: stepsAlong(maze, cells),
        })),
    );
    return {
      direction,
      steps: cells.slice(1).map(() => direction),
      end: positionOf(maze, end),
      leadsTo: outcome === 'exit' ? { kind: 'exit' } : landmarkAt(end),
      // With a piece in tow, the same cell is seldom the same position.
      isVisited: along.length === 0 && player.walked[end] === 1,
      along,
    };
  }

  function onward(cell: Cell, heading: Direction): Direction {
    const [one, other] = openDirections(maze, cell);
    return one === OPPOSITE[heading] ? other : one;
  }

  const waysFrom = (cell: Cell): ArrowPath[] =>
    hasCorridors
      ? openDirections(maze, cell).map((direction) => follow(cell, direction))
      : DIRECTIONS.flatMap((direction) => oneMove(cell, direction) ?? []);
  return { landmarkAt, waysFrom };
}

/** With the pieces and the player's own cell. A cell in fog has no passages. */
function junctions({ maze, player }: PlayerScene, { landmarkAt }: Terrain): Cell[] {
  return Array.from(maze.passages.keys()).filter((cell) => {
    const { kind } = landmarkAt(cell);
    return kind === 'junction' || kind === 'piece' || cell === player.position;
  });
}

/** Wherever moves from the start can end, short of an exit. */
function stops(scene: PlayerScene): Cell[] {
  const { start, ways, next, isOut } = rulesOf(scene);
  const search = new StateSearch();
  search.run({ ways, next: (state, way) => (isOut(state) ? BLOCKED : next(state, way)) }, start);
  const inside = search.states.filter((state) => !isOut(state));
  return [...new Set(inside.map((state) => cellOf(scene, state)))].sort((a, b) => a - b);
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
