// A route that was traced on the pixels of someone's own picture, drawn over that picture.

import { createCanvas, ImageData } from '@napi-rs/canvas';
import type { Catalogue } from '../../text/catalogue.js';
import { INK } from '../core/art/palette.js';
import type { Size } from '../core/art/shapes.js';
import type { Picture } from '../picture.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The route, and the width of a corridor, are in pixels of the picture. */
export interface TracedScene {
  readonly picture: Size & { readonly data: Uint8Array | Uint8ClampedArray };
  readonly route: readonly Point[];
  readonly corridor: number;
}

/** A smaller picture is enlarged, so that the line is smooth. */
const LEAST_SIDE = 600;

/** The line's width as a share of a corridor, and its bounds as shares of the picture. */
const LINE = { share: 0.34, least: 0.003, most: 0.022 };

/** The least radius of an end, as a share of the picture. It is 5 pixels of a phone's 320. */
const LEAST_END = 0.016;

export function drawTraced({ picture, route, corridor }: TracedScene, text: Catalogue): Picture {
  const { width, height, data } = picture;
  const side = Math.max(width, height);
  const scale = Math.ceil(LEAST_SIDE / side);
  const given = createCanvas(width, height);
  given
    .getContext('2d')
    .putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  const canvas = createCanvas(width * scale, height * scale);
  const pen = canvas.getContext('2d');
  pen.scale(scale, scale);
  pen.imageSmoothingEnabled = scale <= 2;
  pen.drawImage(given, 0, 0);
  pen.translate(0.5, 0.5);

  const line = Math.min(Math.max(LINE.share * corridor, LINE.least * side), LINE.most * side);
  for (const { x, y } of smoothed(route, Math.ceil(corridor / 5))) pen.lineTo(x, y);
  // The white casing keeps the line clear on a floor of any colour.
  Object.assign(pen, {
    lineCap: 'round',
    lineJoin: 'round',
    strokeStyle: INK.white,
    lineWidth: 1.5 * line,
  }).stroke();
  Object.assign(pen, { strokeStyle: INK.crimson, lineWidth: line }).stroke();

  const radius = Math.max(1.15 * line, LEAST_END * side);
  function dot({ x, y }: Point, size: number, ink: string): void {
    pen.beginPath();
    pen.arc(x, y, size * radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: ink }).fill();
  }
  // The start is a disc and the goal a target, so that they differ in more than colour.
  const inView = (at: number, length: number): number =>
    Math.min(Math.max(at, radius), length - radius);
  const [start, goal] = [route[0], route[route.length - 1]].map(({ x, y }) => ({
    x: inView(x, width),
    y: inView(y, height),
  }));
  for (const end of [start, goal]) dot(end, 1.25, INK.white);
  dot(start, 1, INK.green);
  dot(goal, 1, INK.crimson);
  dot(goal, 0.45, INK.white);
  return { data: canvas.encodeSync('png'), format: 'png', alt: text.solutions.tracedAlt };
}

/** Each point becomes the mean of those within `reach`, which takes out the steps of the pixels. */
function smoothed(route: readonly Point[], reach: number): Point[] {
  return route.map((_, at) => {
    const within = Math.min(reach, at, route.length - 1 - at);
    const near = route.slice(at - within, at + within + 1);
    const mean = (axis: keyof Point): number =>
      near.reduce((sum, point) => sum + point[axis], 0) / near.length;
    return { x: mean('x'), y: mean('y') };
  });
}
