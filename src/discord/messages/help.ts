import type { Message } from '../send/payload.js';
import { lines } from './markdown.js';
import { dailyButton, newMazeButton } from './shared-buttons.js';

export const HELP: Message = {
  content: lines(
    '### 🧩 First to the exit wins',
    '`/maze` posts a maze. Press **Play** for your own private board: each arrow runs to the next junction.\n',
    '`/move` takes a typed route, like `rrdd` or `right 3, down 2`.',
    '`/board` brings your board back.',
    '`/hint` and `/solve` show the way, but then your run can’t place.\n',
    '`/race` starts everyone at once, and ends with a replay.',
    '`/daily` is one maze a day for the whole server.',
    '`/leaderboard` and `/stats` keep score.',
    '-# Par is the shortest route: match it for 🥇. Your clock starts when the maze appears. See also `/settings` and `/privacy`.',
  ),
  buttons: [[newMazeButton(), dailyButton()]],
};
