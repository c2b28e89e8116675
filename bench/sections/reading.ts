// Reading a maze in a screenshot, from the file's bytes to the maze.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { parseMaze } from '../../src/files/parse.js';
import { generateMaze } from '../../src/maze/generate.js';
import { isOpen, positionOf } from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { greatest, ms, span } from '../figures.js';
import { bytesInUse } from '../heap.js';
import { cpuMs, inTurns } from '../stopwatch.js';
import type { Row } from '../table.js';

const SCREEN = { width: 1920, height: 1080 };
const SCALES = [0.5, 1, 2];
const CELL_PIXELS = 22;
const TARGETS = { ms: 300, spread: 2 };
/** A collection comes every few reads, and would otherwise fall on the same format each round. */
const REPEATS = 3;
const FONT = 'Screenshot';

export function reading(): Row[] {
  const file = '@fontsource/inter/files/inter-latin-400-normal.woff2';
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), FONT);

  const formats = ['png', 'jpeg', 'webp'] as const;
  const times = inTurns(
    formats.map((format) => screenshot(1, format)).map((read) => () => cpuMs(read, REPEATS)),
  );
  const reads = SCALES.map((scale) => screenshot(scale, 'png'));
  const pixels = SCALES.map((scale) => SCREEN.width * SCREEN.height * scale ** 2);
  const nanoseconds = inTurns(reads.map((read) => () => cpuMs(read))).map(
    (time, index) => (time * 1e6) / pixels[index],
  );
  const bytes = reads.map((read, index) => bytesInUse(read) / pixels[index]);
  return [
    {
      work: 'Reading a 40 x 40 maze in a 1920 x 1080 screenshot: PNG, JPEG and WebP',
      measured: `${times.map(ms).join(', ')} of CPU`,
      target: { wording: `under ${ms(TARGETS.ms)}`, isMet: greatest(times) < TARGETS.ms },
    },
    growthRow(
      'The same from 960 x 540 to 3840 x 2160, with 20 to 80 cells a side: time',
      nanoseconds,
      'ns',
    ),
    growthRow('The same: heap and buffers', bytes, 'bytes'),
  ];
}

/** A smaller picture may cost more for each pixel, but a larger one may not. */
function growthRow(work: string, perPixel: readonly number[], unit: string): Row {
  const isMet = perPixel.every(
    (cost, index) => cost <= TARGETS.spread * Math.min(...perPixel.slice(0, index + 1)),
  );
  const target = { wording: `at most ${TARGETS.spread} times that of a smaller picture`, isMet };
  return { work, measured: `${span(perPixel)} ${unit} a pixel`, target };
}

/** A dark chat window full of text around a white page. What is returned reads it, and checks. */
function screenshot(scale: number, format: 'png' | 'jpeg' | 'webp'): () => void {
  const side = 40 * scale;
  const maze = generateMaze({ seed: 'screenshot', rows: side, cols: side });
  const canvas = createCanvas(SCREEN.width * scale, SCREEN.height * scale);
  const pen = canvas.getContext('2d');
  const fill = (fillStyle: string, x: number, y: number, width: number, height: number): void =>
    Object.assign(pen, { fillStyle }).fillRect(x * scale, y * scale, width * scale, height * scale);
  fill('#313338', 0, 0, SCREEN.width, SCREEN.height);
  fill('#1e1f22', 0, 0, 300, SCREEN.height);
  Object.assign(pen, { fillStyle: '#dbdee1', font: `16px ${FONT}` });
  for (let y = 20; y < canvas.height; y += 24) {
    pen.fillText(`# channel-${y}`, 16, y);
    pen.fillText('Can anybody solve this one? It took me all of lunch.', 1400 * scale, y);
  }
  fill('#ffffff', 380, 70, 940, 940);
  pen.setTransform(CELL_PIXELS, 0, 0, CELL_PIXELS, 410 * scale, 100 * scale);
  Object.assign(pen, { lineWidth: 0.1, lineCap: 'square' });
  for (const cell of maze.passages.keys()) {
    const { row, col } = positionOf(maze, cell);
    if (row === 0) pen.rect(col, 0, 1, 0);
    if (col === 0 && cell !== maze.start) pen.rect(0, row, 0, 1);
    if (!isOpen(maze, cell, 'down')) pen.rect(col, row + 1, 1, 0);
    if (!isOpen(maze, cell, 'right') && !maze.goals.includes(cell)) pen.rect(col + 1, row, 0, 1);
  }
  pen.stroke();

  const file = format === 'png' ? canvas.encodeSync(format) : canvas.encodeSync(format, 80);
  const tiles = 2 * Number(bfs(maze).route?.length) + 1;
  return () => {
    const parsed = parseMaze(file);
    assert(parsed.ok);
    assert.equal(bfs(parsed.maze).route?.length, tiles);
  };
}
