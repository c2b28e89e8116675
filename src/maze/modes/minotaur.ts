// Robert Abbott's Theseus and the Minotaur. A state adds his cell to the player's.

import type { Idea } from '../idea.js';
import {
  type Cell,
  type Direction,
  DOWN,
  LEFT,
  type Maze,
  neighbourOffsets,
  type Position,
  positionOf,
  RIGHT,
  UP,
} from '../maze.js';
import { countStates } from '../plan.js';
import type { Random } from '../random.js';
import {
  addedTo,
  BLOCKED,
  cellOf,
  MOVES,
  makeRule,
  type Rule,
  type State,
  stateOf,
  WAIT,
} from '../rule.js';
import { NO_WAY, type StateSearch } from '../state-search.js';
import { classicRule } from './classic.js';
import { climber, maker, stepsFrom, withAnEndOf, withEnds } from './making.js';
import type { Board, ModeLevels, ModeRow } from './mode.js';

export interface Hunt {
  readonly mode: 'minotaur';
  readonly minotaur: Cell;
}

export interface HuntFields {
  /** In `minotaur` mode: where he starts. */
  readonly minotaur: Position;
}

const LEVELS: ModeLevels = {
  1: { side: 4, leastPar: 9 },
  2: { side: 5, leastPar: 16 },
  3: { side: 6, leastPar: 26 },
  4: { side: 7, leastPar: 38 },
  5: { side: 8, leastPar: 52 },
};

export function minotaurAt(puzzle: { readonly maze: Maze }, state: State): Cell {
  return addedTo(puzzle, state);
}

/** A move is one cell or a wait. Then the Minotaur takes two steps. */
function minotaurRule(maze: Maze, { minotaur }: Hunt): Rule {
  const { passages } = maze;
  const cells = passages.length;
  const offsets = neighbourOffsets(maze);
  return makeRule(maze, {
    start: stateOf(maze, maze.start, minotaur),
    ways: MOVES.length,
    next(state, way) {
      const chaser = (state / cells) | 0;
      const from = state - chaser * cells;
      if (chaser === from || (way !== WAIT && !(passages[from] & (1 << way)))) return BLOCKED;
      const cell = way === WAIT ? from : from + offsets[way];
      const halfway = chase(maze, chaser, cell);
      return cell + cells * (halfway === chaser ? chaser : chase(maze, halfway, cell));
    },
    // With both on one cell, the state is that cell times one more than the number of cells.
    isCaught: (state) => state % (cells + 1) === 0,
    others(from, to) {
      const [first, last] = [minotaurAt({ maze }, from), minotaurAt({ maze }, to)];
      const halfway = chase(maze, first, to % cells);
      return [{ piece: 'minotaur', cells: [...new Set([first, halfway, last])], isReply: true }];
    },
  });
}

/** One of his steps: across towards the player if he can, else up or down, else nowhere. */
function chase({ cols, passages }: Maze, minotaur: Cell, player: Cell): Cell {
  const across = (player % cols) - (minotaur % cols);
  const down = player - minotaur - across;
  const open = passages[minotaur];
  if (across < 0 && open & LEFT) return minotaur - 1;
  if (across > 0 && open & RIGHT) return minotaur + 1;
  if (down < 0 && open & UP) return minotaur - cols;
  return down > 0 && open & DOWN ? minotaur + cols : minotaur;
}

/** A wall that holds him for fewer moves only delays him, unless none holds him longer. */
const LEAST_TRAP = 3;

/** Each cell in which he is trapped, with where the player stands to draw him into it. */
function traps(maze: Maze, _: Hunt, states: readonly State[]): Idea<'minotaur'>[] {
  const his = states.map((state) => minotaurAt({ maze }, state));
  const own = states.map((state) => cellOf({ maze }, state));
  const arrivals = [...his.keys()].filter((moves) => his[moves] !== his[moves - 1]);
  const stays = arrivals.map((moves, at) => ({
    moves,
    heldFor: (arrivals[at + 1] ?? his.length) - moves - 1,
  }));
  const longest = stays.reduce((most, { heldFor }) => Math.max(most, heldFor), 1);
  return stays
    .filter(({ moves, heldFor }) => moves > 0 && heldFor >= Math.min(longest, LEAST_TRAP))
    .map(({ moves, heldFor }) => {
      const lures = own.slice(moves + 1, moves + heldFor + 1);
      const walls = [...new Set(lures.flatMap((lure) => waysTowards(maze, his[moves], lure)))];
      return {
        moves,
        aims: [
          { kind: 'minotaur', index: 0, from: his[0], to: his[moves], walls },
          { kind: 'player', index: 0, from: own[0], to: own[moves] },
        ],
      };
    });
}

