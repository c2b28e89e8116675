// The picture that a solution and its animation share: one maze for each solver, with captions.

import { LEFT, type Maze, positionOf, RIGHT } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import type { Arrangement } from '../layout/arrangement.js';
import { landmarks } from '../layout/badges.js';
import type { Drawing } from '../layout/drawing.js';
import { heading, LEGEND_HEIGHT, layOut, legend } from '../layout/layout.js';
import { cellSize, extentOf, type TiledMaze } from '../tiles/tile-map.js';
import { tileMaze } from '../tiles/tile-maze.js';
import { arrangeComparison } from './comparison.js';

export interface SearchLayout {
  /** A clean maze for each attempt, for the caller to mark. */
  readonly tileMaps: readonly TiledMaze[];
  readonly drawing: (ended: readonly boolean[]) => Drawing;
}

export function layOutSearch(
  maze: Maze,
  attempts: readonly Attempt[],
  shrink = 0,
  text: Catalogue = ENGLISH,
): SearchLayout {
  const [{ route, visited }] = attempts;
  const { layout, size, places, captions } =
    attempts.length > 1
      ? arrangeComparison(maze, attempts, shrink, text)
      : arrangeSingle(maze, attempts[0], shrink, text);
  const searched = { ...maze, start: visited[0] };
  const tileMaps = places.map((place) => tileMaze(searched, place, size));
  const words = text.pictures.search;
  const fixtures = [
    legend(layout, [
      ...(route ? [{ label: words.route, ground: 'visited', line: LEFT | RIGHT } as const] : []),
      { label: route ? words.visited : words.reachable, ground: 'visited' },
      { label: route ? words.notVisited : words.outOfReach, ground: 'floor' },
    ]),
    ...tileMaps.flatMap((tiled) => landmarks(layout, tiled, searched)),
  ];
  const { width, height } = layout;
  return {
    tileMaps,
    drawing: (ended) => ({ width, height, tileMaps, sprites: [...captions(ended), ...fixtures] }),
  };
}

function arrangeSingle(
  maze: Maze,
  { solver, route, visited }: Attempt,
  shrink: number,
  { pictures }: Catalogue,
): Arrangement {
  const size = cellSize(Math.max(maze.rows, maze.cols), shrink);
  const layout = layOut(extentOf(maze, size), LEGEND_HEIGHT);
  const { name } = pictures.solvers[solver];
  const before = heading(layout, { title: name, detail: pictures.dimensions(maze) });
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
    captions: ([ended]) => [ended ? after : before],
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
