// The picture that a solution and its animation share: one maze for each solver, with captions.

import { type Maze, positionOf } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import type { Arrangement, Room } from '../layout/arrangement.js';
import { landmarks } from '../layout/badges.js';
import type { Drawing } from '../layout/drawing.js';
import { heading, type Layout, LEGEND_HEIGHT, layOut, legend } from '../layout/layout.js';
import { BESIDE_TITLE, type Gauge, gauge } from '../teaching/gauge.js';
import { endsLegend, TWO_ROW_LEGEND_HEIGHT, twoRowLegend } from '../teaching/legends.js';
import { cellSize, extentOf, type TiledMaze } from '../tiles/tile-map.js';
import { tileMaze } from '../tiles/tile-maze.js';
import { arrangeComparison } from './comparison.js';
import { type Overview, overviewOf } from './overview.js';
import { resultLegend, workLegend } from './search-legend.js';

export interface SearchLayout {
  readonly layout: Layout;
  /** What is drawn in place of a very large maze. */
  readonly overview: Overview | null;
  /** A clean maze for each attempt, for the caller to mark. */
  readonly tileMaps: readonly TiledMaze[];
  /** Takes each attempt's frontier, or null once it has ended. */
  readonly drawing: (gauges: readonly (Gauge | null)[]) => Drawing;
}

interface SearchLook {
  readonly shrink?: number;
  /** An animation has more marks to explain. */
  readonly isAnimated?: boolean;
  /** Asks for an overview at any size. */
  readonly isScaledDown?: boolean;
}

/** The most cells a side that are drawn one by one. More would take too long, or too much memory. */
const FULL_DETAIL = { comparison: 300, animation: 600 };

export function layOutSearch(
  maze: Maze,
  attempts: readonly Attempt[],
  { shrink = 0, isAnimated = false, isScaledDown = false }: SearchLook = {},
  text: Catalogue = ENGLISH,
): SearchLayout {
  const side = Math.max(maze.rows, maze.cols);
  const isComparison = attempts.length > 1;
  const isTooLarge =
    (isComparison && side > FULL_DETAIL.comparison) || (isAnimated && side > FULL_DETAIL.animation);
  const searched = { ...maze, start: attempts[0].visited[0] };
  const overview = isScaledDown || isTooLarge ? overviewOf(searched) : null;
  const shown = overview?.blocks ?? searched;
  const footerHeight = isAnimated ? TWO_ROW_LEGEND_HEIGHT : LEGEND_HEIGHT;
  // A block has no walls to make room for.
  const room = { shown, shrink: overview ? shrink + 1 : shrink, footerHeight };
  const { layout, size, places, captions } = isComparison
    ? arrangeComparison(maze, attempts, room, text)
    : arrangeSingle(attempts[0], room, text);
  const tileMaps = places.map((place) => tileMaze(shown, place, size));
  const results = resultLegend(attempts, text);
  const fixtures = [
    ...(isAnimated
      ? twoRowLegend(layout, [
          ...workLegend(attempts, overview !== null, text),
          ...results,
          ...endsLegend(layout, tileMaps[0], text),
        ])
      : [legend(layout, results)]),
    ...tileMaps.flatMap((tiled) => landmarks(layout, tiled, shown)),
  ];
  const { width, height } = layout;
  return {
    layout,
    overview,
    tileMaps,
    drawing: (gauges) => ({ width, height, tileMaps, sprites: [...captions(gauges), ...fixtures] }),
  };
}

function arrangeSingle(
  { solver, route, visited }: Attempt,
  { shown, shrink, footerHeight }: Room,
  { pictures }: Catalogue,
): Arrangement {
  const size = cellSize(Math.max(shown.rows, shown.cols), shrink);
  const layout = layOut(extentOf(shown, size), footerHeight);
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
