// The handler of every button. The compiler checks that none is missing.

import { type Action, type Arguments, buttonRow, parseButtonId } from '../buttons.js';
import type { Handled, Handler, Handlers, Request } from '../receive/request.js';
import { mapHandlers } from './board/as-text.js';
import { boardHandlers, playHandlers } from './board/handlers.js';
import { challengeHandlers } from './challenge/handlers.js';
import { coopHandlers } from './coop/handlers.js';
import { dailyHandlers } from './daily/handlers.js';
import { privacyHandlers } from './privacy.js';
import { puzzleHandlers } from './puzzler.js';
import { raceHandlers } from './race/handlers.js';
import { leaderboardHandlers } from './records/leaderboard.js';
import { statsHandlers } from './records/stats.js';
import { sendReplay } from './replays.js';
import { roleHandlers } from './roles.js';
import { solutionHandlers } from './solving/handlers.js';
import { lessonHandlers } from './solving/lessons.js';

const HANDLERS: Handlers<Action> = {
  ...boardHandlers,
  ...mapHandlers,
  ...playHandlers,
  ...solutionHandlers,
  ...lessonHandlers,
  ...puzzleHandlers,
  ...raceHandlers,
  ...challengeHandlers,
  ...coopHandlers,
  replay: sendReplay,
  ...dailyHandlers,
  ...roleHandlers,
  ...leaderboardHandlers,
  ...statsHandlers,
  ...privacyHandlers,
};

export function findButton(id: string): Handler | null {
  const parsed = parseButtonId(id);
  if (!parsed) return null;
  const { action, args } = parsed;
  const { isCostly, tapping = 'single' } = buttonRow(action);
  return { name: action, isCostly, tapping, run: (each) => call(each, action, args) };
}

function call<A extends Action>(request: Request, action: A, args: Arguments<A>): Handled {
  return HANDLERS[action](request, ...args);
}
