// Kinds of text that other programs and people write, each in many symbols, sizes and wordings.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { type Maze, positionOf } from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { effort } from '../support/effort.js';
import { lines, outline, read, stepsThrough } from './reading.js';
import { anyMaze, drawWalls, tilesOf } from './styles.js';

const { marks, text } = ENGLISH.files;
const RUNS = { seed: 1, numRuns: effort({ quick: 8, thorough: 100 }) };
const forAnyMaze = (check: (maze: Maze) => void) => fc.assert(fc.property(anyMaze, check), RUNS);

/** `symbols` has those of the wall, the floor, the start and the goal. */
function spelt(tiles: string[][], symbols: readonly string[], separator = ''): string {
  const spell = (tile: string): string => symbols['# SG'.indexOf(tile)] ?? tile;
  return lines(...tiles.map((row) => row.map(spell).join(separator)));
}

/** The file must read as these tiles do in the usual symbols. Gives what the reply says. */
function expectSame(file: string, tiles: string[][]): string {
  const found = read(file);
  expect(found.maze).toEqual(read(spelt(tiles, '#.SG')).maze);
  return found.assumptions.join(' ');
}

function routeOf(tiles: string[][]): [row: number, col: number][] {
  const { maze } = read(spelt(tiles, '#.SG'));
  return Array.from(bfs(maze).route, (cell) => Object.values(positionOf(maze, cell)));
}

describe('the symbol that fills the border is the wall', () => {
  const SYMBOLS = [
    'o#@%',
    'O#SG',
    '.#SE',
    '-#AB',
    '_#PX',
    '01SG',
    '0123',
    'X#SG',
    '+#SF',
    '~#@$',
    '*#SG',
    '1#23',
  ];

  test.each(SYMBOLS)('round a whole maze in %s', (symbols) => {
    forAnyMaze((maze) => {
      const tiles = tilesOf(maze, 'marks');
      expectSame(spelt(tiles, symbols), tiles);
    });
  });

  test.each(SYMBOLS)('round a single path in %s', (symbols) => {
    forAnyMaze((maze) => {
      const whole = tilesOf(maze, 'marks');
      const route = routeOf(whole);
      const turns = route.filter(
        (_, at) => at > 1 && route[at].every((n, i) => n !== route[at - 2][i]),
      );
      fc.pre(turns.length > 1);
      const tiles = whole.map((row) => row.map(() => '#'));
      for (const [row, col] of route) tiles[row][col] = whole[row][col];
      expect(expectSame(spelt(tiles, symbols), tiles)).toContain(text.wallAndFloor(...symbols));
    });
  });

  test.each([
    [['S##', '  #', '  ###G'], '3x6 0,0>2,5 7'],
    [['#####', 'S   G', '# # #', '#####'], '4x5 1,0>1,4 4'],
    [['.......', '.S###G.', '.......'], '3x7 1,1>1,5 6'],
    [['.......', '.###...', '..S#G..', '.###...', '.......'], '5x7 2,2>2,4 10'],
  ])('a path in %j is told from an obstacle', (rows, expected) => {
    expect(outline(read(lines(...rows)).maze)).toBe(expected);
  });
});

describe('ends in any symbols', () => {
  test.each([
    [['1', '0', '200', '201'], ','],
    [['1', '0', '5', '99'], ' '],
    [['1.0', '0.0', '20.0', '30.0'], ','],
    [['255', '0', '100', '150'], ' '],
    [['-1', '0', '10', '20'], '\t'],
    [['1', '0', 'start', 'end'], ';'],
    [['wall', 'path', 'IN', 'OUT'], ', '],
    ['#0AZ', ''],
    ['#.S*', ''],
    ['. SG', ''],
    ['0 23', ''],
    ['#.EX', ''],
    ['# EG', ''],
    ['10PE', ''],
    ['#.ST', ' '],
  ])('%j, separated by %j', (symbols, separator) => {
    forAnyMaze((maze) => {
      const tiles = tilesOf(maze, 'marks');
      const file = spelt(tiles, symbols, separator);
      expectSame(file, tiles);
      const notes = lines('', 'Go from A to Z, as GBFS does.', 'ok', 'Good luck');
      expect(expectSame(`My maze\n${file}${notes}`, tiles)).toContain('I skipped');
    });
  });

  test.each([
    [['#E###', '#.#..', '#.###', '#.###'], '4x5 0,1>3,1 3'],
    [['##.##', '.#.##', '##..E', '#####'], '4x5 0,2>2,4 4'],
    [['#.#.#', '###.#', '#S..#', '#####'], '4x5 2,1>0,3 4'],
    [['1,1,1,1,1', '1,2,0,3,1', '1,0,0,0,1', '1,0,0,3,1', '1,1,1,1,1'], '5x5 1,1>1,3/3,3 2'],
  ])('%j has its other end where it can be reached', (rows, expected) => {
    expect(outline(read(lines(...rows)).maze)).toBe(expected);
  });
});

