// Paints a maze in a style: on a page or a table, with leaves, guide lines, marks, shadow and grain.

import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { apart, type Dice, type Line, range, type Spot, spotOf, type Tiling } from './plans.js';

/** All in pixels. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly pitch: number;
  readonly wall: number;
  readonly margin: number;
  readonly tiling: Tiling;
  readonly walls: Line[];
  readonly gaps: Line[];
  readonly ends: Spot[];
}

export interface Look {
  readonly inks: readonly string[];
  readonly marks: 'none' | 'dots' | 'goal' | 'cells' | 'arrows';
  readonly extra?:
    | 'frame'
    | 'title'
    | 'table'
    | 'page'
    | 'guides'
    | 'leaves'
    | 'greys'
    | 'clip art';
  /** How dark the shadow over a photograph gets, from 0 to 1. */
  readonly shadow?: number;
}

export function stroke(
  pen: SKRSContext2D,
  lines: Line[],
  colour: string,
  lineWidth: number,
  lineCap = 'round',
): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth, lineCap }).beginPath();
  for (const line of lines)
    for (const [at, spot] of line.entries()) pen[at ? 'lineTo' : 'moveTo'](...spot);
  pen.stroke();
}

function fill(pen: SKRSContext2D, colour: string, outlines: Line[]): void {
  Object.assign(pen, { fillStyle: colour }).beginPath();
  for (const line of outlines)
    for (const [at, spot] of line.entries()) pen[at ? 'lineTo' : 'moveTo'](...spot);
  pen.fill();
}

export function paint(drawing: Drawing, look: Look, dice: Dice): Canvas {
  const { width, height, pitch, wall, margin, tiling, walls } = drawing;
  const { between, whole } = dice;
  const {
    extra,
    inks: [ink, paper],
  } = look;
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  const lay = (fillStyle: string, inset: number) =>
    Object.assign(pen, { fillStyle }).fillRect(inset, inset, width - 2 * inset, height - 2 * inset);
  const isOnTable = extra === 'table' || extra === 'clip art';
  lay(extra === 'table' ? '#40301f' : extra === 'clip art' ? '#8cc63f' : ink, 0);
  if (extra === 'page')
    fill(
      pen,
      paper,
      tiling.map((cell) => cell.flat()),
    );
  else lay(paper, isOnTable ? margin - 1.5 * pitch : extra === 'frame' ? 3 : 0);
  if (extra === 'clip art') disc(pen, [pitch, height / 3], 0.8 * pitch, '#ff9420');
  if (extra === 'title')
    Object.assign(pen, { fillStyle: ink, font: `${0.7 * pitch}px sans-serif` }).fillText(
      'Find the way out',
      margin,
      0.8 * pitch,
    );
  if (extra === 'guides') {
    pen.setLineDash([5, 4]);
    stroke(
      pen,
      tiling.flat().filter(([[x, y], [toX, toY]]) => toX + toY > x + y),
      '#999999',
      1,
      'butt',
    );
    pen.setLineDash([]);
  }
  stroke(pen, walls, ink, wall, wall > 0.3 * pitch ? 'square' : 'round');
  for (const [a, b] of walls) {
    if (extra === 'greys') stroke(pen, [[a, b]], `hsl(0, 0%, ${whole(50, 78)}%)`, wall, 'square');
    for (let leaf = 0; extra === 'leaves' && leaf < 140; leaf++) {
      const along = between(0, 1);
      const root = spotOf(
        (axis) => a[axis] + along * (b[axis] - a[axis]) + between(-0.5, 0.5) * wall,
      );
      const tip = spotOf((axis) => root[axis] + between(-0.2, 0.2) * wall);
      stroke(pen, [[root, tip]], `hsl(80, 70%, ${whole(20, 48)}%)`, 1.5);
    }
  }
  paintEnds(pen, drawing, look);
  if (look.shadow) photograph(pen, look.shadow, dice);
  return canvas;
}

function disc(pen: SKRSContext2D, [x, y]: Spot, radius: number, fillStyle: string): void {
  Object.assign(pen, { fillStyle }).beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function paintEnds(
  pen: SKRSContext2D,
  { width, height, pitch, wall, gaps, ends }: Drawing,
  { marks, inks }: Look,
): void {
  const room = pitch - wall;
  for (const [at, [x, y]] of ends.entries()) {
    const colour = at === 0 ? '#12b030' : '#e01818';
    if (marks === 'cells')
      Object.assign(pen, { fillStyle: colour }).fillRect(x - room / 2, y - room / 2, room, room);
    if (marks === 'dots' || (marks === 'goal' && at === 1))
      disc(pen, [x, y], Math.min(0.25 * room, 9), colour);
    if (marks !== 'arrows') continue;
    const [a, b] = [gaps[at][0], gaps[at][gaps[at].length - 1]];
    const [right, down] = [(a[1] - b[1]) / apart(a, b), (b[0] - a[0]) / apart(a, b)];
    const outwards = Math.sign(right * (x - width / 2) + down * (y - height / 2));
    const spot = (along: number, aside: number): Spot => {
      const far = outwards * (at === 0 ? 1.4 - along : 0.3 + along);
      return [x + pitch * (far * right - aside * down), y + pitch * (far * down + aside * right)];
    };
    stroke(pen, [[spot(0, 0), spot(0.7, 0)]], inks[0], 2);
    fill(pen, inks[0], [[spot(0.6, 0.24), spot(1.1, 0), spot(0.6, -0.24)]]);
  }
}

function photograph(pen: SKRSContext2D, shadow: number, { between }: Dice): void {
  const { width, height } = pen.canvas;
  const fillStyle = pen.createLinearGradient(between(0, width), 0, between(0, width), height);
  for (const stop of [0, 1]) fillStyle.addColorStop(stop, `rgba(0, 0, 0, ${stop * shadow})`);
  Object.assign(pen, { fillStyle }).fillRect(0, 0, width, height);
  const image = pen.getImageData(0, 0, width, height);
  const { data } = image;
  const grain = range(9973).map(() => between(-9, 9));
  for (let at = 0; at < data.length; at++)
    if (at % 4 < 3) data[at] += grain[(at >> 2) % grain.length];
  pen.putImageData(image, 0, 0);
}
