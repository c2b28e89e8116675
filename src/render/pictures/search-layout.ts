// The page that a solution and its animation share: one maze for each solver, with captions.

import { type Cell, LEFT, type Maze, RIGHT } from '../../maze/maze.js';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../../maze/solvers/index.js';
import type { Search } from '../../maze/solvers/search.js';
import type { Point } from '../encode/bitmap.js';
import { landmarks } from '../layout/badges.js';
import {
  heading,
  LEGEND_HEIGHT,
  type LegendEntry,
  layOutPage,
  legend,
  type Page,
} from '../layout/page.js';
import type { Sheet, Stamp } from '../layout/sheet.js';
import { cellSize, extentOf, type Panel } from '../tiles/panel.js';
import { mazePanel } from '../tiles/walls.js';
import { aMaze, counted, dimensions, figure, whereIs } from '../words.js';
import { comparisonPage } from './comparison.js';

export interface SolutionOptions {
  readonly solver: SolverName | 'compare';
  readonly from: Cell;
}

/** One solver's go at the maze. */
export interface Attempt extends Search {
  readonly solver: SolverName;
}

export interface Arrangement {
  readonly page: Page;
  /** Pixels a cell. */
  readonly size: number;
  /** The top left of each attempt's maze. */
  readonly places: readonly Point[];
  /** The words on the page, given which attempts have ended. */
  readonly captions: (ended: readonly boolean[]) => Stamp[];
}

export interface SearchPage {
  /** A clean maze for each attempt, for the caller to mark. */
  readonly panels: readonly Panel[];
  readonly sheet: (ended: readonly boolean[]) => Sheet;
}

const ROUTE: LegendEntry = { label: 'Route', ground: 'visited', line: LEFT | RIGHT };

export function attempt(maze: Maze, { solver, from }: SolutionOptions): Attempt[] {
  const solvers = solver === 'compare' ? SOLVER_NAMES : [solver];
  return solvers.map((name) => ({ solver: name, ...SOLVERS[name].search(maze, from) }));
}

export function searchPage(maze: Maze, attempts: readonly Attempt[], shrink = 0): SearchPage {
  const [{ route, visited }] = attempts;
  const { page, size, places, captions } =
    attempts.length > 1
      ? comparisonPage(maze, attempts, shrink)
      : singlePage(maze, attempts[0], shrink);
  const searched = { ...maze, start: visited[0] };
  const panels = places.map((place) => mazePanel(searched, place, size));
  const fixtures = [
    legend(page, [
      ...(route ? [ROUTE] : []),
      { label: route ? 'Visited' : 'Reachable', ground: 'visited' },
      { label: route ? 'Not visited' : 'Out of reach', ground: 'floor' },
    ]),
    ...panels.flatMap((panel) => landmarks(page, panel, searched)),
  ];
  const { width, height } = page;
  return {
    panels,
    sheet: (ended) => ({ width, height, panels, stamps: [...captions(ended), ...fixtures] }),
  };
}

function singlePage(maze: Maze, { solver, route, visited }: Attempt, shrink: number): Arrangement {
  const size = cellSize(Math.max(maze.rows, maze.cols), shrink);
  const page = layOutPage(extentOf(maze, size), LEGEND_HEIGHT);
  const { name } = SOLVERS[solver];
  const before = heading(page, { title: name, detail: dimensions(maze) });
  const after = heading(
    page,
    route
      ? {
          title: name,
          detail: `${counted(route.length - 1, 'step')} · ${figure(visited.length)} visited`,
        }
      : { title: 'No route', detail: `${counted(visited.length, 'cell')} reachable` },
  );
  return { page, size, places: [page.content], captions: ([ended]) => [ended ? after : before] };
}

export function describeAttempts(maze: Maze, attempts: readonly Attempt[]): string {
  const [{ route, visited }] = attempts;
  const setting = `from ${whereIs(maze, visited[0])} in ${aMaze(maze)}`;
  if (!route) {
    return `There is no route ${setting}. Only ${counted(visited.length, 'cell')} can be reached.`;
  }
  return [`The way out ${setting}.`, ...attempts.map((each) => describeRoute(maze, each))].join(
    ' ',
  );
}

function describeRoute(maze: Maze, { solver, route, visited }: Attempt): string {
  const work = `${SOLVERS[solver].name} visited ${counted(visited.length, 'cell')}`;
  if (!route) return `${work} and found no route.`;
  const exit = whereIs(maze, route[route.length - 1]);
  return `${work} and found a route of ${counted(route.length - 1, 'step')} to the exit at ${exit}.`;
}
