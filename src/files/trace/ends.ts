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
import { Unreadable } from '../refusal.js';
import type { Doorway } from '../signs.js';
import { clearest, type Floor } from './floor.js';
import type { Mark } from './ink.js';
import type { Walls } from './walls.js';

export interface End extends Point {
  readonly kind: 'gap' | 'mark' | 'blot' | 'room';
  /** What is drawn there, if it is inside the maze. */
  readonly piece?: Piece;
  readonly doorway?: Doorway;
  readonly isMarked: boolean;
  /** Above 0 if it is marked like a start, and below 0 if like a goal. */
  readonly startlike: number;
}

/** In corridors: how near to a gap a mark belongs to it, from inside the maze and from outside. */
const NEAR_GAP = { inside: 1.5, outside: 3.5 };

/** In corridors: how far apart the parts of one mark may be, and the largest mark. */
const MARK = { parts: 0.15, most: 4 };

/** A room is this near the centre, as a share of the maze, and this clear, in corridors. */
const ROOM = { offCentre: 0.06, clearance: 0.78 };

/** With less of the floor in one piece, a second gap may lie in the rest. */
const LEAST_JOINED_FOR_ROOM = 0.9;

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
      isMarked: true,
      piece,
      startlike: piece.startlike,
    }),
  );
  const inner = marks.filter((mark) => !isOutside(mark));
  const isNear = (end: End, other: Point, reach: number): boolean =>
    distanceBetween(end, other) <= reach * corridor + (end.piece ? spanOf(end.piece) / 2 : 0);
  const nearestGap = (mark: End): Doorway =>
    floor.gaps.toSorted((a, b) => distanceBetween(mark, a) - distanceBetween(mark, b))[0];
  const labels = marks.filter(isOutside);
  const [labelled, bare]: End[][] = [[], []];
  for (const doorway of floor.gaps) {
    if (inner.some((mark) => isNear(mark, doorway, NEAR_GAP.inside))) continue;
    const label = labels.find(
      (mark) => isNear(mark, doorway, NEAR_GAP.outside) && nearestGap(mark) === doorway,
    );
    const end: End = {
      ...doorway,
      kind: 'gap',
      doorway,
      isMarked: label !== undefined,
      startlike: label?.startlike ?? 0,
    };
    (label ? labelled : bare).push(end);
  }
  const unclear = new Unreadable('ambiguous-marks', (words) =>
    words.pictureMarks(inner.length + labelled.length),
  );
  if (inner.some(({ piece }) => piece && spanOf(piece) > MARK.most * corridor)) return unclear;

  const marked = inner.length === 2 ? inner : [...labelled, ...inner];
  const ends = marked.length === 2 ? marked : [...bare, ...marked];
  if (ends.length < 2 && ends.length + blots.length === 2) {
    ends.push(
      ...blots.map(
        (piece): End => ({
          ...centreOf(piece),
          kind: 'blot',
          isMarked: false,
          piece,
          startlike: 0,
        }),
      ),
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

function centralRoom({ box, mask, corridor }: Walls, { largest, clearance, joined }: Floor): End[] {
  const centre = centreOf(box);
  const isRoom = (at: number): boolean =>
    clearance[at] >= ROOM.clearance * corridor &&
    distanceBetween(pointOf(mask, at), centre) <= ROOM.offCentre * spanOf(box);
  const room = largest.pixels.filter(isRoom);
  if (room.length === 0 || joined < LEAST_JOINED_FOR_ROOM) return [];
  return [
    { ...pointOf(mask, clearest(room, clearance)), kind: 'room', isMarked: false, startlike: 0 },
  ];
}
