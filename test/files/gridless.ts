// Seeded pictures of mazes that the grid reader must not misread, and of things that are no maze.
// Each maze knows its walls and ends, so any answer can be judged without knowing how it was found.

import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { seededRandom } from '../../src/maze/random.js';

type Spot = [x: number, y: number];
type Line = Spot[];

/** Measured in cells. */
interface Plan {
  walls: Line[];
  /** The walls that were taken out of the outline, which no route may leave by. */
  gaps: Line[];
  ends: Spot[];
  /** How many cells the route passes. */
  cells: number;
}

function diceFor(seed: string) {
  const random = seededRandom(seed);
  const between = (least, most) => least + ((most - least) * random(10_001)) / 10_000;
  const whole = (least, most) => least + random(most - least + 1);
  return { between, whole, pick: (...choices) => choices[random(choices.length)] };
}
type Dice = ReturnType<typeof diceFor>;

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const polar = (radius, turns): Spot => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];
const middle = (line: Line): Spot =>
  [0, 1].map((axis) => line.reduce((sum, spot) => sum + spot[axis], 0) / line.length) as Spot;
const apart = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const sidesOf = (corners: Spot[]): Line[] =>
  corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);

/** Each tiling is a list of cells, and each cell a list of its sides. */
const TILINGS: Record<string, (dice: Dice) => Line[][]> = {
  square: ({ whole }) => squares(range(whole(6, 16)), range(whole(6, 16))),
  uneven({ whole, between }) {
    const cuts = () => range(whole(6, 13)).map((cut) => cut + between(-0.24, 0.24));
    return squares(cuts(), cuts());
  },
  hexagonal({ whole }) {
    const [rows, cols] = [whole(5, 14), whole(5, 14)];
    return range(rows * cols).map((cell) => {
      const row = Math.floor(cell / cols);
      const [x, y] = [(cell % cols) + (row % 2) / 2, (row * Math.sqrt(3)) / 2];
      return sidesOf(
        range(6)
          .map((corner) => polar(Math.sqrt(1 / 3), corner / 6 + 1 / 12))
          .map(([dx, dy]) => [x + dx, y + dy]),
      );
    });
  },
  triangular({ whole }) {
    const at = (row, col): Spot => [1.3 * (col - row / 2), 1.3 * row * Math.sqrt(0.75)];
    return range(whole(7, 15)).flatMap((row) => [
      ...range(row + 1).map((col) =>
        sidesOf([at(row, col), at(row + 1, col), at(row + 1, col + 1)]),
      ),
      ...range(row).map((col) => sidesOf([at(row, col), at(row, col + 1), at(row + 1, col + 1)])),
    ]);
  },
  round({ whole }) {
    const rings = whole(4, 9);
    const countIn = (ring) => 6 * 2 ** Math.floor(Math.log2(Math.min(ring, rings)));
    const arcs = (ring, from, to) =>
      range(Math.round((to - from) * countIn(ring))).map((arc) =>
        range(7).map((step) => polar(ring, from + (arc + step / 6) / countIn(ring))),
      );
    const cellsIn = (ring) =>
      range(countIn(ring)).map((cell) => {
        const turns = [cell, cell + 1].map((at) => at / countIn(ring));
        return [
          ...turns.map((turn) => [polar(ring, turn), polar(ring + 1, turn)]),
          ...arcs(ring, ...turns),
          ...arcs(ring + 1, ...turns),
        ];
      });
    return [arcs(1, 0, 1), ...range(rings).flatMap((ring) => cellsIn(ring + 1))];
  },
};

function squares(xs: number[], ys: number[]): Line[][] {
  return ys.slice(1).flatMap((y, row) =>
    xs.slice(1).map((x, col) =>
      sidesOf([
        [xs[col], ys[row]],
        [x, ys[row]],
        [x, y],
        [xs[col], y],
      ]),
    ),
  );
}

