// Seeded pictures of mazes that the grid reader must not misread, and of things that are no maze.
// Each maze knows its walls and ends, so any answer can be judged without knowing how it was found.

import { createCanvas } from '@napi-rs/canvas';
import type { ParseResult } from '../../../src/files/parse.js';
import { routeInOriginal } from '../../../src/files/trace/trace.js';
import { positionOf } from '../../../src/maze/maze.js';
import { bfs } from '../../../src/maze/solvers/bfs.js';
import { type Drawing, type Look, paint, stroke } from './paint.js';
import {
  apart,
  carve,
  type Dice,
  diceFor,
  type Line,
  polar,
  range,
  type Spot,
  sidesOf,
  spotOf,
  squares,
  TILINGS,
} from './plans.js';

interface Style extends Look {
  readonly tiling: keyof typeof TILINGS;
  readonly gaps: number;
  /** In pixels. */
  readonly pitch: number;
  readonly wall: number;
  /** In cells. A margin below 0 leaves out the outer wall. */
  readonly margin: number;
  readonly wobble: number;
  /** In whole turns. */
  readonly tilt: number;
  readonly isJpeg?: boolean;
  readonly isBlocked?: boolean;
  /** Whether a stretch of the bottom wall is gone, besides the gaps that are ends. */
  readonly hasSpareGap?: boolean;
  /** Whether the right and bottom walls fall off the picture. */
  readonly isCropped?: boolean;
}

const INKS = [
  ['#000000', '#ffffff'],
  ['#000000', '#ffffff'],
  ['#1c3f94', '#fffdf2'],
  ['#5a3a1e', '#f5ecd0'],
  ['#777777', '#ffffff'],
  ['#f0f0f0', '#15151c'],
];

const CLOSED = { gaps: 0, marks: 'dots' } as const;
const FILLED = { gaps: 0, marks: 'cells' } as const;
const blocks = (tile: number) => ({ pitch: 2 * tile, wall: tile });

/** What sets each kind apart. */
const KINDS: Record<string, (dice: Dice) => Partial<Style>> = {
  round: ({ pick }) => ({ tiling: 'round', marks: pick('none', 'arrows', 'dots') }),
  'round to its middle': ({ pick }) => ({ tiling: 'round', gaps: 1, marks: pick('none', 'goal') }),
  hexagonal: ({ pick }) => ({ tiling: 'hexagonal', ...pick({}, CLOSED) }),
  triangular: ({ pick }) => ({ tiling: 'triangular', ...pick({}, CLOSED) }),
  uneven: ({ pick }) => ({
    tiling: 'uneven',
    marks: pick('none', 'arrows'),
    extra: pick(undefined, 'frame', 'title'),
    margin: 2.6,
  }),
  photographed: ({ between, pick }) => ({
    tilt: between(-0.05, 0.05),
    shadow: between(0.15, 0.5),
    isJpeg: true,
    inks: ['#222222', '#e8dcc4'],
    extra: pick(undefined, 'title', 'table'),
    margin: 3,
  }),
  freehand: ({ between }) => ({ wobble: between(0.05, 0.13), isJpeg: true }),
  sketched: ({ between }) => ({
    ...CLOSED,
    tiling: 'small',
    pitch: between(60, 110),
    wall: between(3, 6),
    wobble: 0.2,
    margin: -0.25,
    isJpeg: true,
  }),
  'of hedges': ({ whole }) => ({
    ...blocks(whole(24, 44)),
    tiling: 'small',
    margin: 0.4,
    extra: 'leaves',
    isJpeg: true,
    inks: ['#6f9a1c', '#ffffff'],
  }),
  'over guide lines': ({ between }) => ({
    tiling: 'small',
    pitch: between(40, 76),
    wall: 7,
    extra: 'guides',
    isJpeg: true,
    inks: ['#4a9a40', '#ffffff'],
  }),
  'on a coloured page': ({ pick }) => ({
    tiling: pick('round', 'hexagonal'),
    extra: 'clip art',
    margin: 3.5,
    inks: INKS[0],
    isJpeg: true,
  }),
  'with arrows': () => ({ marks: 'arrows' }),
  'with a dot in one of two gaps': () => ({
    gaps: 1,
    marks: 'dots',
    hasSpareGap: true,
    margin: 0.3,
  }),
  'with two sides missing': ({ whole }) => ({
    ...FILLED,
    pitch: whole(14, 30),
    wall: 2,
    margin: 0,
    isCropped: true,
  }),
  'of blocks with no outer wall': ({ whole }) => ({
    ...FILLED,
    ...blocks(whole(1, 12)),
    margin: -0.25,
  }),
  'of single pixels': ({ pick }) => ({
    ...blocks(1),
    margin: 0.25,
    extra: 'greys',
    inks: ['#999999', '#ffffff'],
    ...pick({}, FILLED),
  }),
  'of light corridors': ({ whole }) => ({
    ...FILLED,
    ...blocks(whole(1, 5)),
    tiling: 'wings',
    margin: whole(0, 5) + 0.25,
    extra: 'page',
    inks: INKS[0],
  }),
  'of inverted blocks': ({ between, whole, pick }) => ({
    ...blocks(whole(10, 22)),
    tilt: between(0.01, 0.05),
    inks: ['#ffffff', '#000000'],
    ...pick({}, CLOSED),
  }),
  'with no way through': ({ between, whole, pick }) => ({
    isBlocked: true,
    ...pick(
      { tiling: pick('round', 'hexagonal', 'uneven') },
      { ...blocks(whole(6, 16)), tilt: between(0.01, 0.05) },
    ),
    ...pick({}, { marks: 'dots' }, CLOSED),
  }),
};

