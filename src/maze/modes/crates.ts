// Push crates into pits to make a way out. A state adds a `Layout` to the player's cell.

import type { Idea } from '../idea.js';
import {
  type Cell,
  type Grid,
  goalFlags,
  type Maze,
  neighbourOffsets,
  type Position,
} from '../maze.js';
import { countStates } from '../plan.js';
import { pick, type Random, shuffle } from '../random.js';
import { addedTo, BLOCKED, cellOf, makeRule, type Rule, type State, stateOf } from '../rule.js';
import { NO_WAY, type StateSearch } from '../state-search.js';
import { type Draft, defeatsGreedy, maker, stepsApart } from './making.js';
import type { Board, ModeLevel, ModeLevels, ModeRow, Piece } from './mode.js';
import { isConnected, removeWalls, scatterWalls, toggleWall, wallToChange } from './walls.js';

export interface Yard {
  readonly mode: 'crates';
  readonly crates: readonly Cell[];
  readonly pits: readonly Cell[];
}

export interface YardFields {
  /** In `crates` mode: where they begin. At most 3. */
  readonly crates: readonly Position[];
  /** In `crates` mode. At most 3. */
  readonly pits: readonly Position[];
}

/** What a plan does. A level asks for at least so much of each. */
interface Effort {
  /** How many of them it pushes. */
  readonly crates: number;
  /** Unbroken runs of pushes one way. */
  readonly shoves: number;
  readonly fills: number;
  /**
   * Its moments of insight: each crate that goes away from where it must end, and each time that
   * one is left half way and fetched again after another.
   */
  readonly twists: number;
}

interface Level extends ModeLevel, Effort {
  readonly mostPar: number;
}

/** Each level's pars begin where the last one's end, so that par tells a puzzle's stars. */
const LEVELS: ModeLevels<Level> = {
  1: { side: 4, leastPar: 7, mostPar: 12, crates: 1, shoves: 2, fills: 1, twists: 1 },
  2: { side: 5, leastPar: 13, mostPar: 20, crates: 2, shoves: 4, fills: 1, twists: 1 },
  3: { side: 5, leastPar: 21, mostPar: 28, crates: 2, shoves: 6, fills: 2, twists: 2 },
  4: { side: 6, leastPar: 29, mostPar: 36, crates: 3, shoves: 8, fills: 2, twists: 2 },
  5: { side: 6, leastPar: 37, mostPar: 44, crates: 3, shoves: 9, fills: 2, twists: 3 },
};

/**
 * Three crates' cells in seven bits each, and above them a bit for each pit that is filled. The
 * cells are in order, since crates are alike. With `MAX_SIDE`, a state stays below 2 ** 31, where
 * arithmetic is quick.
 */
type Layout = number;

const MAX_PIECES = 3;
const MAX_SIDE = 10;
const CELL_BITS = 7;
/** The cell of a crate that has filled a pit, or that the puzzle never had. */
const GONE = 2 ** CELL_BITS - 1;
const FILLED_SHIFT = MAX_PIECES * CELL_BITS;

function layoutOf(a: Cell, b: Cell, c: Cell, filled: number): Layout {
  const first = Math.min(a, b, c);
  const last = Math.max(a, b, c);
  const middle = a + b + c - first - last;
  return first | (middle << CELL_BITS) | (last << (2 * CELL_BITS)) | (filled << FILLED_SHIFT);
}

function crateAt(layout: Layout, index: number): Cell {
  return (layout >> (index * CELL_BITS)) & GONE;
}

function filledIn(puzzle: { readonly maze: Maze }, state: State): number {
  return addedTo(puzzle, state) >> FILLED_SHIFT;
}

export function isFilled(puzzle: { readonly maze: Maze }, state: State, pit: number): boolean {
  return (filledIn(puzzle, state) & (1 << pit)) !== 0;
}

