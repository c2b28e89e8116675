// A user's program, written against the second release. It uses every export that this added, and
// never changes.

import {
  type Door,
  difficulty,
  format,
  generate,
  type Maze,
  type Mode,
  type Move,
  parse,
  render,
  type SearchStep,
  type Shape,
  searchSteps,
  solve,
} from 'mazebot';

function check(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what} is ${got}, and was ${wanted}.`);
}

// The key lies round the corner, behind the start.
const door: Door = { row: 0, col: 1, key: 0 };
const locked: Maze = {
  rows: 2,
  cols: 3,
  passages: Uint8Array.of(10, 3, 9, 6, 1, 4),
  start: { row: 0, col: 0 },
  goals: [{ row: 0, col: 2 }],
  mode: 'keys',
  keys: [{ row: 1, col: 1 }],
  doors: [door],
};
const moves: Move[] | undefined = solve(locked).moves;
check('the plan', moves, ['down', 'right', 'left', 'up', 'right', 'right']);
check('its picture', render(locked, { solver: 'bfs' }).format, 'png');

const pars: Partial<Record<Mode, number>> = { classic: 15, ice: 6, keys: 21, minotaur: 9 };
for (const mode of Object.keys(pars) as Mode[]) {
  const maze = generate({ mode, level: 1, seed: 'monday' });
  const parsed = parse(format(maze, { format: 'json' }));
  check(`par in ${mode}`, parsed.ok && solve(parsed.maze).steps, pars[mode]);
}

const onIce = parse('S..\n...\n..G', { mode: 'ice' });
check('the slides', onIce.ok && solve(onIce.maze).steps, 2);

const shape: Shape = 'heart';
const heart = generate({ shape, seed: 'monday' });
const steps: SearchStep[] = [...searchSteps(heart, { solver: 'dfs' })];
check('the first step', [steps[0].action, steps[0].frontier.length], ['start', 1]);
check('the steps', steps.length, 59);
check('the stars', difficulty(heart), 1);

console.log('kept');
