import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Puzzle } from '../../maze/puzzle.js';
import {
  circle,
  fill,
  type Graphic,
  group,
  type Label,
  LETTER,
  line,
} from '../core/art/graphics.js';
import type { Point, Size } from '../core/art/shapes.js';
import { loadCanvas } from '../core/fonts/fonts.js';
import type { Answer } from './printed-board.js';
import { scaleOf, setFont } from './typesetting.js';
import { type SheetOptions, type Worksheet, worksheet } from './worksheet.js';

const POINTS_A_MM = 72 / 25.4;
/** In millimetres. A short sheet stands no further down its page than this. */
const MOST_TOP_MARGIN = 24;

export function drawPdf(puzzle: Puzzle, answer?: Answer, options?: SheetOptions): Buffer {
  const bold = answer && 'route' in answer ? { ...answer, isBold: true } : answer;
  const sheet = worksheet(puzzle, bold, options);
  const { title, page, words, board } = sheet;
  const { x, y } = placeOnPage(sheet);
  const maze = group(board.x, board.y, board.cell, [fill(board.blocks), ...board.graphics]);
  return writePdf(title, page, [[group(x, y, 1, [...words, maze])]]);
}

export function placeOnPage({ page, width, height }: Worksheet): Point {
  return { x: (page.width - width) / 2, y: Math.min((page.height - height) / 2, MOST_TOP_MARGIN) };
}

/** Each page's graphics are in millimetres. */
export function writePdf(title: string, paper: Size, pages: Iterable<readonly Graphic[]>): Buffer {
  const { PDFDocument } = loadCanvas();
  const document = new PDFDocument({ title, creator: 'mazebot' });
  for (const graphics of pages) {
    const context = document.beginPage(
      paper.width * POINTS_A_MM,
      paper.height * POINTS_A_MM,
    ) as SKRSContext2D;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    paint(context, group(0, 0, POINTS_A_MM, graphics));
    document.endPage();
  }
  return document.close();
}

function paint(context: SKRSContext2D, graphic: Graphic): void {
  switch (graphic.kind) {
    case 'line':
      context.lineWidth = graphic.width;
      context.setLineDash([...(graphic.dash ?? [])]);
      context.stroke(new Path2D(graphic.path));
      break;
    case 'fill':
      context.fillStyle = graphic.ink;
      context.fill(new Path2D(graphic.path));
      break;
    case 'letter':
      paint(context, fill(circle(graphic.x, graphic.y, LETTER.radius), 'white'));
      paint(context, line(`M${graphic.x} ${graphic.y}${graphic.strokes}`, LETTER.width));
      break;
    case 'label':
      paintLabel(context, graphic);
      break;
    case 'group':
      context.save();
      context.transform(graphic.scale, 0, 0, graphic.scale, graphic.x, graphic.y);
      for (const each of graphic.graphics) paint(context, each);
      context.restore();
  }
}

function paintLabel(context: SKRSContext2D, label: Label): void {
  const { text, x, y } = label;
  const scale = scaleOf(label);
  context.save();
  setFont(context, label);
  context.transform(scale, 0, 0, scale, x, y);
  context.fillStyle = label.ink ?? 'black';
  context.textAlign = label.align ?? 'left';
  context.fillText(text, 0, 0);
  context.restore();
}
