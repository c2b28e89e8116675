import type { Grid } from '../../maze/maze.js';
import type { Gap } from '../layout.js';
import { joinedShare, tileGaps, tileGrid } from '../tiles.js';
import { explainsEdges, hasSlivers, isCutTooFine } from './fit.js';
import type { Box } from './shades.js';
import type { Tiles } from './tiles.js';

/** A maze among the tiles of a region. */
export interface Outline {
  /** In tiles, from outer wall to outer wall. */
  readonly box: Box;
  readonly walls: 'dark' | 'light';
  readonly grid: Grid;
  readonly gaps: readonly Gap[];
}

type Side = keyof Box;
const SIDES: readonly Side[] = ['left', 'top', 'right', 'bottom'];
const OUTWARDS = { left: -1, top: -1, right: 1, bottom: 1 };

/** A tile with less of the wall's colour, or with more of a third, is floor. In per cent. */
const LEAST_WALL = 88;
export const MOST_TINT = 75;

/** The share of wall in a side of a maze, and in one that merges with a page of its colour. */
const LEAST_SIDE_SHARE = 0.55;
const LEAST_MERGED_SHARE = 0.7;
const PAGE_SHARE = 0.85;

/** If the floor is in smaller pieces than this, it is a table or a crossword. */
const LEAST_JOINED_SHARE = 0.3;

/** Two cells and their walls. */
const LEAST_LENGTH = 5;

/** Takes each colour for the wall in turn, and keeps the one that makes the better maze. */
export function findOutline(tiles: Tiles): Outline | undefined {
  let best: Outline | undefined;
  let most = 0;
  for (const walls of ['dark', 'light'] as const) {
    const isWall = wallTiles(tiles, walls);
    const box = enclose(tiles, isWall, walls);
    if (!box || Math.max(box.right - box.left, box.bottom - box.top) < LEAST_LENGTH) continue;
    if (hasSlivers(tiles, box) || !explainsEdges(tiles, box)) continue;
    const grid = tileGrid(
      box.bottom - box.top,
      box.right - box.left,
      (row, col) => isWall[(box.top + row) * tiles.cols + box.left + col] === 1,
    );
    const joined = joinedShare(grid);
    if (joined < LEAST_JOINED_SHARE || isCutTooFine(tiles, grid)) continue;
    const gaps = tileGaps(grid);
    if (tiles.lines !== walls && !tiles.edges.isCrisp && joined < 0.9) continue;
    // Corridors may be narrower than walls, but the lines of a closed maze are no corridors.
    if (
      tiles.lines &&
      tiles.lines !== walls &&
      (joined < 1 || (gaps.length !== 2 && isFine(tiles)))
    )
      continue;
    const merit =
      (gaps.length <= 2 ? 8 : 0) +
      (joined === 1 ? 4 : 0) +
      (tiles.lines === walls && isFine(tiles) ? 4 : 0) +
      (gaps.length === 2 ? 2 : 0) +
      (walls === 'dark' ? 1 : 0.5);
    if (merit > most) [best, most] = [{ box, walls, grid, gaps }, merit];
  }
  return best;
}

/**
 * Grows a box from the middle until each side is a wall from which no other leads outwards. Being
 * the innermost such box, it leaves out a frame, a title and the page.
 */
