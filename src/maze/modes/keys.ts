// Keys and doors. A state adds a bit for each key that is held, from the lowest. A puzzle is made by
// carving a maze with loops, choosing a tour of the keys, and barring each shorter way with a door.

import { backtracker } from '../generators/backtracker.js';
import { openDeadEnds } from '../generators/loops.js';
import type { Idea } from '../idea.js';
import {
  type Cell,
  type Maze,
  neighbour,
  neighbourOffsets,
  openDirections,
  type Position,
  passageCount,
  walledGrid,
} from '../maze.js';
import { pick, type Random } from '../random.js';
import { addedTo, BLOCKED, cellOf, makeRule, type Rule, type State, stateOf } from '../rule.js';
import { NO_WAY, type StateSearch } from '../state-search.js';
import { classicRule } from './classic.js';
import {
  choicesAMove,
  type Draft,
  defeatsGreedy,
  maker,
  mostPar,
  stepsFrom,
  withEnds,
} from './making.js';
import type { ModeLevel, ModeLevels, ModeRow, Piece, PieceMarks } from './mode.js';

export interface Door {
  readonly cell: Cell;
  /** An index into the keys. */
  readonly key: number;
}

export interface Locks {
  readonly mode: 'keys';
  readonly keys: readonly Cell[];
  readonly doors: readonly Door[];
}

export interface PlainDoor extends Position {
  /** An index into the keys. */
  readonly key: number;
}

export interface LockFields {
  /** In `keys` mode. */
  readonly keys: readonly Position[];
  readonly doors: readonly PlainDoor[];
}

interface KeysLevel extends ModeLevel {
  readonly keys: number;
  readonly mostDoors: number;
  /** The percentage of dead ends to open. */
  readonly loops: number;
}

/** Where the keys go, and in what order they are best fetched. */
interface Tour {
  /** In no particular order, so that a key's shape does not tell when to fetch it. */
  readonly keys: readonly Cell[];
  /** The keys in the best order, then the goal. */
  readonly best: readonly Cell[];
  /** The keys, nearest first, up to and including the first that is out of the best order. */
  readonly tempting: readonly Cell[];
}

type Distance = (from: Cell, to: Cell) => number;

export const MAX_KEYS = 3;

const LEVELS: ModeLevels<KeysLevel> = {
  1: { side: 5, leastPar: 16, keys: 1, mostDoors: 1, loops: 10 },
  2: { side: 7, leastPar: 32, keys: 2, mostDoors: 3, loops: 25 },
  3: { side: 9, leastPar: 48, keys: 3, mostDoors: 5, loops: 30 },
  4: { side: 11, leastPar: 80, keys: 3, mostDoors: 6, loops: 30 },
  5: { side: 13, leastPar: 110, keys: 3, mostDoors: 6, loops: 30 },
};

const MOST_DRAWS = 40;

/** A key any nearer the start is as good as held already. */
const LEAST_FETCH = 3;

/** Fetching the nearest key each time should cost at least this many moves more than par. */
const LEAST_REGRET = 4;

export function holdsKey(puzzle: { readonly maze: Maze }, state: State, key: number): boolean {
  return (addedTo(puzzle, state) & (1 << key)) !== 0;
}

/** A move is one cell. It takes any key there, and enters a door only with that door's key. */
function keysRule(maze: Maze, keys: readonly Cell[], doors: readonly Door[]): Rule {
  const { passages, start } = maze;
  const cells = passages.length;
  const offsets = neighbourOffsets(maze);
  const [gives, needs] = [new Uint8Array(cells), new Uint8Array(cells)];
  for (const [key, cell] of keys.entries()) gives[cell] |= 1 << key;
  for (const { cell, key } of doors) needs[cell] |= 1 << key;
  return makeRule(maze, {
    start: stateOf(maze, start, gives[start]),
    next(state, way) {
      const from = state % cells;
      const held = (state - from) / cells;
      const cell = from + offsets[way];
      if (!(passages[from] & (1 << way)) || needs[cell] & ~held) return BLOCKED;
      return stateOf(maze, cell, held | gives[cell]);
    },
    picksUp: (from, to) => addedTo({ maze }, from) !== addedTo({ maze }, to),
  });
}

/** A door whose key is held is no longer there. */
function locate(maze: Maze, { keys, doors }: Locks, state: State): Piece<'key' | 'door'>[] {
  const isHeld = (key: number): boolean => holdsKey({ maze }, state, key);
  const locked = doors.filter(({ key }) => !isHeld(key));
  return [
    ...keys.map(
      (cell, index) =>
        ({ kind: 'key', index, cell: isHeld(index) ? null : cell, role: 'item' }) as const,
    ),
    ...locked.map(
      ({ cell, key }) => ({ kind: 'door', index: key, cell, role: 'fixture' }) as const,
    ),
  ];
}

