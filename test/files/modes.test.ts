import { describe, expect, test } from 'vitest';
import { writePuzzleJson } from '../../src/files/json.js';
import { parseMaze } from '../../src/files/parse.js';
import { generate, render } from '../../src/index.js';
import { modeOf } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { lines, read } from './reading.js';

const { flaws, modeInVersion1 } = ENGLISH.files;
const at = (row, col) => ({ row, col });
const head = (mode) => ({ format: 'mazebot', version: 2, mode });

const ICE = {
  ...head('ice'),
  ...{ rows: 3, cols: 4, start: at(0, 0), goals: [at(1, 2)] },
  passages: ['abb9', 'effd', '6565'],
};
const KEYS = {
  ...head('keys'),
  ...{ rows: 2, cols: 3, start: at(0, 0), goals: [at(0, 2)] },
  keys: [at(1, 1)],
  doors: [{ ...at(0, 1), key: 0 }],
  passages: ['a39', '614'],
};
const MINOTAUR = {
  ...head('minotaur'),
  ...{ rows: 3, cols: 4, start: at(2, 0), goals: [at(1, 3)] },
  minotaur: at(0, 1),
  passages: ['abb9', '4efd', '2775'],
};
const TWINS = {
  ...head('twins'),
  ...{ rows: 2, cols: 3, start: at(0, 0), goals: [at(0, 1), at(1, 1)] },
  twin: at(1, 2),
  passages: ['ab9', '675'],
};

const parse = (document, options?) => parseMaze(JSON.stringify(document), options);

describe('JSON version 2', () => {
  test.each([
    [ICE, { mode: 'ice' }],
    [KEYS, { mode: 'keys', keys: [4], doors: [{ cell: 1, key: 0 }] }],
    [MINOTAUR, { mode: 'minotaur', minotaur: 1 }],
    [TWINS, { mode: 'twins', twin: 5 }],
  ])('reads $mode, and writes it back in the same order', (document, pieces) => {
    const puzzle = read(JSON.stringify(document));
    expect(puzzle.pieces).toEqual(pieces);
    expect(writePuzzleJson(puzzle)).toBe(`${JSON.stringify(document, null, 2)}\n`);
  });

  test('writes a wait as a dot', () => {
    const json = writePuzzleJson(read(JSON.stringify(MINOTAUR)), ['wait', 'right', 'up']);
    expect(JSON.parse(json).moves).toBe('.ru');
  });

  test.each([
    [{ ...KEYS, doors: [{ ...at(0, 1), key: 1 }] }, flaws.index('doors[0].key', 'keys')],
    [{ ...KEYS, doors: [at(0, 1)] }, flaws.index('doors[0].key', 'keys')],
    [{ ...KEYS, doors: undefined }, flaws.list('doors', 6)],
    [{ ...KEYS, doors: [null] }, flaws.offGrid('doors[0]', 1, 2)],
    [{ ...KEYS, keys: [at(2, 1)] }, flaws.offGrid('keys[0]', 1, 2)],
    [{ ...KEYS, passages: ['a39', '4#4'] }, flaws.solid('keys[0]')],
    [{ ...KEYS, keys: [at(0, 0), at(1, 0), at(1, 1), at(1, 2)] }, flaws.list('keys', 3)],
    [{ ...KEYS, keys: [at(0, 1)] }, flaws.overlap('keys[0]', 'doors[0]')],
    [{ ...MINOTAUR, minotaur: at(2, 0) }, flaws.overlap('start', 'minotaur')],
    [{ ...MINOTAUR, minotaur: undefined }, flaws.offGrid('minotaur', 2, 3)],
    [{ ...TWINS, twin: at(0, 0) }, flaws.overlap('start', 'twin')],
    [{ ...TWINS, twin: undefined }, flaws.offGrid('twin', 1, 2)],
    [{ ...TWINS, goals: [at(0, 1)] }, flaws.goalCount(2)],
    [{ ...TWINS, goals: [at(0, 1), at(0, 1)] }, flaws.goalCount(2)],
    [{ ...TWINS, goals: [...TWINS.goals, at(0, 2)] }, flaws.goalCount(2)],
  ])('names a bad piece: %#', (document, cause) => {
    expect(parse(document)).toMatchObject({
      reason: 'bad-piece',
      message: expect.stringContaining(cause),
    });
  });

  test('lets the Minotaur start on a goal, but not where the caller starts', () => {
    expect(parse({ ...MINOTAUR, minotaur: at(1, 3) }).ok).toBe(true);
    expect(parse(MINOTAUR, { from: at(0, 1) })).toMatchObject({ reason: 'bad-position' });
  });

  test('does not say of twins that either goal will do', () => {
    expect(parse(TWINS).assumptions).toEqual([]);
    expect(parse({ ...TWINS, mode: 'ice' }).assumptions).toEqual([ENGLISH.files.ends.anyGoal(2)]);
  });

  test('refuses a mode that it does not know', () => {
    expect(parse({ ...ICE, mode: 'lava' })).toMatchObject({ reason: 'unsupported-format' });
  });

  test('says when version 1 names a mode', () => {
    expect(parse({ ...KEYS, version: 1 })).toMatchObject({
      pieces: { mode: 'classic' },
      assumptions: [modeInVersion1],
    });
  });

  test.each([ICE, { ...KEYS, keys: [], doors: [] }, MINOTAUR, TWINS])(
    'limits $mode',
    (document) => {
      const sized = (cols) => ({
        ...document,
        rows: 3,
        cols,
        passages: Array(3).fill('0'.repeat(cols)),
      });
      const most = modeOf(document).maxSide;
      expect(parse(sized(most)).ok).toBe(true);
      expect(parse(sized(most + 1))).toMatchObject({ reason: 'too-large' });
    },
  );
});

describe('the mode option', () => {
  const grid = lines('S..', '.#.', '..G');

  test('reads a plain grid as ice', () => {
    expect(read(grid).pieces).toEqual({ mode: 'classic' });
    expect(read(grid, { mode: 'ice' })).toEqual({ ...read(grid), pieces: { mode: 'ice' } });
  });

  test('may repeat what the file says', () => {
    expect(parse(KEYS, { mode: 'keys' })).toEqual(parse(KEYS));
  });

  test.each([
    [grid, 'keys', 'wrong-mode'],
    [JSON.stringify(KEYS), 'ice', 'wrong-mode'],
    [JSON.stringify(ICE), 'classic', 'wrong-mode'],
    [lines(`S${'.'.repeat(modeOf(ICE).maxSide)}G`), 'ice', 'too-large'],
  ] as const)('refuses %j as %s', (file, mode, reason) => {
    expect(parseMaze(file, { mode })).toMatchObject({ reason });
  });
});

test.each([
  ['ice', 2, 'a'],
  ['minotaur', 1, 'c'],
  ['minotaur', 3, 'a'],
])('a picture of %s at level %i is refused, or solved with a warning', (mode, level, seed) => {
  const result = parseMaze(render(generate({ mode, level, seed })).data);
  expect(!result.ok || result.assumptions.includes(ENGLISH.files.marks.takenAsPlain)).toBe(true);
});

test('a picture of a plain maze gets no such warning', () => {
  const { assumptions } = read(render(generate({ level: 2, seed: 'a' })).data);
  expect(assumptions).not.toContain(ENGLISH.files.marks.takenAsPlain);
});
