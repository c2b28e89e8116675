import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { lines, outline, read } from './reading.js';

type Answer = [name: string, rows: string[], outline: string];
type Rejection = [name: string, rows: string[], reason: string, line?: number, column?: number];

// biome-ignore format: a case a line reads best
const DRAWINGS: Answer[] = [
  ['A and B', ['+--+--+', '|B   A|', '+--+--+'], '1x2 0,1>0,0 1'],
  ['the nearest of several goals', ['+-+-+-+-+', '|G   S F|', '+-+-+-+-+'], '1x4 0,2>0,0/0,3 1'],
  ['gaps at the top and bottom', ['+--+  +', '|     |', '+  +--+'], '1x2 0,1>0,0 1'],
  ['one mark and one gap', ['+--+--+', '    S |', '+--+--+'], '1x2 0,1>0,0 1'],
  ['a mark at one of two gaps', ['+--+--+', '    S', '+--+--+'], '1x2 0,1>0,0 1'],
  ['marks in the border', ['+---+-S-+', 'G       |', '+---+---+'], '1x2 0,1>0,0 1'],
  ['marks beside gaps', ['  +--+--+', 'G        S', '  +--+--+'], '1x2 0,1>0,0 1'],
  ['marks above and below', ['    G', '+--+  +', '|     |', '+  +--+', ' S'], '1x2 0,0>0,1 1'],
  ['marks with arrows', ['    G', '    ^', '+--+  +', '|     |', '+  +--+', ' ^', ' S'], '1x2 0,0>0,1 1'],
  ['a title of one mark letter', ['A', '+--+--+', '|G   S|', '+--+--+'], '1x2 0,1>0,0 1'],
  ['missing corners', ['   +--+', '|     |', '+--+  +', '|     |', '+--+'], '2x2 0,0>1,1 2'],
  ['no outer corners', [' --+-- ', '|S   G|', '+--+  +', '|     |', ' --+-- '], '2x2 0,0>0,1 1'],
  ['posts only where walls meet', ['+-------+', '| S   G |', '+---+   |', '|       |', '+-------+'], '2x2 0,0>0,1 1'],
  ['spaced dashes', ['+ - + - +', '| S | G |', '+   +   +', '|       |', '+ - + - +'], '2x2 0,0>0,1 3'],
  ['cells two lines tall', ['+---+---+', '| S     |', '|     G |', '+---+---+'], '1x2 0,0>0,1 1'],
  ['an open row stripped to nothing', ['+-+-+', '| | |', '+ + +', '', '+-+-+'], '2x2 1,0>1,1 1'],
  ['a blank line inside', ['+-+-+', '|S  |', '', '+-+ +', '|G  |', '+-+-+'], '2x2 0,0>1,0 3'],
  ['double spacing', ['+-+-+', '', '|S  |', '', '+-+ +', '', '|G  |', '', '+-+-+'], '2x2 0,0>1,0 3'],
  ['tabs of eight', ['+---+---+', '| S\t|', '+---+   +', '| G\t|', '+---+---+'], '2x2 0,0>1,0 3'],
  ['tabs of four', ['+---+---+', '| S\t\t|', '+---+\t+', '| G\t\t|', '+---+---+'], '2x2 0,0>1,0 3'],
  ['a fence on its own lines', ['```+-+-+', '|S G|', '+-+-+```'], '1x2 0,0>0,1 1'],
  ['no posts', [' - - ', '|S|G|', '', '| | |', '', '|   |', ' - - '], '3x2 0,0>0,1 5'],
  ['underscores', ['   _ _', '|_ _  |', '|  _ _|', '|_ _  |'], '3x3 0,0>2,2 8'],
  ['underscores that run through posts', [' _____', '|___  |', '| |  _|', '|_____|'], '3x3 0,0>2,2 6'],
  ['underscores two to a cell', [' __ __ __', '|S_ __   |', '|G_ __ __|'], '2x3 0,0>1,0 5'],
  ['underscores with dots for posts', ['._._._.', '|_._. |', '| ._._|', '|_._._|'], '3x3 0,0>2,2 8'],
  ['tall cells of underscores', [' ___ ___', '| S     |', '|___    |', '| G     |', '|___ ___|'], '2x2 0,0>1,0 3'],
  ['no route', ['+-+-+', '|S|G|', '+-+-+'], '1x2 0,0>0,1 null'],
];