/** The keys in the order in which they are fetched. */
function fetches(maze: Maze, { keys }: Locks, states: readonly State[]): Idea<'key'>[] {
  return keys
    .map((cell, index) => ({
      moves: states.findIndex((state) => holdsKey({ maze }, state, index)),
      aims: [{ kind: 'key', index, from: cell, to: cell } as const],
    }))
    .filter(({ moves }) => moves > 0)
    .sort((a, b) => a.moves - b.moves);
}

function draft(level: KeysLevel, search: StateSearch, random: Random): Draft<Locks> {
  const maze = withEnds(walledGrid(level.side, level.side), random);
  // Carved from the goal, the maze seldom has a part that lies beyond it.
  backtracker(maze, maze.goals[0], random);
  openDeadEnds(maze, level.loops, random);
  const tour = chooseTour(maze, level, search, random);
  const keys = tour?.keys ?? [];
  const doors = tour ? barShortWays(maze, tour, level, search, random) : [];

  const rule = keysRule(maze, keys, doors);
  const par = search.par(rule);
  const decoys = keys.filter((_, key) => !holdsKey(rule, search.found, key));
  const isGood =
    par >= level.leastPar &&
    decoys.length <= 1 &&
    keys.every((_, key) => hasDoor(doors, key)) &&
    search.par(keysRule(maze, [], doors)) === NO_WAY &&
    (keys.length === 1 || movesNearestFirst(rule, search) > par) &&
    defeatsGreedy(rule, par);
  return { maze, pieces: { mode: 'keys', keys, doors }, par, isGood };
}

/** Each door that is left makes the best way longer, so a key that is not worth fetching tempts. */
function barShortWays(
  maze: Maze,
  tour: Tour,
  level: KeysLevel,
  search: StateSearch,
  random: Random,
): Door[] {
  const { keys } = tour;
  const places = doorPlaces(maze, tour, search);
  const doors: Door[] = [];

  /** False if no door can stand anywhere along the way. */
  function bar(way: readonly State[], rule: Rule): boolean {
    const bars = way.flatMap((state) => {
      const cell = cellOf(rule, state);
      const lacking = places[cell] & ~addedTo(rule, state);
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
  if (search.run(classicRule(maze), tour.best[keys.length - 1], isJunction) !== NO_WAY) {
    bar(search.way(), keysRule(maze, keys, doors));
  }

  let par: number;
  for (;;) {
    const rule = keysRule(maze, keys, doors);
    par = search.par(rule);
    const isDone = par >= level.leastPar && keys.every((_, key) => hasDoor(doors, key));
    if (isDone || doors.length === level.mostDoors || !bar(search.way(), rule)) break;
  }

  return doors.reduce((kept, door) => {
    const others = kept.filter((other) => other !== door);
    return search.par(keysRule(maze, keys, others)) === par ? others : kept;
  }, doors);
}

function hasDoor(doors: readonly Door[], key: number): boolean {
  return doors.some((door) => door.key === key);
}

/** How long a player takes who always makes for the nearest key, or the exit if that is nearer. */
function movesNearestFirst(rule: Rule, search: StateSearch): number {
  let moves = 0;
  for (let state = rule.start; !rule.isOut(state); state = search.found) {
    const held = addedTo(rule, state);
    moves += search.run(rule, state, (to) => addedTo(rule, to) !== held || rule.isOut(to));
  }
  return moves;
}

/** Picks dead ends for the keys, such that the way past them all is as long as the level asks. */
function chooseTour(
  maze: Maze,
  level: KeysLevel,
  search: StateSearch,
  random: Random,
): Tour | null {
  const { start, goals } = maze;
  const walk = walkRule(maze);
  const tables = new Map<Cell, Int32Array>();
  const distance: Distance = (from, to) => {
    const table = tables.get(from) ?? stepsFrom(from, walk, search);
    tables.set(from, table);
    return table[to];
  };

  function lengthOf(order: readonly Cell[]): number {
    let [length, from] = [0, start];
    for (const stop of order) [length, from] = [length + distance(from, stop), stop];
    return length + distance(from, goals[0]);
  }

  const deadEnds: Cell[] = [];
  for (let cell = 0; cell < maze.passages.length; cell++) {
    // A part of the maze that lies beyond the goal could never be walked.
    if (distance(start, cell) === NO_WAY) return null;
    const isFree = cell !== goals[0] && distance(start, cell) >= LEAST_FETCH;
    if (isFree && passageCount(maze, cell) === 1) deadEnds.push(cell);
  }
  if (deadEnds.length < level.keys) return null;

  const draws = Math.min(MOST_DRAWS, deadEnds.length ** level.keys);
  for (let draw = 0; draw < draws; draw++) {
    const keys = Array.from({ length: level.keys }, () => pick(deadEnds, random));
    if (new Set(keys).size < level.keys) continue;
    const best = orders(keys).reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a));
    const length = lengthOf(best);
    if (length < level.leastPar || length > mostPar(level)) continue;
    const nearest = nearestFirst(keys, start, distance);
    if (level.keys > 1 && lengthOf(nearest) < length + LEAST_REGRET) continue;
    const mistake = nearest.findIndex((key, index) => key !== best[index]);
    return { keys, best: [...best, goals[0]], tempting: nearest.slice(0, mistake + 1) };
  }
  return null;
}

/**
 * For each cell, a bit for each key whose door may stand there: in a corridor, and barring neither
 * the best way nor the tempting one.
 */
function doorPlaces(maze: Maze, { keys, best, tempting }: Tour, search: StateSearch): Uint8Array {
  const anyKey = 2 ** keys.length - 1;
  const places = maze.passages.map((_, cell) => (passageCount(maze, cell) === 2 ? anyKey : 0));
  places[maze.goals[0]] = 0;
  const walk = walkRule(maze);
  for (const stops of [best, tempting]) {
    let [held, from] = [0, maze.start];
    for (const stop of stops) {
      search.run(walk, from, (cell) => cell === stop);
      for (const cell of search.way()) places[cell] &= held;
      [held, from] = [held | (1 << keys.indexOf(stop)), stop];
    }
  }
  return places;
}

/** Play ends at the goal, so no way leads through it. */
function walkRule(maze: Maze): Rule {
  const rule = classicRule(maze);
  const [goal] = maze.goals;
  return { ...rule, next: (cell, way) => (cell === goal ? BLOCKED : rule.next(cell, way)) };
}

function orders(keys: readonly Cell[]): Cell[][] {
  if (keys.length === 0) return [[]];
  return keys.flatMap((first) =>
    orders(keys.filter((key) => key !== first)).map((rest) => [first, ...rest]),
  );
}

function nearestFirst(keys: readonly Cell[], from: Cell, distance: Distance): Cell[] {
  if (keys.length === 0) return [];
  const nearest = keys.reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a));
  const rest = keys.filter((key) => key !== nearest);
  return [nearest, ...nearestFirst(rest, nearest, distance)];
}