/** A move is one cell, and pushes a crate that is there. */
function cratesRule(maze: Maze, { crates, pits }: Yard): Rule {
  const { passages } = maze;
  const cells = passages.length;
  const offsets = neighbourOffsets(maze);
  const isGoal = goalFlags(maze);
  const pitBits = new Uint8Array(cells);
  for (const [pit, cell] of pits.entries()) pitBits[cell] = 1 << pit;

  function next(state: State, way: number): State {
    const layout = (state / cells) | 0;
    const from = state - layout * cells;
    if (!(passages[from] & (1 << way))) return BLOCKED;
    const cell = from + offsets[way];
    const filled = layout >> FILLED_SHIFT;
    if (pitBits[cell] & ~filled) return BLOCKED;
    const a = crateAt(layout, 0);
    const b = crateAt(layout, 1);
    const c = crateAt(layout, 2);
    if (cell !== a && cell !== b && cell !== c) return state + offsets[way];

    const beyond = cell + offsets[way];
    if (!(passages[cell] & (1 << way)) || isGoal[beyond]) return BLOCKED;
    if (beyond === a || beyond === b || beyond === c) return BLOCKED;
    const pushed = pitBits[beyond] & ~filled ? GONE : beyond;
    const one = cell === a ? c : a;
    const other = cell === b ? c : b;
    return cell + cells * layoutOf(pushed, one, other, filled | pitBits[beyond]);
  }

  const [a = GONE, b = GONE, c = GONE] = crates;
  return makeRule(maze, {
    start: stateOf(maze, maze.start, layoutOf(a, b, c, 0)),
    next,
    others(from, to) {
      const push = pushBetween({ maze }, from, to);
      return push ? [{ piece: 'crate', cells: push }] : [];
    },
  });
}

/** The cells that a move took a crate from and to, or null if it pushed none. */
function pushBetween(puzzle: { readonly maze: Maze }, from: State, to: State): [Cell, Cell] | null {
  if (addedTo(puzzle, from) === addedTo(puzzle, to)) return null;
  const cell = cellOf(puzzle, to);
  return [cell, 2 * cell - cellOf(puzzle, from)];
}

function locate(maze: Maze, { crates, pits }: Yard, state: State): Piece<'crate' | 'pit'>[] {
  const layout = addedTo({ maze }, state);
  return [
    ...crates.map((_, index) => {
      const cell = crateAt(layout, index);
      return { kind: 'crate', index, cell: cell === GONE ? null : cell, role: 'mover' } as const;
    }),
    ...pits.map((pit, index) => {
      const cell = isFilled({ maze }, state, index) ? null : pit;
      return { kind: 'pit', index, cell, role: 'item' } as const;
    }),
  ];
}

/** Pushes of one crate, with none of another between them. */
interface Haul {
  /** Where that crate stood as the plan began. */
  readonly origin: Cell;
  /** From where it stands to where it is left. */
  readonly cells: Cell[];
  /** For each of those cells but the first, the moves of the plan that bring it there. */
  readonly moves: number[];
  fillsPit: boolean;
}

function haulsOf(puzzle: { readonly maze: Maze }, plan: readonly State[]): Haul[] {
  const hauls: Haul[] = [];
  const origins = new Map<Cell, Cell>();
  for (let move = 1; move < plan.length; move++) {
    const push = pushBetween(puzzle, plan[move - 1], plan[move]);
    if (!push) continue;
    const [from, to] = push;
    const origin = origins.get(from) ?? from;
    origins.set(to, origin);
    if (hauls.at(-1)?.origin !== origin)
      hauls.push({ origin, cells: [from], moves: [], fillsPit: false });
    const haul = hauls[hauls.length - 1];
    haul.cells.push(to);
    haul.moves.push(move);
    haul.fillsPit = filledIn(puzzle, plan[move]) !== filledIn(puzzle, plan[move - 1]);
  }
  return hauls;
}

/** Where each haul leaves its crate, and before that, where it last goes away from there. */
function ideasOf(maze: Maze, plan: readonly State[]): Idea<'crate'>[] {
  return haulsOf({ maze }, plan).flatMap(({ origin, cells, moves }) => {
    const left = cells.map((cell) => stepsApart(maze, cell, cells[moves.length]));
    const turn = moves.findLastIndex((_, push) => left[push + 1] > left[push]);
    return [turn, moves.length - 1]
      .filter((push) => push >= 0)
      .map((push) => ({
        moves: moves[push],
        aims: [{ kind: 'crate', index: 0, from: origin, to: cells[push + 1] }],
      }));
  });
}

