// Compares a maze with its picture. Whatever differs must be a mark, and marks may give the ends.

import { type Cell, isSolid, neighbour, openDirections, positionOf } from '../../maze/maze.js';
import { inOrder } from '../ends.js';
import type { FoundMaze } from '../found-maze.js';
import { Unreadable } from '../refusal.js';
import { likenessToS, likenessToStart, noteFor, readSigns, type Spot } from '../signs.js';
import { gapMiddle } from '../tiles.js';
import type { Outline } from './outline.js';
import type { FlatPicture } from './shades.js';
import { MOST_TINT, TINT, type Tiles } from './tiles.js';

/** Touching tiles of floor with something drawn on them: a dot, a letter, an arrow or a route. */
interface Blot {
  /** The cell with the most ink or colour comes first. */
  readonly cells: readonly Cell[];
  readonly isTinted: boolean;
  /** Whether it has so little colour that compression may have made it. */
  readonly isFaint: boolean;
  /** Whether it stays within one cell and the tiles around it. */
  readonly isSmall: boolean;
  /** The gaps that it is in or just inside, as indexes into the outline's. */
  readonly gaps: readonly number[];
}

/** A smaller percentage of the wall's colour in a tile, or of a third colour, is noise. */
const LEAST_INK = 3;
const LEAST_TINT = 5;
const LEAST_DOT = 25;

/** This many pixels of this strangeness are no noise, however little of their tile they are. */
const VIVID = { pixels: 3, strangeness: 3 };

/** A blot is two pieces side by side if it fills this percentage of a second cell of these pixels. */
const SECOND_PIECE = { share: 25, cell: 16 };

/** A mark may cover this percentage of a wall's place. More ink might be the wall itself. */
const MOST_INK_ON_LINE = 50;
const MOST_VAGUE = 50;

/** A mark in the wall's own colour needs a tile this many pixels wide to be told from a wall. */
const LEAST_MARKED_TILE = 5;

/** The width of a fine line, and of the smallest cell that survives smoothing, in pixels. */
const FINE_LINE = 3;
const LEAST_SMOOTH_CELL = 7.5;

/** A gap, a cell's way in and the cell itself are within this many tiles of each other. */
const REACH = 2;

function tileOf({ cols }: Tiles, { box, grid }: Outline, cell: Cell): number {
  const { row, col } = positionOf(grid, cell);
  return (box.top + row) * cols + box.left + col;
}

function bandsAt({ across, down }: Tiles, { box, grid }: Outline, cell: Cell): Tiles['across'] {
  const { row, col } = positionOf(grid, cell);
  return [across[box.left + col], down[box.top + row]];
}