export const GRIDLESS_KINDS = Object.keys(KINDS);

/** With a number of `pixels`, the picture is drawn about that large. */
export function gridlessMaze(kind: string, seed: string, pixels?: number) {
  const dice = diceFor(`${kind} ${seed}`);
  const { between, pick, whole } = dice;
  const usual = {
    tiling: 'square',
    gaps: 2,
    marks: 'none',
    tilt: 0,
    wobble: 0,
    margin: 1.8,
  } as const;
  const style: Style = {
    ...usual,
    pitch: between(20, 44),
    wall: between(1.5, 5),
    inks: pick(...INKS),
    ...KINDS[kind](dice),
  };
  const tiling = TILINGS[style.tiling](dice);
  const plan = carve(tiling, dice, style.gaps, style.isBlocked === true);

  const phases = range(4).map(() => between(0, 7));
  const [cos, sin] = polar(1, style.tilt);
  function bent(spot: Spot): Spot {
    const wave = (axis: number) =>
      Math.sin(2.1 * spot[0] + phases[axis]) * Math.sin(1.7 * spot[1] + phases[axis + 2]);
    const nearness = style.shadow ? 1 / (1 + 0.012 * spot[1]) : 1;
    const [x, y] = spotOf((axis) => nearness * (spot[axis] + style.wobble * wave(axis)));
    return [x * cos - y * sin, x * sin + y * cos];
  }
  const corners = tiling.flat(2).map((spot) => (style.margin < 0 ? spot : bent(spot)));
  const [least, most] = [Math.min, Math.max].map((extreme) =>
    spotOf((axis) => extreme(...corners.map((spot) => spot[axis]))),
  );
  const size = spotOf((axis) => most[axis] - least[axis] + 2 * style.margin);
  const pitch = pixels ? Math.sqrt(pixels / size[0] / size[1]) : style.pitch;
  const placed = (spot: Spot) =>
    spotOf((axis) => pitch * (bent(spot)[axis] - least[axis] + style.margin));
  const inSixths = ([a, b]: Line) =>
    range(7).map((at) => spotOf((axis) => a[axis] + (at / 6) * (b[axis] - a[axis])));
  const drawn = (lines: Line[]) =>
    lines.map((line) => (style.wobble ? inSixths(line) : line).map(placed));
  const spare =
    style.hasSpareGap &&
    plan.walls.findLast(
      (line) => line.every(([, y]) => y === most[1]) && apart(line[0], plan.ends[0]) > 2,
    );
  const [width, height] = size.map(
    (side) => Math.round(side * pitch) - Number(style.isCropped === true),
  );
  const drawing: Drawing = {
    width,
    height,
    pitch,
    wall: (style.wall * pitch) / style.pitch,
    margin: style.margin * pitch,
    tiling: tiling.map(drawn),
    walls: drawn(plan.walls.filter((line) => line !== spare)),
    gaps: drawn(plan.gaps),
    ends: plan.ends.map(placed),
  };
  const canvas = paint(drawing, style, dice);
  const file = style.isJpeg ? canvas.encodeSync('jpeg', whole(60, 92)) : canvas.encodeSync('png');
  return { ...drawing, file, style, steps: style.isBlocked ? undefined : plan.steps };
}

