// What a move does to a state. Move logs are replayed through this, so it is part of the stored
// format.

import { type Cell, goalFlags, type Maze } from './maze.js';
import { classicRule } from './modes/classic.js';
import { iceRule } from './modes/ice.js';
import { keysRule } from './modes/keys.js';
import { chase, minotaurRule } from './modes/minotaur.js';
import {
  BLOCKED,
  cellOf,
  isCaught,
  keysHeld,
  MOVES,
  type Move,
  minotaurAt,
  type Puzzle,
  type Rule,
  type State,
} from './puzzle.js';

/** A puzzle made ready to be played or searched. */
export interface Rules extends Puzzle, Rule {
  readonly isOut: (state: State) => boolean;
}

export interface Step {
  readonly move: Move;
  readonly state: State;
  /** From where the player stood to where they stand, both included. A wait has one cell. */
  readonly cells: readonly Cell[];
  /** The same for the Minotaur, or empty if there is none. */
  readonly chase: readonly Cell[];
  readonly outcome: 'moved' | 'key' | 'caught' | 'exit';
}

export function rulesOf(puzzle: Puzzle): Rules {
  const { maze, pieces } = puzzle;
  const { stateCount, start, ways, next } = ruleOf(puzzle);
  const isGoal = goalFlags(maze);
  const isOut = (state: State): boolean =>
    isGoal[cellOf(puzzle, state)] === 1 && !isCaught(puzzle, state);
  return { maze, pieces, stateCount, start, ways, next, isOut };
}

function ruleOf({ maze, pieces }: Puzzle): Rule {
  switch (pieces.mode) {
    case 'classic':
      return classicRule(maze);
    case 'ice':
      return iceRule(maze);
    case 'keys':
      return keysRule(maze, pieces.keys, pieces.doors);
    case 'minotaur':
      return minotaurRule(maze, pieces.minotaur);
  }
}

/** Null for a move that cannot be made. A loop that needs only the state calls `rules.next`. */
export function step(rules: Rules, from: State, move: Move): Step | null {
  const way = MOVES.indexOf(move);
  const state = way < rules.ways ? rules.next(from, way) : BLOCKED;
  if (state === BLOCKED) return null;
  const cell = cellOf(rules, state);
  return {
    move,
    state,
    cells: cellsBetween(rules.maze, cellOf(rules, from), cell),
    chase: chaseOf(rules.maze, minotaurAt(rules, from), cell),
    outcome: outcomeOf(rules, from, state),
  };
}

export function legalMoves(rules: Rules, state: State): Move[] {
  return MOVES.filter((_, way) => way < rules.ways && rules.next(state, way) !== BLOCKED);
}

/** Both ends included. They share a row or a column. */
export function cellsBetween({ cols }: Maze, from: Cell, to: Cell): Cell[] {
  const stride = Math.sign(to - from) * ((to - from) % cols === 0 ? cols : 1);
  const cells = [from];
  for (let cell = from; cell !== to; cell += stride) cells.push(cell + stride);
  return cells;
}

/** Every cell that a player passes on the way through these states. */
export function cellsAlong(puzzle: Puzzle, states: readonly State[]): Cell[] {
  const stops = states.map((state) => cellOf(puzzle, state));
  if (puzzle.pieces.mode !== 'ice') return stops.filter((cell, at) => cell !== stops[at - 1]);
  const cells = stops.slice(0, 1);
  for (let index = 1; index < stops.length; index++) {
    cells.push(...cellsBetween(puzzle.maze, stops[index - 1], stops[index]).slice(1));
  }
  return cells;
}

function chaseOf(maze: Maze, minotaur: Cell | null, player: Cell): Cell[] {
  if (minotaur === null) return [];
  const halfway = chase(maze, minotaur, player);
  return [...new Set([minotaur, halfway, chase(maze, halfway, player)])];
}

export function outcomeOf(rules: Rules, from: State, to: State): Step['outcome'] {
  if (isCaught(rules, to)) return 'caught';
  if (rules.isOut(to)) return 'exit';
  return keysHeld(rules, to) === keysHeld(rules, from) ? 'moved' : 'key';
}
