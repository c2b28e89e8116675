// Two robots that take each step together. A state adds the twin's cell to the player's. Only a wall
// that holds one of them back changes the gap between them, and the flags ask for a certain gap.

import type { Aim, Idea } from '../idea.js';
import {
  type Cell,
  type Direction,
  directionTo,
  type Grid,
  goalFlags,
  type Maze,
  neighbourOffsets,
  type Position,
  positionOf,
} from '../maze.js';
import type { Random } from '../random.js';
import { addedTo, BLOCKED, cellOf, makeRule, type Rule, type State, stateOf } from '../rule.js';
import { NO_WAY, StateSearch } from '../state-search.js';
import { classicRule } from './classic.js';
import { type ClimbLevel, climber, maker, stepsApart, stepsFrom } from './making.js';
import type { Board, ModeLevels, ModeRow } from './mode.js';

export interface Pair {
  readonly mode: 'twins';
  readonly twin: Cell;
}

export interface PairFields {
  /** In `twins` mode: where the second robot starts. */
  readonly twin: Position;
}

/** With more walls, par comes from walking corridors. With few, the puzzle is which to use, and when. */
const LEVELS: ModeLevels<ClimbLevel> = {
  1: { side: 3, leastPar: 5, mostWalls: 2 },
  2: { side: 4, leastPar: 8, mostWalls: 3 },
  3: { side: 4, leastPar: 12, mostWalls: 4 },
  4: { side: 5, leastPar: 17, mostWalls: 5 },
  5: { side: 6, leastPar: 23, mostWalls: 7 },
};

/** States to meet before settling for the longest puzzle so far. Level 5 usually needs a twelfth. */
const MOST_WORK = 2_000_000;

export function robotsAt(maze: Grid, state: State): [player: Cell, twin: Cell] {
  return [cellOf({ maze }, state), addedTo({ maze }, state)];
}

/** A move is one cell for each robot that no wall stops. They are out when both stand on goals. */
function twinsRule(maze: Maze, { twin }: Pair): Rule {
  const { passages } = maze;
  const cells = passages.length;
  const offsets = neighbourOffsets(maze);
  const isGoal = goalFlags(maze);
  const ahead = (cell: Cell, way: number): Cell =>
    passages[cell] & (1 << way) ? cell + offsets[way] : cell;
  return makeRule(maze, {
    start: stateOf(maze, maze.start, twin),
    next(state, way) {
      const player = ahead(state % cells, way);
      const other = ahead(Math.floor(state / cells), way);
      const to = stateOf(maze, player, other);
      // They could meet only if one stood still in the other's way, and then neither moves.
      return player === other || to === state ? BLOCKED : to;
    },
    isOut: (state) => isGoal[state % cells] === 1 && isGoal[Math.floor(state / cells)] === 1,
    others: (from, to) => [
      { piece: 'twin', cells: [...new Set([addedTo({ maze }, from), addedTo({ maze }, to)])] },
    ],
  });
}

/** A board from the cells of the player, the twin and the two goals. */
function arranged(maze: Maze, [start, twin, ...goals]: readonly Cell[]): Board<Pair> {
  return { maze: { ...maze, start, goals }, pieces: { mode: 'twins', twin } };
}

function freeCell({ passages }: Maze, taken: readonly Cell[], random: Random): Cell {
  for (;;) {
    const cell = random(passages.length);
    if (!taken.includes(cell)) return cell;
  }
}

function place(maze: Maze, random: Random): Board<Pair> {
  const cells: Cell[] = [];
  while (cells.length < 4) cells.push(freeCell(maze, cells, random));
  return arranged(maze, cells);
}

function move({ maze, pieces }: Board<Pair>, random: Random): Board<Pair> {
  const cells = [maze.start, pieces.twin, ...maze.goals];
  return arranged(maze, cells.with(random(cells.length), freeCell(maze, cells, random)));
}

/** The robots' steps to a goal each, paired the cheaper way. `steps` takes a goal's index. */
function stepsLeft(maze: Maze, state: State, steps: (cell: Cell, goal: number) => number): number {
  const [player, twin] = robotsAt(maze, state);
  return Math.min(steps(player, 0) + steps(twin, 1), steps(player, 1) + steps(twin, 0));
}

/** How far down and how far right the second cell is from the first. */
function gapBetween(grid: Grid, [first, second]: readonly Cell[]): [rows: number, cols: number] {
  const [from, to] = [positionOf(grid, first), positionOf(grid, second)];
  return [to.row - from.row, to.col - from.col];
}

/** The outer wall can only narrow the gap between the robots. Any other change needs an inner one. */
function needsInnerWalls({ maze, start }: Rule): boolean {
  const gap = gapBetween(maze, robotsAt(maze, start));
  const isNarrower = (goals: readonly Cell[]): boolean =>
    gapBetween(maze, goals).every(
      (part, axis) => part >= Math.min(gap[axis], 0) && part <= Math.max(gap[axis], 0),
    );
  return !isNarrower(maze.goals) && !isNarrower(maze.goals.toReversed());
}

