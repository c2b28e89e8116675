import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { BoardScene } from '../../src/game/seeing/scenes.js';
import { generateMaze } from '../../src/maze/generate.js';
import {
  type Cell,
  DIRECTIONS,
  isOpen,
  type Maze,
  positionOf,
  SOLID,
} from '../../src/maze/maze.js';
import { boardDrawing, drawBoard } from '../../src/render/board/board-picture.js';
import { INK } from '../../src/render/core/art/palette.js';
import { EMBLEM } from '../../src/render/core/tiles/tile.js';
import { centreOf } from '../../src/render/core/tiles/tile-map.js';
import { colourAt, decodePng, differingPixels } from '../support/pictures.js';
import { paintAfresh } from './afresh.js';
import { board, card, HALL, level, routeOf, sized, tileGrid } from './scenes.js';

const SEEDED = { seed: 20, numRuns: 25 };

function fogCard(maze: Maze): BoardScene {
  return { ...card(maze), seen: new Uint8Array(maze.passages.length), player: null };
}

/** Reads colours at offsets, in cells, from the middle of a cell. */
function probe(scene: BoardScene): (cell: Cell, across?: number, down?: number) => string {
  const pixels = decodePng(drawBoard(scene).data);
  const tiled = { ...scene.maze, ...boardDrawing(scene).tileMaps[0] };
  return (cell, across = 0, down = 0) => {
    const { x, y } = centreOf(tiled, cell);
    return colourAt(pixels, { x: x + across * tiled.size, y: y + down * tiled.size });
  };
}

describe('the fast path', () => {
  test.each<[string, BoardScene]>([
    ['a card', card(level(3))],
    ['a board at its start', board(level(1), 0)],
    ['a board with a trail, crumbs and a hint', board(level(3), 0.6, { hint: 7 })],
    ['a finished board', board(level(2), 1)],
    ['a board in fog with a hint that leads into it', board(level(4), 0.4, { fog: true, hint: 9 })],
    ['a fog card', fogCard(level(3))],
    ['a tile grid', board(HALL, 0.5)],
    ['the smallest maze', board(sized(2, 2), 0)],
    ['a board with a close-up', board(sized(8, 40), 0.5)],
    ['a board with beacons', board(sized(10, 100), 0.5, { hint: 5 })],
    ['a card of tiny cells', card(sized(4, 700))],
  ])('gives the pixels of %s painted afresh', (_, scene) => {
    const fast = decodePng(drawBoard(scene).data);
    expect(differingPixels(fast, paintAfresh(boardDrawing(scene)))).toBe(0);
  });

  test('gives the same bytes whatever was drawn before', () => {
    const scene = board(level(3), 0.5);
    const first = drawBoard(scene).data;
    for (const other of [level(3, 'other'), level(5), HALL]) drawBoard(board(other, 1));
    expect(drawBoard(scene).data.equals(first)).toBe(true);
  });

  test('keeps a level 3 board at 624 by 672 pixels and under 15 kB', () => {
    const share = fc.constantFrom(0, 0.3, 0.6, 0.9, 1);
    fc.assert(
      fc.property(fc.string(), share, fc.boolean(), (seed, progress, fog) => {
        const { data } = drawBoard(board(level(3, seed), progress, { fog, hint: 12 }));
        expect(data.length).toBeLessThan(15_000);
        expect(decodePng(data)).toMatchObject({ width: 624, height: 672 });
      }),
      SEEDED,
    );
  });
});

