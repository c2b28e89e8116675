import { type Parsed, parseMaze } from '../../src/files/parse.js';
import { type Maze, positionOf } from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';

/** Fails with the refusal's own message. */
export function read(...input: Parameters<typeof parseMaze>): Parsed {
  const result = parseMaze(...input);
  if (!result.ok) throw new Error(result.message);
  return result;
}

export function stepsThrough(maze: Maze): number | null {
  const { route } = bfs(maze);
  return route && route.length - 1;
}

/** Size, start, goals and steps, as in `2x3 0,0>1,2 3`. */
export function outline(maze: Maze): string {
  const at = (cell: number): string => Object.values(positionOf(maze, cell)).join();
  const ends = `${at(maze.start)}>${maze.goals.map(at).join('/')}`;
  return `${maze.rows}x${maze.cols} ${ends} ${stepsThrough(maze)}`;
}

export function lines(...texts: string[]): string {
  return `${texts.join('\n')}\n`;
}
