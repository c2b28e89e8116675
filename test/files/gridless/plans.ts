// Seeded mazes on any tiling, as lines and spots that are measured in cells.

import { seededRandom } from '../../../src/maze/random.js';

export type Spot = [x: number, y: number];
export type Line = Spot[];

/** A cell is a list of its sides. */
export type Tiling = Line[][];

export function diceFor(seed: string) {
  const random = seededRandom(seed);
  return {
    between: (least: number, most: number) => least + ((most - least) * random(10_001)) / 10_000,
    whole: (least: number, most: number) => least + random(most - least + 1),
    pick: <const T extends unknown[]>(...choices: T): T[number] => choices[random(choices.length)],
  };
}
export type Dice = ReturnType<typeof diceFor>;

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);
export const spotOf = (part: (axis: number) => number): Spot => [part(0), part(1)];
export const polar = (radius: number, turns: number) =>
  spotOf((axis) => radius * Math.cos(2 * Math.PI * (turns - axis / 4)));
export const middle = (line: Line) =>
  spotOf((axis) => line.reduce((sum, spot) => sum + spot[axis], 0) / line.length);
export const apart = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const sidesOf = (corners: Spot[]): Line[] =>
  corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);

export function squares(xs: number[], ys: number[]): Tiling {
  const corner = (col: number, row: number): Spot => [xs[col], ys[row]];
  return range(ys.length - 1).flatMap((row) =>
    range(xs.length - 1).map((col) =>
      sidesOf([
        corner(col, row),
        corner(col + 1, row),
        corner(col + 1, row + 1),
        corner(col, row + 1),
      ]),
    ),
  );
}

export const TILINGS = {
  square: ({ whole }) => squares(range(whole(6, 16)), range(whole(6, 16))),
  small: ({ whole }) => squares(range(whole(4, 7)), range(whole(4, 7))),
  /** Two wings, joined along the top and the bottom. */
  wings({ whole }) {
    const [wing, gulf, rows] = [whole(3, 6), whole(5, 11), whole(8, 14)];
    const isGulf = ([x, y]: Spot) => x > wing && x < wing + gulf && y > 1 && y < rows - 1;
    const cells = squares(range(2 * wing + gulf + 1), range(rows + 1)).filter(
      (cell) => !isGulf(middle(cell.flat())),
    );
    const half = wing + (gulf >> 1);
    return [
      cells[half],
      ...cells.filter((_, at) => at !== half && at !== cells.length - 1 - half),
      cells[cells.length - 1 - half],
    ];
  },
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
          .map(([dx, dy]): Spot => [x + dx, y + dy]),
      );
    });
  },
  triangular({ whole }) {
    const at = (row: number, col: number): Spot => [
      1.3 * (col - row / 2),
      1.3 * row * Math.sqrt(0.75),
    ];
    return range(whole(7, 15)).flatMap((row) => [
      ...range(row + 1).map((col) =>
        sidesOf([at(row, col), at(row + 1, col), at(row + 1, col + 1)]),
      ),
      ...range(row).map((col) => sidesOf([at(row, col), at(row, col + 1), at(row + 1, col + 1)])),
    ]);
  },
  round({ whole }) {
    const rings = whole(4, 9);
    const countIn = (ring: number) => 6 * 2 ** Math.floor(Math.log2(Math.min(ring, rings)));
    const arcs = (ring: number, from: number, to: number) =>
      range(Math.round((to - from) * countIn(ring))).map((arc) =>
        range(7).map((step) => polar(ring, from + (arc + step / 6) / countIn(ring))),
      );
    const cellsIn = (ring: number) =>
      range(countIn(ring)).map((cell) => {
        const [from, to] = [cell, cell + 1].map((at) => at / countIn(ring));
        return [
          ...[from, to].map((turn) => [polar(ring, turn), polar(ring + 1, turn)]),
          ...arcs(ring, from, to),
          ...arcs(ring + 1, from, to),
        ];
      });
    return [arcs(1, 0, 1), ...range(rings).flatMap((ring) => cellsIn(ring + 1))];
  },
} satisfies Record<string, (dice: Dice) => Tiling>;

interface Side {
  readonly line: Line;
  readonly cells: number[];
}

/**
 * A perfect maze with this many gaps. The first and last cells are the ends that no gap is. If it
 * `isBlocked`, a wall stands half way along its route.
 */
export function carve(tiling: Tiling, { whole, pick }: Dice, gapCount: number, isBlocked: boolean) {
  const sides = new Map<string, Side>();
  const sidesOfCell = tiling.map((lines, cell) =>
    lines.map((line) => {
      const key = middle(line)
        .map((part) => Math.round(part * 100 + 0.123))
        .join();
      const side = sides.get(key) ?? { line, cells: [] };
      side.cells.push(cell);
      sides.set(key, side);
      return side;
    }),
  );
  const walls = new Set(sides.values());
  const outer = [...walls].filter((side) => side.cells.length === 1);
  const entrance = pick(...outer.slice(gapCount === 1 ? outer.length >> 1 : 0));
  const distance = ({ line }: Side) => apart(middle(line), middle(entrance.line));
  const exit = outer.toSorted((a, b) => distance(b) - distance(a))[whole(0, outer.length >> 2)];
  const gaps = [entrance, exit].slice(0, gapCount);
  const [from, to] = [
    [0, tiling.length - 1],
    [entrance.cells[0], 0],
    [entrance.cells[0], exit.cells[0]],
  ][gapCount];

  const routes: Side[][] = [];
  routes[from] = [];
  const isNew = (cell: number) => !routes[cell];
  for (const stack = [from]; stack.length > 0; ) {
    const at = whole(0, 5) === 0 ? whole(0, stack.length - 1) : stack.length - 1;
    const closed = sidesOfCell[stack[at]].filter((side) => side.cells.some(isNew));
    if (closed.length === 0) {
      stack.splice(at, 1);
      continue;
    }
    const side = pick(...closed);
    const [next] = side.cells.filter(isNew);
    routes[next] = [...routes[stack[at]], side];
    stack.push(next);
    walls.delete(side);
  }
  for (const gap of gaps) walls.delete(gap);
  if (isBlocked) walls.add(routes[to][routes[to].length >> 1]);
  return {
    walls: [...walls].map(({ line }) => line),
    gaps: gaps.map(({ line }) => line),
    ends: [from, to].map((cell, at) => middle(gaps[at]?.line ?? tiling[cell].flat())),
    // A step is a tile, and a gap is half a cell beyond its own.
    steps: 2 * routes[to].length + gapCount,
  };
}
