import { expect, test } from 'vitest';
import { kindsWhere } from '../src/game/kinds/traits.js';
import { MODES } from '../src/maze/puzzle.js';
import { SOURCES } from './support/sources.js';

/** Besides a mode's own files: the public types, tables, migrations, daily's week and words. */
const MAY_NAME_MODES =
  /^src\/(index|maze\/puzzle|render\/modes\/looks|store\/migrations\/.*|game\/kinds\/daily)\.ts$|^src\/text\//;

/** The palette has a colour called ice, which any picture may use. */
const ICE_AS_COLOUR = /(ink|edge|visited|silver): 'ice'|\['ice', ('\w+', )?\d\]|\(context, 'ice'/g;

/** How the name of a kind's own file or folder begins. */
const OWN_NAMES = {
  race: 'race',
  daily: 'dail',
  challenge: '(challenge|duel)',
  coop: 'coop',
  journey: 'puzzler',
  rated: 'puzzler',
};

const KIND = `'(${kindsWhere(() => true).join('|')})'`;
const COMPARISONS = [
  String.raw`\bkind\s*[!=]==\s*${KIND}`,
  String.raw`${KIND}\s*[!=]==\s*[\w.?]*\bkind\b`,
  String.raw`${KIND}\]\s*\.includes\([\w.?]*\bkind\)`,
].map((pattern) => new RegExp(pattern, 'g'));

function modesNamed(path, source) {
  if (MAY_NAME_MODES.test(path)) return [];
  const code = path.startsWith('src/render/') ? source.replace(ICE_AS_COLOUR, '') : source;
  const isNamed = (mode) => new RegExp(`'${mode}'|modes[./]${mode}\\b`).test(code);
  return MODES.filter((mode) => isNamed(mode) && !path.endsWith(`/modes/${mode}.ts`));
}

function kindsCompared(path, source) {
  const isOwn = (kind) => new RegExp(`/(kinds|features)/${OWN_NAMES[kind] ?? kind}`).test(path);
  const kinds = COMPARISONS.flatMap((pattern) => [...source.matchAll(pattern)].map((it) => it[1]));
  return kinds.filter((kind) => !isOwn(kind));
}

/** These play, move, export or delete runs whether or not they count. Any other query must read `RESULTS`. */
const MAY_READ_ALL_RUNS =
  /^src\/store\/.*\/(format-\d|results|locked-game|pulses|runs|(open-)?games|puzzlers|personal|servers|striking|moderation)\.ts$/;
const BARE_RUNS = /(from|join)\s+"runs"|(selectFrom|Join)\(\s*'runs\b/g;

function bareRuns(path, source) {
  return MAY_READ_ALL_RUNS.test(path) ? [] : (source.match(BARE_RUNS) ?? []);
}

const foundBy = (check) =>
  SOURCES.flatMap(([path, source]) => check(path, source).map((name) => `${path}: ${name}`));

test('a mode is named only in its own files and the tables', () => {
  expect(foundBy(modesNamed)).toEqual([]);
});

test('a kind of game is compared by name only in its own files', () => {
  expect(foundBy(kindsCompared)).toEqual([]);
});

test('no board reads runs that moderators have struck', () => {
  expect(foundBy(bareRuns)).toEqual([]);
  expect(bareRuns('src/store/queries/a.ts', `join "runs"; db.selectFrom('runs')`)).toHaveLength(2);
});

test.each([
  ['src/play/a.ts', "if (mode === 'keys') {}", ['keys']],
  ['src/play/a.ts', 'text.modes.minotaur.name', ['minotaur']],
  ['src/render/board/a.ts', "const pen = mode === 'ice' && { ink: 'ice' };", ['ice']],
  ['src/maze/modes/ice.ts', "import './modes/keys.js'; const mode = 'ice';", ['keys']],
])('the check of modes catches %s with %s', (path, source, found) => {
  expect(modesNamed(path, source)).toEqual(found);
});

test.each([
  ['src/play/a.ts', "game.kind === 'race'", ['race']],
  ['src/play/a.ts', "'solo' !== game?.kind", ['solo']],
  ['src/play/a.ts', "['open', 'coop'].includes(game.kind)", ['coop']],
  ['src/play/kinds/races.ts', "kind === 'race' || kind !== 'daily'", ['daily']],
])('the check of kinds catches %s with %s', (path, source, found) => {
  expect(kindsCompared(path, source)).toEqual(found);
});