/** Carves a perfect maze, with this many gaps. Its other ends are cells, the first of them cell 0. */
function carved(cells: Line[][], { whole, pick }: Dice, gapCount: number): Plan {
  const sides = new Map<string, { line: Line; cells: number[] }>();
  const sidesOfCell = cells.map((lines, cell) =>
    lines.map((line) => {
      const key = middle(line)
        .map((part) => Math.round(part * 100 + 0.123))
        .join();
      if (!sides.has(key)) sides.set(key, { line, cells: [] });
      sides.get(key).cells.push(cell);
      return sides.get(key);
    }),
  );
  const walls = new Set(sides.values());
  const outer = [...walls].filter((side) => side.cells.length === 1);
  const entrance = pick(...outer.slice(gapCount === 1 ? outer.length >> 1 : 0));
  const farthest = outer.toSorted(
    (a, b) =>
      apart(middle(b.line), middle(entrance.line)) - apart(middle(a.line), middle(entrance.line)),
  );
  const gaps = [entrance, farthest[whole(0, outer.length >> 2)]].slice(0, gapCount);
  const [from, to] =
    gapCount === 2
      ? gaps.map((gap) => gap.cells[0])
      : gapCount === 1
        ? [entrance.cells[0], 0]
        : [0, cells.length - 1];
  const depths = new Map([[from, 1]]);
  for (const stack = [from]; stack.length > 0; ) {
    const at = whole(0, 5) === 0 ? whole(0, stack.length - 1) : stack.length - 1;
    const closed = sidesOfCell[stack[at]].filter((it) =>
      it.cells.some((cell) => !depths.has(cell)),
    );
    const side = closed.length > 0 ? pick(...closed) : undefined;
    const next = side?.cells.find((cell) => !depths.has(cell));
    if (side) depths.set(next, depths.get(stack[at]) + 1);
    if (side) stack.push(next);
    else stack.splice(at, 1);
    walls.delete(side);
  }
  for (const gap of gaps) walls.delete(gap);
  const ends = [from, to].map((cell, at) => middle(gaps[at]?.line ?? cells[cell].flat()));
  return {
    walls: [...walls].map(({ line }) => line),
    gaps: gaps.map(({ line }) => line),
    ends,
    cells: depths.get(to),
  };
}

const INKS = [
  ['#000000', '#ffffff'],
  ['#000000', '#ffffff'],
  ['#1c3f94', '#fffdf2'],
  ['#5a3a1e', '#f5ecd0'],
  ['#777777', '#ffffff'],
  ['#f0f0f0', '#15151c'],
];
const PLAIN = {
  tiling: 'square',
  gaps: 2,
  ends: 'none',
  tilt: 0,
  wobble: 0,
  margin: 1.8,
  format: 'png',
  extra: 'none',
};