// biome-ignore format: a case a line reads best
const GRIDS: Answer[] = [
  ['no border', ['..#', '#..', '##.'], '3x3 0,0>2,2 4'],
  ['no border and a floor of spaces', ['S', '## ', '', 'G##'], '4x3 0,0>3,0 7'],
  ['a closed border and no marks', ['####', '#..#', '#..#', '####'], '4x4 1,1>2,2 2'],
  ['wide gaps', ['#...####', '#......#', '#......#', '####...#'], '4x8 0,2>3,5 6'],
  ['missing corners', [' # ### ', '#     #', ' ### # '], '3x7 0,2>2,4 4'],
  ['marks above and below', ['   G', '### #', '#   #', '# ###', ' S'], '3x5 2,1>0,3 4'],
  ['marks beside gaps', [' #####', 'G    #', ' #    S', ' #####'], '4x7 2,6>1,0 7'],
  ['one row', ['S..G'], '1x4 0,0>0,3 3'],
  ['one column', ['S', '.', 'G'], '3x1 0,0>2,0 2'],
  ['a short row', ['#####', '#S..#', '#.#G', '#####'], '4x5 1,1>2,3 3'],
  ['a size above', ['3 3', '0 1 0', '0 0 0', '1 1 0'], '3x3 0,0>2,2 4'],
  ['a size of 0s and 1s above', ['10 10', ...new Array(10).fill('0000000001')], '10x10 0,0>9,8 17'],
  ['decimal numbers', ['0.0 1.0 0.0', '0.0 0.0 0.0', '1.0 1.0 0.0'], '3x3 0,0>2,2 4'],
  ['exponents', ['0.00e+00,1.00e+00', '0.00e+00,0.00e+00'], '2x2 0,0>1,1 2'],
  ['full-width marks', ['■■■■', 'Ｓ□□Ｇ', '■■■■'], '3x4 1,0>1,3 3'],
  ['uneven spaces', ['0  1 0', '0 0   0', ' 1 1 0'], '3x3 0,0>2,2 4'],
  ["a program's array", ['[', '  [0, 1, 0],', '  [0, 0, 0],', '  [1, 1, 0]', ']'], '3x3 0,0>2,2 4'],
  ['a spreadsheet with room around', ['My maze,,,,', ',,,,', ',X,X,X,', ',S,,G,', ',X,X,X,', ',,,,'], '3x3 1,0>1,2 2'],
  ['a banner above', ['#########', '# Title #', '#########', '', '#####', '#S.G#', '#...#', '#####'], '4x5 1,1>1,3 2'],
  ['dots on a floor of spaces', ['#####', '..  #', '#.', '#####'], '4x5 1,0>2,4 5'],
  ['a route of stars', ['#####', '#S*G#', '#####'], '3x5 1,1>1,3 2'],
  ['a floor of O', ['S##G', 'O##O', 'OOOO'], '3x4 0,0>0,3 7'],
  ['a floor of dashes', ['#####', '#S--#', '###-#', '#G--#', '#####'], '5x5 1,1>3,1 6'],
  ['a floor of underscores', ['#####', '#S__#', '###_#', '#G__#', '#####'], '5x5 1,1>3,1 6'],
  ['walls of a letter', ['WWWWW', 'WS  W', 'WWW W', 'WG  W', 'WWWWW'], '5x5 1,1>3,1 6'],
  ['walls of stars and an X', ['*****', '*S  *', '*** *', '*X  *', '*****'], '5x5 1,1>3,1 6'],
  ['a P and a dot', ['%%%%%', '%.  %', '%%% %', '%P  %', '%%%%%'], '5x5 3,1>1,1 6'],
  ['a P and an E', ['#####', '#E..#', '###.#', '#P..#', '#####'], '5x5 3,1>1,1 6'],
  ['2 and 3', ['1,1,1,1,1', '1,3,0,0,1', '1,1,1,0,1', '1,2,0,0,1', '1,1,1,1,1'], '5x5 3,1>1,1 6'],
  ['2 and 3 as decimals', ['1.0,1.0,1.0', '3.0,0.0,2.0', '1.0,0.0,1.0'], '3x3 1,2>1,0 2'],
  ['emoji', ['🧱🧱🧱🧱🧱', '🧱🧀🟦🟦🧱', '🧱🧱🧱🟦🧱', '🧱🚶🏽‍♀️🟦🟦🧱', '🧱🧱🧱🧱🧱'], '5x5 3,1>1,1 6'],
  ['emoji by name', ['#####', '#G..#', '###.#', '#S..#', '#####'].map((row) =>
    row.replaceAll('#', '<:wall:123>').replaceAll('.', ':black_large_square:')), '5x5 3,1>1,1 6'],
  ['white walls for a dark theme', ['⬜⬛⬜⬜⬜', '⬜⬛⬛⬛⬜', '⬜⬜⬜⬛⬜', '⬜⬛⬛⬛⬜', '⬜⬛⬜⬜⬜'], '5x5 0,1>4,1 8'],
  ['0 for the wall', ['01000', '01110', '00010', '01110', '01000'], '5x5 0,1>4,1 8'],
  ['an obstacle in a field of 0s', ['00000', '00100', '00100', '00100', '00000'], '5x5 0,0>4,4 8'],
  ['walls of 1 within a margin', ['0000000', '0101110', '0100010', '0111010', '0100010', '0101110', '0000000'], '7x7 0,0>6,6 12'],
  ['a JSON array', ['[[0, 1, 0], [0, 0, 0], [1, 1, 0]]'], '3x3 0,0>2,2 4'],
  ['a JSON array with a line for each number', JSON.stringify([[0, 1, 0], [0, 0, 0], [1, 1, 0]], null, 2).split('\n'), '3x3 0,0>2,2 4'],
  ['an array in an object', ['{"name": "x", "grid": [[false, true, false], [false, false, false]]}'], '2x3 0,0>1,2 3'],
  ['a list in Python', ['maze = [["S", "#", "G"],  # top', '        [" ", " ", " "]]', 'print(maze[0], (1, 2))'], '2x3 0,0>0,2 4'],
  ['an array in C', ['int m[2][3] = { {0, 1, 0}, // top', '{0, 0, 0} };'], '2x3 0,0>1,2 3'],
  ['an array that NumPy printed', ['[[0. 1. 0.]', ' [0. 0. 0.]]'], '2x3 0,0>1,2 3'],
  ['a list of strings', ['const maze = [', "  '#####',", "  '#S G#',", "  '#####',", '];'], '3x5 1,1>1,3 2'],
  ['a route listed below', ['#####', '#S.G#', '#####', 'route: [(1, 1), (1, 2), (1, 3)]'], '3x5 1,1>1,3 2'],
  ['a Moving AI map', ['type octile', 'height 2', 'width 3', 'map', '.TW', 'GS.'], '2x3 0,0>1,2 3'],
];

