// A worksheet as pixels.

import { execFileSync } from 'node:child_process';
import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import { type Cell, positionOf } from '../../src/maze/maze.js';
import type { Puzzle } from '../../src/maze/puzzle.js';
import { drawPdf, placeOnPage } from '../../src/render/print/pdf.js';
import { drawPuzzleSvg } from '../../src/render/print/svg.js';
import { worksheet } from '../../src/render/print/worksheet.js';
import { neededProgram } from '../support/needs.js';

const pdftoppm = neededProgram('pdftoppm', 'the tests that look at a PDF');
const PIXELS_A_MM = 5;

export const SHEET_FORMATS = pdftoppm ? (['svg', 'pdf'] as const) : (['svg'] as const);

interface Printed {
  readonly canvas: Canvas;
  /** At an offset, in cells, from a cell's top left. */
  readonly isBlack: (cell: Cell, across: number, down: number) => boolean;
}

export async function print(format: string, puzzle: Puzzle, answer?, options?): Promise<Printed> {
  const sheet = worksheet(puzzle, answer, options);
  const [width, height] = [sheet.width, sheet.height].map((mm) => Math.round(mm * PIXELS_A_MM));
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  if (format === 'svg') {
    const svg = Buffer.from(drawPuzzleSvg(puzzle, answer, options));
    context.drawImage(await loadImage(svg), 0, 0, width, height);
  } else {
    const input = drawPdf(puzzle, answer, options);
    const png = execFileSync(`${pdftoppm}`, ['-png', '-r', `${PIXELS_A_MM * 25.4}`], { input });
    const { x, y } = placeOnPage(sheet);
    context.drawImage(await loadImage(png), -x * PIXELS_A_MM, -y * PIXELS_A_MM);
  }
  const { data } = context.getImageData(0, 0, width, height);
  const { board } = sheet;
  function isBlack(cell: Cell, across: number, down: number): boolean {
    const { row, col } = positionOf(puzzle.maze, cell);
    const x = Math.floor((board.x + (col + across) * board.cell) * PIXELS_A_MM);
    const y = Math.floor((board.y + (row + down) * board.cell) * PIXELS_A_MM);
    return data[(y * width + x) * 4] < 128;
  }
  return { canvas, isBlack };
}
