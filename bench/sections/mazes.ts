// Generating and solving, against packages from npm and against themselves at other sizes.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import pathfinding from 'pathfinding';
import rot from 'rot-js';
import { tileGrid } from '../../src/files/tiles.js';
import { generateMaze } from '../../src/maze/generate.js';
import type { Maze } from '../../src/maze/maze.js';
import { seededRandom } from '../../src/maze/random.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { figure, greatest, ms, span } from '../figures.js';
import { bytesInUse, collectGarbage } from '../heap.js';
import { cpuMs, inTurns, type Trial } from '../stopwatch.js';
import type { Row } from '../table.js';

const SIDE = 100;
const MAP_SIDE = 512;
const WALL_PERCENT = 20;
const SIDES = [100, 250, 500, 1000, 2000];
/** Enough for each trial to last some tens of milliseconds. */
const REPEATS = { ours: 100, theirs: 5, bfs: 10 };
const TARGETS = { generating: 20, bfs: 5, spread: 2 };

/** Its ES module build has no `type` to say so, and Node would not load it. */
const generateMazeFromNpm: (
  width: number,
  height: number,
  closed: boolean,
  seed: number,
) => unknown = createRequire(import.meta.url)('generate-maze');

export function mazes(): Row[] {
  return [...generating(), searching(), ...scaling()];
}

function square(side: number, seed: number): Maze {
  return generateMaze({ rows: side, cols: side, seed: `${seed}` });
}

function generating(): Row[] {
  // rot-js counts tiles, walls included. Its callback keeps nothing here, which favours it.
  const tiles = 2 * SIDE + 1;
  const rotNames = ['DividedMaze', 'EllerMaze', 'IceyMaze'] as const;
  const rotTrials = rotNames.map((name): Trial => {
    return () => cpuMs(() => new rot.Map[name](tiles, tiles).create(() => {}), REPEATS.theirs);
  });
  const [ours, theirs, ...rotTimes] = inTurns([
    () => cpuMs((seed) => square(SIDE, seed), REPEATS.ours),
    () => cpuMs((seed) => generateMazeFromNpm(SIDE, SIDE, true, seed + 1), REPEATS.theirs),
    ...rotTrials,
  ]);
  const best = Math.min(...rotTimes);
  const bestName = rotNames[rotTimes.indexOf(best)];
  const work = `Generating ${SIDE} x ${SIDE}`;
  return [
    speedRow(work, ours, theirs, '`generate-maze`', TARGETS.generating),
    speedRow('The same', ours, best, `\`${bestName}\`, the fastest in \`rot-js\``, 1),
  ];
}

/** Corner to corner among scattered walls. Neither is timed while it builds its grid. */
function searching(): Row {
  const random = seededRandom('map');
  const last = MAP_SIDE - 1;
  const walls = Array.from({ length: MAP_SIDE }, (_, row) =>
    Array.from({ length: MAP_SIDE }, (_, col) => {
      const isEdge = row % last === 0 || col % last === 0;
      return Number(!isEdge && random(100) < WALL_PERCENT);
    }),
  );
  const grid = tileGrid(MAP_SIDE, MAP_SIDE, (row, col) => walls[row][col] === 1);
  const maze = { ...grid, start: 0, goals: [MAP_SIDE ** 2 - 1] };
  const finder = new pathfinding.BreadthFirstFinder();
  const routeOn = (fresh: pathfinding.Grid): number[][] => finder.findPath(0, 0, last, last, fresh);
  assert.equal(bfs(maze).route?.length, routeOn(new pathfinding.Grid(walls)).length);

  const [ours, theirs] = inTurns([
    () => cpuMs(() => bfs(maze), REPEATS.bfs),
    () => {
      const fresh = new pathfinding.Grid(walls);
      // Otherwise its search would pay for collecting the grid before.
      collectGarbage();
      return cpuMs(() => routeOn(fresh));
    },
  ]);
  const work = `BFS on a ${MAP_SIDE} x ${MAP_SIDE} map`;
  return speedRow(work, ours, theirs, '`pathfinding`', TARGETS.bfs);
}

function scaling(): Row[] {
  const cellsATrial = Math.max(...SIDES) ** 2;
  const trials = SIDES.map((side): Trial => {
    return () => cpuMs((seed) => generateAndSearch(side, seed), cellsATrial / side ** 2);
  });
  const nanoseconds = inTurns(trials).map((time, index) => (time * 1e6) / SIDES[index] ** 2);
  const bytes = SIDES.map((side) => bytesInUse(() => generateAndSearch(side, 0)) / side ** 2);
  const sizes = `${SIDES[0]} to ${figure(Math.max(...SIDES))} cells a side`;
  return [
    spreadRow(`Generating and solving, ${sizes}: time`, nanoseconds, 'ns'),
    spreadRow('The same: memory', bytes, 'bytes'),
  ];
}

/** With no goal to stop at, the search visits every cell at every size. */
function generateAndSearch(side: number, seed: number): void {
  assert.equal(bfs({ ...square(side, seed), goals: [] }).visited.length, side ** 2);
}

function speedRow(work: string, ours: number, theirs: number, rival: string, least: number): Row {
  const speedUp = theirs / ours;
  return {
    work,
    measured: `${ms(ours)} against ${ms(theirs)} for ${rival}: ${figure(speedUp)} times faster`,
    target: { wording: least > 1 ? `at least ${least} times` : 'faster', isMet: speedUp >= least },
  };
}

function spreadRow(work: string, perCell: readonly number[], unit: string): Row {
  const isMet = greatest(perCell) <= TARGETS.spread * Math.min(...perCell);
  const target = { wording: `within a factor of ${TARGETS.spread}`, isMet };
  return { work, measured: `${span(perCell)} ${unit} a cell`, target };
}
