// Ice and the Minotaur are made by hill climbing: change a wall or move a piece, search again, and
// keep the change unless the puzzle got worse.

import type { Maze } from '../../maze.js';
import { BLOCKED, cellOf, type Puzzle, type State } from '../../puzzle.js';
import type { Random } from '../../random.js';
import { cellsBetween, type Rules, rulesOf } from '../../step.js';
import { classicRule } from '../classic.js';
import {
  type Attempt,
  hasWall,
  innerWalls,
  isInner,
  type Making,
  pick,
  type Side,
  scatterWalls,
  toggleWall,
  withEnds,
} from './board.js';
import { defeatsGreedy } from './greedy.js';
import { type ModeLevel, mostPar } from './levels.js';
import { NO_WAY, type Scout } from './scout.js';

/** The walls to begin with, the changes that move a piece, and the moves of par to each fork. */
const RECIPES = {
  ice: { wallPercent: 22, piecePercent: 10, movesPerFork: 2.25 },
  minotaur: { wallPercent: 33, piecePercent: 35, movesPerFork: 7 },
};

/** A change beside the best plan is far likelier to lengthen it than one anywhere else. */
const AIMED_PERCENT = 70;

/** Most sides are open, so building at every chance would silt the board up. */
const BUILD_PERCENT = 70;

/** A climb that has gained nothing in this many changes is stuck. */
const PATIENCE = 200;

export function* tryWalls(
  mode: keyof typeof RECIPES,
  level: ModeLevel,
  scout: Scout,
  random: Random,
): Making<Attempt> {
  const { wallPercent, piecePercent, movesPerFork } = RECIPES[mode];
  const leastForks = Math.floor(level.leastPar / movesPerFork);
  const fullScore = level.leastPar + leastForks;

  /** Par alone breeds one long corridor, in which every wrong move leads straight back. */
  function scoreOf(rules: Rules): number {
    const par = scout.par(rules);
    if (par === NO_WAY || par > mostPar(level)) return NO_WAY;
    return Math.min(par, level.leastPar) + Math.min(scout.forks(), leastForks);
  }

  let maze: Maze;
  do maze = withEnds(scatterWalls(level.side, wallPercent, random), random);
  while (!isConnected(maze, scout));
  let rules = rulesOf(withPieces(mode, maze, random));
  let score = NO_WAY;
  let plan: State[] = [];
  for (let idle = 0; idle < PATIENCE && score < fullScore; idle++) {
    yield;
    const movesPiece = score === NO_WAY || random(100) < piecePercent;
    const wall = movesPiece ? null : wallToChange(rules, plan, random);
    if (wall) toggleWall(maze, wall);
    const changed = wall ? rules : rulesOf(withPieceMoved(rules, random));
    const changedScore = scoreOf(changed);
    const changedPlan = changedScore >= Math.max(score, 0) ? scout.way() : null;
    if (!changedPlan || (wall && hasWall(maze, wall) && !isConnected(maze, scout))) {
      if (wall) toggleWall(maze, wall);
      continue;
    }
    if (changedScore > score) idle = 0;
    [rules, score, plan] = [changed, changedScore, changedPlan];
  }

  const puzzle = { maze: rules.maze, pieces: rules.pieces };
  const par = plan.length - 1;
  if (score < fullScore) return { puzzle, par, isGood: false };
  yield* removeIdleWalls(rules, scout);
  return {
    puzzle,
    par,
    isGood: defeatsGreedy(rules, par) && (mode === 'ice' || needsLuring(rules, scout)),
  };
}

function withPieces(mode: keyof typeof RECIPES, maze: Maze, random: Random): Puzzle {
  if (mode === 'ice') return { maze, pieces: { mode } };
  let minotaur = maze.start;
  // On the goal he would hide it.
  while (minotaur === maze.start || minotaur === maze.goals[0]) {
    minotaur = random(maze.passages.length);
  }
  return { maze, pieces: { mode, minotaur } };
}

/** Moves the start, the goal or the Minotaur. The walls stay shared with the puzzle given. */
function withPieceMoved({ maze, pieces }: Puzzle, random: Random): Puzzle {
  const { start, goals } = withEnds(maze, random);
  const moved = random(2) === 0 ? { ...maze, start } : { ...maze, goals };
  if (pieces.mode !== 'minotaur') return { maze: moved, pieces };
  const isInTheWay = pieces.minotaur === start || pieces.minotaur === goals[0];
  if (isInTheWay || random(2) === 0) return withPieces(pieces.mode, maze, random);
  return { maze: moved, pieces };
}

function wallToChange(puzzle: Puzzle, plan: readonly State[], random: Random): Side {
  const { maze } = puzzle;
  const move = random(plan.length - 1);
  const passed = cellsBetween(maze, cellOf(puzzle, plan[move]), cellOf(puzzle, plan[move + 1]));
  for (;;) {
    const cell = random(100) < AIMED_PERCENT ? pick(passed, random) : random(maze.passages.length);
    const side = { cell, way: random(4) };
    if (isInner(maze, side) && (hasWall(maze, side) || random(100) < BUILD_PERCENT)) return side;
  }
}

/** Leaves only the walls without which par would differ, or fewer wrong moves would tempt. */
function* removeIdleWalls(rules: Rules, scout: Scout): Making<void> {
  const par = scout.par(rules);
  let forks = scout.forks();
  // One wall may matter only because of another, so go round until none comes down.
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const wall of innerWalls(rules.maze)) {
      yield;
      toggleWall(rules.maze, wall);
      if (scout.par(rules) === par && scout.forks() >= forks) {
        forks = scout.forks();
        hasChanged = true;
      } else {
        toggleWall(rules.maze, wall);
      }
    }
  }
}

/** False if it is enough to wait until he traps himself, and never to step away from the exit. */
function needsLuring(rules: Rules, scout: Scout): boolean {
  const toGoal = scout.distances(classicRule(rules.maze), rules.maze.goals[0]);
  function next(from: State, way: number): State {
    const to = rules.next(from, way);
    return to !== BLOCKED && toGoal[cellOf(rules, to)] <= toGoal[cellOf(rules, from)]
      ? to
      : BLOCKED;
  }
  return scout.search({ ...rules, next }, rules.start, rules.isOut) === NO_WAY;
}

/** Cells that are walled in on every side look like a mistake. */
function isConnected(maze: Maze, scout: Scout): boolean {
  return !scout.distances(classicRule(maze), maze.start).includes(NO_WAY);
}
