// The picture that a solution and its animation share: one maze for each solver, with captions.

import { type Maze, positionOf } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import type { Arrangement } from '../layout/arrangement.js';
import { landmarks } from '../layout/badges.js';
import type { Drawing } from '../layout/drawing.js';
import { heading, type Layout, LEGEND_HEIGHT, layOut, legend } from '../layout/layout.js';
import { BESIDE_TITLE, type Gauge, gauge } from '../teaching/gauge.js';
import { endsLegend, TWO_ROW_LEGEND_HEIGHT, twoRowLegend } from '../teaching/legends.js';
import { cellSize, extentOf, type TiledMaze } from '../tiles/tile-map.js';
import { tileMaze } from '../tiles/tile-maze.js';
import { arrangeComparison } from './comparison.js';
import { resultLegend, workLegend } from './search-legend.js';

export interface SearchLayout {
  readonly layout: Layout;
  /** A clean maze for each attempt, for the caller to mark. */
  readonly tileMaps: readonly TiledMaze[];
  /** Takes each attempt's frontier, or null once it has ended. */
  readonly drawing: (gauges: readonly (Gauge | null)[]) => Drawing;
}

interface SearchLook {
  readonly shrink?: number;
  /** An animation has more marks to explain. */
  readonly isAnimated?: boolean;
}

export function layOutSearch(
  maze: Maze,
  attempts: readonly Attempt[],
  { shrink = 0, isAnimated = false }: SearchLook = {},
  text: Catalogue = ENGLISH,
): SearchLayout {
  const [{ visited }] = attempts;
  const footerHeight = isAnimated ? TWO_ROW_LEGEND_HEIGHT : LEGEND_HEIGHT;
  const { layout, size, places, captions } =
    attempts.length > 1
      ? arrangeComparison(maze, attempts, shrink, footerHeight, text)
      : arrangeSingle(maze, attempts[0], shrink, footerHeight, text);
  const searched = { ...maze, start: visited[0] };
  const tileMaps = places.map((place) => tileMaze(searched, place, size));
  const results = resultLegend(attempts, text);
  const fixtures = [
    ...(isAnimated
      ? twoRowLegend(layout, [...workLegend(attempts, text), ...results, ...endsLegend(text)])
      : [legend(layout, results)]),
    ...tileMaps.flatMap((tiled) => landmarks(layout, tiled, searched)),
  ];
  const { width, height } = layout;
  return {
    layout,
    tileMaps,
    drawing: (gauges) => ({ width, height, tileMaps, sprites: [...captions(gauges), ...fixtures] }),
  };
}

function arrangeSingle(
  maze: Maze,
  { solver, route, visited }: Attempt,
  shrink: number,
  footerHeight: number,
  { pictures }: Catalogue,
): Arrangement {
  const size = cellSize(Math.max(maze.rows, maze.cols), shrink);
  const layout = layOut(extentOf(maze, size), footerHeight);
  const { name } = pictures.solvers[solver];
  const before = heading(layout, { title: name, detail: '' });
  const after = heading(
    layout,
    route
      ? { title: name, detail: pictures.search.result(route.length - 1, visited.length) }
      : { title: pictures.search.noRouteTitle, detail: pictures.search.reach(visited.length) },
  );
  return {
    layout,
    size,
    places: [layout.content],
    captions: ([reading]) =>
      reading ? [before, ...gauge(layout, BESIDE_TITLE, reading)] : [after],
  };
}

export function describeAttempts(
  maze: Maze,
  attempts: readonly Attempt[],
  text: Catalogue,
): string {
  const { search, solvers } = text.pictures;
  const [first] = attempts;
  const from = positionOf(maze, first.visited[0]);
  if (!first.route) return search.noRoute(from, maze, first.visited.length);
  const results = attempts.flatMap(({ solver, route, visited }) =>
    route
      ? search.found(
          solvers[solver].name,
          visited.length,
          route.length - 1,
          positionOf(maze, route[route.length - 1]),
        )
      : [],
  );
  return [search.wayOut(from, maze), ...results].join(' ');
}