describe('a picture', () => {
  test('has a wall on just those sides that have no passage, but for the two doors', () => {
    const edges = { left: [-0.49, 0], right: [0.49, 0], up: [0, -0.49], down: [0, 0.49] };
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1, max: 5 }), (seed, number) => {
        const maze = level(number, seed);
        const colour = probe(card(maze));
        const doors = [`${maze.start} left`, `${maze.goals[0]} right`];
        const wrong = [...maze.passages.keys()].flatMap((cell) =>
          DIRECTIONS.filter(
            (way) => isOpen(maze, cell, way) === (colour(cell, ...edges[way]) === INK.wall),
          ).map((way) => `${cell} ${way}`),
        );
        expect(wrong.sort()).toEqual(doors.sort());
      }),
      { ...SEEDED, numRuns: 8 },
    );
  });

  test('fills solid cells, and marks the start and every goal', () => {
    const colour = probe(card(HALL));
    expect(colour(0)).toBe(INK.wall);
    expect(colour(HALL.start, -0.22)).toBe(INK.blue);
    expect(HALL.goals.map((goal) => colour(goal, -0.28))).toEqual([INK.green, INK.green]);
  });

  test('shows the player, the trail and the cells walked earlier', () => {
    const scene = board(level(3), 0.5);
    const { position, trail, walked } = scene.player;
    const earlier = walked.findIndex((flag, cell) => flag === 1 && !trail.includes(cell));
    const colour = probe(scene);
    expect(colour(position, 0, 0.24)).toBe(INK.gold);
    expect(colour(trail[3], 0.1, 0.04)).toBe(INK.coral);
    expect(colour(earlier)).toBe(INK.orange);
  });

  test('turns the trail green at the exit', () => {
    const scene = board(level(3), 1);
    expect(probe(scene)(scene.player.trail[3], 0.1, 0.04)).toBe(INK.green);
  });

  test('of a maze that a phone shrinks has a spotlight on the player, and only there', () => {
    const scene = board(level(4), 0.5);
    const colour = probe(scene);
    const lit = [...scene.maze.passages.keys()].filter(
      (cell) => colour(cell, 0.3, 0.33) === INK.sky,
    );
    const { row, col } = positionOf(scene.maze, scene.player.position);
    const reach = lit
      .map((cell) => positionOf(scene.maze, cell))
      .map((at) => Math.max(Math.abs(at.row - row), Math.abs(at.col - col)));
    expect(new Set(reach.filter(Boolean))).toEqual(new Set([1]));
  });

  test.each([21, 30, 50, 100])(
    'of side %i shows the way ahead in cells of 20 pixels on a phone',
    (side) => {
      const { width, tileMaps } = boardDrawing(board(sized(side, side), 0.5));
      expect((tileMaps[1].size * 320) / width).toBeGreaterThanOrEqual(20);
    },
  );

  test.each([21, 30, 50, 100])('of side %i is short enough to stay wide on a phone', (side) => {
    const { width, height } = boardDrawing(board(sized(side, side), 0.5));
    // At 390 x 720 a picture may be 360 pixels high, so this leaves it 300 or more across.
    expect(height / width).toBeLessThanOrEqual(1.2);
  });

  test('of a shape has its outline, with nothing drawn round it', () => {
    const maze = generateMaze({ seed: 'pictures', shape: 'heart' });
    const colour = probe(card(maze));
    expect([colour(0), colour(maze.start, -0.49)]).toEqual([
      INK.night,
      expect.not.stringMatching(INK.wall),
    ]);
    expect(
      colour(
        maze.passages.findIndex((bits) => bits !== SOLID),
        0,
        -0.49,
      ),
    ).toBe(INK.wall);
  });

  test('of a large maze has the player in a close-up, even in a corner', () => {
    for (const share of [0, 0.5, 0.99]) {
      const scene = board(sized(100, 100), share);
      const [whole, closeUp] = boardDrawing(scene).tileMaps;
      const { row, col } = positionOf(scene.maze, scene.player.position);
      expect(EMBLEM.of(whole.tiles[(row + 1) * 102 + col + 1])).toBe('bot');
      expect([...closeUp.tiles].map(EMBLEM.of)).toContain('bot');
    }
  });
});

describe('fog', () => {
  /** The same scene as far as it has been seen, and another maze beyond. */
  function withOtherUnseen(scene: BoardScene, other: Maze): BoardScene {
    const { maze, seen } = scene;
    const passages = maze.passages.map((bits, cell) =>
      seen?.[cell] ? bits : other.passages[cell],
    );
    const goals = other.goals.filter((goal) => !seen?.[goal]);
    return { ...scene, maze: { ...maze, passages, goals } };
  }

  test('leaves picture and alt text unchanged by anything unseen', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(0, 0.3, 0.8), (seed, share) => {
        const scene = board(level(3, seed), share, { fog: true });
        const [first, second] = [scene, withOtherUnseen(scene, level(3))].map((each) =>
          drawBoard(each),
        );
        expect(second.data.equals(first.data)).toBe(true);
        expect(second.alt).toBe(first.alt);
      }),
      SEEDED,
    );
  });

  test('gives no beacon to an unseen exit', () => {
    const scene = board(sized(6, 80), 0.2, { fog: true });
    const moved = { ...scene, maze: { ...scene.maze, goals: [70] } };
    expect(drawBoard(moved).data.equals(drawBoard(scene).data)).toBe(true);
  });

  test('makes every card of one size the same', () => {
    const [first, second] = [level(3), level(3, 'other')].map((maze) => drawBoard(fogCard(maze)));
    expect(second.data.equals(first.data)).toBe(true);
    expect(first.alt).toBe(
      'A picture of a maze of 12 rows and 12 columns, in fog. No exit is in sight.',
    );
  });
});

describe('alt text', () => {
  const maze = tileGrid('S  #', '## #', '#  G');

  test.each<[BoardScene, string]>([
    [
      card(maze),
      'A picture of a maze of 3 rows and 4 columns. The start is at row 1, column 1. ' +
        'The exit is at row 3, column 4.',
    ],
    [
      board(maze, 0.2, { hint: 3 }),
      'You are at row 1, column 2 of a maze of 3 rows and 4 columns. You can go left and right. ' +
        'The exit is at row 3, column 4. The hint goes right 1 and down 2.',
    ],
    [board(maze, 1), 'You got out at row 3, column 4 of a maze of 3 rows and 4 columns.'],
  ])('says where things are, counting from 1 (%#)', (scene, alt) => {
    expect(drawBoard(scene).alt).toBe(alt);
  });

  test('stays within the limit with many exits and a long hint', () => {
    const large = sized(60, 60);
    const scene = board(large, 0, { hint: routeOf(large).length });
    const goals = Array.from({ length: 500 }, (_, index) => 3000 + index);
    const { alt } = drawBoard({ ...scene, maze: { ...large, goals } });
    expect(alt).toMatch(/500 exits.*more turns\.$/);
    expect(alt.length).toBeLessThanOrEqual(1024);
  });
});