/** The marks of each key and its doors, by the key's index. */
const MARKS = Array.from({ length: MAX_KEYS }, (_, key) => [`k${key + 1}`, `d${key + 1}`]);

const drawing: PieceMarks<Locks> = {
  marks: Object.fromEntries([
    ...MARKS.map(([key]) => [key, { most: 1 }]),
    ...MARKS.map(([key, door]) => [door, { needs: key }]),
  ]),
  keepsClear: [],
  write: ({ keys, doors }) =>
    Object.fromEntries(
      keys.flatMap((cell, index) => [
        [MARKS[index][0], [cell]],
        [MARKS[index][1], doors.filter(({ key }) => key === index).map((door) => door.cell)],
      ]),
    ),
  read(cellsOf) {
    const used = MARKS.filter(([key]) => cellsOf(key).length > 0);
    return {
      mode: 'keys',
      keys: used.flatMap(([key]) => cellsOf(key)),
      doors: used.flatMap(([, door], key) => cellsOf(door).map((cell) => ({ cell, key }))),
    };
  },
};

export const keys: ModeRow<Locks, LockFields, 'key' | 'door'> = {
  isPlain: false,
  unit: 'moves',
  hasCorridors: true,
  canWait: false,
  canStrand: false,
  map: 'junctions',
  maxSide: 100,
  levels: LEVELS,
  ratings: [800, 1050, 1300, 1550, 1800],
  richness: { seeds: 8, of: choicesAMove },
  fields: ['doors'],
  drawing,
  rule: (maze, { keys, doors }) => keysRule(maze, keys, doors),
  make: maker(LEVELS, draft),
  locate,
  ideas: fetches,
  write: ({ keys, doors }, at) => ({
    keys: keys.map(at),
    doors: doors.map(({ cell, key }) => ({ ...at(cell), key })),
  }),
  read: (fields, { list, cell, index }) => ({
    mode: 'keys',
    keys: list(fields.keys, 'keys', MAX_KEYS).map((key, at) => cell(key, `keys[${at}]`)),
    doors: list(fields.doors, 'doors').map((door, at) => ({
      cell: cell(door, `doors[${at}]`),
      key: index(door.key, `doors[${at}].key`, 'keys'),
    })),
  }),
};
