import type { Mode } from '../../puzzle.js';

/** A mode that adds a rule to the maze. */
export type RuleMode = Exclude<Mode, 'classic'>;

export interface ModeLevel {
  /** Boards are square. */
  readonly side: number;
  /** No puzzle of the level should take fewer moves. */
  readonly leastPar: number;
}

export const MODE_LEVELS: Readonly<Record<RuleMode, Readonly<Record<number, ModeLevel>>>> = {
  ice: {
    1: { side: 5, leastPar: 6 },
    2: { side: 7, leastPar: 9 },
    3: { side: 9, leastPar: 13 },
    4: { side: 11, leastPar: 18 },
    5: { side: 13, leastPar: 24 },
  },
  keys: {
    1: { side: 5, leastPar: 16 },
    2: { side: 7, leastPar: 32 },
    3: { side: 9, leastPar: 48 },
    4: { side: 11, leastPar: 80 },
    5: { side: 13, leastPar: 110 },
  },
  minotaur: {
    1: { side: 4, leastPar: 9 },
    2: { side: 5, leastPar: 16 },
    3: { side: 6, leastPar: 26 },
    4: { side: 7, leastPar: 38 },
    5: { side: 8, leastPar: 52 },
  },
};

/** Par may overshoot by about a third, which keeps a level easier than the next. */
export function mostPar({ leastPar }: ModeLevel): number {
  return Math.floor((leastPar * 4) / 3);
}
