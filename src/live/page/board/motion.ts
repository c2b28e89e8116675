// How a board gets from one scene to the next. The player and the moving pieces are lifted off the
// tiles and float over them. Points are in cells.

import type { BoardScene } from '../../../game/seeing/scenes.js';
import type { Cell, Direction } from '../../../maze/maze.js';
import { MOVES, type Rule, type State, type Step, step } from '../../../maze/rule.js';
import { tileBoard } from '../../../render/board/board-tiles.js';
import type { Point } from '../../../render/core/art/shapes.js';
import type { PieceArt } from '../../../render/core/tiles/theme.js';
import { EMBLEM, PIECE } from '../../../render/core/tiles/tile.js';
import {
  centreOf,
  mark,
  pointAlong,
  read,
  slotOf,
  type TiledMaze,
} from '../../../render/core/tiles/tile-map.js';
import { lookOf, markStillPieces, movementFrom, moversAt } from '../../../render/modes/looks.js';
import { clamp } from './camera.js';

export interface Figure extends Point {
  readonly art: PieceArt | 'bot' | 'happyBot';
  /** How far it is off the floor. */
  readonly hop?: number;
  /** In radians, clockwise. */
  readonly lean?: number;
  readonly scale?: number;
}

/** One moment of a board. */
export interface Frame {
  readonly tiled: TiledMaze;
  /** The player is the first. */
  readonly figures: readonly Figure[];
}

export interface Motion {
  readonly ms: number;
  /** The moments must come in order. */
  frameAt(ms: number): Frame;
}

/** One figure's part in a motion. */
interface Glide {
  readonly art: Figure['art'];
  readonly cells: readonly Cell[];
  readonly begins: number;
  readonly ms: number;
  /** Whether it hops from cell to cell, so that its steps can be counted. */
  readonly hops: boolean;
  /** Whether it leaves the board at its last cell. */
  readonly drops: boolean;
}

/** A longer way takes this long times the square root of its cells. */
const CELL_MS = 125;
const LONGEST_GLIDE_MS = 900;
const HOP_MS = 140;
const DROP_MS = 200;
const BUMP_MS = 150;
const CHEER_MS = 760;
/** A catch is painted larger than its cell, so that nobody misses it. */
const CATCH_SCALE = 1.4;

const HEADINGS: Readonly<Record<Direction, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** From 0 up to 1 and back, as `share` goes from 0 to 1. */
const arch = (share: number): number => Math.sin(Math.PI * share);

export function restingFrame(scene: BoardScene): Frame {
  const { maze, pieces, player } = scene;
  const tiled = tileBoard(scene, { x: 0, y: 0 }, 1);
  if (!player) return { tiled, figures: [] };

  const { position, state, isCaught, finished } = player;
  // The tiles know a piece's mood, and they show a catch as one piece.
  const standing = (cell: Cell): Figure => ({
    ...centreOf(tiled, cell),
    art: tiled.theme.pieces[read(tiled, cell, PIECE) - 1],
  });
  const movers = moversAt(scene, state).filter(({ cell }) => cell !== position);
  const own: Figure = isCaught
    ? { ...standing(position), scale: CATCH_SCALE }
    : { ...centreOf(tiled, position), art: finished ? 'happyBot' : 'bot' };
  const figures = [own, ...movers.map(({ cell }) => standing(cell))];

  const isOnStart = position === maze.start && !lookOf(pieces).isPlayerAPiece;
  const under = maze.goals.includes(position) ? 'goal' : isOnStart ? 'start' : 'none';
  mark(tiled, position, EMBLEM, under);
  markStillPieces(tiled, scene, state);
  return { tiled, figures };
}