function effortOf(rule: Rule, plan: readonly State[]): Effort {
  const hauls = haulsOf(rule, plan);
  const crates = new Map<Cell, { pushes: number; end: Cell }>();
  let [shoves, fills] = [0, 0];
  for (const { origin, cells, moves, fillsPit } of hauls) {
    const pushes = moves.length + (crates.get(origin)?.pushes ?? 0);
    crates.set(origin, { pushes, end: cells[moves.length] });
    shoves += moves.filter((move, push) => moves[push - 1] !== move - 1).length;
    fills += Number(fillsPit);
  }
  let twists = hauls.length - crates.size;
  for (const [origin, { pushes, end }] of crates)
    twists += Number(pushes > stepsApart(rule.maze, origin, end));
  return { crates: crates.size, shoves, fills, twists };
}

// A seed must keep its puzzle, so none of these numbers can change.
const WALL_PERCENT = 15;
/** Of the changes, those that move an end or a piece, and of those, the ones that go next door. */
const PIECE_PERCENT = 60;
const NUDGE_PERCENT = 60;
/** A climb may fall this far below its best, which gets it off most small hills. */
const SLIP = 1;
/** A climb that has gained nothing in this many changes is stuck. */
const PATIENCE = 800;
/** In states: of one search for a plan, of a finished puzzle, and of all the searches for a seed. */
const MOST_STATES = { search: 6000, puzzle: 30_000, seed: 18_000_000 };

/** A board with its shortest plan. */
interface Trial extends Board<Yard> {
  readonly rule: Rule;
  /** Empty if it has none that the level allows, or none that a short search finds. */
  readonly plan: readonly State[];
  /** How far it falls short of the level, in shoves or what is as hard to gain. */
  readonly lack: number;
}

function tryOut({ maze, pieces }: Board<Yard>, level: Level, search: StateSearch): Trial {
  const rule = cratesRule(maze, pieces);
  const isTooLarge = (): boolean => search.met > MOST_STATES.search;
  const par = search.run(rule, rule.start, (state) => rule.isOut(state) || isTooLarge());
  if (par === NO_WAY || par > level.mostPar || isTooLarge()) {
    return { maze, pieces, rule, plan: [], lack: Infinity };
  }
  const plan = search.way();
  const effort = effortOf(rule, plan);
  const short = (of: keyof Effort): number => Math.max(level[of] - effort[of], 0);
  const moves = Math.max(level.leastPar - par, 0);
  const lack = short('crates') + short('shoves') + 2 * short('fills') + short('twists') + moves / 4;
  // These take more searches, so they are asked only of a board that has all the rest.
  const isFlawed = (): boolean =>
    hasIdle('crates', { maze, pieces }, par, search) || isObvious(rule, pieces, search);
  return { maze, pieces, rule, plan, lack: lack || Number(isFlawed()) };
}

function without(pieces: Yard, kind: keyof YardFields, cell: Cell): Yard {
  return { ...pieces, [kind]: pieces[kind].filter((other) => other !== cell) };
}

/** Whether par would be the same without some crate, or some pit. */
function hasIdle(
  kind: keyof YardFields,
  { maze, pieces }: Board<Yard>,
  par: number,
  search: StateSearch,
): boolean {
  return pieces[kind].some(
    (cell) => search.par(cratesRule(maze, without(pieces, kind, cell))) === par,
  );
}

/**
 * Whether it is enough to push crates only ever towards the nearest open pit. A climb would
 * otherwise settle for a clever shortest plan with a plain one beside it.
 */
function isObvious(rule: Rule, { pits }: Yard, search: StateSearch): boolean {
  const { maze, ways } = rule;
  function next(from: State, way: number): State {
    const to = rule.next(from, way);
    const push = to !== BLOCKED && pushBetween(rule, from, to);
    if (!push) return to;
    const open = pits.filter((_, pit) => !isFilled(rule, from, pit));
    const [before, after] = push.map((cell) =>
      Math.min(...open.map((pit) => stepsApart(maze, cell, pit))),
    );
    return after < before ? to : BLOCKED;
  }
  return search.run({ ways, next }, rule.start, rule.isOut) !== NO_WAY;
}

/** `cells` are those of the start, the goal, the crates and as many pits, in that order. */
function boardWith(grid: Grid, [start, goal, ...cells]: readonly Cell[]): Board<Yard> {
  const [crates, pits] = [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)];
  const { rows, cols, passages } = grid;
  return {
    maze: { rows, cols, passages, start, goals: [goal] },
    pieces: { mode: 'crates', crates, pits },
  };
}

