// A user's program, written against the first release. It uses every export, and never changes.

import {
  type Algorithm,
  animate,
  type FormatOptions,
  format,
  type GenerateOptions,
  generate,
  type Maze,
  type ParseOptions,
  type ParseResult,
  type Picture,
  type Position,
  parse,
  type RenderOptions,
  render,
  type Solution,
  type SolveOptions,
  type SolverName,
  solve,
} from 'mazebot';

function check(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what} is ${got}, and was ${wanted}.`);
}

// A U: down, right and up again.
const corner: Position = { row: 0, col: 1 };
const byHand: Maze = {
  rows: 2,
  cols: 2,
  passages: Uint8Array.of(8, 8, 6, 5),
  start: { row: 0, col: 0 },
  goals: [corner],
};

const visits: Record<SolverName, number> = { bfs: 4, backtrack: 4, astar: 4 };
for (const solver of Object.keys(visits) as SolverName[]) {
  const options: SolveOptions = { solver, from: byHand.start };
  const solution: Solution = solve(byHand, options);
  if (!solution.solved) throw new Error(`${solver} finds no route.`);
  const steps: number = solution.steps;
  const route: Position[] = solution.route;
  check(solver, [steps, route[3], solution.visited.length], [3, corner, visits[solver]]);
}

const walled: Solution = solve({ ...byHand, passages: new Uint8Array(4) });
check('no route', walled, { solved: false, steps: null, route: null, visited: [byHand.start] });

const pars: Record<Algorithm, number> = { backtracker: 29, prim: 13, kruskal: 13, wilson: 15 };
for (const algorithm of Object.keys(pars) as Algorithm[]) {
  const size = { level: 3, rows: 6, cols: 9, entranceRow: 0, exitRow: 5 };
  const options: GenerateOptions = { seed: 'frozen', algorithm, loops: 10, ...size };
  const maze: Maze = generate(options);
  check(algorithm, solve(maze).steps, pars[algorithm]);
  check('fields', Object.keys(maze).sort(), ['cols', 'goals', 'passages', 'rows', 'start']);
}
check('the default size', generate().cols, 10);

for (const kind of ['text', 'json'] as const) {
  const written: FormatOptions = { format: kind, solver: 'bfs' };
  const ends: ParseOptions = { from: byHand.start, to: corner };
  const parsed: ParseResult = parse(format(byHand, written), ends);
  if (!parsed.ok) throw new Error(parsed.message);
  const [maze, name, assumptions]: [Maze, string, string[]] = [
    parsed.maze,
    parsed.format,
    parsed.assumptions,
  ];
  check(name, [[...maze.passages], maze.goals, assumptions], [[8, 8, 6, 5], [corner], []]);
}
check('SVG', format(byHand, { format: 'svg' }).slice(0, 4), '<svg');

const refused: ParseResult = parse(new Uint8Array(0));
if (refused.ok) throw new Error('An empty file is read as a maze.');
const place: (number | undefined)[] = [refused.line, refused.column];
check('a refusal', [refused.reason, ...place], ['empty', undefined, undefined]);

const compared: RenderOptions = { solver: 'compare', from: byHand.start };
const pictures: Picture[] = [render(byHand), render(byHand, compared), animate(byHand, compared)];
const kinds: ('png' | 'gif')[] = pictures.map((picture) => picture.format);
const signatures = pictures.map(({ data, alt }) => alt.length > 0 && data[1]);
check(
  'pictures',
  [kinds, signatures],
  [
    ['png', 'png', 'gif'],
    [80, 80, 73],
  ],
);

console.log('kept');
