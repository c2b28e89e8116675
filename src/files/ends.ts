import { type Cell, cellAt, type Grid, isSolid, type Maze, type Position } from '../maze/maze.js';
import { CLASSIC, MODES, modeOf, type Pieces } from '../maze/puzzle.js';
import { bfs } from '../maze/solvers/bfs.js';
import { UNREACHED } from '../maze/solvers/search.js';
import type { FoundMaze, Gap, Mark, Side } from './found-maze.js';
import { isBetween } from './plain.js';
import { type Sentence, Unreadable } from './refusal.js';
import { gapMiddle } from './tiles.js';

export interface Overrides {
  readonly from?: Position;
  readonly to?: Position;
}

/** A start or a set of goals. */
interface End {
  readonly cells: readonly Cell[];
  /** Says where the end was assumed to be, if neither the file nor the caller gave it. */
  readonly guess?: Sentence;
}

const START_LETTERS = 'SA';
const SECOND_PAIR = 'AB';

/** What people call each end in the bot's languages, as the alternatives of a pattern. */
export const END_WORDS = {
  S: 'start|begin|beginning|entrance|entry|enter|source|origin|entrada|in[ií]cio|entrée|départ|eingang',
  G: 'goal|end|exit|finish|target|destination|salida|saída|meta|fi[nm]|sortie|arrivée|ausgang|ziel',
};

/** People draw mazes to be walked downwards or to the right. */
const ENTRANCE_FIRST: readonly Side[] = ['top', 'left', 'right', 'bottom'];

const MICROMOUSE_SIDE = 16;

/** Each end comes from the caller, else from marks, else from the border, else by convention. */
export function chooseEnds(
  read: FoundMaze,
  { from, to }: Overrides,
): { maze: Maze; assumptions: FoundMaze['assumptions'] } {
  const found = from || to ? read : withEntrance(read);
  const { grid, pieces = CLASSIC } = found;
  if (found.doubt && !(from && to)) throw found.doubt;
  if (!from || !to) checkOnePair(found.marks);
  const givenStart = from ? chosen(grid, from, 'start') : markedStart(found);
  const givenGoal = to ? chosen(grid, to, 'goal') : markedGoal(found);

  const [entrance, exit] = endsAtGaps(found, givenStart, givenGoal);
  const start = givenStart ?? entrance ?? conventionalStart(found, givenGoal);
  const goal = givenGoal ?? exit ?? conventionalGoal(found, start);
  const held = Object.values(modeOf(pieces).drawing?.write(pieces) ?? {}).flat();
  const isOnPiece = ({ guess, cells }: End): boolean => !!guess && held.includes(cells[0]);
  const isNoWalk = (start.guess || goal.guess) && goal.cells.includes(start.cells[0]);
  if (isNoWalk || [start, goal].some(isOnPiece)) {
    throw new Unreadable('ambiguous-marks', ({ ends }) => ends.unclear);
  }
  return {
    maze: { ...grid, start: start.cells[0], goals: goal.cells },
    assumptions: [...found.assumptions, ...describeEnds(start, goal, pieces)],
  };
}

/** Which end a letter stands for. */
export function endOf({ name }: Mark): 'S' | 'G' {
  return START_LETTERS.includes(name) ? 'S' : 'G';
}

/**
 * Beside a start, an E is the end. With no start it is the entrance if another letter marks the
 * goal, or if it stands in the gap that would be taken for the entrance anyway.
 */
function withEntrance(found: FoundMaze): FoundMaze {
  const { marks, gaps, assumptions } = found;
  const [mark, ...others] = marks.filter(({ name }) => name === 'E');
  if (!mark || others.length > 0 || marks.some((each) => endOf(each) === 'S')) return found;
  const isInFirstGap = gaps.length > 1 && inOrder(gaps)[0].cells.includes(mark.cell);
  if (marks.length === 1 && !isInFirstGap) return found;
  return {
    ...found,
    marks: marks.map((each) => (each === mark ? { ...mark, name: 'S' } : each)),
    assumptions: [...assumptions, ({ text }) => text.isStart(mark.name, mark.place)],
  };
}

/** The gaps, with the likeliest entrance first. */
export function inOrder(gaps: readonly Gap[]): Gap[] {
  return gaps.toSorted((a, b) => ENTRANCE_FIRST.indexOf(a.side) - ENTRANCE_FIRST.indexOf(b.side));
}

/** Only the command line and the library can choose an end, so these refusals are in English. */
function chosen(grid: Grid, position: Position, name: string): End {
  const { row, col } = position;
  const subject = `The ${name} at row ${row}, column ${col}`;
  if (!isBetween(row, 0, grid.rows - 1) || !isBetween(col, 0, grid.cols - 1)) {
    throw new Unreadable(
      'bad-position',
      () =>
        `${subject} is outside the maze, whose rows go from 0 to ${grid.rows - 1} and columns ` +
        `from 0 to ${grid.cols - 1}.`,
    );
  }
  const cell = cellAt(grid, position);
  if (isSolid(grid, cell)) {
    throw new Unreadable('bad-position', () => `${subject} is inside a wall. Choose an open cell.`);
  }
  return { cells: [cell] };
}

/** Beside an S or a G, an A or a B could be anything: a second start, a bomb, a bonus. */
function checkOnePair(marks: readonly Mark[]): void {
  const isSecondPair = (mark: Mark): boolean => SECOND_PAIR.includes(mark.name);
  const odd = marks.find(isSecondPair);
  const usual = marks.find((mark) => !isSecondPair(mark));
  if (!odd || !usual) return;
  throw new Unreadable(
    'ambiguous-marks',
    ({ ends }) => ends.bothPairs(odd.name, odd.place, usual.name),
    odd.place,
  );
}

