import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoute } from '../../src/game/runs/route.js';

function read(text) {
  const parsed = parseRoute(text);
  if ('problem' in parsed) return parsed.problem;
  return parsed.map(({ move, count }) => move[0].repeat(count)).join('');
}

test.each([
  ['right', 'r'],
  ['Up', 'u'],
  ['rrdd', 'rrdd'],
  ['R R D', 'rrd'],
  ['r2 d3', 'rrddd'],
  ['r2d3', 'rrddd'],
  ['2r3d', 'rrddd'],
  ['3r', 'rrr'],
  ['r2 3d', 'rrddd'],
  ['r2 d', 'rrd'],
  ['r 2d', 'rdd'],
  ['r 2, d', 'rrd'],
  ['rr2d3', 'rrrddd'],
  ['right 3, down 2', 'rrrdd'],
  ['right 3 down 2', 'rrrdd'],
  ['3 right 2 down', 'rrrdd'],
  ['right x3', 'rrr'],
  ['right x 3 down', 'rrrd'],
  ['up, 3x right', 'urrr'],
  ['right 3x', 'rrr'],
  ['right 3x, down 2x', 'rrrdd'],
  ['right 3x down 2x', 'rrrdd'],
  ['x3 right', 'rrr'],
  ['r*2 d×2', 'rrdd'],
  ['right (3), down (2)', 'rrrdd'],
  ['right(3) down', 'rrrd'],
  ['right: 2; down: 1', 'rrd'],
  ['go right 2 steps then down', 'rrd'],
  ['right two, down three times', 'rrddd'],
  ['rightdownleft', 'rdl'],
  ['north, East, SOUTH, west', 'urdl'],
  ['nnesw', 'uurdl'],
  ['e2 s3', 'rrddd'],
  ['east, down', 'rd'],
  ['→→↓←↑', 'rrdlu'],
  ['➡️➡️⬇️ ⬅️⬆️', 'rrdlu'],
  ['➡️×3 ⬇️', 'rrrd'],
  ['👉🏽👇', 'rd'],
  ['➡️3️⃣', 'rrr'],
  [':arrow_right::arrow_down:', 'rd'],
  ['>>v<^', 'rrdlu'],
  ['r-d/l|u.r;d', 'rdlurd'],
  ['r\td\nl\u00a0u', 'rdlu'],
  ['ｒ２，ｄ', 'rrd'],
  ['"rrd"', 'rrd'],
  ['r -> d -> l', 'rdl'],
  ['-> -> v', 'rrd'],
  ['3 rights, 2 downs', 'rrrdd'],
  ['2 squares to the right, up by 2', 'rruu'],
  ['r ⬇️ left', 'rdl'],
])('%j reads as %s', (text, steps) => {
  expect(read(text)).toBe(steps);
});

test.each([
  ['wwd', 'mixedLetters'],
  ['dwon', 'unreadable'],
  ['wasd', 'wasd'],
  ['r 2 d', 'ambiguousCount'],
  ['r2d', 'ambiguousCount'],
  ['up 3x right', 'ambiguousCount'],
  ['right 3 down', 'ambiguousCount'],
  ['r > d', 'mixedPointers'],
  ['up → right', 'mixedPointers'],
  ['right ➡️ down', 'mixedPointers'],
  ['➡️ -> ⬇️', 'mixedPointers'],
  ['downn', 'unreadable'],
  ['rright', 'unreadable'],
  ['3', 'strayCount'],
  ['2 r 3', 'strayCount'],
  ['right, 3', 'strayCount'],
  ['r1.5', 'strayCount'],
  ['r0', 'badCount'],
  ['r99999999999999999999', 'badCount'],
  ['banana', 'unreadable'],
  ['↗️', 'unreadable'],
  [' , ', 'empty'],
])('%j is refused as %s', (text, problem) => {
  expect(read(text)).toBe(problem);
});

test('an unreadable word is named whole', () => {
  expect(parseRoute('up, rihgt, down')).toEqual({ problem: 'unreadable', text: 'rihgt' });
});

test('any text gives a route of sound strides or a named problem', () => {
  const pieces = fc.constantFrom(...'r d up w 2 0 x * , - ( ) ➡️ > \n é'.split(' '), ' ');
  const text = fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'binary' }));
  const property = fc.property(text, (typed) => {
    const parsed = parseRoute(typed);
    if ('problem' in parsed) return typeof parsed.text === 'string';
    return parsed.length > 0 && parsed.every(({ move, count }) => move && count >= 1);
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});
