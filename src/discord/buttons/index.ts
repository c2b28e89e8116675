import { type Action, type Arguments, parseButtonId } from '../button-ids.js';
import type { Handled, Request } from '../request.js';
import { boardButtons } from './board.js';
import { dailyButtons } from './daily.js';
import type { Handlers } from './handlers.js';
import { leaderboardButtons } from './leaderboard.js';
import { playButtons } from './play.js';
import { privacyButtons } from './privacy.js';
import { raceButtons } from './race.js';
import { solutionButtons } from './solution.js';

const HANDLERS: Handlers<Action> = {
  ...boardButtons,
  ...playButtons,
  ...solutionButtons,
  ...raceButtons,
  ...dailyButtons,
  ...leaderboardButtons,
  ...privacyButtons,
};

/** Those that count against a player's allowance. */
const COSTLY = new Set<Action>([
  'new',
  'again',
  'harder',
  'rematch',
  'share',
  'solution',
  'spoil',
  'reveal',
  'review',
  'page',
  'export',
  'erase',
]);

export function findButton(
  id: string,
): { name: Action; isCostly: boolean; run: (request: Request) => Handled } | null {
  const parsed = parseButtonId(id);
  if (!parsed) return null;
  const { action, args } = parsed;
  return { name: action, isCostly: COSTLY.has(action), run: (each) => call(each, action, args) };
}

function call<A extends Action>(request: Request, action: A, args: Arguments<A>): Handled {
  return HANDLERS[action](request, ...args);
}