/** Throws unless every difference between the picture and the maze could be a mark. */
function findBlots(picture: FlatPicture, tiles: Tiles, outline: Outline): Blot[] {
  const { grid, walls } = outline;
  const bandsOf = (cell: Cell): Tiles['across'] => bandsAt(tiles, outline, cell);
  const lineCount = (cell: Cell): number => bandsOf(cell).filter((band) => band.isLine).length;
  const tint = (cell: Cell): number => tiles.tinted[tileOf(tiles, outline, cell)];
  function ink(cell: Cell): number {
    const dark = tiles.dark[tileOf(tiles, outline, cell)];
    return tint(cell) > MOST_TINT ? 0 : walls === 'dark' ? dark : 100 - dark;
  }
  function isVivid(cell: Cell): boolean {
    if (tint(cell) === 0) return false;
    const isStrange = (pixel: number): boolean =>
      tiles.edges.blend.strangeness(pixel) > VIVID.strangeness;
    return spotsOf(picture, tiles, outline, cell).tinted.filter(isStrange).length >= VIVID.pixels;
  }
  const isTinted = (cell: Cell): boolean => tint(cell) >= LEAST_TINT || isVivid(cell);
  const isWallsPlace = (cell: Cell): boolean => tiles.lines === walls && lineCount(cell) > 0;
  const gapsNear = (cell: Cell): number[] =>
    outline.gaps.flatMap(({ cells }, index) =>
      cells.some((gap) => distance(outline, gap, cell) < REACH) ? [index] : [],
    );
  function mismatch(cell: Cell): Unreadable {
    const [x, y] = bandsOf(cell).map(({ from, to }) => Math.round((from + to) / 2));
    return new Unreadable('unclear-picture', (words) => words.mismatch(x, y));
  }

  /** In a small, smoothed cell, the rim of a mark looks like a fine wall. */
  const isSmudged = (cell: Cell): boolean =>
    !tiles.edges.isCrisp &&
    tiles.lineWidth < FINE_LINE / 2 &&
    tint(cell) > MOST_TINT &&
    bandsOf(cell).every(({ from, to }) => to - from < LEAST_SMOOTH_CELL);

  function couldBeWall(cell: Cell): boolean {
    const tile = tileOf(tiles, outline, cell);
    const isGap = outline.gaps.some(({ cells }) => cells.includes(cell));
    if (tiles.vague[tile] > MOST_VAGUE && (isWallsPlace(cell) || !tiles.lines)) return true;
    if (isSmudged(cell)) return true;
    if (ink(cell) === 0) return false;
    // An arrow may all but fill the entrance or the exit.
    if (isWallsPlace(cell))
      return ink(cell) > MOST_INK_ON_LINE && !(isGap && outline.gaps.length === 2);
    if (isTinted(cell)) return false;
    if (bandsOf(cell).some(({ from, to }) => to - from < LEAST_MARKED_TILE)) return true;
    return !isGap && !tiles.lines && ink(cell) > MOST_INK_ON_LINE;
  }

  /** Once a picture is compressed, a fine line beside a mark has the mark's colour. */
  const mayHideWall = (cell: Cell): boolean =>
    !tiles.edges.isCrisp &&
    tint(cell) > MOST_TINT / 2 &&
    bandsOf(cell).some(({ from, to, isLine }) => isLine && to - from < FINE_LINE);

  const isRoomy = (cell: Cell): boolean =>
    bandsOf(cell).every(({ from, to }) => to - from >= SECOND_PIECE.cell);
  const leastInk = tiles.edges.isCrisp ? 1 : LEAST_INK;
  const marked = new Set<Cell>();
  for (let cell = 0; cell < grid.passages.length; cell++) {
    if (isSolid(grid, cell) || (ink(cell) === 0 && !isTinted(cell))) continue;
    if (isWallsPlace(cell) && lineCount(cell) === 2) continue;
    if (couldBeWall(cell) || grid.passages[cell] === 0) throw mismatch(cell);
    if (ink(cell) >= leastInk || isTinted(cell)) marked.add(cell);
  }

  return touching(outline, marked).map((cells) => {
    const amount = (cell: Cell): number => (isWallsPlace(cell) ? 0 : ink(cell) + tint(cell));
    cells.sort((a, b) => amount(b) - amount(a));
    const gaps = [...new Set(cells.flatMap(gapsNear))];
    const hidden = cells.find(mayHideWall);
    if (hidden !== undefined && gaps.length < 2) throw mismatch(hidden);
    return {
      cells,
      isTinted: isTinted(cells[0]),
      isFaint: isTinted(cells[0]) && amount(cells[0]) < LEAST_DOT && !cells.some(isVivid),
      isSmall:
        cells.every((cell) => distance(outline, cell, cells[0]) <= REACH) &&
        !cells.slice(1).some((cell) => isRoomy(cell) && amount(cell) >= SECOND_PIECE.share),
      gaps,
    };
  });
}

function distance({ grid }: Outline, a: Cell, b: Cell): number {
  const [first, second] = [positionOf(grid, a), positionOf(grid, b)];
  return Math.max(Math.abs(first.row - second.row), Math.abs(first.col - second.col));
}