/** A right answer joins the ends, the right way round where they are marked, and crosses no wall. */
export function judge(
  maze: ReturnType<typeof gridlessMaze>,
  result: ParseResult,
): 'right' | 'refused' | 'wrong' {
  const { width, height, margin, pitch, walls, ends, style, steps } = maze;
  function joinsEnds(first: Spot, last: Spot): boolean {
    const joins = (from: Spot, to: Spot) =>
      Math.max(apart(first, from), apart(last, to)) < 0.9 * pitch;
    return joins(ends[0], ends[1]) || (style.marks === 'none' && joins(ends[1], ends[0]));
  }
  if (result.ok) {
    const { rows, cols, start, goals } = result.maze;
    const [first, last] = [start, goals[0]].map((cell): Spot => {
      const { row, col } = positionOf(result.maze, cell);
      return [
        margin + (col * (width - 2 * margin)) / (cols - 1),
        margin + (row * (height - 2 * margin)) / (rows - 1),
      ];
    });
    const { route } = bfs(result.maze);
    // A dot beside a gap stands for the gap, which is one step further.
    const isAsLong = route && steps ? Math.abs(route.length - 1 - steps) <= 1 : !route && !steps;
    return isAsLong && joinsEnds(first, last) ? 'right' : 'wrong';
  }
  if (!result.trace) return steps ? 'refused' : 'right';
  const spots = routeInOriginal(result.trace).map(({ row, col }): Spot => [col + 0.5, row + 0.5]);
  const piecesOf = (line: Line) => sidesOf(line).slice(0, -1);
  const barriers = walls.flatMap(piecesOf);
  const isAstray = ([x, y]: Spot) => Math.min(x, y, width - x, height - y) < margin - pitch / 2;
  const isClear = piecesOf(spots).every((step) => !barriers.some((wall) => crosses(step, wall)));
  return steps && isClear && !spots.some(isAstray) && joinsEnds(spots[0], spots[spots.length - 1])
    ? 'right'
    : 'wrong';
}

function crosses([a, b]: Line, [c, d]: Line): boolean {
  const isLeft = ([x, y]: Spot, to: Spot, it: Spot) =>
    (to[0] - x) * (it[1] - y) > (to[1] - y) * (it[0] - x);
  return isLeft(a, b, c) !== isLeft(a, b, d) && isLeft(c, d, a) !== isLeft(c, d, b);
}

/** Line art with one way through, or with no way at all. */
const NOT_MAZES: Record<string, (dice: Dice) => Line[]> = {
  spiral: ({ whole }) => {
    const turns = whole(3, 8);
    return [range(turns * 60).map((step) => polar(0.06 + (0.38 * step) / (turns * 60), step / 60))];
  },
  rings: ({ whole }) =>
    range(whole(3, 7)).map((ring) => range(61).map((step) => polar(0.06 * (ring + 1), step / 60))),
  table: ({ whole }) => {
    const cuts = () => range(whole(4, 9)).map((cut) => cut / 10 - 0.4);
    return squares(cuts(), cuts()).flat();
  },
  scribble: ({ between, whole }) =>
    range(whole(3, 12)).map(() =>
      range(whole(2, 9)).map(() => [between(-0.45, 0.45), between(-0.45, 0.45)]),
    ),
  chart: ({ between }) => [
    [
      [-0.4, -0.4],
      [-0.4, 0.4],
      [0.4, 0.4],
    ],
    ...range(3).map(() => range(12).map((at): Spot => [at / 15 - 0.38, between(-0.35, 0.35)])),
  ],
  prose: () => [],
};

export const NOT_MAZE_KINDS = Object.keys(NOT_MAZES);

export function notAMaze(kind: string, seed: string): Buffer {
  const dice = diceFor(`${kind} ${seed}`);
  const [side, [ink, paper]] = [dice.whole(200, 600), dice.pick(...INKS)];
  const canvas = createCanvas(side, side);
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: paper });
  pen.fillRect(0, 0, side, side);
  const lines = NOT_MAZES[kind](dice).map((line) =>
    line.map((spot) => spotOf((axis) => side * (spot[axis] + 0.5))),
  );
  stroke(pen, lines, ink, dice.between(1.5, side / 40));
  Object.assign(pen, { fillStyle: ink, font: `${dice.whole(12, 60)}px sans-serif` });
  for (let y = 40; kind === 'prose' && y < side; y += 50)
    pen.fillText('Here lies no maze, GOOD SIR, 3 + 5 = 8', 10, y);
  return dice.pick(true, false) ? canvas.encodeSync('png') : canvas.encodeSync('jpeg');
}
