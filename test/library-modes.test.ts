import { describe, expect, test } from 'vitest';
import { animate, difficulty, format, generate, parse, searchSteps, solve } from '../src/index.js';

const HEAD = '"format":"mazebot","version":2';
const EXAMPLES = {
  ice: [
    `{${HEAD},"mode":"ice","rows":3,"cols":4,"start":{"row":0,"col":0},"goals":[{"row":1,"col":2}],"passages":["abb9","effd","6565"]}`,
    'right down left up',
  ],
  keys: [
    `{${HEAD},"mode":"keys","rows":2,"cols":3,"start":{"row":0,"col":0},"goals":[{"row":0,"col":2}],` +
      `"keys":[{"row":1,"col":1}],"doors":[{"row":0,"col":1,"key":0}],"passages":["a39","614"]}`,
    'down right left up right right',
  ],
  minotaur: [
    `{${HEAD},"mode":"minotaur","rows":3,"cols":4,"start":{"row":2,"col":0},"goals":[{"row":1,"col":3}],` +
      `"minotaur":{"row":0,"col":1},"passages":["abb9","4efd","2775"]}`,
    'wait right right right up',
  ],
};
const example = (mode) => parse(EXAMPLES[mode][0]).maze;

describe.each(Object.keys(EXAMPLES))('%s', (mode) => {
  test('is solved by its rule', () => {
    const maze = example(mode);
    const { moves, steps, route } = solve(maze);
    expect(moves.join(' ')).toBe(EXAMPLES[mode][1]);
    expect([steps, route[0], route[steps]]).toEqual([moves.length, maze.start, maze.goals[0]]);
  });

  test('reads back from JSON, solved or not, and has the stars of its level', () => {
    const maze = generate({ mode, level: 3, seed: 'a' });
    expect([maze.mode, difficulty(maze)]).toEqual([mode, 3]);
    const solved = format(maze, { solver: 'bfs' });
    expect(JSON.parse(solved).moves).toHaveLength(solve(maze).steps);
    expect([parse(format(maze)).maze, parse(solved).maze]).toEqual([maze, maze]);
  });
});

test('a puzzle with no way out is unsolved, has no difficulty, and can still be drawn', () => {
  const { maze } = parse('S..\n.G.\n...', { mode: 'ice' });
  expect(solve(maze)).toMatchObject({ solved: false, steps: null, route: null });
  expect(difficulty(maze)).toBeNull();
});

test('from starts a puzzle afresh in another cell', () => {
  expect(solve(example('keys'), { from: { row: 1, col: 0 } }).steps).toBe(5);
});

test.each([
  [() => generate({ mode: 'lava' }), /mode must be one of classic, ice/],
  [() => generate({ mode: 'ice', level: 6 }), /level must be/],
  [() => generate({ mode: 'ice', rows: 9 }), /no rows, since/],
  [() => generate({ mode: 'ice', loops: 0 }), /no loops, since/],
  [() => generate({ mode: 'ice', shape: 'star' }), /no shape, since/],
  [() => solve(example('keys'), { solver: 'dfs' }), /solver must be bfs/],
  [() => animate(example('keys'), { solver: 'compare' }), /solver must be bfs/],
  [() => searchSteps(example('keys')), /needs a classic maze/],
  [() => solve({ ...example('keys'), mode: undefined }), /mode must be keys/],
  [() => solve({ ...example('minotaur'), mode: 'ice' }), /mode must be minotaur/],
  [() => solve({ ...example('keys'), keys: [] }), /key/],
  [() => solve(example('minotaur'), { from: { row: 0, col: 1 } }), /Minotaur/i],
])('%s is refused with the reason', (call, reason) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(reason);
});

test("each of a search's steps keeps its own frontier", () => {
  const { maze } = parse('S.\n.G');
  const frontiers = (solver) =>
    [...searchSteps(maze, { solver })].map(({ frontier }) =>
      frontier.map(({ row, col }) => `${row}${col}`).join(' '),
    );
  expect(frontiers('bfs')).toEqual(['00', '01 10', '10 11', '11', '']);
  expect(frontiers('dfs')).toEqual(['00', '01 00', '11 01 00']);
  const [first] = searchSteps(maze, { solver: 'astar' });
  expect(first.frontier).toEqual([{ row: 0, col: 0, cost: 2 }]);
});
