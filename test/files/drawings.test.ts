import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { toPlainPieces } from '../../src/files/plain.js';
import { parseDrawing } from '../../src/files/text/puzzle.js';
import { writePuzzleText } from '../../src/files/text/write.js';
import { generateMaze } from '../../src/maze/generate.js';
import { fewestMoves } from '../../src/maze/plan.js';
import { modeOf, type Puzzle, rulesOf } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { effort } from '../support/effort.js';
import { RULE_MODES } from '../support/modes.js';
import { lines, read } from './reading.js';

const { marks } = ENGLISH.files;
const parOf = (puzzle: Puzzle) => fewestMoves(rulesOf(puzzle));
const inOrder = (cells) => cells.toSorted((a, b) => (a.cell ?? a) - (b.cell ?? b));

/** A drawing cannot tell one crate, door or robot from another, so they come in the order of reading. */
function asDrawn({ maze, pieces }) {
  const [start, twin] = inOrder([maze.start, pieces.twin ?? Infinity]);
  const { crates, pits, doors } = pieces;
  return {
    maze: { ...maze, start, goals: inOrder(maze.goals) },
    pieces: {
      ...pieces,
      ...('twin' in pieces && { twin }),
      ...(crates && { crates: inOrder(crates), pits: inOrder(pits) }),
      ...(doors && { doors: inOrder(doors).sort((a, b) => a.key - b.key) }),
    },
  };
}

/** Pieces anywhere that JSON allows them: on a goal too, and a key on the start. */
const scattered = fc
  .record({
    seed: fc.string(),
    loops: fc.integer({ min: 0, max: 100 }),
    cells: fc.shuffledSubarray([...Array(12).keys()], { minLength: 12 }),
    counts: fc.tuple(fc.nat(3), fc.nat(3)),
    ends: fc.tuple(fc.nat(8), fc.nat(8)),
  })
  .chain(({ seed, loops, cells, counts: [some, more], ends }) => {
    const grid = generateMaze({ seed, loops, rows: 3, cols: 4 });
    const [start, goal] = ends.map((at) => cells[at]);
    const others = cells.filter((cell) => cell !== start);
    const free = others.filter((cell) => cell !== goal);
    const puzzle = (pieces, goals = [goal]) => ({ maze: { ...grid, start, goals }, pieces });
    const doors = cells.slice(3, 3 + some * more).map((cell, at) => ({ cell, key: at % some }));
    return fc.constantFrom(
      puzzle({ mode: 'ice' }),
      puzzle({ mode: 'minotaur', minotaur: others[0] }),
      puzzle({ mode: 'twins', twin: others[0] }, cells.slice(some, some + 2)),
      puzzle({ mode: 'crates', crates: free.slice(0, some), pits: free.slice(3, 3 + more) }),
      puzzle({ mode: 'keys', keys: cells.slice(0, some), doors }),
    );
  });

describe('a puzzle reads back from its drawing', () => {
  test('wherever its pieces stand', () => {
    fc.assert(
      fc.property(scattered, (puzzle) => {
        const { maze, pieces, assumptions } = read(writePuzzleText(puzzle));
        expect({ maze, pieces }).toEqual(asDrawn(puzzle));
        expect(assumptions).toEqual([]);
      }),
      { seed: 1, numRuns: effort({ quick: 300, thorough: 5000 }) },
    );
  });

  test.each(RULE_MODES)('as %s is made, with its moves below it', (mode) => {
    const puzzle = modeOf({ mode }).make({ level: 2, seed: 'drawn' });
    const found = read(writePuzzleText(puzzle, ['left', 'wait']));
    expect(found).toMatchObject(asDrawn(puzzle));
    expect(parOf(found)).toBe(parOf(puzzle));
  });
});

const YARD = [
  '+---+---+---+---+',
  '| S             |',
  '+   +   +   +   +',
  '|     C         |',
  '+   +   +---+---+',
  '|         O   G |',
  '+---+---+---+---+',
];
const yard = (change: (line: string) => string) => YARD.map(change);

function row(cells: string): string[] {
  const wall = `+${'---+'.repeat(cells.length >> 2)}`;
  return [wall, cells, wall];
}

