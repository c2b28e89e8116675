// Every picture is read in one way. Find where edges crowd together, and the pitch at which they
// repeat there. Cut that region into tiles, and take the outer wall that makes the best maze. Then
// draw the maze back over the picture: all that differs must be a mark on the floor.

import type { FoundMaze } from '../found-maze.js';
import { MAX_GRID_SIDE } from '../limits.js';
import { overlaps } from '../masks.js';
import { tooManyTiles, Unreadable } from '../refusal.js';
import { findCuts } from './cuts.js';
import { findEdges } from './edges.js';
import { findBlots, readMarks } from './marks.js';
import { findOutline, HELD, type Outline } from './outline.js';
import { findRegions, type Region } from './regions.js';
import type { FlatPicture } from './shades.js';
import { measureTiles, type Tiles } from './tiles.js';

type FoundInPicture = Omit<FoundMaze, 'format'>;

/** Beside something larger, a region with fewer tiles a side than this is a letter or an icon. */
const LEAST_SIDE = 7;

/** A region with less than this share of a maze's detail is not a second maze. */
const LEAST_RIVAL_SHARE = 0.25;

/** Tiles that a region may have beyond the largest maze, for its margin. */
const SPARE_TILES = 64;

/** What was made of one part of a picture. */
interface RegionResult {
  readonly region: Region;
  readonly result: FoundInPicture | Unreadable;
}

export function readGrid(picture: FlatPicture): FoundInPicture {
  let best: RegionResult | undefined;
  for (const [rank, region] of findRegions(picture).entries()) {
    if (best && !isWorthReading(region, best)) continue;
    const found = readRegion(picture, region, rank === 0 || region.weight === 0 ? 0 : LEAST_SIDE);
    if (!found || (best && !isSure(found))) continue;
    if (best && !overlaps(best.region, found.region)) {
      throw new Unreadable('several-mazes', (words) => words.twoPictures);
    }
    best = found;
  }
  if (!best) throw new Unreadable('not-a-maze', (words) => words.noMazeInPicture);
  if (best.result instanceof Unreadable) throw best.result;
  return best.result;
}

function isSure({ result }: RegionResult): boolean {
  return !(result instanceof Unreadable || result.doubt);
}

/** A region is read if it overlaps one that gave no sure maze, or could hold a second maze. */
function isWorthReading(region: Region, best: RegionResult): boolean {
  if (overlaps(best.region, region)) return !isSure(best);
  return region.weight >= best.region.weight * LEAST_RIVAL_SHARE;
}

/** The first cuts that make a maze decide, unless the picture is crisp enough to try finer ones. */
function readRegion(
  picture: FlatPicture,
  region: Region,
  leastSide: number,
): RegionResult | undefined {
  const edges = findEdges(picture, region);
  if (!edges) return undefined;
  let refused: RegionResult | undefined;
  for (const cuts of findCuts(picture, edges)) {
    const sides = [cuts.across.length, cuts.down.length];
    if (Math.max(...sides) > MAX_GRID_SIDE + SPARE_TILES) return { region, result: tooManyTiles() };
    if (Math.min(...sides) < 3) continue;
    try {
      const tiles = measureTiles(picture, edges, cuts);
      const outline = findOutline(tiles);
      if (!outline || Math.min(outline.grid.rows, outline.grid.cols) < leastSide) continue;
      const { left, top, right, bottom } = outline.box;
      const { across, down } = cuts;
      const box = {
        left: across[left].from,
        top: down[top].from,
        right: across[right - 1].to,
        bottom: down[bottom - 1].to,
      };
      const isExact = edges.isCrisp && isAllOf(picture, region) && outline.held >= HELD.nearlyAll;
      const result = readOutline(picture, tiles, outline, isExact);
      return { region: { ...region, ...box }, result };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refused ??= { region, result: error };
      if (!edges.isCrisp) break;
    }
  }
  return refused;
}

function isAllOf({ width, height }: FlatPicture, { left, top, right, bottom }: Region): boolean {
  return right - left === width && bottom - top === height;
}

/** Odd gaps suggest a lost wall or a part of a maze, unless the reading `isExact` to the pixel. */
function readOutline(
  picture: FlatPicture,
  tiles: Tiles,
  outline: Outline,
  isExact: boolean,
): FoundInPicture {
  const { grid, gaps, walls } = outline;
  const { ends, assumptions } = readMarks(picture, tiles, outline, findBlots(tiles, outline));
  const doubt =
    !ends && !isExact && (gaps.length > 2 || gaps.length === 1)
      ? new Unreadable('ambiguous-marks', (words) => words.manyGaps(gaps.length))
      : undefined;
  return {
    grid,
    gaps,
    marks: [],
    ends,
    doubt,
    assumptions: walls === 'light' ? [(words) => words.lightWalls, ...assumptions] : assumptions,
  };
}
