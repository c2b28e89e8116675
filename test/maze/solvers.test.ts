import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { carve, type Maze, walledGrid } from '../../src/maze/maze.js';
import { backtrack } from '../../src/maze/solvers/backtrack.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { SOLVER_NAMES, SOLVERS } from '../../src/maze/solvers/index.js';
import { anyMaze, distancesFrom, joinedTo, recursiveBacktrack } from './reference.js';

const RUNS = { seed: 1, numRuns: 300 };

/** One passage that winds through every cell of a square. */
function corridor(side: number): Maze {
  const grid = walledGrid(side, side);
  const cellAtStep = (step: number): number => {
    const [row, along] = [Math.floor(step / side), step % side];
    return row * side + (row % 2 === 0 ? along : side - 1 - along);
  };
  for (let step = 1; step < side * side; step++)
    carve(grid, cellAtStep(step - 1), cellAtStep(step));
  return { ...grid, start: 0, goals: [cellAtStep(side * side - 1)] };
}

describe.each(SOLVER_NAMES)('%s', (name) => {
  const { search } = SOLVERS[name];

  test('walks from the given cell to a goal along passages, and visits no cell twice', () => {
    fc.assert(
      fc.property(anyMaze, (maze) => {
        const { route, visited } = search({ ...maze, start: 0 }, maze.start);
        const cells = [...(route ?? [])];
        expect(cells[0]).toBe(maze.start);
        expect(maze.goals).toContain(cells.at(-1));
        expect(
          cells.slice(1).every((cell, step) => joinedTo(maze, cells[step]).includes(cell)),
        ).toBe(true);
        expect(new Set([...visited, ...cells]).size).toBe(visited.length);
      }),
      RUNS,
    );
  });

  test('finds no route when every wall is standing', () => {
    const { route, visited } = search({ ...walledGrid(3, 3), start: 4, goals: [8] });
    expect([route, [...visited]]).toEqual([null, [4]]);
  });

  test('visits all that it can reach before it gives up', () => {
    fc.assert(
      fc.property(anyMaze, (maze) => {
        // One more row, with every wall standing, holds the goal.
        const size = maze.passages.length;
        const passages = Uint8Array.of(...maze.passages, ...new Uint8Array(maze.cols));
        const { route, visited } = search({
          ...maze,
          rows: maze.rows + 1,
          passages,
          goals: [size],
        });
        expect([route, visited.length]).toEqual([null, size]);
      }),
      RUNS,
    );
  });

  test('survives a corridor a million cells long', () => {
    expect(search(corridor(1000)).route?.length).toBe(1_000_000);
  });
});

test.each(['bfs', 'astar'] as const)('%s finds a shortest route to the nearest goal', (name) => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const distances = distancesFrom(maze, maze.start);
      const steps = Math.min(...maze.goals.map((goal) => distances[goal]));
      expect(SOLVERS[name].search(maze).route?.length).toBe(steps + 1);
    }),
    RUNS,
  );
});

test('bfs visits nearer cells first', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const distances = distancesFrom(maze, maze.start);
      const order = Array.from(bfs(maze).visited, (cell) => distances[cell]);
      expect(order).toEqual(order.toSorted((a, b) => a - b));
    }),
    RUNS,
  );
});

test('backtrack visits cells in the order of the plain recursive procedure', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const { route, visited } = backtrack(maze);
      expect({ crumbs: [...visited], pencil: [...(route ?? [])] }).toEqual(
        recursiveBacktrack(maze),
      );
    }),
    RUNS,
  );
});
