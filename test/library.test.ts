import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../src/index.js';
import { BOT_PACKAGES, forbidding, mazebot, node, PROJECT, scratchFolder } from './support/cli.js';

const { animate, format, generate, parse, render, solve } = library;
const maze = generate({ seed: 'library', level: 1 });

test('it exports these names and no others', () => {
  expect(Object.keys(library).sort()).toEqual([
    'animate',
    'difficulty',
    'format',
    'generate',
    'parse',
    'render',
    'searchSteps',
    'solve',
  ]);
});

test('a seed gives the same maze as on the command line, and no seed a new one', () => {
  expect(format(maze)).toBe(mazebot(['generate', '--seed', 'library', '--level', '1']).stdout);
  expect(generate()).not.toEqual(generate());
});

test.each(['text', 'json'] as const)('parse reads back what format writes as %s', (kind) => {
  expect(parse(format(maze, { format: kind, solver: 'bfs' }))).toMatchObject({ ok: true, maze });
});

test('solve goes from any cell of a maze made of plain data', () => {
  const passages = Uint8Array.of(2, 1, 0);
  const row = {
    rows: 1,
    cols: 3,
    passages,
    start: { row: 0, col: 0 },
    goals: [{ row: 0, col: 1 }],
  };
  const route = [row.start, row.goals[0]];
  expect(solve(row)).toEqual({ solved: true, steps: 1, route, visited: route });
  const from = { row: 0, col: 2 };
  expect(solve(row, { from })).toEqual({
    solved: false,
    steps: null,
    route: null,
    visited: [from],
  });
});

test('pictures say what they show', () => {
  const steps = `${solve(maze).steps} steps`;
  expect(render(maze)).toMatchObject({ format: 'png', alt: expect.not.stringContaining(steps) });
  expect(render(maze, { solver: 'compare' }).alt).toContain(steps);
  expect(animate(maze)).toMatchObject({ format: 'gif', alt: expect.stringContaining(steps) });
});

test.each<[string, () => unknown]>([
  ['level must be', () => generate({ level: 9 })],
  ['seed must be a string', () => generate({ seed: 7 as never })],
  ['not columns', () => generate({ columns: 7 } as never)],
  ['options must be an object', () => format(maze, 'json' as never)],
  ['format must be one of', () => format(maze, { format: 'png' as never })],
  ['solver must be one of', () => solve(maze, { solver: 'compare' as never })],
  ['from must have a row from 0 to 4', () => render(maze, { from: { row: 5, col: 0 } })],
  ['the maze field', () => solve(parse('S.G') as never)],
  [
    'must agree with its neighbours',
    () => animate({ ...maze, passages: new Uint8Array(25).fill(1) }),
  ],
  ['input must be', () => parse(null as never)],
])('a bad argument throws "%s"', (message, call) => {
  expect(call).toThrow(message);
});

describe("the docs' examples", () => {
  const page = readFileSync(join(PROJECT, 'docs', 'cli-and-library.md'), 'utf8');
  const blocks = (language: string): string[] =>
    Array.from(
      page.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs')),
      ([, code]) => code,
    );

  test.each(blocks('js'))('print what their comments say, without the bot (%#)', (code) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(PROJECT, join(cwd, 'node_modules', 'mazebot'), 'junction');
    writeFileSync(join(cwd, 'example.mjs'), code);
    const printed = Array.from(
      code.matchAll(/console\.log.*\/\/ (.*)/g),
      ([, text]) => `${text}\n`,
    );
    expect(node([forbidding(BOT_PACKAGES), 'example.mjs'], { cwd })).toEqual({
      status: 0,
      stdout: printed.join(''),
      stderr: '',
    });
  });

  test('run on the command line', () => {
    const cwd = scratchFolder();
    const commands = blocks('sh').flatMap((code) => code.trim().split('\n'));
    const wordsIn = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    const statuses = commands.map((line) => mazebot(wordsIn(line).slice(1), { cwd }).status);
    expect(new Set(statuses)).toEqual(new Set([0]));
  });
});

test('its types compile in a strict project that has no other types', () => {
  const cwd = scratchFolder();
  // A copy, since a link would lead the compiler to this project's own node_modules.
  for (const path of ['package.json', 'dist']) {
    cpSync(join(PROJECT, path), join(cwd, 'node_modules', 'mazebot', path), { recursive: true });
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'NodeNext',
    lib: ['ES2022'],
    types: [],
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(
    join(cwd, 'consumer.mts'),
    `import { generate, type Maze, parse, render, solve } from 'mazebot';
    const parsed = parse('S.G');
    const maze: Maze = parsed.ok ? parsed.maze : generate({ algorithm: 'wilson' });
    const solution = solve(maze);
    export const steps: number = solution.solved ? solution.steps : 0;
    export const bytes: Uint8Array = render(maze).data;
    // @ts-expect-error: there is no such solver.
    solve(maze, { solver: 'dijkstra' });`,
  );
  const compiler = join(PROJECT, 'node_modules', 'typescript', 'bin', 'tsc');
  expect(node([compiler], { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
});
