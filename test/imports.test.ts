import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { SOURCES } from './support/sources.js';

/** The other layers that each may import. */
const LAYERS = {
  maze: [],
  game: ['maze'],
  text: ['maze', 'game'],
  files: ['maze', 'text'],
  journey: ['maze', 'files'],
  render: ['maze', 'game', 'text'],
  worker: ['maze', 'game', 'text', 'files', 'render', 'ops'],
  store: ['maze', 'game', 'ops'],
  play: ['maze', 'game', 'journey', 'store', 'ops'],
  ops: [],
  discord: ['maze', 'game', 'text', 'files', 'journey', 'render', 'play', 'ops', 'worker'],
  commands: ['maze', 'game', 'text', 'play', 'discord'],
  live: ['maze', 'game', 'text', 'render', 'play', 'ops'],
  playground: [],
  library: ['maze', 'text', 'files', 'render'],
  'index.ts': ['maze', 'files', 'render', 'library'],
  cli: [
    'maze',
    'game',
    'text',
    'files',
    'render',
    'store',
    'play',
    'ops',
    'discord',
    'commands',
    'live',
    'playground',
    'library',
  ],
};

/** The rooms of `render`, each of which may import only those that it lists. */
const ART = ['core/art', 'core/tiles'];
const CORE = [...ART, 'core/fonts', 'core/encode', 'core/layout', 'picture.ts'];
const RENDER_ROOMS = {
  'core/art': [],
  'core/tiles': ['core/art'],
  'core/fonts': ['core/art'],
  'core/encode': [...ART, 'core/fonts'],
  'core/layout': [...ART, 'core/fonts', 'core/encode'],
  'picture.ts': [...ART, 'core/encode'],
  modes: ART,
  board: [...CORE, 'modes'],
  solving: [...CORE, 'modes', 'board'],
  race: [...CORE, 'modes'],
  stats: CORE,
  print: [...ART, 'core/fonts', 'modes', 'board'],
};

/** Packages that belong to some layers only. */
const PACKAGES = {
  'discord.js': ['discord', 'commands', 'cli'],
  kysely: ['store'],
  'better-sqlite3': ['store'],
  pg: ['store'],
  '@napi-rs/canvas': ['render', 'files'],
};

const layerOf = (path) => path.replace(/^src\//, '').split('/')[0];

const roomOf = (path) => path.match(/^src\/render\/((?:core\/)?[^/]+)/)?.[1];

const importsIn = (source) =>
  [...source.matchAll(/(?:from |import ?\(?)'([^']+)'/g)].map((match) => match[1]);

const resolve = (path, specifier) =>
  posix.join(posix.dirname(path), specifier).replace(/\.js$/, '.ts');

function violations(path, source) {
  const layer = layerOf(path);
  const isAllowed = (specifier) => {
    if (specifier.startsWith('.')) {
      const [room, other] = [path, resolve(path, specifier)].map(roomOf);
      if (room && other) return room === other || RENDER_ROOMS[room].includes(other);
      const target = layerOf(resolve(path, specifier));
      return target === layer || LAYERS[layer].includes(target);
    }
    if (layer === 'maze' || layer === 'game')
      return layer === 'game' && ['luxon', 'glicko2-lite'].includes(specifier);
    return PACKAGES[specifier]?.includes(layer) ?? true;
  };
  return importsIn(source)
    .filter((each) => !isAllowed(each))
    .map((each) => `${path} imports ${each}`);
}

/** An import of types alone counts too: a reader has to follow it all the same. */
function circlesIn(sources) {
  const unvisited = new Map(sources);
  function visit(path, trail) {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(' > ')];
    const source = unvisited.get(path) ?? '';
    unvisited.delete(path);
    return importsIn(source)
      .filter((specifier) => specifier.startsWith('.'))
      .flatMap((specifier) => visit(resolve(path, specifier), [...trail, path]));
  }
  return sources.flatMap(([path]) => visit(path, []));
}

test('imports go one way, from the outer layers to the inner', () => {
  expect(new Set(SOURCES.map(([path]) => layerOf(path)))).toEqual(new Set(Object.keys(LAYERS)));
  expect(SOURCES.flatMap(([path, source]) => violations(path, source))).toEqual([]);
});

test.each([
  ['src/maze/a.ts', "import { x } from '../game/game.js';"],
  ['src/game/a.ts', "import { readFile } from 'node:fs';"],
  ['src/discord/a/b.ts', "const x = await import('../../store/store.js');"],
  ['src/render/core/tiles/a.ts', "import { x } from '../../modes/ice.js';"],
  ['src/play/a.ts', "import type { Client } from 'discord.js';"],
])('the check catches %s with %s', (path, source) => {
  expect(violations(path, source)).toHaveLength(1);
});

test('no file imports itself, however far round', () => {
  expect(circlesIn(SOURCES)).toEqual([]);
});

test('the check catches a circle, and lets two ways lead to one file', () => {
  const sources = [
    ['a.ts', "import './in/b.js'; import './c.js';"],
    ['in/b.ts', "export * from '../c.js';"],
  ];
  expect(circlesIn([...sources, ['c.ts', '']])).toEqual([]);
  expect(circlesIn([...sources, ['c.ts', "import type { A } from './a.js';"]])).toEqual([
    'a.ts > in/b.ts > c.ts > a.ts',
  ]);
});

test('the maze and the rules read no clock and no global randomness', () => {
  const pure = SOURCES.filter(([path]) => ['maze', 'game'].includes(layerOf(path)));
  const impure = pure.filter(([, source]) =>
    /Date\.now|new Date\(\)|\.now\(\)|Math\.random/.test(source),
  );
  expect(impure.map(([path]) => path)).toEqual([]);
});