/** The tiles change behind each figure as it passes, so that a trail unrolls under the robot. */
export function moving(scene: BoardScene, from: Frame, to: Frame, glides: Glide[]): Motion {
  // A mode that marks only the last move has its old marks wiped as the next begins.
  const isWiped = lookOf(scene.pieces).markMoves && !scene.player?.finished;
  const tiled = { ...to.tiled, tiles: (isWiped ? to : from).tiled.tiles.slice() };
  function copyTiles({ tiles }: TiledMaze, cells: readonly Cell[]): void {
    for (const slot of cells.map((cell) => slotOf(tiled, cell))) tiled.tiles[slot] = tiles[slot];
  }
  for (const { cells } of glides) copyTiles(from.tiled, cells);

  function figureAt({ art, cells, begins, ms, hops, drops }: Glide, now: number): Figure {
    const time = clamp((now - begins) / ms, 0, 1);
    const share = hops ? time : Math.sin((time * Math.PI) / 2);
    const progress = share * (cells.length - 1);
    copyTiles(to.tiled, cells.slice(0, drops ? -1 : Math.floor(progress) + 1));
    const at = pointAlong(to.tiled, cells, share);
    const across = Math.sign(at.x - centreOf(tiled, cells[Math.floor(progress)]).x);
    const fallen = drops ? clamp((now - begins - ms) / DROP_MS, 0, 1) : 0;
    return {
      ...at,
      art,
      hop: hops ? 0.16 * arch(progress % 1) : -0.1 * fallen,
      lean: 0.16 * across * arch(time),
      scale: 1 - 0.45 * fallen ** 2,
    };
  }

  return {
    ms: Math.max(...glides.map(({ begins, ms, drops }) => begins + ms + (drops ? DROP_MS : 0))),
    frameAt: (now) => ({ tiled, figures: glides.map((glide) => figureAt(glide, now)) }),
  };
}

/** Null unless a move leads from each state to the next, which after an undo it may not. */
export function stepsThrough(rule: Rule, states: readonly State[]): Step[] | null {
  const steps = states
    .slice(1)
    .map((to, index) =>
      MOVES.map((move) => step(rule, states[index], move)).find((taken) => taken?.state === to),
    );
  return steps.every((taken) => !!taken) ? steps : null;
}

/** The player's glide and each mover's, over steps that are taken from the state `from`. */
export function glidesOf(scene: BoardScene, from: State, steps: readonly Step[]): Glide[] {
  const cells = [steps[0].cells[0], ...steps.flatMap((taken) => taken.cells.slice(1))];
  const ms = Math.min(CELL_MS * Math.sqrt(Math.max(cells.length - 1, 1)), LONGEST_GLIDE_MS);
  const staying = moversAt(scene, steps[steps.length - 1].state).map(({ cell }) => cell);

  const movers = moversAt(scene, from).map(({ art, cell }): Glide => {
    const path = [cell];
    let hops = false;
    for (const taken of steps) {
      const movement = movementFrom(taken, path[path.length - 1]);
      path.push(...movement.cells.slice(1));
      hops ||= movement.isReply === true && movement.cells.length > 1;
    }
    const timing = hops ? { begins: ms, ms: HOP_MS * (path.length - 1) } : { begins: 0, ms };
    return { art, cells: path, ...timing, hops, drops: !staying.includes(path[path.length - 1]) };
  });
  return [{ art: 'bot', cells, begins: 0, ms, hops: false, drops: false }, ...movers];
}

/** The player tries a way that is barred. */
export function bumping({ tiled, figures }: Frame, direction: Direction): Motion {
  const [own, ...others] = figures;
  const { x, y } = HEADINGS[direction];
  function frameAt(now: number): Frame {
    const reach = 0.13 * arch(now / BUMP_MS);
    const nudged = { ...own, x: own.x + x * reach, y: own.y + y * reach, lean: x * reach };
    return { tiled, figures: [nudged, ...others] };
  }
  return { ms: BUMP_MS, frameAt };
}

/** The player jumps for joy, twice. */
export function cheering({ tiled, figures }: Frame): Motion {
  const [own, ...others] = figures;
  function frameAt(now: number): Frame {
    const share = now / CHEER_MS;
    const hop = 0.5 * (1 - share / 2) * arch((2 * share) % 1);
    const jumping = { ...own, hop, scale: 1 + hop / 2, lean: 0.25 * arch(4 * share) };
    return { tiled, figures: [jumping, ...others] };
  }
  return { ms: CHEER_MS, frameAt };
}
