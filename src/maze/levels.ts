interface Level {
  readonly rows: number;
  readonly cols: number;
  /** The fewest forks that a maze of this level should have. */
  readonly forks: number;
}

export const LEVELS: Readonly<Record<number, Level>> = {
  1: { rows: 5, cols: 5, forks: 1 },
  2: { rows: 5, cols: 10, forks: 2 },
  3: { rows: 12, cols: 12, forks: 5 },
  4: { rows: 20, cols: 20, forks: 9 },
  5: { rows: 30, cols: 30, forks: 16 },
};

export const DEFAULT_LEVEL = 2;
export const TOP_LEVEL = 5;
