import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { hintFor } from '../../src/game/runs/hints.js';
import { readLog } from '../../src/game/runs/log.js';
import { heatScene, logsToReplay, replayScene } from '../../src/game/seeing/review.js';
import { boardScene } from '../../src/game/seeing/sight.js';
import { DIRECTIONS, isOpen, LEFT, positionOf, RIGHT, walledGrid } from '../../src/maze/maze.js';
import { findPlan } from '../../src/maze/plan.js';
import { MODES, modeOf, rulesOf } from '../../src/maze/puzzle.js';
import { boardDrawing, drawBoard } from '../../src/render/board/board-picture.js';
import { tileBoard } from '../../src/render/board/board-tiles.js';
import { drawHeatMap } from '../../src/render/board/review.js';
import { colourOf, INK } from '../../src/render/core/art/palette.js';
import { BAND, EMBLEM, LINE } from '../../src/render/core/tiles/tile.js';
import { centreOf, pointAlong, read } from '../../src/render/core/tiles/tile-map.js';
import { lookOf } from '../../src/render/modes/looks.js';
import { drawPuzzleSvg } from '../../src/render/print/svg.js';
import { animateReplay } from '../../src/render/race/replay.js';
import { drawPlan } from '../../src/render/solving/plan.js';
import { animatePlan } from '../../src/render/solving/plan-animation.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { openGame, runAfter } from '../support/games.js';
import {
  area,
  colourAt,
  decodeGif,
  decodePng,
  differingPixels,
  lastFrame,
} from '../support/pictures.js';
import { paintAfresh } from './afresh.js';

const WITH_RULES = MODES.filter((mode) => !modeOf({ mode }).isPlain);
const place = (row, col) => ({ row, col });

/** An open room of three rows and four columns, from its bottom left to its top right. */
function room(mode, pieces = {}) {
  const passages = ['abb9', 'effd', '6775'];
  const ends = { start: place(2, 0), goals: [place(0, 3)] };
  const file = { format: 'mazebot', version: 2, mode, rows: 3, cols: 4, passages, ...ends };
  return parseMaze(JSON.stringify({ ...file, ...pieces }));
}

const planOf = (puzzle) => findPlan(rulesOf(puzzle));
/** The puzzle need have no way out. */
const gameOf = ({ maze, pieces }) => ({ ...openGame(maze), pieces });

function sceneAfter(puzzle, moves, isHinted = false) {
  const game = gameOf(puzzle);
  const run = runAfter(game, ...moves);
  const progress = readLog(game, run.log);
  return boardScene(game, run, progress, isHinted ? hintFor(progress, false).steps : []);
}

/** The picture of a board, and how to read it at offsets, in cells, from the middle of a cell. */
function look(puzzle, ...moves) {
  const scene = sceneAfter(puzzle, moves);
  const { data, alt } = drawBoard(scene);
  const pixels = decodePng(data);
  const tiled = { ...scene.maze, ...boardDrawing(scene).tileMaps[0] };
  function colour(cell, across = 0, down = 0) {
    const { x, y } = centreOf(tiled, cell);
    return colourAt(pixels, { x: x + across * tiled.size, y: y + down * tiled.size });
  }
  const offsets = Array.from({ length: 15 }, (_, index) => (index - 7) / 20);
  const inks = (cell) =>
    offsets.flatMap((down) => offsets.map((across) => colour(cell, across, down)));
  return { alt, pixels, colour, inks };
}