describe('what lies on the floor is named', () => {
  test.each(['C', 'CK', '$', 'o', '+', '7', '💎'])('%s, among either digits or signs', (items) => {
    forAnyMaze((maze) => {
      const tiles = tilesOf(maze, 'marks');
      const littered = tiles.map((row) => [...row]);
      const route = routeOf(tiles).slice(1, -1);
      fc.pre(route.length > 8);
      for (const [at, [row, col]] of route.slice(0, 4).entries()) {
        littered[row][col] = [...items][at % [...items].length];
      }
      for (const symbols of ['10PE', '#.SG']) {
        const said = expectSame(spelt(littered, symbols), tiles);
        const orders = [[...items], [...items].reverse()];
        expect(orders.some((order) => said.includes(marks.alsoFloor(order.join(' '))))).toBe(true);
      }
    });
  });

  test.each(['O-|', 'o=!', '+--', '.-|'])(
    'cells and the links between them as %s',
    ([cell, across, down]) => {
      forAnyMaze((maze) => {
        const tiles = tilesOf(maze, 'marks');
        const linkAt = (y, x) => (y % 2 === 0 ? down : x % 2 === 0 ? across : cell);
        const linked = tiles.map((row, y) =>
          row.map((tile, x) => (tile === ' ' ? linkAt(y, x) : tile)),
        );
        expectSame(spelt(linked, '# SE'), tiles);
      });
    },
  );

  test.each([
    [['#######', '#S~~~G#', '#.###.#', '#.....#', '#.....#', '#######'], 2, 3],
    [['#######', '#S | G#', '#  |  #', '#     #', '#######'], 3, 4],
    [['#######', '#S...G#', '#..?..#', '#######'], 3, 4],
    [['###~###', '#S.~..#', '#....G#', '#######'], 2, 4],
    [['#######', '#.K...#', '#...K.#', '#######'], 2, 3],
  ])('but not in %j, where it could be a wall or an end', (rows, line, column) => {
    expect(parseMaze(lines(...rows))).toMatchObject({
      reason: 'unexpected-character',
      line,
      column,
    });
  });
});