// biome-ignore format: a case a line reads best
const REJECTIONS: Rejection[] = [
  ['nothing', [' '], 'empty'],
  ['prose', ['Dear class,', 'the maze is late.'], 'not-a-maze'],
  ['a rule', ['-----'], 'not-a-maze'],
  ['all wall', ['###', '###'], 'not-a-maze'],
  ['two starts', ['#####', '#S.S#', '#.G.#', '#####'], 'ambiguous-marks', 2, 4],
  ['both pairs of marks', ['#####', '#S.B#', '#.G.#', '#####'], 'ambiguous-marks', 2, 4],
  ['one open cell', ['###', '#.#', '###'], 'ambiguous-marks'],
  ['a start in a wall', ['+---+---+', '|   S G |', '+---+---+'], 'misplaced-mark', 2, 5],
  ['a start on a post', ['S---+---+', '|   | G |', '+---+---+'], 'misplaced-mark', 1, 1],
  ['a start outside a closed wall', ['  +-+-+', 'S |  G|', '  +-+-+'], 'misplaced-mark', 2, 1],
  ['a missing space', ['+---+---+', '| S |   |', '+   +   +', '|    G |', '+---+---+'], 'misaligned', 4, 8],
  ['an extra space', ['+---+---+', '| S  |  |', '+   +   +', '|     G |', '+---+---+'], 'misaligned', 2, 6],
  ['a wall in mid cell', ['+---+---+', '| S   | |', '+   +   +', '|     G |', '+---+---+'], 'misaligned', 2, 7],
  ['a slipped post', ['+---+---+', '| S |   |', '+    +  +', '|     G |', '+---+---+'], 'misaligned', 3, 6],
  ['half a wall', ['+---+---+', '| S |   |', '+-- +   +', '|     G |', '+---+---+'], 'misaligned', 3, 2],
  ['a missing line', ['+-+-+', '|S  |', '+-+ +', '+ + +', '|G  |', '+-+-+'], 'misaligned', 4, 1],
  ['no bottom border', ['+-+-+', '|S  |', '+-+ +', '|G  |'], 'misaligned', 4, 1],
  ['a stray in the middle', ['#####', '#S..#', '#.?.#', '#..G#', '#####'], 'unexpected-character', 3, 3],
  ['a stray in the first row', ['##?##', '#S..#', '#..G#', '#####'], 'unexpected-character', 1, 3],
  ['a stray in the last row', ['S...', '.##G', '..P.'], 'unexpected-character', 3, 3],
  ['a word in the maze', ['#######', '#start#', '#.....#', '#....G#', '#######'], 'unexpected-character', 2, 5],
  ['a note beside a row', ['#S### <- in', '#...#', '###G#'], 'unexpected-character', 1, 7],
  ['a second kind of wall', ['######', '#S.XG#', '######'], 'unexpected-character', 2, 4],
  ['a third mark among emoji', ['⬛⬛⬛⬛⬛⬛', '⬛🟩⬜⬜🟥⬛', '⬛⬜⬜🐍⬜⬛', '⬛⬛⬛⬛⬛⬛'], 'unexpected-character', 3, 4],
  ['a bad field beside 2 and 3', ['1,1,1,1,1', '1,2,0,3,1', '1,0,NaN,0,1', '1,1,1,1,1'], 'unexpected-character', 3, 5],
  ['a null in a JSON array', ['[[0, 1, 0], [0, null, 0], [1, 1, 0]]'], 'unexpected-character', 1, 17],
  ['two unknown symbols and no border', ['SQQW', 'WWQW', 'QWQG'], 'not-a-maze'],
  ['a row of another floor', ['S##G', '.##.', 'QQQQ'], 'unexpected-character', 3, 1],
  ['a top line that lost its indent', ['_ _ _', '|_ _  |', '|_ _ _|'], 'misaligned', 1, 1],
  ['a slipped bar among underscores', [' _ _ _', '|_|_  |', '|_ |_ |', '|_ _ _|'], 'misaligned', 3, 4],
  ['two lists', ['a = [[1,0,1],[1,0,1]]', 'b = [[0,0,1],[1,0,1]]'], 'several-mazes', 2, 1],
  ['JSON that is no grid', ['[[{"wall": true}, {"wall": false}], [{"wall": true}]]'], 'unsupported-format'],
  ['a list cut short', ['[[1,0,1],[1,0,1],[1,0'], 'not-a-maze'],
  ['a stray in a CSV', ['1,1,1,1', '1,0,2,1', '1,0,0,1', '1,1,1,1'], 'unexpected-character', 2, 5],
  ['two drawings', ['+-+-+', '|   |', '+-+-+', '', '+-+-+', '|   |', '+-+-+'], 'several-mazes', 5, 1],
  ['two grids', ['# ###', '#   #', '### #', '', '# ###', '#   #', '### #'], 'several-mazes', 5, 1],
  ['two titled grids', ['One', '####', 'S..G', '####', 'Two', '####', 'S..G', '####'], 'several-mazes', 6, 1],
  ['a map cut short', ['type octile', 'height 3', 'width 2', 'map', '..', '..'], 'damaged', 6, 1],
  ['a map with a short row', ['type octile', 'height 2', 'width 2', 'map', '.', '..'], 'damaged', 5, 1],
  ['a map that claims too much', ['type octile', 'height 99999', 'width 99999', 'map'], 'too-large'],
];