/** What sets each kind apart. */
const KINDS = {
  round: ({ pick }) => ({ tiling: 'round', ends: pick('none', 'arrows', 'dots') }),
  'round, to its middle': ({ pick }) => ({ tiling: 'round', gaps: 1, ends: pick('none', 'goal') }),
  hexagonal: ({ pick }) => ({ tiling: 'hexagonal', ...pick({}, {}, { gaps: 0, ends: 'dots' }) }),
  triangular: ({ pick }) => ({ tiling: 'triangular', ...pick({}, {}, { gaps: 0, ends: 'dots' }) }),
  uneven: ({ pick }) => ({
    tiling: 'uneven',
    ends: pick('none', 'arrows'),
    extra: pick('none', 'frame', 'title'),
  }),
  photographed: ({ between, pick }) => ({
    tilt: between(-0.3, 0.3),
    light: between(0.15, 0.5),
    format: 'jpeg',
    inks: ['#222222', '#e8dcc4'],
    extra: pick('none', 'title', 'table'),
  }),
  freehand: ({ between }) => ({ wobble: between(0.05, 0.13), format: 'jpeg' }),
  sketched: ({ between, whole }) => ({
    size: [whole(3, 5), whole(3, 5)],
    pitch: between(60, 110),
    wall: between(3, 6),
    wobble: 0.2,
    gaps: 0,
    ends: 'dots',
    margin: -0.25,
    format: 'jpeg',
  }),
  hedges: ({ between, whole }) => ({
    size: [whole(3, 8), whole(3, 8)],
    pitch: between(50, 90),
    thick: 0.42,
    margin: 0.4,
    extra: 'leaves',
    format: 'jpeg',
    inks: ['#6f9a1c', '#ffffff'],
  }),
  'over guide lines': ({ between }) => ({
    pitch: between(40, 76),
    wall: 7,
    extra: 'guides',
    format: 'jpeg',
    inks: ['#4a9a40', '#ffffff'],
  }),
  'with arrows': () => ({ ends: 'arrows' }),
  'with a dot and a gap': () => ({ gaps: 1, ends: 'dots', extra: 'spare gap', margin: 0.2 }),
  'with two sides missing': ({ whole }) => ({
    pitch: whole(14, 30),
    wall: 2,
    gaps: 0,
    ends: 'cells',
    margin: 0,
    extra: 'crop',
  }),
  'of blocks with no outer wall': ({ whole }) => ({
    pitch: 2 * whole(1, 12),
    thick: 0.5,
    gaps: 0,
    ends: 'cells',
    margin: -0.25,
  }),
  'of single pixels': ({ pick }) => ({
    pitch: 2,
    thick: 0.5,
    margin: 0.25,
    extra: 'greys',
    inks: ['#999999', '#ffffff'],
    ...pick({}, { gaps: 0, ends: 'cells' }),
  }),
  'of light corridors': ({ whole }) => ({
    pitch: 2 * whole(1, 6),
    thick: 0.5,
    gaps: 0,
    ends: 'cells',
    margin: whole(1, 6) + 0.25,
    extra: 'page',
    inks: INKS[0],
  }),
  'of inverted blocks': ({ between, pick }) => ({
    thick: 0.5,
    tilt: between(0.05, 0.3),
    inks: ['#ffffff', '#000000'],
    ...pick({}, { gaps: 0, ends: 'dots' }),
  }),
};

export const GRIDLESS_KINDS = Object.keys(KINDS);

export function gridlessMaze(kind: string, seed: string, enlarged = 1) {
  const dice = diceFor(`${kind} ${seed}`);
  const style = {
    ...PLAIN,
    pitch: dice.between(20, 44),
    wall: dice.between(1.5, 5),
    inks: dice.pick(...INKS),
    ...KINDS[kind](dice),
  };
  const cells = style.size
    ? squares(...style.size.map((count) => range(count + 1)))
    : TILINGS[style.tiling](dice);
  const plan = carved(cells, dice, style.gaps);
  const pitch = style.pitch * enlarged;
  const wall = style.thick ? style.thick * pitch : style.wall * enlarged;

  const phases = range(4).map(() => dice.between(0, 7));
  const bent = ([x, y]: Spot): Spot => {
    const wave = (at) =>
      style.wobble * Math.sin(2.1 * x + phases[at]) * Math.sin(1.7 * y + phases[at + 1]);
    const [cos, sin] = polar(
      pitch / (1 + (style.light ? 0.012 * y : 0)),
      style.tilt / (2 * Math.PI),
    );
    return [(x + wave(0)) * cos - (y + wave(2)) * sin, (x + wave(0)) * sin + (y + wave(2)) * cos];
  };
  const corners = cells.flat(2).map(style.margin < 0 ? ([x, y]) => [x * pitch, y * pitch] : bent);
  const [least, most] = [Math.min, Math.max].map((extreme) =>
    [0, 1].map((axis) => extreme(...corners.map((spot) => spot[axis]))),
  );
  const margin = pitch * (style.margin + (style.extra === 'table' ? 2 : 0));
  const placed = (spot: Spot) =>
    bent(spot).map((part, axis) => part - least[axis] + margin) as Spot;
  const [width, height] = [0, 1].map((axis) =>
    Math.round(most[axis] - least[axis] + 2 * margin - (style.extra === 'crop' ? 1 : 0)),
  );
  const fine = (line: Line): Line =>
    line.length > 2 || !style.wobble
      ? line
      : range(7).map((at) =>
          middle([...new Array(6 - at).fill(line[0]), ...new Array(at).fill(line[1])]),
        );
  const [walls, gaps] = [plan.walls, plan.gaps].map((lines) =>
    lines.map((line) => fine(line).map(placed)),
  );
  const drawing = {
    style,
    dice,
    pitch,
    wall,
    margin,
    walls,
    gaps,
    ends: plan.ends.map(placed),
    width,
    height,
    grid: cells.flat().map((line) => line.map(placed)),
  };

  const canvas = paint(drawing);
  const file =
    style.format === 'jpeg'
      ? canvas.encodeSync('jpeg', dice.whole(60, 92))
      : canvas.encodeSync('png');
  // A step is a tile, and a gap is half a cell beyond its own.
  const steps = 2 * (plan.cells - 1) + gaps.length;
  return {
    file,
    style,
    steps,
    isDirected: style.ends !== 'none' && style.ends !== 'goal',
    ...drawing,
  };
}

