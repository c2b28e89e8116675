import { createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { generate, solve } from '../../src/index.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import { SOLID } from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';

type Paint = (context: SKRSContext2D) => void;

/** A square ring, and apart from it a bar. */
const RING_AND_BAR = 'M40 40h120v120H40zM80 80v40h40V80zM200 40h40v120h-40z';

function picture(paint: Paint, ink = '#000', page = '#fff', type = 'image/png'): Buffer {
  const context = createCanvas(400, 300).getContext('2d');
  context.fillStyle = page;
  context.fillRect(0, 0, 400, 300);
  context.fillStyle = ink;
  paint(context);
  return context.canvas.toBuffer(type);
}

const ringAndBar: Paint = (context) => context.fill(new Path2D(RING_AND_BAR));

function outlineOf(mask: Uint8Array | string): string[] {
  const { passages } = generate({ mask, cols: 10, seed: '' });
  return Array.from(passages, (bits) => (bits === SOLID ? '.' : '#'))
    .join('')
    .match(/.{10}/g);
}

test.each([
  ['dark on light', picture(ringAndBar)],
  ['light on dark', picture(ringAndBar, '#fff', '#000')],
  ['white on nothing', picture(ringAndBar, '#fff', '#0000')],
  ['red on a green as bright, compressed', picture(ringAndBar, '#f44', '#292', 'image/jpeg')],
  [
    'beside a stray dot',
    picture((context) => [ringAndBar(context), context.fillRect(390, 290, 3, 3)]),
  ],
  [
    'in SVG',
    `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><path d="${RING_AND_BAR}"/></svg>`,
  ],
])('a silhouette %s keeps its hole, and its pieces are bridged', (_, mask) => {
  expect(outlineOf(mask)).toEqual([
    '######..##',
    '######..##',
    '##..##..##',
    '##..##..##',
    '######..##',
    '##########',
  ]);
});

test.each(ALGORITHMS)(
  '%s reaches every cell of a slanting shape with an empty middle',
  (algorithm) => {
    const mask = picture((context) => context.fill(new Path2D('M0 0h60v60H0zM300 200h60v60h-60z')));
    const maze = generate({ mask, algorithm, seed: '' });
    expect(solve(maze).solved).toBe(true);
    const { visited } = bfs({ ...maze, start: maze.start.row * maze.cols, goals: [] });
    expect(visited).toHaveLength(maze.passages.filter((bits) => bits !== SOLID).length);
  },
);

const dots: Paint = (context) => {
  for (let dot = 0; dot < 300; dot++)
    context.fillRect((dot % 20) * 20 + 4, Math.floor(dot / 20) * 20 + 4, 12, 12);
};

test.each([
  ['is blank', { mask: picture(() => {}) }],
  ['too thin', { mask: picture((context) => context.strokeRect(20, 20, 300, 200)) }],
  ['in over 100 pieces', { mask: picture(dots), level: 5 }],
  ['must be a PNG', { mask: 'cat.png' }],
  ['cannot be read', { mask: picture(ringAndBar).subarray(0, 200) }],
  ['from 2 to 500', { mask: picture(ringAndBar), rows: 501 }],
  ['takes no mask', { mask: picture(ringAndBar), word: 'ADA' }],
  ['ice mode takes no mask', { mask: picture(ringAndBar), mode: 'ice' }],
])('a mask is refused with the reason: %s', (reason, options) => {
  expect(() => generate(options)).toThrow(reason);
});
