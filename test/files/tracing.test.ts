import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { routeInOriginal } from '../../src/files/trace/trace.js';
import { generate, parse, render } from '../../src/index.js';
import { generateMaze } from '../../src/maze/generate.js';
import { drawBoard } from '../../src/render/board/board-picture.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { catalogueFor } from '../../src/text/languages.js';
import { board } from '../render/scenes.js';
import { mazebot, scratchFolder } from '../support/cli.js';
import { effort } from '../support/effort.js';
import { RULE_MODES } from '../support/modes.js';
import { neededSharedPath } from '../support/needs.js';
import { colourAt, decodePng } from '../support/pictures.js';
import { setTable } from '../support/table.js';
import {
  GRIDLESS_KINDS,
  gridlessMaze,
  judge,
  NOT_MAZE_KINDS,
  notAMaze,
} from './gridless/pictures.js';
import { range } from './gridless/plans.js';
import { lines, outline, read, stepsThrough } from './reading.js';
import { BLACK, drawPng, paint, WHITE } from './styles.js';

const SEEDS = range(effort({ quick: 1, thorough: 6 })).map(String);
const ROUND = gridlessMaze('round', 'small', 90_000);

test.each(GRIDLESS_KINDS)(
  'a maze %s is never answered wrongly, and seldom refused',
  async (kind) => {
    const verdicts = [];
    for (const seed of SEEDS) {
      const maze = gridlessMaze(kind, seed);
      verdicts.push(judge(maze, parseMaze(maze.file)));
      // Canvases are freed only between turns of the event loop.
      await setImmediate();
    }
    expect(verdicts).not.toContain('wrong');
    expect(verdicts.filter((it) => it === 'refused').length).toBeLessThanOrEqual(SEEDS.length / 3);
  },
);

test('the judge of these pictures finds fault with a short cut, and with another maze', () => {
  const result = parseMaze(ROUND.file);
  const { route } = result.trace;
  const straight = { ...result, trace: { ...result.trace, route: [route[0], route.at(-1)] } };
  const other = parseMaze(
    drawPng(generateMaze({ seed: 'other', level: 1 }), { wall: 1, corridor: 1 }),
  );
  expect([result, straight, other].map((it) => judge(ROUND, it))).toEqual([
    'right',
    'wrong',
    'wrong',
  ]);
});

test.each(NOT_MAZE_KINDS)('a picture of %s gets no route', (kind) => {
  for (const seed of SEEDS) {
    const result = parseMaze(notAMaze(kind, seed));
    expect([result.ok, result.trace]).toEqual([false, undefined]);
  }
});

test.each(['CAUSE', '2', '8', '9'])(
  'a maze with a wall across its route is refused for that (%s)',
  (seed) => {
    const { file } = gridlessMaze('with no way through', seed);
    expect(parseMaze(file)).toMatchObject({ message: ENGLISH.files.noTracedRoute });
  },
);

test.each(RULE_MODES)('a board of %s is refused, or said to be taken for a plain maze', (mode) => {
  for (const seed of SEEDS) {
    const result = parseMaze(render(generate({ mode, level: 3, seed })).data);
    if (result.ok) expect(result.assumptions).toContain(ENGLISH.files.marks.takenAsPlain);
    else expect(result.trace?.notes ?? ['plainRules']).toContain('plainRules');
  }
});

describe('a board with a chequered floor', () => {
  const levels = [1, 2, 3, 4, 5];

  test.each(levels)('of level %i reads in cells, from its S to its flag', (level) => {
    const maze = generateMaze({ level, seed: 'a' });
    const { data } = render(generate({ level, seed: 'a' }));
    expect(read(data).maze).toEqual(maze);
  });

  test.each(['grayscale(1)', 'invert(1)'])('reads in cells after %s too', async (filter) => {
    const image = await loadImage(render(generate({ level: 3, seed: 'a' })).data);
    const canvas = createCanvas(image.width, image.height);
    Object.assign(canvas.getContext('2d'), { filter }).drawImage(image, 0, 0);
    expect(read(canvas.encodeSync('png')).maze).toEqual(generateMaze({ level: 3, seed: 'a' }));
  });

  test.each([0, 0.5])('leads from the robot to the green flag, %d of the way there', (share) => {
    const maze = generateMaze({ level: 3, seed: 'a' });
    const found = read(drawBoard(board(maze, share)).data);
    expect(found.maze).toEqual(maze);
    expect(found.assumptions).toEqual([ENGLISH.files.endsBySign]);
  });
});

test.each([
  ['of light corridors', '109'],
  ['of light corridors', '203'],
  ['of light corridors', '386'],
  ['of blocks with no outer wall', '246'],
  ['of blocks with no outer wall', '411'],
  ['with a dot in one of two gaps', '102'],
])('the maze %s of seed %s is answered rightly', (kind, seed) => {
  const maze = gridlessMaze(kind, seed);
  expect(judge(maze, parseMaze(maze.file))).toBe('right');
});

