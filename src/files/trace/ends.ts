// Decides where a traced route starts and ends.

import {
  centreOf,
  distanceBetween,
  grown,
  overlaps,
  type Piece,
  type Point,
  pointOf,
  spanOf,
  union,
} from '../masks.js';
import { greenness } from '../picture/shades.js';
import { Unreadable } from '../refusal.js';
import { clearest, type Floor } from './floor.js';
import type { Mark } from './ink.js';
import type { Walls } from './walls.js';

export interface End extends Point {
  readonly kind: 'gap' | 'mark' | 'blot' | 'room';
  /** What is drawn there, if it is inside the maze. */
  readonly piece?: Piece;
  /** 1 if it is marked in green, -1 in red, and otherwise 0. */
  readonly greenness: number;
}

/** In corridors: how near to a gap a mark belongs to it, from inside the maze and from outside. */
const NEAR_GAP = { inside: 1.5, outside: 3.5 };

/** In corridors: how far apart the parts of one mark may be, and the largest mark. */
const MARK = { parts: 0.15, most: 4 };

/** A room is this much clearer than anywhere else, and within this share of the maze of its centre. */
const ROOM = { lead: 1.15, offCentre: 0.12, leastJoined: 0.9 };

/** The ends are what is marked, then the gaps, then blots of ink or a room in the middle. */
export function findEnds(
  walls: Walls,
  floor: Floor,
  allMarks: readonly Mark[],
): End[] | Unreadable {
  const { corridor, outside, blots } = walls;
  const isOutside = ({ x, y }: Point): boolean => outside.on[y * outside.width + x] === 1;
  const marks = merged(allMarks, MARK.parts * corridor).map(
    (piece): End => ({
      ...centreOf(piece),
      kind: 'mark',
      piece,
      greenness: greenness(piece.colour.hue),
    }),
  );
  const inner = marks.filter((mark) => !isOutside(mark));
  const isNear = (end: End, other: Point, reach: number): boolean =>
    distanceBetween(end, other) <= reach * corridor + (end.piece ? spanOf(end.piece) / 2 : 0);
  const [labelled, bare]: End[][] = [[], []];
  for (const gap of floor.gaps) {
    if (inner.some((mark) => isNear(mark, gap, NEAR_GAP.inside))) continue;
    const label = marks.find((mark) => isOutside(mark) && isNear(mark, gap, NEAR_GAP.outside));
    (label ? labelled : bare).push({ ...gap, kind: 'gap', greenness: label?.greenness ?? 0 });
  }
  const unclear = new Unreadable('ambiguous-marks', (words) =>
    words.pictureMarks(inner.length + labelled.length),
  );
  if (inner.some(({ piece }) => piece && spanOf(piece) > MARK.most * corridor)) return unclear;

  const marked = inner.length === 2 ? inner : [...labelled, ...inner];
  const ends = marked.length === 2 ? marked : [...bare, ...marked];
  if (ends.length < 2 && ends.length + blots.length === 2) {
    ends.push(
      ...blots.map((piece): End => ({ ...centreOf(piece), kind: 'blot', piece, greenness: 0 })),
    );
  }
  if (ends.length === 1 && floor.gaps.length === 1) ends.push(...centralRoom(walls, floor));
  if (ends.length === 2) return ends;
  if (inner.length > 0) return unclear;
  return new Unreadable('ambiguous-marks', (words) => words.manyGaps(floor.gaps.length));
}

/** Joins the marks that all but touch, such as the parts of an icon. The largest gives the colour. */
function merged(marks: readonly Mark[], reach: number): Mark[] {
  const whole: Mark[] = [];
  for (const mark of marks.toSorted((a, b) => b.pixels.length - a.pixels.length)) {
    const at = whole.findIndex((other) => overlaps(grown(other, reach), mark));
    if (at < 0) whole.push(mark);
    else whole[at] = { ...whole[at], ...union(whole[at], mark) };
  }
  return whole;
}

function centralRoom({ box, mask }: Walls, { largest, clearance, joined }: Floor): End[] {
  const widest = clearest(largest.pixels, clearance);
  const room = pointOf(mask, widest);
  const isRival = (at: number): boolean =>
    clearance[at] * ROOM.lead > clearance[widest] &&
    distanceBetween(pointOf(mask, at), room) > clearance[widest];
  const isCentral = distanceBetween(room, centreOf(box)) <= ROOM.offCentre * spanOf(box);
  const isRoom = isCentral && joined >= ROOM.leastJoined && !largest.pixels.some(isRival);
  return isRoom ? [{ ...room, kind: 'room', greenness: 0 }] : [];
}