function stroke(
  pen: SKRSContext2D,
  lines: Line[],
  colour: string,
  lineWidth: number,
  lineCap = 'round',
): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth, lineCap }).beginPath();
  for (const line of lines)
    for (const [at, spot] of line.entries()) pen[at ? 'lineTo' : 'moveTo'](...spot);
  pen.stroke();
}

function paint({
  style,
  dice,
  pitch,
  wall,
  margin,
  walls,
  gaps,
  ends,
  width,
  height,
  grid,
}): Canvas {
  const { between } = dice;
  const [ink, paper] = style.inks;
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box);
  const inset = (by) => [by, by, width - 2 * by, height - 2 * by];
  const page = { table: ['#40301f', 1.5 * pitch], page: [ink, margin], frame: [ink, 3] }[
    style.extra
  ];
  fill(page?.[0] ?? paper, ...inset(0));
  fill(paper, ...inset(page?.[1] ?? 0));
  if (style.extra === 'title')
    Object.assign(pen, { fillStyle: ink, font: `${0.7 * pitch}px sans-serif` }).fillText(
      'Find the way out',
      margin,
      0.8 * pitch,
    );
  if (style.extra === 'guides') {
    pen.setLineDash([5, 4]);
    stroke(
      pen,
      grid.filter(([[x, y], [toX, toY]]) => toX + toY > x + y),
      '#999999',
      1,
      'butt',
    );
    pen.setLineDash([]);
  }
  const spare =
    style.extra === 'spare gap' &&
    walls.findLast(
      (line) =>
        line.every(([, y]) => y > height - margin - 1) && apart(line[0], ends[0]) > 2 * pitch,
    );
  const drawn = walls.filter((line) => line !== spare);
  stroke(pen, drawn, ink, wall, style.thick ? 'square' : 'round');
  for (const line of style.extra === 'greys' ? drawn : [])
    stroke(pen, [line], `hsl(0, 0%, ${dice.whole(50, 78)}%)`, wall, 'square');
  for (const [a, b] of style.extra === 'leaves'
    ? drawn.flatMap((line) => range(140).map(() => line))
    : []) {
    const along = between(0, 1);
    const root = a.map(
      (part, axis) => part + along * (b[axis] - part) + between(-0.5, 0.5) * wall,
    ) as Spot;
    stroke(
      pen,
      [[root, root.map((part) => part + between(-0.2, 0.2) * wall) as Spot]],
      `hsl(80, 70%, ${dice.whole(20, 48)}%)`,
      1.5,
    );
  }

  for (const [at, [x, y]] of ends.entries()) {
    pen.fillStyle = at === 0 ? '#12b030' : '#e01818';
    pen.beginPath();
    const room = style.tiling === 'triangular' ? 0.7 * pitch - wall : pitch - wall;
    if (style.ends === 'cells') pen.rect(x - room / 2, y - room / 2, room, room);
    if (style.ends === 'dots' || (style.ends === 'goal' && at === 1))
      pen.arc(x, y, Math.min(0.3 * room, 9), 0, 7);
    if (style.ends === 'arrows') {
      const [a, b] = [gaps[at][0], gaps[at].at(-1)];
      const across = [(a[1] - b[1]) / apart(a, b), (b[0] - a[0]) / apart(a, b)];
      const out = Math.sign(across[0] * (x - width / 2) + across[1] * (y - height / 2));
      const spot = (along, aside): Spot => {
        const far = out * pitch * (at === 0 ? 1.4 - along : 0.3 + along);
        return [
          x + far * across[0] - aside * pitch * across[1],
          y + far * across[1] + aside * pitch * across[0],
        ];
      };
      stroke(pen, [[spot(0, 0), spot(0.7, 0)]], ink, 2);
      Object.assign(pen, { fillStyle: ink }).beginPath();
      for (const corner of [spot(0.6, 0.24), spot(1.1, 0), spot(0.6, -0.24)]) pen.lineTo(...corner);
    }
    pen.fill();
  }
  if (style.light) {
    const shadow = pen.createLinearGradient(between(0, width), 0, between(0, width), height);
    for (const stop of [0, 1]) shadow.addColorStop(stop, `rgba(0, 0, 0, ${stop * style.light})`);
    fill(shadow, ...inset(0));
    const image = pen.getImageData(...inset(0));
    const grain = range(9973).map(() => between(-9, 9));
    for (let at = 0; at < image.data.length; at++)
      if (at % 4 < 3) image.data[at] += grain[(at >> 2) % grain.length];
    pen.putImageData(image, 0, 0);
  }
  return canvas;
}

