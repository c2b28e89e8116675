// No reader of pictures can tell ice from floor or a key from a door, so the worksheet of a mode
// carries its JSON. A checksum of the drawing shows whether the two still belong together.

import { crc32 } from 'node:zlib';
import type { Puzzle } from '../maze/puzzle.js';
import { readJson, writePuzzleJson } from './json.js';
import type { Layout } from './layout.js';
import { Unreadable } from './refusal.js';

const OPENING = '<metadata id="mazebot">';
const CLOSING = '</metadata>';

export function withPuzzleInside(svg: string, puzzle: Puzzle): string {
  const end = svg.lastIndexOf('</svg>');
  const json = writePuzzleJson(puzzle);
  return `${svg.slice(0, end)}${OPENING}${checksum(svg)} ${json}${CLOSING}\n${svg.slice(end)}`;
}

/** Undefined for an SVG that carries none. */
export function readPuzzleInside(svg: string): Layout | undefined {
  const from = svg.indexOf(OPENING);
  const to = svg.indexOf(CLOSING, from);
  if (from < 0 || to < 0) return undefined;
  const inside = svg.slice(from + OPENING.length, to);
  const drawing = svg.slice(0, from) + svg.slice(to + CLOSING.length);
  if (Number.parseInt(inside, 10) !== checksum(drawing)) {
    throw new Unreadable('damaged', (words) => words.changedWorksheet);
  }
  return { ...readJson(inside), format: 'SVG' };
}

/** Of the tags alone, so that a sheet may be reworded, and saved with any line endings. */
function checksum(drawing: string): number {
  return crc32(drawing.replace(/>[^<]*|\s+/g, ''));
}
