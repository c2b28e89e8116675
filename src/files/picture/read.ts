// Every picture is read in one way. Find where edges crowd together, and the pitch at which they
// repeat there. Cut that region into tiles, and take the outer wall that makes the best maze. Then
// draw the maze back over the picture: all that differs must be a mark on the floor.

import { bfs } from '../../maze/solvers/bfs.js';
import type { FoundMaze } from '../found-maze.js';
import { MAX_GRID_SIDE } from '../limits.js';
import { type Box, clipped, findPieces, grown, overlaps, pixelsIn } from '../masks.js';
import { type Sentence, tooManyTiles, Unreadable } from '../refusal.js';
import { quantile } from '../tally.js';
import { cellGrid, cellOfTile, hasRoom } from '../tiles.js';
import { findCuts } from './cuts.js';
import { findEdges } from './edges.js';
import { readMarks } from './marks.js';
import { findOutline, HELD, type Outline } from './outline.js';
import { findRegions, type Region } from './regions.js';
import type { FlatPicture } from './shades.js';
import { measureTiles, type Tiles } from './tiles.js';

type FoundInPicture = Omit<FoundMaze, 'format'>;

/** Beside other things, a grid with fewer tiles a side is a letter, and with fewer than `sure` may be a scrap. */
const SIDE = { least: 7, sure: 15 };

/** An arrow at each gap may touch the outer wall. */
const MOST_SPURS = 2;

/** A region with less than this share of a maze's detail is not a second maze. */
const LEAST_RIVAL_SHARE = 0.25;

/** Tiles that a region may have beyond the largest maze, for its margin. */
const SPARE_TILES = 64;

/** The two shades of a chequered floor differ by this much or more. */
const LEAST_CHEQUER = 4;

/** What was made of one part of a picture. */
interface RegionResult {
  readonly region: Region;
  readonly result: FoundInPicture | Unreadable;
}

export function readGrid(picture: FlatPicture): FoundInPicture {
  let best: RegionResult | undefined;
  for (const region of findRegions(picture)) {
    if (best && !isWorthReading(region, best)) continue;
    const found = readRegion(picture, region);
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
function readRegion(picture: FlatPicture, region: Region): RegionResult | undefined {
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
      if (!outline) continue;
      const isAll = isAllOf(picture, region) && outline.held >= HELD.nearlyAll;
      const { left, top, right, bottom } = outline.box;
      const { across, down } = cuts;
      const box = {
        left: across[left].from,
        top: down[top].from,
        right: across[right - 1].to,
        bottom: down[bottom - 1].to,
      };
      if (!isAll && isScrap(picture, tiles, outline, box)) continue;
      const result = readOutline(picture, tiles, outline, isAll && edges.isCrisp);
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

/** A few cells of a round or uneven maze can pass for a grid, but their walls go on outwards. */
function isScrap(
  picture: FlatPicture,
  { edges }: Tiles,
  { grid, walls, held }: Outline,
  box: Box,
): boolean {
  const side = Math.min(grid.rows, grid.cols);
  if (side >= SIDE.sure) return false;
  if (side < SIDE.least || held < HELD.scrap) return true;
  const reach = (box.right - box.left) / grid.cols;
  const [near, far] = [reach / 2, reach].map((by) => clipped(grown(box, by), picture));
  const ink = { ...picture, on: new Uint8Array(picture.grey.length) };
  const isDark = (pixel: number): boolean => 2 * picture.grey[pixel] < edges.dark + edges.light;
  for (const pixel of pixelsIn(picture, far))
    ink.on[pixel] = Number(isDark(pixel) === (walls === 'dark'));
  const attached = findPieces(ink).filter((piece) => overlaps(piece, grown(box, -reach)));
  ink.on.fill(0);
  for (const { pixels } of attached) for (const pixel of pixels) ink.on[pixel] = 1;
  for (const pixel of pixelsIn(picture, near)) ink.on[pixel] = 0;
  const spurs = findPieces(ink);
  const isOnPage = spurs.some(({ pixels }) => pixels.length > 2 * reach ** 2);
  return spurs.length > MOST_SPURS && !isOnPage;
}

function readOutline(
  picture: FlatPicture,
  tiles: Tiles,
  outline: Outline,
  isExact: boolean,
): FoundInPicture {
  const { grid, gaps, walls } = outline;
  const { ends, assumptions } = readMarks(picture, tiles, outline);
  const doubt = doubtOf(outline, ends, isExact);
  const notes: Sentence[] = walls === 'light' ? [(words) => words.lightWalls] : [];
  // No picture shows its rule. A board with one has rooms, where a plain maze has corridors.
  if (hasRoom(grid)) notes.unshift(({ marks }) => marks.takenAsPlain);
  const found = { grid, gaps, marks: [], ends, doubt, assumptions: [...notes, ...assumptions] };
  if (!ends || !isChequered(picture, tiles, outline)) return found;
  const [start, goal] = [ends.start, ends.goals[0]].map((tile) => cellOfTile(grid, tile));
  return { ...found, grid: cellGrid(grid), gaps: [], ends: { start, goals: [goal] } };
}

/**
 * Odd gaps suggest a lost wall or a part of a maze, unless the reading `isExact` to the pixel. Many
 * gaps and no way between two marks suggest that the wall and the floor are the other way round.
 */
function doubtOf(
  { grid, gaps }: Outline,
  ends: FoundMaze['ends'],
  isExact: boolean,
): Unreadable | undefined {
  if (ends && gaps.length > 2 && !bfs({ ...grid, ...ends }).route)
    return new Unreadable('unclear-picture', (words) => words.noTracedRoute);
  if (!ends && !isExact && (gaps.length > 2 || gaps.length === 1))
    return new Unreadable('ambiguous-marks', (words) => words.manyGaps(gaps.length));
  return undefined;
}

/** A chequered floor shows what a step is. Each square is sampled near a corner, clear of any mark. */
function isChequered({ grey, width }: FlatPicture, tiles: Tiles, { box, walls }: Outline): boolean {
  const [xs, ys] = [
    tiles.across.slice(box.left, box.right),
    tiles.down.slice(box.top, box.bottom),
  ].map((bands) =>
    bands.filter(({ isLine }) => !isLine).map(({ from, to }) => Math.floor(to - (to - from) / 5)),
  );
  const shades: number[][] = [[], []];
  for (const [row, y] of ys.entries())
    for (const [col, x] of xs.entries()) shades[(row + col) % 2].push(grey[y * width + x]);
  const lead = (of: number): number => quantile(shades[of], 0.25) - quantile(shades[1 - of], 0.75);
  return tiles.lines === walls && Math.max(lead(0), lead(1)) >= LEAST_CHEQUER;
}
