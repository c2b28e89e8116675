import { type Cell, cellAt, type Grid, isSolid, type Maze, type Position } from '../maze/maze.js';
import type { Gap, Layout, Mark, Side } from './layout.js';
import { type Sentence, Unreadable } from './refusal.js';
import { gapMiddle } from './tiles.js';

export interface Overrides {
  readonly from?: Position;
  readonly to?: Position;
}

/** A start or a set of goals. */
interface End {
  readonly cells: readonly Cell[];
  /** Where it was taken to be, when nobody said. */
  readonly guess?: Sentence;
}

const START_LETTERS = 'SA';
const SECOND_PAIR = 'AB';

/** People draw mazes to be walked downwards or to the right. */
const ENTRANCE_FIRST: readonly Side[] = ['top', 'left', 'right', 'bottom'];

const MICROMOUSE_SIDE = 16;

/** Each end comes from the caller, else from marks, else from the border, else by convention. */
export function chooseEnds(
  layout: Layout,
  { from, to }: Overrides,
): { maze: Maze; assumptions: Layout['assumptions'] } {
  const { grid } = layout;
  if (layout.doubt && !(from && to)) throw layout.doubt;
  if (!from || !to) checkOnePair(layout.marks);
  const givenStart = from ? chosen(grid, from, 'start') : markedStart(layout);
  const givenGoal = to ? chosen(grid, to, 'goal') : markedGoal(layout);

  const [entrance, exit] = endsAtGaps(layout.gaps, givenStart, givenGoal);
  const start = givenStart ?? entrance ?? conventionalStart(layout, givenGoal);
  const goal = givenGoal ?? exit ?? conventionalGoal(layout, start);
  if ((start.guess || goal.guess) && goal.cells.includes(start.cells[0])) {
    throw new Unreadable('ambiguous-marks', ({ ends }) => ends.unclear);
  }
  return {
    maze: { ...grid, start: start.cells[0], goals: goal.cells },
    assumptions: [...layout.assumptions, ...describeEnds(start, goal)],
  };
}

/** Only the command line and the library can choose an end, so these refusals are in English. */
function chosen(grid: Grid, position: Position, name: string): End {
  const { row, col } = position;
  const subject = `The ${name} at row ${row}, column ${col}`;
  const isBelow = (value: number, bound: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < bound;
  if (!isBelow(row, grid.rows) || !isBelow(col, grid.cols)) {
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
  const isSecondPair = (mark: Mark): boolean => SECOND_PAIR.includes(mark.letter);
  const odd = marks.find(isSecondPair);
  const usual = marks.find((mark) => !isSecondPair(mark));
  if (!odd || !usual) return;
  throw new Unreadable(
    'ambiguous-marks',
    ({ ends }) => ends.bothPairs(odd.letter, odd.place, usual.letter),
    odd.place,
  );
}

function markedStart({ ends, marks }: Layout): End | undefined {
  if (ends) return { cells: [ends.start] };
  const [first, ...others] = marks.filter((mark) => START_LETTERS.includes(mark.letter));
  const second = others.find((mark) => mark.cell !== first.cell);
  if (second) {
    throw new Unreadable(
      'ambiguous-marks',
      ({ ends }) => ends.twoStarts(first.place, second.place),
      second.place,
    );
  }
  return first && { cells: [first.cell] };
}

function markedGoal({ ends, marks }: Layout): End | undefined {
  if (ends) return { cells: ends.goals };
  const goals = marks.filter((mark) => !START_LETTERS.includes(mark.letter));
  const cells = [...new Set(goals.map((mark) => mark.cell))].sort((a, b) => a - b);
  return cells.length > 0 ? { cells } : undefined;
}

/** The entrance and the exit, as far as the border leaves no doubt about them. */
function endsAtGaps(gaps: readonly Gap[], start?: End, goal?: End): (End | undefined)[] {
  const taken = new Set([...(start?.cells ?? []), ...(goal?.cells ?? [])]);
  const free = gaps
    .filter((gap) => !gap.cells.some((cell) => taken.has(cell)))
    .sort((a, b) => ENTRANCE_FIRST.indexOf(a.side) - ENTRANCE_FIRST.indexOf(b.side))
    .map(({ side, cells }, index, all): End => {
      const nth = all[1 - index]?.side === side ? index + 1 : 0;
      return {
        cells: [gapMiddle({ side, cells })],
        guess: ({ ends }) => ends.guesses.gap(side, nth),
      };
    });
  if (free.length === 2) return free;
  return free.length === 1 && taken.size > 0 ? [free[0], free[0]] : [];
}

function isMicromouse({ format, grid }: Layout): boolean {
  return (
    format === 'wall drawing' && grid.rows === MICROMOUSE_SIDE && grid.cols === MICROMOUSE_SIDE
  );
}

function conventionalStart(layout: Layout, goal?: End): End {
  const { grid } = layout;
  if (isMicromouse(layout)) {
    return {
      cells: [cellAt(grid, { row: grid.rows - 1, col: 0 })],
      guess: ({ ends }) => ends.guesses.bottomLeft,
    };
  }
  const [first, last] = openCorners(grid);
  return goal?.cells.includes(first.cells[0]) ? last : first;
}

function conventionalGoal(layout: Layout, start: End): End {
  const { grid } = layout;
  if (isMicromouse(layout)) {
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

function describeEnds({ guess: start }: End, { guess: goal, cells }: End): Sentence[] {
  if (start && goal) return [(words) => words.ends.assumedBoth(start(words), goal(words))];
  const sentences: Sentence[] = [];
  if (start) sentences.push((words) => words.ends.assumedStart(start(words)));
  if (goal) sentences.push((words) => words.ends.assumedGoal(goal(words)));
  else if (cells.length > 1) sentences.push(({ ends }) => ends.anyGoal(cells.length));
  return sentences;
}