describe('drawings as people type them', () => {
  // biome-ignore format: a case a line reads best
  test.each([
    ['with its first line', ['mode: crates', ...YARD]],
    ['with none', YARD],
    ['with a loose one', ['  Mode = Crate', '', ...YARD]],
    ['in a chat message', ['can you do my Code Cracker?', '```mode: crates', ...YARD, '```', 'ok?']],
    ['in lower case', yard((line) => line.toLowerCase())],
    ['with marks off centre', yard((line) => line.replace(' C ', 'C  ').replace(' O ', '  O'))],
    ['indented by tabs', yard((line) => `\t${line}`)],
    ['with posts of o', yard((line) => line.replaceAll('+', 'o'))],
    ['with posts of O', yard((line) => line.replaceAll('+', 'O'))],
    ['with no posts but in walls', YARD.with(2, '|               |')],
    ['narrow', yard((line) => line.replace(/(.).(.)./g, '$1$2'))],
    ['in box characters', yard((line) => line.replaceAll('-', '─').replaceAll('|', '│').replaceAll('+', '┼'))],
    ['with a gap for the goal', YARD.with(5, '|         O')],
  ])('%s', (_, rows) => {
    const found = read(lines(...rows));
    expect([found.pieces, parOf(found)]).toEqual([{ mode: 'crates', crates: [5], pits: [10] }, 7]);
  });

  test.each([
    ['| K   S   D   G |', [0], [{ cell: 2, key: 0 }]],
    ['| k3  S   d3  k1  G |', [3, 0], [{ cell: 2, key: 1 }]],
  ])('keys as %s', (cells, keys, doors) => {
    expect(read(lines(...row(cells))).pieces).toEqual({ mode: 'keys', keys, doors });
  });

  test('the line makes ice or twins of a tile grid, and so does the option', () => {
    expect(read(lines('mode: ice', 'S..', '..G')).pieces).toEqual({ mode: 'ice' });
    const twins = lines('S.G', 'G.S');
    expect(read(`mode: twins\n${twins}`).pieces).toEqual({ mode: 'twins', twin: 5 });
    expect(toPlainPieces(read(twins, { mode: 'twins' }))).toMatchObject({ twin: { row: 1 } });
  });

  test('a line that names no mode is a title, and the reply lists the modes', () => {
    const { pieces, assumptions } = read(lines('mode: hard', ...row('| S   G |')));
    expect([pieces.mode, assumptions]).toEqual(['classic', [expect.stringContaining('crates')]]);
  });

  test.each(['M', 'Code', 'd1', 'O - K'])('a title such as %s is no piece', (title) => {
    expect(read(lines(title, '', ...row('| S   G |'))).pieces.mode).toBe('classic');
  });
});

describe('a bad drawing is refused with its cause and place', () => {
  const at = (line, column) => ({ line, column });
  // biome-ignore format: a case a line reads best
  test.each([
    [row('| S   C   M   G |'), marks.foreign('M', at(2, 11), 'crates')],
    [['mode: ice', ...row('| S   C   G |')], marks.foreign('C', at(3, 7), 'ice')],
    [['mode: classic', ...row('| S   M   G |')], marks.foreign('M', at(3, 7), 'classic')],
    [row('| S   M   M   G |'), marks.tooMany('M', at(2, 11), 1)],
    [row('| S   C   C   C   C   G |'), marks.tooMany('C', at(2, 19), 3)],
    [row('| S   k1  k1  G |'), marks.tooMany('k1', at(2, 11), 1)],
    [['mode: minotaur', ...row('| S   G |')], marks.tooFew('M', 1, 'minotaur')],
    [['mode: crates', '#######', '#S.C.G#', '#.....#', '#######'], marks.tooFew('C', 1, 'crates')],
    [['mode: twins', ...row('| S   S   G |')], marks.tooFew('G', 2, 'twins')],
    [['mode: twins', ...row('| S   S   S   G   G |')], marks.tooMany('S', at(3, 11), 2)],
    [row('| S   S   G   G |'), marks.nameTheMode('twins')],
    [row('| S   k1  d2  G |'), marks.needs('d2', at(2, 11), 'k2')],
    [row('| S  C O  G |'), marks.shared('O', at(2, 8), 'C')],
    [row('|S M      G |'), marks.shared('S', at(2, 2), 'M')],
    [row('| S   k4  G |'), ENGLISH.files.text.stray('k', at(2, 7))],
    [row('| S   C   Z |'), 'k1 k2 k3 d1 d2 d3 M C O'],
    [row('| S     C G |'), ENGLISH.files.text.misplaced.inWall('C', at(2, 9))],
    [YARD.with(2, '+   + M +   +   +'), ENGLISH.files.text.misplaced.inWall('M', at(3, 7))],
    [row('| M       G |'), ENGLISH.files.ends.unclear],
    [row(`| S   C${'    '.repeat(8)}   G |`), ENGLISH.files.tooLargeForMode(1, 11, 'crates', 10)],
  ])('%j', (rows, message) => {
    expect(parseMaze(lines(...rows))).toMatchObject({ message: expect.stringContaining(message) });
    expect(() => parseDrawing(lines(...rows))).toThrow(message);
  });
});

test.each(['ice', 'Ice mode', 'mode ice', 'Mode - Ice', '**mode: ice**'])(
  'a first line of %j names the mode',
  (heading) => {
    const parsed = parseMaze(`${heading}\n+---+---+\n| S   G |\n+---+---+`);
    expect(parsed).toMatchObject({ pieces: { mode: 'ice' }, assumptions: [] });
  },
);

test.each(['Minotaur', 'Easy mode', 'Modern'])('a title of %j names none', (title) => {
  const parsed = parseMaze(`${title}\n+---+---+\n| S   G |\n+---+---+`);
  expect(parsed).toMatchObject({ pieces: { mode: 'classic' } });
});
