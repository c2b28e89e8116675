// Finds the shape in a picture that is to be a maze's outline.

import type { Silhouette } from '../maze/silhouette.js';
import { ENGLISH } from '../text/catalogue.js';
import { readApart } from './apart/run.js';
import { pixelsOf, recognise } from './content.js';
import { type Budgets, LOCAL_BUDGETS } from './limits.js';
import { flatten, type Pixels } from './picture/shades.js';
import { Unreadable } from './refusal.js';
import { quantile } from './tally.js';

const HALF_OPAQUE = 128;
/** With less of it transparent, a picture has only rounded corners, and its colours tell the shape. */
const LEAST_CLEAR_SHARE = 0.1;
/** Of 255. Compression moves a colour by less than `least`, and `enough` is plainly another one. */
const CONTRAST = { least: 16, enough: 80 };
/** This share of the shape may be cut off each side, so that a stray dot does not count as its edge. */
const STRAY_SHARE = 0.001;

/** Throws a `RangeError` that says why a file has none. */
export function readSilhouette(
  input: Uint8Array | string,
  budgets: Budgets = LOCAL_BUDGETS,
): Silhouette {
  try {
    const content = recognise(input);
    if (content.kind === 'text')
      throw new RangeError('A mask must be a PNG, JPEG, GIF, WebP or SVG picture.');
    const budget = budgets[content.kind];
    if (!budget) return silhouetteIn(pixelsOf(content));
    return readApart(input, { name: 'silhouette' }, content.kind === 'SVG', budget);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new RangeError(`The mask cannot be read. ${error.say(ENGLISH.files)}`);
  }
}

function silhouetteIn(pixels: Pixels): Silhouette {
  const { width, height, data } = pixels;
  const opaque = new Uint8Array(width * height).map((_, at) =>
    Number(data[4 * at + 3] >= HALF_OPAQUE),
  );
  const clear = opaque.length - opaque.reduce((sum, each) => sum + each, 0);
  const inside =
    clear >= opaque.length * LEAST_CLEAR_SHARE ? opaque : unlikeItsEdge(flatten(pixels));
  if (!inside.includes(1))
    throw new RangeError(
      'The mask is blank. It needs a shape that stands out from its background.',
    );
  return trimmed({ width, height, inside });
}

/** The background is the usual colour of the picture's edge, whether that is light or dark. */
function unlikeItsEdge({ width, height, data }: Pixels): Uint8Array {
  const edge = [
    ...Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]),
    ...Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]),
  ].flat();
  const [red, green, blue] = [0, 1, 2].map((part) =>
    quantile(
      edge.map((at) => data[4 * at + part]),
      0.5,
    ),
  );
  const contrasts = new Uint8Array(width * height).map((_, at) =>
    Math.max(
      Math.abs(data[4 * at] - red),
      Math.abs(data[4 * at + 1] - green),
      Math.abs(data[4 * at + 2] - blue),
    ),
  );
  const strongest = contrasts.reduce((most, each) => Math.max(most, each));
  const least = Math.min(Math.max(strongest / 2, CONTRAST.least), CONTRAST.enough);
  return contrasts.map((contrast) => Number(contrast >= least));
}

function trimmed({ width, height, inside }: Silhouette): Silhouette {
  const [inColumns, inRows] = [new Uint32Array(width), new Uint32Array(height)];
  inside.forEach((isInside, at) => {
    inColumns[at % width] += isInside;
    inRows[Math.floor(at / width)] += isInside;
  });
  const [[left, right], [top, bottom]] = [bulkOf(inColumns), bulkOf(inRows)];
  const kept = new Uint8Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++) {
    kept.set(inside.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  }
  return { width: right - left, height: bottom - top, inside: kept };
}

/** The first line that counts, and the one after the last. */
function bulkOf(counts: Uint32Array): [number, number] {
  const stray = counts.reduce((sum, count) => sum + count) * STRAY_SHARE;
  function margin(lines: Uint32Array): number {
    let line = 0;
    for (let passed = lines[0]; passed <= stray; passed += lines[line]) line++;
    return line;
  }
  return [margin(counts), counts.length - margin(counts.toReversed())];
}