describe.each(WITH_RULES)('in %s', (mode) => {
  const puzzle = modeOf({ mode }).make({ level: 2, seed: 'pictures' });
  const plan = planOf(puzzle);
  const moves = plan.steps.map(({ move }) => move);

  test('a hinted board gives the pixels that it would painted afresh', () => {
    const scene = sceneAfter(puzzle, moves.slice(0, 5), true);
    const pixels = decodePng(drawBoard(scene).data);
    expect(differingPixels(pixels, paintAfresh(boardDrawing(scene)))).toBe(0);
  });

  test('every wall is drawn and no other, and the border has no gap', () => {
    const { maze } = puzzle;
    const { colour } = look(puzzle);
    const edges = { left: [-0.49, 0.3], right: [0.49, 0.3], up: [0.3, -0.49], down: [0.3, 0.49] };
    const isWall = (cell, way) =>
      colour(cell, ...edges[way]) === colourOf(lookOf({ mode }).theme.wall);
    const wrong = [...maze.passages.keys()].filter((cell) =>
      DIRECTIONS.some((way) => isOpen(maze, cell, way) === isWall(cell, way)),
    );
    expect(wrong).toEqual([]);
  });

  test('every ink of the theme is in its palette', () => {
    const { palette, floor, floorShade, wall, wallFace, pens, pieces } = lookOf({ mode }).theme;
    const inks = [...Object.values(pens), ...pieces].flatMap(({ ink }) => ink ?? []);
    for (const ink of [floor, floorShade, wall, wallFace, ...inks]) {
      const rgb = [...Buffer.from(colourOf(ink).slice(1), 'hex')];
      const at = 3 * palette.nearest(...rgb);
      expect([...palette.bytes.subarray(at, at + 3)]).toEqual(rgb);
    }
  });

  test('the animation of a plan ends on its picture', () => {
    const { data } = animatePlan(puzzle, plan);
    expect(decodeGif(data).delays.length).toBeGreaterThan(moves.length);
    const picture = decodePng(drawPlan(puzzle, plan).data);
    // The animation may need more room under the board than the picture does.
    const top = { ...picture, data: lastFrame(data).data.subarray(0, picture.data.length) };
    expect(differingPixels(top, picture)).toBe(0);
  });

  test('the alt text of the longest plans fits, and counts their moves', () => {
    const long = modeOf({ mode }).make({ level: 5, seed: 'pictures' });
    const { alt } = drawPlan(long, planOf(long));
    expect(alt).toContain(ENGLISH.pictures.plan.moves(planOf(long).steps.length));
    expect(alt.length).toBeLessThanOrEqual(1024);
  });

  test('a replay with an undo and a restart ends on a podium', () => {
    const game = gameOf(puzzle);
    const run = runAfter(game, moves[0], 'undo', moves[0], moves[1], { type: 'restart' }, ...moves);
    const podium = lastFrame(animateReplay(replayScene(logsToReplay(game, [run]))).data);
    expect(area(podium, INK.gold)).toBeGreaterThan(20_000);
  });
});

describe('a move that jumps', () => {
  // From the bottom left, one cell right, then a jump to the top row, and right again.
  const puzzle = room('ice');
  const jump = { move: 'right', state: 2, cells: [8, 9, 1, 2], others: [], outcome: 'moved' };
  const scene = sceneAfter(puzzle, []);
  const tiled = (player) =>
    tileBoard({ ...scene, player: { ...scene.player, ...player } }, { x: 0, y: 0 }, 10);

  test('breaks a trail and its band', () => {
    const board = tiled({ trail: jump.cells, lastStep: jump });
    for (const field of [LINE, BAND]) {
      expect(jump.cells.map((cell) => read(board, cell, field))).toEqual([
        RIGHT,
        LEFT,
        RIGHT,
        LEFT,
      ]);
    }
  });

  test('has no arrow of a hint on the cell that it jumps from', () => {
    const board = tiled({ hint: [jump] });
    expect([9, 1, 2].map((cell) => read(board, cell, EMBLEM))).toEqual(['none', 'right', 'target']);
  });

  test('is not glided through', () => {
    const board = tiled({});
    expect(pointAlong(board, jump.cells, 0.5)).toEqual(centreOf(board, 9));
  });

  test('lifts the pen in print', () => {
    expect(drawPuzzleSvg(puzzle, { steps: [jump] })).toContain('"M0.5 2.5h1M1.5 0.5h1"');
  });
});

test('on ice the last slide stands out from the earlier ones', () => {
  const { alt, colour } = look(room('ice'), 'right', 'left', 'up');
  expect([colour(4, 0.2), colour(10, 0, 0.22) === INK.coral]).toEqual([INK.coral, false]);
  expect(alt).toContain(ENGLISH.modes.ice.slid('up', 2));
});