describe('ends that are given beside the maze', () => {
  // biome-ignore format: a case a line reads best
  const CAPTIONS: Record<string, (from, to, size) => [above: string[], below: string[]]> = {
    'bare, below': (from, to) => [[], [`${from.row},${from.col}`, `${to.row},${to.col}`]],
    'in brackets': (from, to) => [[], ['', `(${from.row}, ${from.col})`, `(${to.row}, ${to.col})`]],
    'after the size': (from, to, size) => [[size, `${from.row} ${from.col}`, `${to.row} ${to.col}`], []],
    'on either side': (from, to, size) => [[size], [`${from.row} ${from.col}`, `${to.row} ${to.col}`]],
    'the goal first': (from, to) => [[`Goal: ${to.row}, ${to.col}`, `Start: ${from.row}, ${from.col}`], []],
    'in a sentence': (from, to) => [[], [`Go from (${from.row},${from.col}) to (${to.row},${to.col}).`]],
    'by letters': (from, to) => [[], [`S=(${from.row},${from.col}) E=(${to.row},${to.col})`]],
    'as x and y': (from, to) => [[], [`start x=${from.col} y=${from.row}`, `exit x=${to.col} y=${to.row}`]],
    'on one line': (from, to) => [[], [`${from.row} ${from.col} ${to.row} ${to.col}`]],
    'on the line of the size': (from, to, size) => [[`${size} ${from.row} ${from.col} ${to.row} ${to.col}`], []],
    'with an arrow': (from, to) => [[], [`(${from.row},${from.col}) -> (${to.row},${to.col})`]],
    'in Dutch': (from, to) => [[`Van (${from.row}, ${from.col})`, `naar (${to.row}, ${to.col})`], []],
    'in German': (from, to) => [[], [`Ziel: ${to.row}, ${to.col}`, `Start: ${from.row}, ${from.col}`]],
    'the column first': (from, to) => [[], [`start: col ${from.col}, row ${from.row}`, `end: col ${to.col}, row ${to.row}`]],
    'said to be x and y': (from, to) => [['Points are (x, y).'], [`start (${from.col},${from.row})`, `goal (${to.col},${to.row})`]],
    'said to count from 1': (from, to) => [[], [`From (${from.row + 1},${from.col + 1}) to (${to.row + 1},${to.col + 1}), 1-based`]],
    'in words': (from, to) => [[], [`Start at row ${from.row}, column ${from.col}`, `End at row ${to.row}, column ${to.col}`]],
  };

  test.each(Object.keys(CAPTIONS))('%s', (name) => {
    forAnyMaze((maze) => {
      const tiles = tilesOf(maze, 'marks');
      const bare = (rows: string[]) => lines(...rows).replace(/[SG]/g, ' ');
      for (const [marked, file] of [
        [maze, bare(drawWalls(maze, 'marks', 'plus', 3))],
        ...['', ' ', ','].map((by) => [read(spelt(tiles, '#.SG')).maze, spelt(tiles, '1000', by)]),
      ]) {
        const [from, to] = [marked.start, marked.goals[0]].map((cell) => positionOf(marked, cell));
        const [above, below] = CAPTIONS[name](from, to, `${marked.rows} ${marked.cols}`);
        expect(read(lines(...above, file.trimEnd(), ...below)).maze).toEqual(marked);
      }
    });
  });

  const ROOM = ['+--+--+', '|     |', '+--+  +', '|     |', '+--+--+'];
  const DOORS = ['+  +--+', '|     |', '+--+  +'];
  test.each([
    [['XXXXX', 'XOOOX', 'XXXXX', '1,3', '1,1'], '3x5 1,3>1,1 2', marks.counted(false, 0)],
    [[...ROOM, '2,1', '1,1'], '2x2 1,0>0,0 3', marks.counted(false, 1)],
    [
      ['{"grid": [[0,1,0],[0,0,0]],', '"start": [0, 2], "end": {"row": 0, "col": 0}}'],
      '2x3 0,2>0,0 4',
      marks.counted(false, 0),
    ],
    [['5 3', '1 0', '2 1', '.....', '.....', '.....'], '3x5 0,1>1,2 2', marks.counted(true, 0)],
    [['1,20,0,1', '1,1,0,1', '1,1,0,1', '1,1,30,1'], '4x4 0,1>3,2 4', 'the 20 at line 1'],
    [[...ROOM, 'page (70, 90), cell (20, 20)'], '2x2 0,0>1,1 2', text.skipped([6], 0)],
    [['Finish', ...DOORS, 'Start'], '1x2 0,1>0,0 1', 'the Start at line 5'],
    [[' ^', ...DOORS, '    ^'], '1x2 0,1>0,0 1', 'the ^ at line 1'],
    [['out   in', '+  +--+  +', '|        |', '+--+--+--+'], '1x3 0,2>0,0 2', 'the in at line 1'],
    [['    E', ...DOORS], '1x2 0,0>0,1 1', text.skipped([1], 0)],
    [['+-+-+', '|S G|', '+-+-+', '0,1', '0,0'], '1x2 0,0>0,1 1', text.skipped([4, 5], 0)],
  ])('%j', (rows, expected, said) => {
    const { maze, assumptions } = read(lines(...rows));
    expect([outline(maze), assumptions.join()]).toEqual([expected, expect.stringContaining(said)]);
  });

  test('but are no cells, are refused unless the caller gives others', () => {
    const file = lines(...ROOM, '0,0', '7,7');
    expect(parseMaze(file)).toMatchObject({ message: marks.nowhere(6), line: 6 });
    const ends = { from: { row: 0, col: 0 }, to: { row: 1, col: 0 } };
    expect(stepsThrough(read(file, ends).maze)).toBe(3);
  });
});

