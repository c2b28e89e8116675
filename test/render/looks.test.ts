// What holds for every row of the table of looks, so that a new mode is tested as it is added.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { describe, expect, test, vi } from 'vitest';
import { readLog } from '../../src/game/runs/log.js';
import { heatScene, logsToReplay, replayScene, reviewer } from '../../src/game/seeing/review.js';
import { boardScene } from '../../src/game/seeing/sight.js';
import { findPlan } from '../../src/maze/plan.js';
import { MODES, modeOf, rulesOf } from '../../src/maze/puzzle.js';
import { drawBoard } from '../../src/render/board/board-picture.js';
import { tileBoard } from '../../src/render/board/board-tiles.js';
import { drawHeatMap, drawReview } from '../../src/render/board/review.js';
import { paintEmblem } from '../../src/render/core/art/emblems.js';
import { createContext } from '../../src/render/core/fonts/fonts.js';
import { PIECE } from '../../src/render/core/tiles/tile.js';
import { paintTile } from '../../src/render/core/tiles/tile-art.js';
import { read } from '../../src/render/core/tiles/tile-map.js';
import { lookOf, markPieces, tilePuzzle } from '../../src/render/modes/looks.js';
import { drawBook } from '../../src/render/print/book.js';
import { drawPuzzleSvg } from '../../src/render/print/svg.js';
import { animateReplay } from '../../src/render/race/replay.js';
import { drawRace } from '../../src/render/race/watch.js';
import { drawPlan } from '../../src/render/solving/plan.js';
import { animatePlan } from '../../src/render/solving/plan-animation.js';
import { PROJECT } from '../support/cli.js';
import { openGame, runAfter } from '../support/games.js';
import { decodeGif } from '../support/pictures.js';

const RENDER = join(PROJECT, 'src', 'render');

/** An ink is called ice and a method keys, so those two words count only where a mode would be. */
const PLAIN_NAMES = MODES.filter((mode) => mode !== 'ice' && mode !== 'keys');
const NAMES_A_MODE = new RegExp(
  `(mode\\W{1,7}|modes[./]|case ')(${MODES.join('|')})\\b|\\b(${PLAIN_NAMES.join('|')})`,
  'i',
);

function played(mode) {
  const puzzle = modeOf({ mode }).make({ level: 2, seed: 'looks' });
  const game = { ...openGame(puzzle.maze), pieces: puzzle.pieces };
  const plan = findPlan(rulesOf(puzzle));
  const run = runAfter(game, plan.steps[0].move);
  return { puzzle, game, plan, run, scene: boardScene(game, run, readLog(game, run.log), []) };
}

test('outside its own file and its row, nothing in render names a mode', () => {
  const own = [...MODES, 'looks'].map((name) => join('modes', `${name}.ts`));
  const guilty = readdirSync(RENDER, { recursive: true })
    .filter((name) => name.endsWith('.ts') && !own.includes(name))
    .filter((name) => NAMES_A_MODE.test(readFileSync(join(RENDER, name), 'utf8')));
  expect(guilty).toEqual([]);
});

test.each(["pieces.mode === 'ice'", "case 'keys':", 'text.modes.ice', 'minotaurAt(', 'CLASSIC'])(
  'the check catches %s',
  (source) => expect(source).toMatch(NAMES_A_MODE),
);

test('the art, bundled for a browser and run with nothing of Node, paints the same', async () => {
  const { outputFiles } = await build({
    stdin: {
      resolveDir: RENDER,
      contents: `export { tileBoard } from './board/board-tiles.js';
        export { paintTile } from './core/tiles/tile-art.js';
        export { paintEmblem } from './core/art/emblems.js';`,
    },
    bundle: true,
    platform: 'browser',
    globalName: 'art',
    write: false,
    logLevel: 'silent',
  });
  const bundled = runInNewContext(`${outputFiles[0].text}; art`);
  const size = 40;
  function paintWith(art, scene): Buffer {
    const { tiles, theme } = art.tileBoard(scene, { x: 0, y: 0 }, size);
    const context = createContext(size, size);
    const painters = [
      ...Array.from(new Set(tiles), (tile) => () => art.paintTile(context, tile, size, theme)),
      ...theme.pieces.map(
        ({ paint }) =>
          () =>
            art.paintEmblem(context, paint, { x: 20, y: 20 }, size),
      ),
    ];
    return Buffer.concat(
      painters.map((paint) => {
        paint();
        return Buffer.from(context.getImageData(0, 0, size, size).data);
      }),
    );
  }
  for (const { scene } of MODES.map(played)) {
    const here = paintWith({ tileBoard, paintTile, paintEmblem }, scene);
    expect(paintWith(bundled, scene).equals(here)).toBe(true);
  }
});

const firstFrame = ({ data }) => decodeGif(data).frames().next().value.data;

const WITH_PIECES = MODES.filter((mode) => Object.keys(lookOf({ mode }).pieces).length > 0);

describe.each(WITH_PIECES)('the pieces of %s', (mode) => {
  const { puzzle, game, plan, run, scene } = played(mode);
  const field = logsToReplay(game, [run]);
  const entry = { ...puzzle, stars: 1 };

  test('never hide the player on the way out', () => {
    const hiding = plan.steps.filter(({ state, cells }) => {
      const tiled = tilePuzzle(puzzle, { x: 0, y: 0 }, 20);
      markPieces(tiled, puzzle, state);
      const piece = tiled.theme.pieces[read(tiled, cells.at(-1), PIECE) - 1];
      return piece && !piece.isFlat;
    });
    expect(hiding).toEqual([]);
  });

  test.each([
    ['a board', () => drawBoard(scene).data],
    ['a solution', () => drawPlan(puzzle, plan).data],
    ['its animation', () => firstFrame(animatePlan(puzzle, plan))],
    ['a replay', () => firstFrame(animateReplay(replayScene(field)))],
    ['a running round', () => drawRace(replayScene(field)).data],
    ['a review', () => drawReview(reviewer(puzzle)(run)).data],
    ['a heat map', () => drawHeatMap(heatScene(field)).data],
    ['a worksheet', () => Buffer.from(drawPuzzleSvg(puzzle))],
    ['a book', () => drawBook([entry], { title: 'Book', seed: 'looks', paper: 'a4' })],
  ])('are in %s', (_, draw) => {
    const shown = draw();
    expect(draw().equals(shown)).toBe(true);
    vi.spyOn(modeOf({ mode }), 'locate').mockReturnValue([]);
    expect(draw().equals(shown)).toBe(false);
  });
});
