// The outline of a word. Its letters are drawn here with plain arithmetic, and not taken from a
// font, so that a seed gives the same maze on every machine. They are part of every such seed.

import { type Grid, SOLID } from './maze.js';
import { cropped, joinPieces } from './silhouette.js';

export const MAX_WORD_LENGTH = 8;

/**
 * Each character's strokes, with commas between. A stroke goes through its points, each of which
 * is a digit for x and one for y. A letter is 8 tall, and as wide as its greatest x.
 */
const LETTERS: Readonly<Record<string, string>> = {
  A: '08 02 20 30 52 58, 05 55',
  B: '08 00 30 41 42 34 46 47 38 08, 04 34',
  C: '41 30 10 01 07 18 38 47',
  D: '00 30 52 56 38 08 00',
  E: '40 00 08 48, 04 34',
  F: '40 00 08, 04 34',
  G: '51 40 10 01 07 18 48 57 54 34',
  H: '00 08, 40 48, 04 44',
  I: '00 40, 20 28, 08 48',
  J: '20 40 47 38 18 07 06',
  K: '00 08, 50 14 58',
  L: '00 08 48',
  M: '08 00 35 60 68',
  N: '08 00 58 50',
  O: '10 40 51 57 48 18 07 01 10',
  P: '08 00 30 41 43 34 04',
  Q: '10 40 51 56 38 18 07 01 10, 35 68',
  R: '08 00 30 41 43 34 04, 24 48',
  S: '41 30 10 01 03 14 34 45 47 38 18 07',
  T: '00 40, 20 28',
  U: '00 07 18 38 47 40',
  V: '00 38 60',
  W: '00 08 33 68 60',
  X: '00 58, 50 08',
  Y: '00 34 60, 34 38',
  Z: '00 40 41 07 08 48',
  0: '10 30 41 47 38 18 07 01 10',
  1: '02 20 28, 08 48',
  2: '01 10 30 41 43 07 08 48',
  3: '01 10 30 41 43 34 45 47 38 18 07, 24 34',
  4: '10 05 55, 42 48',
  5: '40 00 04 34 45 47 38 08',
  6: '30 10 01 07 18 38 47 45 34 04',
  7: '00 40 41 18',
  8: '14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34',
  9: '18 38 47 41 30 10 01 03 14 44',
};
const LETTER_HEIGHT = 8;

const CEDILLA = '\u0327';
/** Grave, acute, circumflex, tilde, diaeresis and caron, and the one that goes below. */
const ACCENTS: Readonly<Record<string, string>> = {
  '\u0300': '10 32',
  '\u0301': '12 30',
  '\u0302': '02 20 42',
  '\u0303': '01 10 32 41',
  '\u0308': '02 02, 42 42',
  '\u030c': '00 22 40',
  [CEDILLA]: '20 31 12',
};
const ACCENT_BOX = { across: 4, down: 2 };

/** A stroke is one cell wider than the level, unless that makes the word wider than `MOST_COLS`. */
const MOST_COLS = 100;
/** With thinner strokes, the bridges between letters cannot be told from the letters. */
const THINNEST = 3;

export type WordProblem =
  { readonly reason: 'length' } | { readonly reason: 'undrawable'; readonly character: string };

/** As it is carved: in capitals, with single spaces. Wide and styled letters become plain ones. */
export function inCapitals(word: string): string {
  return word.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase().normalize();
}

export function wordProblem(word: string): WordProblem | null {
  const characters = inCapitals(word).match(/.\p{M}*/gsu) ?? [];
  const character = characters.find((each) => each !== ' ' && !isDrawable(each));
  if (character) return { reason: 'undrawable', character };
  const fits = characters.length > 0 && characters.length <= MAX_WORD_LENGTH;
  return fits ? null : { reason: 'length' };
}

function isDrawable(character: string): boolean {
  const [letter, ...accents] = character.normalize('NFD');
  return letter in LETTERS && accents.length <= 1 && accents.every((accent) => accent in ACCENTS);
}

/** A grid with every wall standing, and solid outside the word, which must have no problem. */
export function wordGrid(word: string, level: number): Grid {
  const characters = [...inCapitals(word)];
  let weight = Math.max(level + 1, THINNEST);
  while (weight > THINNEST && setLine(characters, weight).cols > MOST_COLS) weight--;
  const { rows, cols, letters, accents } = setLine(characters, weight);
  const grid = { rows, cols, passages: new Uint8Array(rows * cols).fill(SOLID) };
  // The letters are joined first and then each accent, so that no bridge runs from one accent to the next.
  for (const figures of [letters, ...accents.map((accent) => [accent])]) {
    for (const figure of figures) draw(grid, figure);
    joinPieces(grid);
  }
  return cropped(grid);
}

/** A letter or an accent, and the box of cells that it fills. */
interface Figure {
  readonly strokes: string;
  /** The x and the y of the strokes at the box's far corner. */
  readonly across: number;
  readonly down: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** A stroke's width in cells. */
  readonly weight: number;
}

/** There is room for accents above and below, whether or not the word has any. */
function setLine(
  characters: readonly string[],
  weight: number,
): { rows: number; cols: number; letters: Figure[]; accents: Figure[] } {
  const [height, accentHeight, gap] = [5 * weight, weight + 2, weight - 1];
  const top = accentHeight + gap;
  const letters: Figure[] = [];
  const accents: Figure[] = [];
  let left = 0;
  for (const character of characters) {
    const [letter, accent] = character.normalize('NFD');
    if (letter === ' ') {
      left += 2 * weight;
      continue;
    }
    const strokes = LETTERS[letter];
    const across = Math.max(...strokes.split(/,? /).map((point) => Number(point[0])));
    // An even span puts a middle stroke on whole cells.
    const width = weight + 2 * Math.ceil((across * weight) / 4);
    letters.push({ strokes, across, down: LETTER_HEIGHT, left, top, width, height, weight });
    if (accent) {
      const box = { left, top: accent === CEDILLA ? top + height : 0, width, height: accentHeight };
      accents.push({ strokes: ACCENTS[accent], ...ACCENT_BOX, ...box, weight });
    }
    left += width + gap;
  }
  return { rows: top + height + accentHeight, cols: left - gap, letters, accents };
}

type Point = readonly [x: number, y: number];

/** Opens each cell whose middle is within half a stroke's width of a stroke. */
function draw({ cols, passages }: Grid, figure: Figure): void {
  const { strokes, across, down, left, top, width, height, weight } = figure;
  const place = ([x, y]: string): Point => [
    weight / 2 + (Number(x) * (width - weight)) / across,
    weight / 2 + (Number(y) * (height - weight)) / down,
  ];
  const lines = strokes.split(', ').flatMap((stroke) => {
    const points = stroke.split(' ').map(place);
    return points.slice(1).map((to, index) => [points[index], to]);
  });
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const isNear = ([from, to]: Point[]): boolean =>
        4 * squaredDistance([col + 0.5, row + 0.5], from, to) <= weight * weight;
      if (lines.some(isNear)) passages[(top + row) * cols + left + col] = 0;
    }
  }
}

function squaredDistance([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  const [offX, offY] = [x - fromX - share * dx, y - fromY - share * dy];
  return offX * offX + offY * offY;
}