test.each([1, 5])(
  'walls of one tile and of two are not evened out, at %i pixels a tile',
  (size) => {
    const rows = [
      '#S#######',
      '#       #',
      '####### #',
      '####### #',
      '#       #',
      '# ##### #',
      '# ##### #',
      '# ##G   #',
      '#########',
    ];
    const colours = { '#': BLACK, ' ': WHITE, S: [0, 255, 0, 255], G: [255, 0, 0, 255] };
    const file = paint(
      9 * size,
      9 * size,
      (x, y) => colours[rows[Math.floor(y / size)][Math.floor(x / size)]],
    );
    expect(outline(read(file).maze)).toBe(outline(read(lines(...rows)).maze));
  },
);

test('the library says that a round maze can only be traced', () => {
  expect(parse(ROUND.file)).toEqual({
    ok: false,
    reason: 'no-grid',
    message: ENGLISH.files.noGrid,
  });
});

test('the bot draws the route on the picture, and says why it cannot be played', async () => {
  const { discord } = await setTable();
  const hans = discord.addUser('Hans', { locale: 'de' });
  const { solutions, attachments } = catalogueFor('de');
  const post = hans.post('', [{ name: 'rund.png', data: ROUND.file }]);
  await hans.messageCommand('Solve this maze', post);
  const solved = await discord.until(() =>
    hans.messages().find(({ attachments: [file] }) => file?.name === 'solution.png'),
  );
  expect(
    [solutions.traced, ENGLISH.solutions.traced].some((it) => solved.content.includes(it)),
  ).toBe(true);
  const picture = decodePng(solved.attachments[0].data);
  const route = routeInOriginal(parseMaze(ROUND.file).trace);
  const { row, col } = route[route.length >> 1];
  const scale = picture.width / ROUND.width;
  expect(colourAt(picture, { x: col * scale, y: row * scale })).toBe('#c42847');

  await hans.messageCommand('Play this maze', post);
  const why = attachments.tracedOnly('`rund.png`');
  await discord.until(() => hans.messages().find(({ content }) => content === why));
});

test('mazebot solve gives the route in pixels, and writes only a PNG of it', () => {
  const cwd = scratchFolder();
  const solve = (flags: string) =>
    mazebot(['solve', '-', ...flags.split(' ')], { input: ROUND.file, cwd });
  const { status, stdout } = solve('--json -o route.png');
  const route = routeInOriginal(parseMaze(ROUND.file).trace);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { solved: true, format: 'trace', steps: null, route },
  ]);
  expect(decodePng(readFileSync(join(cwd, 'route.png'))).width % ROUND.width).toBe(0);
  expect(solve('-o route.svg')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('route.png'),
  });
});

/** How a picture is stored, for each EXIF orientation: mirrored across, mirrored down, then transposed. */
const STORED = ['', 'x', 'xy', 'y', 't', 'xt', 'xyt', 'yt'];

test.each(range(8))('a JPEG of EXIF orientation %i + 1 is read upright', async (index) => {
  const upright = drawPng(generateMaze({ seed: 'exif', rows: 5, cols: 9 }), {
    wall: 3,
    corridor: 13,
    margin: 8,
  });
  const image = await loadImage(upright);
  const { width, height } = image;
  const [isAcross, isDown, isTransposed] = [...'xyt'].map((it) => STORED[index].includes(it));
  const canvas = isTransposed ? createCanvas(height, width) : createCanvas(width, height);
  const pen = canvas.getContext('2d');
  if (isTransposed) pen.transform(0, 1, 1, 0, 0, 0);
  pen.transform(
    isAcross ? -1 : 1,
    0,
    0,
    isDown ? -1 : 1,
    isAcross ? width : 0,
    isDown ? height : 0,
  );
  pen.drawImage(image, 0, 0);
  const jpeg = canvas.encodeSync('jpeg', 90);
  const exif = `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001 000${index + 1}0000 00000000`;
  const file = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(exif.replaceAll(' ', ''), 'hex'),
    jpeg.subarray(2),
  ]);
  expect(read(file).maze).toEqual(read(upright).maze);
});

const folder = neededSharedPath('inputs', 'the pictures that have no grid');
const contentOf = (...path: string[]) => readFileSync(join(folder, ...path));

describe.skipIf(!folder)('of the shared pictures', () => {
  const routes = folder ? JSON.parse(String(contentOf('traced', 'routes.json'))) : {};
  test.each(Object.keys(routes).filter((name) => !name.startsWith('exif')))(
    '%s is traced along its route',
    (name) => {
      const { corridor, route } = routes[name];
      const traced = routeInOriginal(parseMaze(contentOf('traced', name)).trace);
      const away = ([x, y]) =>
        Math.min(...traced.map(({ row, col }) => Math.hypot(col - x, row - y)));
      expect(Math.max(...route.map(away))).toBeLessThan(corridor);
    },
  );

  const rows = folder ? String(contentOf('more', 'expected.tsv')).split('\n') : [];
  const pictures = rows.map((row) => row.split('\t')).filter(([name]) => /\.(png|jpg)$/.test(name));
  test.each(pictures)(
    '%s takes %s steps or is traced, unless its rule (%s) lets it be refused',
    (name, steps, rule) => {
      const result = parseMaze(contentOf('more', name));
      if (result.ok) expect(stepsThrough(result.maze)).toBe(Number(steps));
      else
        expect(rule === 'read' ? ['no-grid'] : ['no-grid', 'ambiguous-marks']).toContain(
          result.reason,
        );
    },
  );
});
