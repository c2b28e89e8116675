import type { Command } from '../src/discord/receive/request.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { coop } from './coop.js';
import { daily } from './daily.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { leaderboard } from './leaderboard.js';
import { maze } from './maze.js';
import { moderate } from './moderate.js';
import { move } from './move.js';
import { playThisMaze } from './play-this-maze.js';
import { privacy } from './privacy.js';
import { puzzle } from './puzzle.js';
import { race } from './race.js';
import { settings } from './settings.js';
import { solve } from './solve.js';
import { solveThisMaze } from './solve-this-maze.js';
import { stats } from './stats.js';

export const COMMANDS: readonly Command[] = [
  puzzle,
  maze,
  move,
  board,
  hint,
  solve,
  race,
  challenge,
  coop,
  daily,
  leaderboard,
  stats,
  settings,
  moderate,
  privacy,
  help,
  solveThisMaze,
  playThisMaze,
];
