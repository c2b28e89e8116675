import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Maze, positionOf } from '../../src/maze/maze.js';
import { SOLVER_NAMES } from '../../src/maze/solvers/index.js';
import { recordSearch, searchSteps, stepCount } from '../../src/maze/solvers/steps.js';
import { anyMaze, joinedTo } from './reference.js';

// Each textbook search returns a line a step: what it did, to which cell, and its frontier.

function textbookBfs(maze: Maze) {
  const queue = [maze.start];
  const found = new Set(queue);
  const lines = [`start ${maze.start}: ${queue}`];
  while (queue.length > 0) {
    const cell = queue.shift() as number;
    if (maze.goals.includes(cell)) return [...lines, `take ${cell}: ${queue}`];
    for (const next of joinedTo(maze, cell).filter((each) => !found.has(each))) {
      found.add(next);
      queue.push(next);
    }
    lines.push(`take ${cell}: ${queue}`);
  }
  return lines;
}

function textbookDfs(maze: Maze) {
  const stack = [maze.start];
  const found = new Set(stack);
  const lines = [`start ${maze.start}: ${stack}`];
  while (stack.length > 0 && !maze.goals.includes(stack[0])) {
    const next = joinedTo(maze, stack[0]).find((each) => !found.has(each));
    if (next === undefined) {
      lines.push(`pop ${stack.shift()}: ${stack}`);
    } else {
      found.add(next);
      stack.unshift(next);
      lines.push(`push ${next}: ${stack}`);
    }
  }
  return lines;
}

/** Of equal costs, the newest comes first. */
function textbookAstar(maze: Maze) {
  const gap = (cell: number, axis: 'row' | 'col') => {
    const here = positionOf(maze, cell)[axis];
    const there = maze.goals.map((goal) => positionOf(maze, goal)[axis]);
    return Math.max(Math.min(...there) - here, here - Math.max(...there), 0);
  };
  const g = new Map([[maze.start, 0]]);
  const f = (cell: number) => Number(g.get(cell)) + gap(cell, 'row') + gap(cell, 'col');
  let open = [maze.start];
  const shown = () => open.map((cell) => `${cell}=${f(cell)}`);
  const lines = [`start ${maze.start}: ${shown()}`];
  while (open.length > 0) {
    const cell = open.shift() as number;
    if (maze.goals.includes(cell)) return [...lines, `take ${cell}: ${shown()}`];
    for (const next of joinedTo(maze, cell)) {
      const steps = Number(g.get(cell)) + 1;
      if (steps >= (g.get(next) ?? Number.POSITIVE_INFINITY)) continue;
      g.set(next, steps);
      open = [next, ...open.filter((each) => each !== next)].sort((a, b) => f(a) - f(b));
    }
    lines.push(`take ${cell}: ${shown()}`);
  }
  return lines;
}

const TEXTBOOK = { bfs: textbookBfs, backtrack: textbookDfs, astar: textbookAstar };

/** One more row, with every wall standing, holds the goal. */
function sealed(maze: Maze): Maze {
  const passages = Uint8Array.of(...maze.passages, ...new Uint8Array(maze.cols));
  return { ...maze, rows: maze.rows + 1, passages, goals: [maze.passages.length] };
}

test.each(SOLVER_NAMES)("%s has the textbook's frontier at every step", (solver) => {
  fc.assert(
    fc.property(anyMaze, fc.boolean(), (open, hasRoute) => {
      const maze = hasRoute ? open : sealed(open);
      const search = recordSearch(maze, solver);
      const outcomes: string[] = [];
      const lines = Array.from(searchSteps(search), ({ action, cell, frontier, outcome }) => {
        outcomes.push(outcome);
        const shown = frontier().map((each) =>
          each.cost === undefined ? each.cell : `${each.cell}=${each.cost}`,
        );
        return `${action} ${cell}: ${shown}`;
      });
      expect(lines).toEqual(TEXTBOOK[solver](maze));
      expect(stepCount(search)).toBe(lines.length);
      expect(outcomes.pop()).toBe(hasRoute ? 'found' : 'noRoute');
      expect(outcomes.filter((outcome) => outcome !== 'searching')).toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
});