/** False if there is a way out on which the robots never get further from the flags. */
function needsRetreat(rule: Rule, search: StateSearch): boolean {
  const { maze, ways, start, isOut } = rule;
  const toGoal = maze.goals.map((goal) => stepsFrom(goal, classicRule(maze), search));
  const left = (state: State): number => stepsLeft(maze, state, (cell, goal) => toGoal[goal][cell]);
  function next(from: State, way: number): State {
    const to = rule.next(from, way);
    return to !== BLOCKED && left(to) <= left(from) ? to : BLOCKED;
  }
  return search.run({ ways, next }, start, isOut) === NO_WAY;
}

/** Moves in a row, all one way, in which the same robot stands against a wall. */
interface Hold {
  /** An index into `robotsAt`. */
  readonly robot: number;
  readonly wall: Direction;
  /** How many of the plan's moves are over when it ends. */
  readonly moves: number;
}

function holdsIn(maze: Maze, states: readonly State[]): Hold[] {
  const holds = states.slice(1).map((state, index): Hold | null => {
    const [before, after] = [robotsAt(maze, states[index]), robotsAt(maze, state)];
    const robot = before.findIndex((cell, each) => cell === after[each]);
    if (robot < 0) return null;
    return {
      robot,
      wall: directionTo(maze, before[1 - robot], after[1 - robot]),
      moves: index + 1,
    };
  });
  return holds.flatMap((hold, index) => {
    const next = holds[index + 1];
    return !hold || (next?.robot === hold.robot && next.wall === hold.wall) ? [] : hold;
  });
}

/** Each hold that widens the gap, as narrowing it is easy, and the last, which leaves it right. */
function ideasOf(maze: Maze, states: readonly State[]): Idea<'twin'>[] {
  const apartAfter = (moves: number): number => stepsApart(maze, ...robotsAt(maze, states[moves]));
  const first = robotsAt(maze, states[0]);
  return holdsIn(maze, states)
    .filter(
      ({ moves }, index, all) =>
        index === all.length - 1 || apartAfter(moves) > apartAfter(moves - 1),
    )
    .map(({ robot, wall, moves }) => {
      const aims = robotsAt(maze, states[moves]).map(
        (to, each) =>
          ({ kind: each === 0 ? 'player' : 'twin', index: 0, from: first[each], to }) as const,
      );
      return { moves, aims: [{ ...aims[robot], walls: [wall] }, aims[1 - robot]] };
    });
}

/** The gap that an idea makes, along the way that its free robot goes. The held one is aimed first. */
export function gapMade([held, free]: readonly Aim<string, Position>[]): {
  isAcross: boolean;
  size: number;
} {
  const isAcross = held.walls?.[0] === 'left' || held.walls?.[0] === 'right';
  const axis = isAcross ? 'col' : 'row';
  return { isAcross, size: Math.abs(held.to[axis] - free.to[axis]) };
}

function countIdeas(rule: Rule): number {
  const search = new StateSearch();
  search.par(rule);
  return ideasOf(rule.maze, search.way()).length;
}

const climb = climber<Pair>({
  wallPercent: 0,
  piecePercent: 40,
  rule: twinsRule,
  place,
  move,
  distance: (maze, state) =>
    stepsLeft(maze, state, (cell, goal) => stepsApart(maze, cell, maze.goals[goal])),
  isGood: (rule, search) => needsInnerWalls(rule) && needsRetreat(rule, search),
});

export const twins: ModeRow<Pair, PairFields, 'twin'> = {
  isPlain: false,
  unit: 'moves',
  hasCorridors: false,
  canWait: false,
  canStrand: true,
  // Any wall may hold a robot back, so a plan needs them all.
  map: 'walls',
  maxSide: 16,
  goalsAtOnce: 2,
  levels: LEVELS,
  ratings: [950, 1250, 1550, 1850, 2150],
  richness: { seeds: 4, of: countIdeas },
  fields: ['twin'],
  drawing: {
    marks: { S: { least: 2, most: 2 } },
    keepsClear: ['S'],
    write: ({ twin }) => ({ S: [twin] }),
    read: (cellsOf) => ({ mode: 'twins', twin: cellsOf('S')[1] }),
  },
  rule: twinsRule,
  make: maker(LEVELS, climb, MOST_WORK),
  locate: (maze, _, state) => [
    { kind: 'twin', index: 0, cell: addedTo({ maze }, state), role: 'mover' },
  ],
  ideas: (maze, _, states) => ideasOf(maze, states),
  write: (pieces, at) => ({ twin: at(pieces.twin) }),
  read(fields, reader) {
    reader.reserveStart();
    return { mode: 'twins', twin: reader.cell(fields.twin, 'twin') };
  },
};