function markedStart({ ends, marks }: FoundMaze): End | undefined {
  if (ends) return { cells: [ends.start] };
  const [first, ...others] = marks.filter((mark) => endOf(mark) === 'S');
  const second = others.find((mark) => mark.cell !== first.cell);
  if (second) {
    const goals = marks.length - 1 - others.length;
    const meant = MODES.find((mode) => {
      const { drawing, goalsAtOnce } = modeOf({ mode });
      return drawing?.marks.S?.least === 1 + others.length && goalsAtOnce === goals;
    });
    const say: Sentence = (words) =>
      words.ends.twoStarts(first.place, second.place) +
      (meant ? ` ${words.marks.nameTheMode(meant)}` : '');
    throw new Unreadable('ambiguous-marks', say, second.place);
  }
  return first && { cells: [first.cell] };
}

function markedGoal({ ends, marks }: FoundMaze): End | undefined {
  if (ends) return { cells: ends.goals };
  const goals = marks.filter((mark) => endOf(mark) === 'G');
  const cells = [...new Set(goals.map((mark) => mark.cell))].sort((a, b) => a - b);
  return cells.length > 0 ? { cells } : undefined;
}

/** The entrance and the exit, as far as the border leaves no doubt about them. */
function endsAtGaps({ grid, gaps }: FoundMaze, start?: End, goal?: End): (End | undefined)[] {
  if (start && goal) return [];
  const taken = new Set([...(start?.cells ?? []), ...(goal?.cells ?? [])]);
  const unmarked = gaps.filter((gap) => !gap.cells.some((cell) => taken.has(cell)));
  const free = inOrder(joinedTo([...taken], unmarked, grid)).map(
    ({ side, cells }, index, all): End => {
      const nth = all[1 - index]?.side === side ? index + 1 : 0;
      return {
        cells: [gapMiddle({ side, cells })],
        guess: ({ ends }) => ends.guesses.gap(side, nth),
      };
    },
  );
  if (free.length === 2) return free;
  return free.length === 1 && taken.size > 0 ? [free[0], free[0]] : [];
}

/** Of several gaps, those that can be reached from an end that is known, if any can. */
function joinedTo(known: readonly Cell[], gaps: readonly Gap[], grid: Grid): readonly Gap[] {
  if (known.length === 0 || gaps.length < 2) return gaps;
  const { cameFrom } = bfs({ ...grid, start: known[0], goals: [] });
  const joined = gaps.filter((gap) => cameFrom[gapMiddle(gap)] !== UNREACHED);
  return joined.length > 0 ? joined : gaps;
}

function isMicromouse({ format, grid }: FoundMaze): boolean {
  return (
    format === 'wall drawing' && grid.rows === MICROMOUSE_SIDE && grid.cols === MICROMOUSE_SIDE
  );
}

function conventionalStart(found: FoundMaze, goal?: End): End {
  const { grid } = found;
  if (isMicromouse(found)) {
    return {
      cells: [cellAt(grid, { row: grid.rows - 1, col: 0 })],
      guess: ({ ends }) => ends.guesses.bottomLeft,
    };
  }
  const [first, last] = openCorners(grid);
  return goal?.cells.includes(first.cells[0]) ? last : first;
}

function conventionalGoal(found: FoundMaze, start: End): End {
  const { grid } = found;
  if (isMicromouse(found)) {
    const middle = [MICROMOUSE_SIDE / 2 - 1, MICROMOUSE_SIDE / 2];
    return {
      cells: middle.flatMap((row) => middle.map((col) => cellAt(grid, { row, col }))),
      guess: ({ ends }) => ends.guesses.centre,
    };
  }
  const [first, last] = openCorners(grid);
  return start.cells.includes(last.cells[0]) ? first : last;
}

/** The open cells nearest to the top left and to the bottom right. */
function openCorners(grid: Grid): [End, End] {
  const nearest = { cell: -1, distance: Number.POSITIVE_INFINITY };
  const farthest = { cell: -1, distance: -1 };
  for (let cell = 0; cell < grid.passages.length; cell++) {
    if (isSolid(grid, cell)) continue;
    const distance = Math.floor(cell / grid.cols) + (cell % grid.cols);
    if (distance < nearest.distance) [nearest.cell, nearest.distance] = [cell, distance];
    if (distance >= farthest.distance) [farthest.cell, farthest.distance] = [cell, distance];
  }
  if (nearest.cell < 0) {
    throw new Unreadable('not-a-maze', ({ text }) => text.allWall);
  }
  return [
    { cells: [nearest.cell], guess: ({ ends }) => ends.guesses.topLeft },
    { cells: [farthest.cell], guess: ({ ends }) => ends.guesses.bottomRight },
  ];
}

function describeEnds(
  { guess: start }: End,
  { guess: goal, cells }: End,
  pieces: Pieces,
): Sentence[] {
  if (start && goal) return [(words) => words.ends.assumedBoth(start(words), goal(words))];
  const sentences: Sentence[] = [];
  if (start) sentences.push((words) => words.ends.assumedStart(start(words)));
  if (goal) sentences.push((words) => words.ends.assumedGoal(goal(words)));
  else if (cells.length > 1 && !modeOf(pieces).goalsAtOnce)
    sentences.push(({ ends }) => ends.anyGoal(cells.length));
  return sentences;
}