/** Whether a route of pixels joins the ends, the right way round, and crosses no wall or outline. */
export function isRightRoute(
  maze: ReturnType<typeof gridlessMaze>,
  route: { row: number; col: number }[],
): boolean {
  const { walls, ends, pitch, isDirected } = maze;
  const spots = route.map(({ row, col }): Spot => [col + 0.5, row + 0.5]);
  const joins = (from: Spot, to: Spot) =>
    apart(spots[0], from) < 0.8 * pitch && apart(spots.at(-1), to) < 0.8 * pitch;
  if (!joins(ends[0], ends[1]) && (isDirected || !joins(ends[1], ends[0]))) return false;
  const side = (a: Spot, b: Spot, c: Spot) =>
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > 0;
  const crosses = ([a, b]: Line, [c, d]: Line) =>
    side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
  const pieces = (line: Line) => sidesOf(line).slice(0, -1);
  const [inner, barriers] = [pieces(spots), walls.flatMap(pieces)];
  return (
    !inner.some((step) => barriers.some((wall) => crosses(step, wall))) &&
    !inner.some(([spot]) => isBeyond(maze, spot))
  );
}

/** Whether a spot is well outside the box that holds all the walls. */
function isBeyond({ width, height, margin, pitch }, [x, y]: Spot): boolean {
  return Math.min(x, y, width - x, height - y) < margin - 0.5 * pitch;
}

/** Line art with one way through, or with no way at all. */
const NOT_MAZES = {
  spiral: ({ whole }) => {
    const turns = whole(3, 8);
    return [range(turns * 60).map((step) => polar(0.06 + (0.38 * step) / (turns * 60), step / 60))];
  },
  rings: ({ whole }) =>
    range(whole(3, 7)).map((ring) => range(61).map((step) => polar(0.06 * (ring + 1), step / 60))),
  table: ({ whole }) =>
    squares(...[0, 0].map(() => range(whole(4, 9)).map((cut) => cut / 10 - 0.4))).flat(),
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
    ...range(3).map(() => range(12).map((at) => [at / 15 - 0.38, between(-0.35, 0.35)])),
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
    line.map((spot) => spot.map((part) => side * (part + 0.5))),
  );
  stroke(pen, lines, ink, dice.between(1.5, side / 40));
  Object.assign(pen, { fillStyle: ink, font: `${dice.whole(12, 60)}px sans-serif` });
  for (let y = 40; kind === 'prose' && y < side; y += 50)
    pen.fillText('Here lies no maze, GOOD SIR, 3 + 5 = 8', 10, y);
  return canvas.encodeSync(dice.pick('png', 'jpeg'));
}
