import type { Cell } from '../../maze/maze.js';
import { INK, type Ink } from '../art/palette.js';
import { placed } from '../art/shapes.js';
import { DETAILED_SIZE } from '../art/tile-art.js';
import type { Point } from '../encode/bitmap.js';
import { centreOf, type TiledMaze } from '../tiles/tile-map.js';
import type { Context, PlacedSprite } from './drawing.js';
import type { Layout } from './layout.js';

export interface Badge {
  readonly key: string;
  /** Pixels a unit. */
  readonly scale: number;
  /** In units. Nothing is painted further than this from the centre. */
  readonly reach: number;
  readonly paint: (context: Context) => void;
}

/** Something that floats over a maze, painted round the origin. */
export function badge(centre: Point, { key, scale, reach, paint }: Badge): PlacedSprite {
  const half = Math.ceil(reach * scale);
  return {
    x: Math.round(centre.x) - half,
    y: Math.round(centre.y) - half,
    sprite: {
      key: `${key} ${scale}`,
      width: 2 * half,
      height: 2 * half,
      isCutOut: true,
      paint: (context) => placed(context, { x: half, y: half, scale }, () => paint(context)),
    },
  };
}

/** A diamond, a square and a circle, so that they differ without colour. */
const BEACONS = {
  start: { ink: 'sky', half: 9, radius: 2, turn: Math.PI / 4 },
  goal: { ink: 'mint', half: 10, radius: 2, turn: 0 },
  player: { ink: 'gold', half: 14, radius: 14, turn: 0 },
} as const satisfies Record<string, { ink: Ink; half: number; radius: number; turn: number }>;

/** A file can mark thousands of goals, and so many beacons would hide the maze. */
const MAX_BEACONS = 8;

/** Outlines round cells that are too small to find by their emblems. */
export function beacons(
  layout: Layout,
  tiled: TiledMaze,
  kind: keyof typeof BEACONS,
  cells: readonly Cell[],
): PlacedSprite[] {
  if (tiled.size >= DETAILED_SIZE) return [];
  const { ink, half, radius, turn } = BEACONS[kind];

  function paint(context: Context): void {
    context.rotate(turn);
    context.beginPath();
    context.roundRect(-half, -half, 2 * half, 2 * half, radius);
    for (const [colour, width] of [
      [INK.night, 6],
      [INK[ink], 3.5],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    }
  }

  const look = { key: `beacon ${kind}`, scale: layout.scale, reach: 18, paint };
  return cells.slice(0, MAX_BEACONS).map((cell) => badge(centreOf(tiled, cell), look));
}

/** Beacons for the start and the goals. */
export function landmarks(
  layout: Layout,
  tiled: TiledMaze,
  { start, goals }: { start: Cell; goals: readonly Cell[] },
): PlacedSprite[] {
  return [...beacons(layout, tiled, 'start', [start]), ...beacons(layout, tiled, 'goal', goals)];
}
