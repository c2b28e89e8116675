import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { format, generate, parse, solve } from '../../src/index.js';
import { mazebot, scratchFolder } from '../support/cli.js';

const KEYS =
  '{"format":"mazebot","version":2,"mode":"keys","rows":2,"cols":3,' +
  '"start":{"row":0,"col":0},"goals":[{"row":0,"col":2}],' +
  '"keys":[{"row":1,"col":1}],"doors":[{"row":0,"col":1,"key":0}],"passages":["a39","614"]}';
const RINK = 'S...\n..G.\n.#..\n';

const run = (line, options = {}) => mazebot(line.split(' '), options);
const signatureOf = (folder, name) => readFileSync(join(folder, name), 'latin1').slice(0, 4);

test("a mode is printed as JSON by default, and is the library's puzzle", () => {
  const { stdout, status } = run('generate --mode minotaur --level 1 --seed a');
  const puzzle = generate({ mode: 'minotaur', level: 1, seed: 'a' });
  expect([status, stdout]).toEqual([0, format(puzzle)]);

  const result = JSON.parse(run('solve - --json', { input: stdout }).stdout);
  const { steps, moves, route } = solve(puzzle);
  expect(result).toMatchObject({
    mode: 'minotaur',
    minotaur: puzzle.minotaur,
    steps,
    moves,
    route,
  });
});

test('a keyed maze is solved by way of its key, and the moves are printed', () => {
  const { stdout, status } = run('solve -', { input: KEYS });
  expect(status).toBe(0);
  expect(stdout).toMatch(/keys mode\.\n.* 6 moves .*\ndown right left up right right\n$/);
});

test('--mode ice reads a plain grid as ice', () => {
  const stepsWith = (flags) => JSON.parse(run(`solve - ${flags}`, { input: RINK }).stdout).steps;
  expect([stepsWith('--json'), stepsWith('--json --mode ice')]).toEqual([3, 4]);
});

test('no way out is reported as such', () => {
  const { stdout, status } = run('solve - --mode ice', { input: 'S..\n.G.\n...\n' });
  expect([status, stdout]).toEqual([1, expect.stringContaining('no way out')]);
});

test.each([
  ['generate --mode keys --output a.json --algorithm backtracker', /takes no algorithm, since/],
  ['generate --mode keys --output a.json --carving b.gif', /has no carving/],
  ['generate --output a.json --carving b.png', /A carving is a GIF/],
  ['generate --output a.json --rows 101 --carving b.gif', /at most 100 cells/],
  ['generate --output a.json --shape star --rows 4', /at least \d+ for a star/],
  ['solve keys.json --output a.json --solver astar', /solver must be bfs/],
  ['solve keys.json --output a.json --mode classic', /keys/],
])('%s is refused, and writes nothing', (line, reason) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'keys.json'), KEYS);
  const { status, stderr } = run(line, { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(reason)]);
  expect(existsSync(join(cwd, 'a.json'))).toBe(false);
});

test('a shape comes with its carving, and dfs solves it by backtracking', () => {
  const cwd = scratchFolder();
  const { stdout } = run('generate --shape heart --level 1 --seed a --carving a.gif', { cwd });
  expect(parse(stdout).maze).toEqual(generate({ shape: 'heart', level: 1, seed: 'a' }));
  expect(signatureOf(cwd, 'a.gif')).toBe('GIF8');
  const result = JSON.parse(run('solve - --solver dfs --json', { input: stdout }).stdout);
  expect(result).toMatchObject({ solved: true, solver: 'backtrack' });
});

test('the seed that is chosen for a mode makes its puzzle again', () => {
  const { stdout, stderr } = run('generate --mode minotaur --level 1');
  const [, seed] = stderr.match(/--seed (\S+)/);
  expect(stdout).toBe(format(generate({ mode: 'minotaur', level: 1, seed })));
});

test('a mode is written as a drawing on request, which solves as its JSON does', () => {
  const solved = (format) => {
    const { stdout: input } = run(`generate --mode crates --level 2 --seed a --format ${format}`);
    return run('solve -', { input }).stdout.split('\n');
  };
  const [kind, ...answer] = solved('text');
  expect(kind).toMatch(/wall drawing.*crates mode/);
  expect(answer).toEqual(solved('json').slice(1));
});
