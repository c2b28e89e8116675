// What `mazebot solve` prints, for a person and for a program.

import type { Parsed } from '../files/parse.js';
import { toPlainPuzzle } from '../files/plain.js';
import { routeInOriginal, type Trace } from '../files/trace/trace.js';
import type { Findings, Outcome } from '../maze/findings.js';
import { positionOf } from '../maze/maze.js';
import type { Plan } from '../maze/plan.js';
import { ENGLISH } from '../text/catalogue.js';
import { counted } from '../text/en/format.js';

const ARTICLES: Readonly<Record<string, string>> = { JSON: '', SVG: 'an ' };

export function summaryOf(parsed: Parsed, { attempts, plan }: Findings): string[] {
  const { maze, pieces, format, assumptions } = parsed;
  const size = `${count(maze.rows, 'row')} by ${count(maze.cols, 'column')}`;
  const mode = plan ? `, in the ${pieces.mode} mode` : '';
  return [
    `Read as ${ARTICLES[format] ?? 'a '}${format}, ${size}${mode}.`,
    ...assumptions,
    ...(plan ? describePlan(plan) : attempts.map(describeAttempt)),
  ];
}

function describeAttempt({ solver, route, visited }: Outcome): string {
  const found = route ? `a route of ${count(route.length - 1, 'step')}` : 'no route';
  const { name } = ENGLISH.pictures.solvers[solver];
  return `${name} found ${found} after visiting ${count(visited.length, 'cell')}.`;
}

function describePlan({ steps, visited }: Plan): string[] {
  const found = steps ? `a way out in ${count(steps.length, 'move')}` : 'no way out';
  const outcome = `BFS found ${found} after visiting ${count(visited.length, 'state')}.`;
  return steps?.length ? [outcome, steps.map(({ move }) => move).join(' ')] : [outcome];
}

/** Scripts read these figures, so their digits are not grouped. */
function count(figure: number, noun: string): string {
  return counted(figure, noun).replaceAll(',', '');
}

/** With several solvers, the top level describes the first, which finds a shortest route. */
export function resultOf(parsed: Parsed, { attempts, plan }: Findings): object {
  const figures = attempts.map(({ solver, route, visited }) => ({
    solved: route !== null,
    steps: route && route.length - 1,
    solver,
    visited: visited.length,
  }));
  const { passages: _, ...outline } = toPlainPuzzle(parsed);
  const [{ route }] = attempts;
  return {
    ...figures[0],
    ...(figures.length > 1 && { solvers: figures }),
    format: parsed.format,
    ...outline,
    assumptions: parsed.assumptions,
    route: route && Array.from(route, (cell) => positionOf(parsed.maze, cell)),
    ...(plan && { moves: plan.steps?.map(({ move }) => move) ?? null }),
  };
}

export function tracedSummaryOf(trace: Trace, isDrawn: boolean): string[] {
  const { route, assumptions } = tracedResultOf(trace);
  const [start, goal] = [route[0], route[route.length - 1]].map(
    ({ row, col }) => `row ${row}, column ${col}`,
  );
  const advice = isDrawn ? '' : ' Add --output route.png to see it.';
  return [
    ENGLISH.solutions.traced,
    ...assumptions,
    `The route leads from the pixel at ${start} to the one at ${goal}.${advice}`,
  ];
}

/** Sizes and positions are in pixels of the upright picture. */
export function tracedResultOf(trace: Trace) {
  const route = routeInOriginal(trace);
  return {
    solved: true,
    steps: null,
    format: 'trace',
    rows: trace.original.height,
    cols: trace.original.width,
    start: route[0],
    goals: route.slice(-1),
    assumptions: trace.notes.map((note) => ENGLISH.files[note]),
    route,
  };
}
