import type { Grid } from '../../maze/maze.js';
import type { Layout } from '../layout.js';
import { Unreadable } from '../refusal.js';
import { border, tileGaps, tileGrid } from '../tiles.js';
import { type Bitmap, crop, invert, toBitmap } from './bitmap.js';
import { type Cuts, findCuts } from './cuts.js';
import { decodePng } from './decode.js';

/** With less of its outline inked than this, a picture is not of a maze with an outer wall. */
const LEAST_OUTLINE_SHARE = 0.6;

/** Black walls are the rule, so white ones need a clearer case. */
const LEAST_WHITE_OUTLINE_SHARE = 0.75;

/** Reads a picture of black walls on white, or else of white walls on black. */
export function readPng(bytes: Uint8Array): Layout {
  const { bitmap, hasColour } = toBitmap(decodePng(bytes));
  const [black, white] = [crop(bitmap), crop(invert(bitmap))];
  const isInverted = hasWhiteWalls(black, white);
  const walls = isInverted ? white : black;
  const cuts = outlineShare(walls) >= LEAST_OUTLINE_SHARE ? findCuts(walls) : undefined;
  if (!cuts || cuts.across.length <= 3 || cuts.down.length <= 3) throw noMaze();

  const grid = readTiles(walls, cuts);
  const gaps = tileGaps(grid);
  // Without a way in and out, colour or the lack of a grid means some other kind of picture.
  if (gaps.length !== 2 && (hasColour || !cuts.isRegular)) throw noMaze();

  const assumptions: string[] = [];
  if (isInverted) assumptions.push('I took white for the walls and black for the floor.');
  if (hasColour) assumptions.push('I took everything in colour for floor.');
  if (!cuts.isRegular) assumptions.push('The walls follow no even grid, so a step is one pixel.');
  return { format: 'PNG', grid, marks: [], gaps, assumptions };
}

function noMaze(): Unreadable {
  return new Unreadable(
    'not-a-maze',
    "I couldn't find a maze in this picture. It needs straight black walls on white, inside a " +
      'rectangular outer wall with two gaps.',
  );
}

/**
 * White walls have an entrance and an exit, and either make a better outline than the black does
 * or stand in a black margin, which looks like an outer wall with no way in.
 */
function hasWhiteWalls(black: Bitmap, white: Bitmap): boolean {
  const [blackShare, whiteShare] = [outlineShare(black), outlineShare(white)];
  if (whiteShare < LEAST_WHITE_OUTLINE_SHARE || !hasTwoGaps(white)) return false;
  return blackShare === 1 || whiteShare > blackShare;
}

function hasTwoGaps(walls: Bitmap): boolean {
  const ring = outline(walls);
  return ring.filter((pixel, index) => pixel === 0 && ring.at(index - 1) === 1).length === 2;
}

function outlineShare(walls: Bitmap): number {
  const ring = outline(walls);
  return ring.filter((pixel) => pixel === 1).length / ring.length;
}

/** The outermost pixels, clockwise. */
function outline({ width, height, ink }: Bitmap): number[] {
  return border(height, width).map(({ cell }) => ink[cell]);
}

/** A tile with any ink in it is a wall. */
function readTiles({ width, ink }: Bitmap, { across, down }: Cuts): Grid {
  return tileGrid(down.length - 1, across.length - 1, (row, col) => {
    for (let y = down[row]; y < down[row + 1]; y++) {
      for (let x = across[col]; x < across[col + 1]; x++) if (ink[y * width + x]) return true;
    }
    return false;
  });
}