/** Whatever stood where the piece goes takes its place. */
function withPieceMoved({ maze, pieces }: Board<Yard>, random: Random): Board<Yard> {
  const cells = [maze.start, ...maze.goals, ...pieces.crates, ...pieces.pits];
  const from = pick(cells, random);
  const beside = from + neighbourOffsets(maze)[random(4)];
  const isNudge = random(100) < NUDGE_PERCENT && beside in maze.passages;
  const to = isNudge ? beside : random(maze.passages.length);
  return boardWith(
    maze,
    cells.map((cell) => (cell === from ? to : cell === to ? from : cell)),
  );
}

/** Changes a wall or moves a piece, and keeps the change unless the puzzle got much worse. */
function climb(level: Level, search: StateSearch, random: Random): Trial {
  const cells = Int32Array.from({ length: level.side ** 2 }, (_, cell) => cell);
  shuffle(cells, random);
  const places = [...cells.subarray(0, 2 + 2 * level.crates)];
  let board: Board<Yard>;
  do board = boardWith(scatterWalls(level.side, WALL_PERCENT, random), places);
  while (!isConnected(board.maze, search));

  let trial = tryOut(board, level, search);
  for (let idle = 0, least = trial.lack; idle < PATIENCE && trial.lack > 0; idle++) {
    const movesPiece = trial.plan.length === 0 || random(100) < PIECE_PERCENT;
    const wall = movesPiece ? null : wallToChange(trial.rule, trial.plan, random);
    if (wall) toggleWall(trial.maze, wall);
    const changed = tryOut(wall ? trial : withPieceMoved(trial, random), level, search);
    if (changed.lack > least + SLIP || (wall && !isConnected(trial.maze, search))) {
      if (wall) toggleWall(trial.maze, wall);
      continue;
    }
    if (changed.lack < least) [least, idle] = [changed.lack, 0];
    trial = changed;
  }
  return trial;
}

/** A good puzzle keeps only the walls and pits that matter. */
function draft(level: Level, search: StateSearch, random: Random): Draft<Yard> {
  let { maze, pieces, plan, lack } = climb(level, search, random);
  const par = plan.length - 1;
  if (lack > 0) return { maze, pieces, par, isGood: false };

  function isAsGood(changed: Yard): boolean {
    const trial = tryOut({ maze, pieces: changed }, level, search);
    return trial.lack === 0 && trial.plan.length === plan.length;
  }
  for (const pit of pieces.pits) {
    if (isAsGood(without(pieces, 'pits', pit))) pieces = without(pieces, 'pits', pit);
  }
  removeWalls(maze, () => isAsGood(pieces));

  const rule = cratesRule(maze, pieces);
  const isGood =
    countStates(rule, MOST_STATES.puzzle) <= MOST_STATES.puzzle &&
    !hasIdle('pits', { maze, pieces }, par, search) &&
    defeatsGreedy(rule, par);
  return { maze, pieces, par, isGood };
}

export const crates: ModeRow<Yard, YardFields, 'crate' | 'pit'> = {
  isPlain: false,
  unit: 'moves',
  hasCorridors: false,
  canWait: false,
  canStrand: true,
  // Any wall may stop a crate, so a plan needs them all.
  map: 'walls',
  maxSide: MAX_SIDE,
  levels: LEVELS,
  ratings: [900, 1250, 1600, 1950, 2250],
  fields: ['crates', 'pits'],
  drawing: {
    marks: { C: { most: MAX_PIECES }, O: { most: MAX_PIECES } },
    keepsClear: ['S', 'G'],
    write: ({ crates, pits }) => ({ C: crates, O: pits }),
    read: (cellsOf) => ({ mode: 'crates', crates: cellsOf('C'), pits: cellsOf('O') }),
  },
  rule: cratesRule,
  make: maker(LEVELS, draft, MOST_STATES.seed),
  locate,
  ideas: (maze, _, states) => ideasOf(maze, states),
  write: ({ crates, pits }, at) => ({ crates: crates.map(at), pits: pits.map(at) }),
  read(fields, reader) {
    reader.reserveStart();
    reader.reserveGoals();
    const cellsIn = (name: keyof YardFields): Cell[] =>
      reader
        .list(fields[name], name, MAX_PIECES)
        .map((at, index) => reader.cell(at, `${name}[${index}]`));
    return { mode: 'crates', crates: cellsIn('crates'), pits: cellsIn('pits') };
  },
};
