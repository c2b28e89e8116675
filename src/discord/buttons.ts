// Every button that the bot makes. Its id is its action and arguments, joined by colons. A game
// outlasts an upgrade, so the ids of its buttons never change. An unknown id is answered as
// outdated.

import { z } from 'zod';
import { PERIODS, type Period } from '../game/time/calendar.js';
import { TOP_LEVEL } from '../maze/levels.js';
import { MODES } from '../maze/puzzle.js';
import { SOLVER_NAMES } from '../maze/solvers/index.js';
import { BOARD_NAMES } from '../play/records/leaderboard.js';
import type { Tapping } from './receive/double-taps.js';

const game = z.string().regex(/^[cd]?\d{1,20}-\d{1,6}$/);
const snowflake = z.string().regex(/^\d{1,20}$/);
const count = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);
/** The game, whose board it is, and the revision that the board showed. */
const board = [game, snowflake, count] as const;

const onBoard = z.tuple(board);
const onGame = z.tuple([game]);
const none = z.tuple([]);

interface ButtonRow {
  readonly args: z.ZodType;
  /** Whether a press counts against the player's allowance. */
  readonly isCostly?: true;
  /**
   * `final` is for what is slow or cannot be undone. `repeatable` is for a button that carries a
   * revision, which already makes two presses on one board count once. The default is `single`.
   */
  readonly tapping?: Tapping;
}

const BUTTONS = {
  arrow: {
    args: z.tuple([...board, z.enum(['left', 'right', 'up', 'down'])]),
    tapping: 'repeatable',
  },
  wait: { args: onBoard, tapping: 'repeatable' },
  undo: { args: onBoard, tapping: 'repeatable' },
  restart: { args: onBoard, tapping: 'repeatable' },
  steps: { args: onBoard, tapping: 'repeatable' },
  type: { args: onBoard },
  route: { args: onBoard },
  /** These two act on the route that their message quotes. */
  mend: { args: onBoard },
  walk: { args: onGame, tapping: 'final' },
  askGiveUp: { args: onBoard },
  giveUp: { args: onBoard, tapping: 'final' },

  map: { args: onGame, isCostly: true },
  mapPage: { args: z.tuple([game, z.enum(['from', 'before', 'myRow']), count]), isCostly: true },

  new: { args: none, isCostly: true },
  tryMode: { args: z.tuple([z.enum(MODES)]), isCostly: true, tapping: 'final' },
  play: { args: onGame, isCostly: true },
  /** Play, where that starts a player's only attempt. */
  begin: { args: onGame, tapping: 'final' },
  again: { args: onGame, isCostly: true, tapping: 'final' },
  practise: { args: onGame, isCostly: true, tapping: 'final' },
  harder: { args: onGame, isCostly: true, tapping: 'final' },

  puzzle: { args: none, isCostly: true },
  /** Unlike `puzzle`, it keeps to the mode that the player last chose. */
  nextPuzzle: { args: none, isCostly: true, tapping: 'final' },
  askSkip: { args: onGame },
  skip: { args: onGame, isCostly: true, tapping: 'final' },
  /** Give up, where that is a rated loss. */
  askLose: { args: onBoard },

  solution: { args: onGame, isCostly: true },
  spoil: { args: onGame, isCostly: true, tapping: 'final' },
  reveal: { args: onGame, isCostly: true, tapping: 'final' },
  review: { args: onGame, isCostly: true },
  carving: { args: onGame, isCostly: true },
  /** Whose lesson it is, the solver, the cell it starts from, the step on show, and the turn. */
  lesson: {
    args: z.tuple([
      game,
      snowflake,
      z.enum(SOLVER_NAMES),
      count,
      count,
      z.enum(['first', 'back', 'next', 'tenOn', 'last']),
    ]),
    isCostly: true,
  },

  join: { args: onGame },
  leave: { args: onGame },
  forfeit: { args: onGame, tapping: 'final' },
  start: { args: onGame },
  rematch: { args: onGame, isCostly: true, tapping: 'final' },
  round: { args: z.tuple([snowflake]) },

  watch: { args: onGame, isCostly: true, tapping: 'final' },
  replay: { args: onGame, isCostly: true, tapping: 'final' },
  challenge: { args: onGame, isCostly: true, tapping: 'final' },
  /** A co-op game, the revision that its card showed, and what to do. */
  team: {
    args: z.tuple([game, count, z.enum(['left', 'right', 'up', 'down', 'wait', 'undo'])]),
    tapping: 'repeatable',
  },
  teamText: { args: onGame, isCostly: true },

  daily: { args: none },
  remind: { args: none, isCostly: true, tapping: 'final' },
  /** The number of a past daily. */
  day: { args: z.tuple([count]), isCostly: true, tapping: 'final' },
  share: { args: onGame, isCostly: true, tapping: 'final' },

  /** Whose leaderboard it is, the board, the period, the level or 0, the page and the mode. */
  page: {
    args: z.tuple([
      snowflake,
      z.enum(BOARD_NAMES),
      z.enum(Object.keys(PERIODS) as Period[]),
      count.refine((level) => level <= TOP_LEVEL),
      count,
      z.enum([...MODES, 'all']),
    ]),
    isCostly: true,
  },

  shareStats: { args: none, isCostly: true, tapping: 'final' },

  export: { args: none, isCostly: true, tapping: 'final' },
  askErase: { args: none },
  erase: { args: none, isCostly: true, tapping: 'final' },
  privacy: { args: none },
} satisfies Record<string, ButtonRow>;

export type Action = keyof typeof BUTTONS;
export type Arguments<A extends Action> = z.output<(typeof BUTTONS)[A]['args']>;

export type BoardArguments = Arguments<'undo'>;

export const ACTIONS = Object.keys(BUTTONS) as Action[];

export function makeButtonId<A extends Action>(action: A, ...args: Arguments<A>): string {
  return [action, ...args].join(':');
}

/** Null for anything that this bot would not have written. */
export function parseButtonId(id: string): { action: Action; args: Arguments<Action> } | null {
  const [name, ...parts] = id.split(':');
  const action = ACTIONS.find((each) => each === name);
  const parsed = action && BUTTONS[action].args.safeParse(parts);
  return action && parsed?.success ? { action, args: parsed.data } : null;
}

export function buttonRow(action: Action): ButtonRow {
  return BUTTONS[action];
}
