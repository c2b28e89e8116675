import { type Cell, positionOf } from '../../maze/maze.js';
import type { Layout } from '../layout.js';
import { type Sentence, Unreadable } from '../refusal.js';
import { gapMiddle } from '../tiles.js';
import { type Blot, tileOf } from './check.js';
import { TINT } from './ink.js';
import type { Outline } from './outline.js';
import { hueAt, type Picture } from './shades.js';
import type { Tiles } from './tiles.js';

/** How much more of red, or of green, a mark needs than of the other two. */
const LEAST_LEAD = 30;

/** By how much one mark must be more like a start than the other. */
const LEAST_DIFFERENCE = 0.025;

/** Decides what the things drawn in a maze say about its ends. */
export function readMarks(
  picture: Picture,
  tiles: Tiles,
  outline: Outline,
  blots: readonly Blot[],
): Pick<Layout, 'ends' | 'assumptions'> {
  const { grid, gaps } = outline;
  const startlike = (blot: Blot): number => {
    const tile = tileOf(tiles, outline, blot.cells[0]);
    return blot.isTinted ? greenness(picture, tiles, tile) : likenessToS(tiles, tile, outline);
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
  if (
    isPair &&
    Math.abs(lead) > LEAST_DIFFERENCE &&
    start !== goal &&
    (inside.length !== 1 || gaps.length !== 2)
  ) {
    const note: Sentence = (words) => (blots[0].isTinted ? words.endsByColour : words.endsByLetter);
    return { ends, assumptions: [note] };
  }
  if (gaps.length === 2 && inside.every((blot) => blot.isTinted)) {
    if (blots.length === 0) return { assumptions: [] };
    const isAllTinted = blots.every((blot) => blot.isTinted);
    return { assumptions: [(words) => (isAllTinted ? words.colourIsFloor : words.marksAreFloor)] };
  }
  if (isPair && start !== goal && gaps.length < 2) {
    return { ends, assumptions: [(words) => words.endsInOrder] };
  }
  if (gaps.length === 1 && blots.length === 1 && inside[0]?.isSmall) {
    const pair = [gapMiddle(gaps[0]), cellOf(inside[0])];
    const [from, to] = startlike(inside[0]) > LEAST_DIFFERENCE ? pair.reverse() : pair;
    return { ends: { start: from, goals: [to] }, assumptions: [(words) => words.endsGapAndMark] };
  }
  if (blots.length === 0) return { assumptions: [] };
  throw unclear();
}

/** 1 for a green mark, -1 for a red one and 0 for any other. */
function greenness(picture: Picture, tiles: Tiles, tile: number): number {
  let [red, blue, count] = [0, 0, 0];
  function add(darkness: number, x: number, y: number): void {
    if (darkness !== TINT) return;
    const hue = hueAt(picture, y * picture.width + x);
    [red, blue, count] = [red + hue[0], blue + hue[1], count + 1];
  }
  tiles.scanner.scan(tile, { add });
  const lead = LEAST_LEAD * count;
  return Number(-Math.max(red, blue) > lead) - Number(red - Math.max(blue, -blue, 0) > lead);
}

/** Alone among such marks, an S is more like itself turned round than like itself in a mirror. */
function likenessToS(tiles: Tiles, tile: number, { walls }: Outline): number {
  const inks = new Map<number, number>();
  const spot = (x: number, y: number): number => (y << 16) + x;
  const box = {
    left: Number.POSITIVE_INFINITY,
    top: Number.POSITIVE_INFINITY,
    right: 0,
    bottom: 0,
  };
  function add(darkness: number, x: number, y: number): void {
    const ink = darkness === TINT ? 0 : walls === 'dark' ? darkness : 1 - darkness;
    inks.set(spot(x, y), ink);
    if (ink < 0.4) return;
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  tiles.scanner.scan(tile, { add });
  function likeness(flipsAcross: boolean, flipsDown: boolean): number {
    let [shared, all] = [0, Number.EPSILON];
    for (let y = box.top; y <= box.bottom; y++) {
      for (let x = box.left; x <= box.right; x++) {
        const twinX = flipsAcross ? box.left + box.right - x : x;
        const twinY = flipsDown ? box.top + box.bottom - y : y;
        const ink = inks.get(spot(x, y)) ?? 0;
        shared += Math.min(ink, inks.get(spot(twinX, twinY)) ?? 0);
        all += ink;
      }
    }
    return shared / all;
  }
  const mirrored = Math.max(likeness(true, false), likeness(false, true));
  return Math.max(likeness(true, true) - mirrored, 0);
}
