import { directionTo, type Maze } from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';

export const ARROWS = { left: '⬅️', right: '➡️', up: '⬆️', down: '⬇️' };

export function directionsAlong(maze: Maze, cells: ArrayLike<number>) {
  return Array.from(cells)
    .slice(1)
    .map((cell, index) => directionTo(maze, cells[index], cell));
}

export function shortestWay(maze: Maze, from = maze.start) {
  return directionsAlong(maze, bfs(maze, from).route);
}

/** Directions as a player would type them: "rrdd". */
export function typed(directions: readonly string[]): string {
  return directions.map((direction) => direction[0]).join('');
}