function waysTowards(maze: Maze, minotaur: Cell, player: Cell): Direction[] {
  const [from, to] = [positionOf(maze, minotaur), positionOf(maze, player)];
  const ways: Direction[] = [];
  if (to.col !== from.col) ways.push(to.col < from.col ? 'left' : 'right');
  if (to.row !== from.row) ways.push(to.row < from.row ? 'up' : 'down');
  return ways;
}

/** On the goal he would hide it. */
function isOnAnEnd({ start, goals }: Maze, cell: Cell): boolean {
  return cell === start || cell === goals[0];
}

function place(maze: Maze, random: Random): Board<Hunt> {
  let minotaur = maze.start;
  while (isOnAnEnd(maze, minotaur)) minotaur = random(maze.passages.length);
  return { maze, pieces: { mode: 'minotaur', minotaur } };
}

function move({ maze, pieces }: Board<Hunt>, random: Random): Board<Hunt> {
  const ends = withEnds(maze, random);
  const moved = withAnEndOf(ends, maze, random);
  const isHisTurn = isOnAnEnd(ends, pieces.minotaur) || random(2) === 0;
  return isHisTurn ? place(maze, random) : { maze: moved, pieces };
}

/** False if it is enough to wait until he traps himself, and never to step away from the exit. */
function needsLuring(rule: Rule, search: StateSearch): boolean {
  const toGoal = stepsFrom(rule.maze.goals[0], classicRule(rule.maze), search);
  function next(from: State, way: number): State {
    const to = rule.next(from, way);
    return to !== BLOCKED && toGoal[cellOf(rule, to)] <= toGoal[cellOf(rule, from)] ? to : BLOCKED;
  }
  return search.run({ ways: rule.ways, next }, rule.start, rule.isOut) === NO_WAY;
}

/** The states that a player can reach without being caught. They tell difficulty better than par. */
function statesAtLarge(rule: Rule): number {
  function next(from: State, way: number): State {
    const to = rule.next(from, way);
    return to === BLOCKED || rule.isCaught(to) ? BLOCKED : to;
  }
  return countStates({ ...rule, next });
}

const climb = climber<Hunt>({
  wallPercent: 33,
  piecePercent: 35,
  movesPerFork: 7,
  rule: minotaurRule,
  place,
  move,
  isGood: needsLuring,
});

export const minotaur: ModeRow<Hunt, HuntFields, 'minotaur'> = {
  isPlain: false,
  unit: 'moves',
  hasCorridors: false,
  canWait: true,
  canStrand: true,
  // Any wall may trap him, so a plan needs them all.
  map: 'walls',
  maxSide: 30,
  // Every file of this size must stay readable. He follows the player, so on random walls only
  // about a tenth of the pairs of cells occur.
  maxStates: Number.POSITIVE_INFINITY,
  levels: LEVELS,
  ratings: [1000, 1300, 1600, 1900, 2200],
  richness: { seeds: 16, of: statesAtLarge },
  fields: ['minotaur'],
  drawing: {
    marks: { M: { least: 1, most: 1 } },
    keepsClear: ['S'],
    write: (pieces) => ({ M: [pieces.minotaur] }),
    read: (cellsOf) => ({ mode: 'minotaur', minotaur: cellsOf('M')[0] }),
  },
  rule: minotaurRule,
  make: maker(LEVELS, climb),
  locate: (maze, _, state) => [
    { kind: 'minotaur', index: 0, cell: minotaurAt({ maze }, state), role: 'mover' },
  ],
  ideas: traps,
  write: (pieces, at) => ({ minotaur: at(pieces.minotaur) }),
  read(fields, reader) {
    reader.reserveStart();
    return { mode: 'minotaur', minotaur: reader.cell(fields.minotaur, 'minotaur') };
  },
};
