import type { Idea } from '../idea.js';
import { type Cell, type Direction, goalFlags, type Maze, neighbourOffsets } from '../maze.js';
import { BLOCKED, makeRule, type Rule } from '../rule.js';
import { choicesAMove, climber, maker, stepsApart, withAnEndOf, withEnds } from './making.js';
import type { ModeLevels, ModeRow } from './mode.js';

const ICE = { mode: 'ice' } as const;

const LEVELS: ModeLevels = {
  1: { side: 5, leastPar: 6 },
  2: { side: 7, leastPar: 9 },
  3: { side: 9, leastPar: 13 },
  4: { side: 11, leastPar: 18 },
  5: { side: 13, leastPar: 24 },
};

/** A move slides until a wall, a solid cell or a goal stops it. */
function iceRule(maze: Maze): Rule {
  const { passages } = maze;
  const offsets = neighbourOffsets(maze);
  const isGoal = goalFlags(maze);

  function next(from: Cell, way: number): Cell {
    let cell = from;
    while (passages[cell] & (1 << way)) {
      cell += offsets[way];
      if (isGoal[cell]) break;
    }
    return cell === from ? BLOCKED : cell;
  }

  function path(from: Cell, way: number): Cell[] {
    const length = (next(from, way) - from) / offsets[way] + 1;
    return Array.from({ length }, (_, index) => from + index * offsets[way]);
  }

  return makeRule(maze, { next, path });
}

/** The fewest slides from one idea to the next. */
const IDEA_GAP = 4;

/**
 * The stop from which the last slide goes, and before it, those at which the plan has gone furthest
 * from the exit. They are chosen from the end, so that they stay the same as the player goes on.
 */
function keyStops(maze: Maze, _: typeof ICE, stops: readonly Cell[]): Idea<never>[] {
  const away = stops.map((stop) => stepsApart(maze, stop, stops[stops.length - 1]));
  const ideas: Idea<never>[] = [];
  // A stop that is one slide off would be no more than a press.
  for (let moves = stops.length - 2, later = Infinity; moves > 1; moves--) {
    const isFurthest = away[moves] >= Math.max(away[moves - 1], away[moves + 1]);
    if (ideas.length > 0 && (!isFurthest || later - moves < IDEA_GAP)) continue;
    const [to, walls] = [stops[moves], [slideBetween(maze, stops[moves - 1], stops[moves])]];
    ideas.push({ moves, aims: [{ kind: 'player', index: 0, from: stops[0], to, walls }] });
    later = moves;
  }
  return ideas.reverse();
}

function slideBetween({ cols }: Maze, from: Cell, to: Cell): Direction {
  if (Math.abs(to - from) < cols) return to < from ? 'left' : 'right';
  return to < from ? 'up' : 'down';
}

const climb = climber({
  wallPercent: 22,
  piecePercent: 10,
  movesPerFork: 2.25,
  rule: iceRule,
  place: (maze) => ({ maze, pieces: ICE }),
  move: ({ maze, pieces }, random) => ({
    maze: withAnEndOf(withEnds(maze, random), maze, random),
    pieces,
  }),
});

export const ice: ModeRow<typeof ICE, object, never> = {
  isPlain: false,
  unit: 'moves',
  hasCorridors: false,
  canWait: false,
  canStrand: true,
  map: 'stops',
  maxSide: 100,
  levels: LEVELS,
  ratings: [850, 1100, 1350, 1600, 1850],
  richness: { seeds: 4, of: choicesAMove },
  fields: [],
  rule: iceRule,
  make: maker(LEVELS, climb),
  locate: () => [],
  ideas: keyStops,
  write: () => ({}),
  read: () => ICE,
};