describe('known answers', () => {
  test.each([...DRAWINGS, ...GRIDS])('%s', (_, rows, expected) => {
    expect(outline(read(lines(...rows)).maze)).toBe(expected);
  });

  test('a title in Windows-1252 is still only a title', () => {
    const file = Buffer.from(lines('Labyrinthe à résoudre', '####', 'S..G', '####'), 'latin1');
    expect(outline(read(file).maze)).toBe('3x4 1,0>1,3 3');
  });
});

describe('refusals name the cause and the place', () => {
  test.each(REJECTIONS)('%s', (_, rows, reason, line?: number, column?: number) => {
    expect(parseMaze(lines(...rows))).toEqual({
      ok: false,
      reason,
      message: expect.stringContaining(line ? `line ${line}` : '.'),
      ...(line && { line, column }),
    });
  });
});

describe('assumptions', () => {
  test.each([
    [['+-+-+', '|S G|', '+-+-+'], /^$/],
    [['+-+-+', '|   |', '+-+-+'], /assumed it goes from the top left to the bottom right/],
    [['+-+ +', '    |', '+-+-+'], /from the gap in the top border to the gap in the left border/],
    [['+-+-+', '|S  |', '+-+-+'], /^No goal is marked, so I assumed the bottom right\.$/],
    [['+ +-+ +', '|     |', '+-+-+-+'], /the first gap in the top border to the second gap/],
    [['S0', '1G'], /1 for a wall/],
    [['S..', '.G', '...'], ENGLISH.files.text.ragged(2)],
    [['#####', '#S #', '#  G#', '#####'], ENGLISH.files.text.ragged(2)],
    [['#####', '  #S  #', '  #  G#', '  #####'], ENGLISH.files.text.ragged(1)],
    [['#####', '#S', '#  G#', '#####'], /^$/],
    [['#######', '#S    #', '#   #', '#    G#', '#######'], ENGLISH.files.text.ragged(3)],
    [['+-+-+-+', '|S| |', '+ +-+ +', '|    G|', '+-+-+-+'], ENGLISH.files.text.ragged(2)],
    [['Maze', '####', 'S..G', '####', '', 'by me'], /^I skipped lines 1 and 6,/],
    [['3 3', '0 1 0', '0 0 0', '1 1 0'], /I skipped line 1,/],
    [['01000', '01110', '00010', '01110', '01000'], /^I took 0 for a wall and 1 for the floor/],
    [
      ['🧱🧱🧱🧱🧱', '🧱🐭🟦🟦🧱', '🧱🟦🟦🧀🧱', '🧱🧱🧱🧱🧱'],
      /🧱 for a wall and 🟦 for.*🐭 at line 2, column 2 for the start.*🧀 at line 3, column 4 for the goal/,
    ],
    [['x = 1', 'm = [[0, 1, 0], [0, 0, 0]]'], /only the list that begins at line 2/],
    [[' _ _', '|S  |', '|_ G|'], /mark at line 2, column 2 hides whether there is a wall/],
  ])('%j', (rows, expected) => {
    expect(read(lines(...rows)).assumptions.join(' ')).toMatch(expected);
  });
});

describe('from and to', () => {
  const file = lines('#####', '#S.S#', '#.G.#', '#####');

  test('take the place of marks, even of ambiguous ones', () => {
    const { maze } = read(file, { from: { row: 2, col: 1 }, to: { row: 1, col: 3 } });
    expect(outline(maze)).toBe('4x5 2,1>1,3 3');
  });

  test.each([
    [{ row: 0, col: 0 }, 'inside a wall'],
    [{ row: 1, col: 5 }, 'outside the maze'],
    [{ row: 1.5, col: 1 }, 'outside the maze'],
  ])('refuse %j as %s', (from, cause) => {
    expect(parseMaze(file, { from })).toMatchObject({
      reason: 'bad-position',
      message: expect.stringContaining(cause),
    });
  });
});
