import type { Cell, Grid } from '../maze.js';
import type { Random } from '../random.js';
import { backtracker } from './backtracker.js';
import type { WatchCarving } from './events.js';
import { kruskal } from './kruskal.js';
import { prim } from './prim.js';
import { wilson } from './wilson.js';

export type Algorithm = 'backtracker' | 'prim' | 'kruskal' | 'wilson';

interface Generator {
  readonly name: string;
  /** How its mazes feel to a player. */
  readonly plays: string;
  /** Turns a walled grid into one with exactly one route between any two open cells. */
  readonly carve: (grid: Grid, start: Cell, random: Random, watch?: WatchCarving) => void;
}

export const GENERATORS: Readonly<Record<Algorithm, Generator>> = {
  backtracker: {
    name: 'Backtracker',
    plays: 'long winding corridors, few but costly choices',
    carve: backtracker,
  },
  prim: { name: 'Prim', plays: 'a direct route among many short dead ends', carve: prim },
  kruskal: { name: 'Kruskal', plays: 'a choice at every turn, quick to undo', carve: kruskal },
  wilson: { name: 'Wilson', plays: 'no pattern to learn, anything can happen', carve: wilson },
};

export const ALGORITHMS = Object.keys(GENERATORS) as Algorithm[];
export const DEFAULT_ALGORITHM: Algorithm = 'backtracker';