describe('a legend outranks what a symbol usually means', () => {
  test.each([
    ['# ES', '', 'E = entrada, S = salida'],
    ['# EA', '', 'E = Eingang\nA = Ausgang'],
    ['#.BE', '', 'B is the beginning and E is the end'],
    ['# XT', '', 'Start: X\nGoal: T'],
    ['1032', ' ', '0 = path, 1 = wall, 3 = start, 2 = goal'],
    ['10BA', ',', "'B' marks the start, 'A' marks the exit"],
  ])('%s, separated by %j, under %j', (symbols, separator, legend) => {
    forAnyMaze((maze) => {
      const tiles = tilesOf(maze, 'marks');
      const said = expectSame(`${spelt(tiles, symbols, separator)}\n${legend}`, tiles);
      expect(said).toContain(`the ${symbols[2]} at line`);
    });
  });

  test.each([
    [['1 0 0 0', '1 1 0 1', '0 1 1 1', '', '1 = open, 0 = blocked'], '3x4 0,0>2,3 5'],
    [['# 0 is a wall and 1 is a path', 'm = [[1,0,1],', '[1,1,0],', '[0,1,1]]'], '3x3 0,0>2,2 4'],
    [['+---+---+', '| o   x |', '+---+---+', 'x: start', 'o: goal'], '1x2 0,1>0,0 1'],
    [['###.#', '#...#', '#E###', 'E is the entrance.'], '3x5 2,1>0,3 4'],
    [['#####', '#S.G#', '#####', 'Start: top left', 'X = exit'], '3x5 1,1>1,3 2'],
  ])('%j', (rows, expected) => {
    expect(outline(read(lines(...rows)).maze)).toBe(expected);
  });
});

describe('a chat message, which loses the spaces before it', () => {
  const chat = (rows: string[]) => parseMaze(rows.join('\n').trim(), { isChat: true });

  test('is restored or refused, and never read as another maze', () => {
    const outcomes = new Set();
    const style = fc.record({ indent: fc.nat(4), corner: fc.nat(3), isTiles: fc.boolean() });
    fc.assert(
      fc.property(anyMaze, style, (maze, { indent, corner, isTiles }) => {
        const [top, ...rest] = isTiles
          ? tilesOf(maze, 'marks').map((row) => row.join(''))
          : drawWalls(maze, 'marks', 'plus', 3);
        const cut = corner * (isTiles ? 1 : 3);
        const rows = [top.slice(cut).padStart(top.length), ...rest].map(
          (row) => ' '.repeat(indent) + row,
        );
        const result = chat(rows);
        outcomes.add(result.ok);
        if (result.ok) expect(result.maze).toEqual(read(lines(...rows)).maze);
        else expect([result.message, corner > 0]).toEqual([marks.needsFence, true]);
      }),
      { ...RUNS, numRuns: 5 * RUNS.numRuns },
    );
    expect(outcomes.size).toBe(2);
  });

  test.each([
    [['  #####', '      #', '# ### #', '#   #', '#######']],
    [[' _ _ _', '|_ _  |', '|_ _ _|']],
    [['    S', '+--+  +', '|G    |', '+--+--+']],
  ])('%j shows where its first line belongs', (rows) => {
    const { maze, assumptions } = read(lines(...rows));
    expect(chat(rows)).toMatchObject({ maze, assumptions: [marks.restored, ...assumptions] });
  });

  test.each([[['Maze 1', '####', 'S..G', '####']], [['###  ', '#S  #', '#  G#', '#####']]])(
    '%j has lost nothing',
    (rows) => expect(chat(rows)).toEqual(parseMaze(lines(...rows))),
  );
});
