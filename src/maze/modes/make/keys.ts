// Keys are made by carving a maze with loops, choosing a tour of the keys, and then barring each
// shorter way with a door that the tour can open.

import { backtracker } from '../../generators/backtracker.js';
import { openDeadEnds } from '../../generators/loops.js';
import {
  type Cell,
  type Maze,
  neighbour,
  openDirections,
  passageCount,
  walledGrid,
} from '../../maze.js';
import { cellOf, type Door, keysHeld, type State } from '../../puzzle.js';
import type { Random } from '../../random.js';
import { type Rules, rulesOf } from '../../step.js';
import { classicRule } from '../classic.js';
import { type Attempt, pick, withEnds } from './board.js';
import { defeatsGreedy } from './greedy.js';
import type { ModeLevel } from './levels.js';
import { NO_WAY, type Scout } from './scout.js';
import { chooseTour, doorPlaces, type Tour } from './tour.js';

interface Recipe {
  readonly keys: number;
  readonly mostDoors: number;
  /** The percentage of dead ends to open. */
  readonly loops: number;
}

/** By the board's side. */
const RECIPES: Readonly<Record<number, Recipe>> = {
  5: { keys: 1, mostDoors: 1, loops: 10 },
  7: { keys: 2, mostDoors: 3, loops: 25 },
  9: { keys: 3, mostDoors: 5, loops: 30 },
  11: { keys: 3, mostDoors: 6, loops: 30 },
  13: { keys: 3, mostDoors: 6, loops: 30 },
};

export function tryKeys(level: ModeLevel, scout: Scout, random: Random): Attempt {
  const recipe = RECIPES[level.side];
  const maze = withEnds(walledGrid(level.side, level.side), random);
  // Carved from the goal, the maze seldom has a part that lies beyond it.
  backtracker(maze, maze.goals[0], random);
  openDeadEnds(maze, recipe.loops, random);
  const tour = chooseTour(maze, recipe.keys, level, scout, random);
  const keys = tour?.keys ?? [];
  const doors = tour ? barShortWays(maze, tour, level, scout, random) : [];

  const rules = rulesWith(maze, keys, doors);
  const par = scout.par(rules);
  const decoys = keys.filter((_, key) => !(keysHeld(rules, scout.found) & (1 << key)));
  const isGood =
    par >= level.leastPar &&
    decoys.length <= 1 &&
    keys.every((_, key) => hasDoor(doors, key)) &&
    scout.par(rulesWith(maze, [], doors)) === NO_WAY &&
    (keys.length === 1 || movesNearestFirst(rules, scout) > par) &&
    defeatsGreedy(rules, par);
  return { puzzle: { maze, pieces: rules.pieces }, par, isGood };
}

/** Each door that is left makes the best way longer, so a key that is not worth fetching tempts. */
function barShortWays(
  maze: Maze,
  tour: Tour,
  level: ModeLevel,
  scout: Scout,
  random: Random,
): Door[] {
  const { keys } = tour;
  const places = doorPlaces(maze, tour, scout);
  const doors: Door[] = [];

  /** False if no door can stand anywhere along the way. */
  function bar(way: readonly State[], rules: Rules): boolean {
    const bars = way.flatMap((state) => {
      const cell = cellOf(rules, state);
      const lacking = places[cell] & ~keysHeld(rules, state);
      return keys.map((_, key) => ({ cell, key })).filter(({ key }) => lacking & (1 << key));
    });
    if (bars.length === 0) return false;
    const firsts = bars.filter(({ key }) => !hasDoor(doors, key));
    const door = pick(firsts.length > 0 ? firsts : bars, random);
    doors.push(door);
    // Two doors in a row are as good as one.
    places[door.cell] = 0;
    for (const side of openDirections(maze, door.cell))
      places[neighbour(maze, door.cell, side)] = 0;
    return true;
  }

  // The last key goes behind a door if it can, or every door would crowd round the exit.
  const isJunction = (cell: Cell): boolean => passageCount(maze, cell) > 2;
  if (scout.search(classicRule(maze), tour.best[keys.length - 1], isJunction) !== NO_WAY) {
    bar(scout.way(), rulesWith(maze, keys, doors));
  }

  let par: number;
  for (;;) {
    const rules = rulesWith(maze, keys, doors);
    par = scout.par(rules);
    const isDone = par >= level.leastPar && keys.every((_, key) => hasDoor(doors, key));
    if (isDone || doors.length === RECIPES[level.side].mostDoors || !bar(scout.way(), rules)) break;
  }

  return doors.reduce((kept, door) => {
    const others = kept.filter((other) => other !== door);
    return scout.par(rulesWith(maze, keys, others)) === par ? others : kept;
  }, doors);
}

function hasDoor(doors: readonly Door[], key: number): boolean {
  return doors.some((door) => door.key === key);
}

function rulesWith(maze: Maze, keys: readonly Cell[], doors: readonly Door[]): Rules {
  return rulesOf({ maze, pieces: { mode: 'keys', keys, doors } });
}

/** How long a player takes who always makes for the nearest key, or the exit if that is nearer. */
function movesNearestFirst(rules: Rules, scout: Scout): number {
  let moves = 0;
  for (let state = rules.start; !rules.isOut(state); state = scout.found) {
    const held = keysHeld(rules, state);
    moves += scout.search(rules, state, (to) => keysHeld(rules, to) !== held || rules.isOut(to));
  }
  return moves;
}