/** Empties `cells` into groups that are joined by passages. */
function touching({ grid }: Outline, cells: Set<Cell>): Cell[][] {
  const groups: Cell[][] = [];
  for (const first of cells) {
    const group = [first];
    cells.delete(first);
    for (const cell of group) {
      for (const direction of openDirections(grid, cell)) {
        const next = neighbour(grid, cell, direction);
        if (cells.delete(next)) group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** By how much one mark must be more like a start than the other. */
const LEAST_DIFFERENCE = 0.025;

type Marked = Pick<FoundMaze, 'ends' | 'assumptions'>;

/** Decides what the things drawn in a maze say about its ends. */
export function readMarks(picture: FlatPicture, tiles: Tiles, outline: Outline): Marked {
  const blots = findBlots(picture, tiles, outline);
  const { grid, gaps } = outline;
  const startlike = (blot: Blot): number => {
    const { spots, tinted } = spotsOf(picture, tiles, outline, blot.cells[0]);
    return blot.isTinted ? likenessToStart(picture, tinted) : likenessToS(spots);
  };
  const cellOf = (blot: Blot): Cell =>
    blot.gaps.length === 1 ? gapMiddle(gaps[blot.gaps[0]]) : blot.cells[0];
  const unclear = (): Unreadable =>
    new Unreadable('ambiguous-marks', (words) => words.pictureMarks(blots.length));
  function isBesideBorder(cell: Cell): boolean {
    const { row, col } = positionOf(grid, cell);
    return Math.min(row, col, grid.rows - 1 - row, grid.cols - 1 - col) <= 1;
  }
  const inside = blots.filter((blot) => blot.gaps.length === 0);
  const isPair =
    blots.length === 2 &&
    blots.every((blot) => blot.isSmall) &&
    !blots.every((blot) => blot.isFaint);
  const lead = isPair ? startlike(blots[0]) - startlike(blots[1]) : 0;
  const [start, goal] = isPair
    ? (lead < -LEAST_DIFFERENCE ? blots.toReversed() : blots).map(cellOf)
    : [];
  const ends = { start, goals: [goal] };

  // A smoothed arrow can close the gap that it points through.
  const mayHideGap =
    gaps.length === 1 &&
    !tiles.edges.isCrisp &&
    inside.some((blot) => !blot.isTinted && isBesideBorder(blot.cells[0]));
  if (mayHideGap) throw unclear();
  const isGapToGap = gaps.length === 2 && inside.every((blot) => blot.isTinted);
  // Of the signs at the gaps, only arrows outrank a pair of marks, and none outranks a mark elsewhere.
  const signed =
    isGapToGap && !(isPair && inside.length > 0) && endsBySigns(picture, tiles, outline, isPair);
  if (signed) return signed;
  const isAllTinted = blots.every((blot) => blot.isTinted);
  // Ink may be an arrow at a gap or a stub of wall, so it must not compete with the gaps.
  if (isPair && start !== goal && (isAllTinted || gaps.length !== 2 || inside.length !== 1)) {
    const note = isAllTinted ? noteFor(blots.map(startlike)) : 'endsByLetter';
    if (Math.abs(lead) > LEAST_DIFFERENCE) return { ends, assumptions: [(words) => words[note]] };
    if (isAllTinted || gaps.length < 2)
      return { ends, assumptions: [(words) => words.endsInOrder] };
  }
  if (blots.length === 0) return { assumptions: [] };
  if (isGapToGap) {
    // The ends are stated, since the usual guess would say that nothing is marked.
    const [from, to] = inOrder(gaps).map(gapMiddle);
    const note = isAllTinted ? 'colourIsFloor' : 'marksAreFloor';
    return {
      ends: { start: from, goals: [to] },
      assumptions: [(words) => words[note], (words) => words.endsAtGaps],
    };
  }
  if (gaps.length === 1 && blots.length === 1 && inside[0]?.isSmall) {
    const pair = [gapMiddle(gaps[0]), cellOf(inside[0])];
    const [from, to] = startlike(inside[0]) > LEAST_DIFFERENCE ? pair.reverse() : pair;
    return { ends: { start: from, goals: [to] }, assumptions: [(words) => words.endsGapAndMark] };
  }
  throw unclear();
}

/** The pixels of a cell's tile: those in a third colour, and the others with their ink. */
function spotsOf(
  picture: FlatPicture,
  tiles: Tiles,
  outline: Outline,
  cell: Cell,
): { spots: Spot[]; tinted: number[] } {
  const [spots, tinted]: [Spot[], number[]] = [[], []];
  function add(darkness: number, x: number, y: number): void {
    if (darkness === TINT) tinted.push(y * picture.width + x);
    else spots.push({ x, y, ink: outline.walls === 'dark' ? darkness : 1 - darkness });
  }
  tiles.scanner.scan(tileOf(tiles, outline, cell), { add });
  return { spots, tinted };
}

const OUTWARDS = { right: 0, bottom: Math.PI / 2, left: Math.PI, top: -Math.PI / 2 };

/** The ends, if signs at the two gaps show the entrance. */
function endsBySigns(
  picture: FlatPicture,
  tiles: Tiles,
  outline: Outline,
  isPair: boolean,
): Marked | undefined {
  const cells = outline.gaps.map(gapMiddle);
  const doorways = outline.gaps.map((gap, at) => {
    const bands = bandsAt(tiles, outline, cells[at]);
    const [x, y] = bands.map(({ from, to }) => Math.floor((from + to) / 2));
    const width = Math.max(...bands.map(({ from, to }) => to - from));
    return { x, y, outwards: OUTWARDS[gap.side], width };
  });
  const signs = readSigns(picture, doorways, doorways[0].width);
  if (!signs || (isPair && signs.note !== 'endsByArrows')) return undefined;
  const [start, goal] = signs.isReversed ? cells.toReversed() : cells;
  return { ends: { start, goals: [goal] }, assumptions: [(words) => words[signs.note]] };
}