test('a key moves from the board to the ring, and its door opens', () => {
  const puzzle = room('keys', { keys: [place(2, 1)], doors: [{ ...place(0, 2), key: 0 }] });
  const [before, after] = [look(puzzle), look(puzzle, 'right', 'up')];
  expect([before.inks(9), before.inks(2)]).toEqual([
    expect.arrayContaining([INK.gold]),
    expect.arrayContaining([INK.gold, INK.umber]),
  ]);
  expect([...after.inks(9), ...after.inks(2)]).not.toContain(INK.gold);
  const inRing = ({ pixels }) => area(pixels, INK.gold) - area(pixels, INK.gold, 0.8);
  expect([inRing(before) > 0, inRing(after) > 0]).toEqual([false, true]);
  const { key, door } = ENGLISH.modes.keys.pieces;
  expect(before.alt).toContain(`${key.at(0, place(2, 1))} ${door.at(0, place(0, 2))}`);
  expect(after.alt.endsWith(key.gone(0))).toBe(true);
});

describe('the Minotaur', () => {
  const puzzle = room('minotaur', { minotaur: place(0, 2) });

  test('leaves prints on the two cells that he came by', () => {
    const { alt, inks } = look(puzzle, 'wait');
    expect([2, 1, 0].map((cell) => inks(cell).includes(INK.orange))).toEqual([false, false, true]);
    for (const cell of [2, 1]) expect(inks(cell)).toContain(INK.crimson);
    expect(alt).toContain(
      ENGLISH.modes.minotaur.pieces.minotaur.at(0, place(0, 0), ['left', 'left']),
    );
  });

  test('is shown with the player once he has caught them', () => {
    const { alt, inks } = look(puzzle, 'wait', 'wait');
    expect(inks(8)).toEqual(expect.arrayContaining([INK.umber, INK.gold]));
    expect(alt).toContain(ENGLISH.modes.minotaur.caught);
  });

  test('has a maze for each leader in a replay', () => {
    const game = gameOf(modeOf({ mode: 'minotaur' }).make({ level: 2, seed: 'pictures' }));
    const flagsWith = (racers) => {
      const runs = Array.from({ length: racers }, () => runAfter(game, planOf(game).steps[0].move));
      const [opening] = decodeGif(
        animateReplay(replayScene(logsToReplay(game, runs))).data,
      ).frames();
      return area(opening, INK.green);
    };
    expect(flagsWith(4) / flagsWith(2)).toBe(2);
  });

  test('has a heat map that is hot where a wrong move was made', () => {
    const game = gameOf(modeOf({ mode: 'minotaur' }).make({ level: 2, seed: 'pictures' }));
    const [right] = planOf(game).steps;
    const wrong = sceneAfter(game, []).player.moves.find((move) => move !== right.move);
    const runs = Array(3).fill(runAfter(game, wrong, 'undo', right.move));
    expect(drawHeatMap(heatScene(logsToReplay(game, runs))).alt).toContain(
      ENGLISH.pictures.heat.worst(positionOf(game.maze, game.maze.start), 3),
    );
  });
});

test('a puzzle with no way out shows what can be reached', () => {
  const puzzle = { maze: { ...walledGrid(3, 3), start: 0, goals: [8] }, pieces: { mode: 'ice' } };
  const { alt, data } = drawPlan(puzzle, planOf(puzzle));
  expect(alt).toContain(ENGLISH.pictures.search.noRoute(place(0, 0), puzzle.maze, 1));
  expect(area(decodePng(data), INK.straw)).toBeGreaterThan(1000);
});

test('on the largest board a key and its door are ringed, until the key is taken', () => {
  const passages = [`2${'3'.repeat(98)}1`];
  const pieces = { keys: [place(0, 20)], doors: [{ ...place(0, 60), key: 0 }] };
  const ends = { start: place(0, 0), goals: [place(0, 99)] };
  const puzzle = room('keys', { rows: 1, cols: 100, passages, ...ends, ...pieces });
  const ringsAfter = (...moves) =>
    boardDrawing(sceneAfter(puzzle, moves)).sprites.filter(({ sprite }) =>
      sprite.key.startsWith('beacon piece'),
    ).length;
  expect([ringsAfter(), ringsAfter('r'.repeat(20))]).toEqual([2, 0]);
});