function enclose(tiles: Tiles, isWall: Uint8Array, walls: Outline['walls']): Box | undefined {
  const { rows, cols, dark, tinted } = tiles;
  const whole = { left: 0, top: 0, right: cols, bottom: rows };
  const box = { ...tiles.core };
  function along(side: Side, beyond: number): number[] {
    const at = box[side] + beyond * OUTWARDS[side] - Number(OUTWARDS[side] > 0);
    const [first, stride, length] =
      side === 'top' || side === 'bottom'
        ? [at * cols + box.left, 1, box.right - box.left]
        : [box.top * cols + at, cols, box.bottom - box.top];
    const line: number[] = [];
    for (let step = 0; step < length; step++) line.push(first + step * stride);
    return line;
  }
  const shareOf = (line: number[], test = (tile: number) => isWall[tile] === 1): number =>
    line.reduce((count, tile) => count + Number(test(tile)), 0) / line.length;
  const isWallish = (tile: number): boolean =>
    tinted[tile] > MOST_TINT || (walls === 'dark' ? dark[tile] : 100 - dark[tile]) > 40;
  /** 0 where a wall leads outwards, 1 for an outer wall, and else the share of it that is wall. */
  function firmness(side: Side): number {
    const own = along(side, 0);
    if (box[side] === whole[side] && !tiles.isCutOff[side]) return 0;
    const outside = box[side] === whole[side] ? [] : along(side, 1);
    const isPage = shareOf(outside, isWallish) >= PAGE_SHARE;
    if (!isPage && outside.some((tile, at) => isWall[tile] && isWall[own[at]])) return 0;
    const share = shareOf(own);
    return share >= (isPage ? LEAST_MERGED_SHARE : LEAST_SIDE_SHARE) ? 1 : share + Number.EPSILON;
  }
  /** Whether the walls at both ends of a side go on beyond a corridor that runs right across. */
  function resumes(side: Side): boolean {
    if (Math.abs(box[side] - whole[side]) < 2) return false;
    const [own, far] = [along(side, 0), along(side, 2)];
    if (shareOf(own) === 1 || shareOf(along(side, 1)) > 0) return false;
    if (Math.abs(box[side] - whole[side]) > 2 && shareOf(along(side, 3), isWallish) >= PAGE_SHARE)
      return false;
    const stride = own[1] - own[0];
    const ends: readonly Side[] = stride === 1 ? ['left', 'right'] : ['top', 'bottom'];
    return ends.every((end, index) => {
      const [at, step] = [index * (own.length - 1), OUTWARDS[end] * stride];
      const isCorner =
        box[end] === whole[end] || isWallish(far[at] + step) === isWallish(own[at] + step);
      return isWall[far[at]] === 1 && isCorner;
    });
  }
  for (;;) {
    const movable = SIDES.filter((side) => box[side] !== whole[side]);
    const weakest = (): Side | undefined =>
      movable.filter((side) => firmness(side) < 1).sort((a, b) => firmness(a) - firmness(b))[0];
    let side = movable.find((it) => firmness(it) === 0) ?? weakest();
    if (!side && SIDES.some((it) => firmness(it) < 1)) return undefined;
    side ??= SIDES.find(resumes);
    if (!side) return box;
    box[side] += OUTWARDS[side];
  }
}

/** Whether the lines are much narrower than what lies between them. */
function isFine({ across }: Tiles): boolean {
  const widths = across
    .slice(across.length >> 1, (across.length >> 1) + 2)
    .map(({ from, to }) => to - from);
  return Math.min(...widths) < 0.4 * Math.max(...widths);
}

function wallTiles(tiles: Tiles, walls: Outline['walls']): Uint8Array {
  const { cols, across, down, dark, tinted } = tiles;
  const isWall = dark.map((share, tile) =>
    Number(tinted[tile] <= MOST_TINT && (walls === 'dark' ? share : 100 - share) >= LEAST_WALL),
  );
  // Lines may have round or cut ends, and a dot may fill a cell, so these go by the tiles around.
  const line = Number(tiles.lines === walls);
  for (const [row, { isLine }] of tiles.lines ? down.entries() : []) {
    for (let col = 0, tile = row * cols; col < cols; col++, tile++) {
      if (across[col].isLine !== isLine) continue;
      const around = [
        col > 0 ? tile - 1 : -1,
        col < cols - 1 ? tile + 1 : -1,
        tile - cols,
        tile + cols,
      ];
      const wanted = isLine ? line : 1 - line;
      if (around.some((next) => isWall[next] === wanted)) isWall[tile] = wanted;
    }
  }
  return isWall;
}
