// Conditions on a game's kind, taken from the table of traits.

import { type RawBuilder, sql } from 'kysely';
import { kindsWhere } from '../../game/kinds/traits.js';

function kindHas(test: Parameters<typeof kindsWhere>[0]): RawBuilder<boolean> {
  const names = kindsWhere(test).map((kind) => `'${kind}'`);
  return sql<boolean>`"kind" in (${sql.raw(names.join(', '))})`;
}

export const HAS_TOKEN_EACH = kindHas(({ token }) => token === 'each');

/** Games with a streak have a leaderboard of their own, so they count for no wins. */
export const CAN_BE_WON = kindHas(({ places, hasStreak }) => places !== 'noRivals' && !hasStreak);

export const IS_PRIVATE = kindHas(({ reach }) => reach === 'host');

export const BELONGS_TO_SERVER = kindHas(({ followsPlayer }) => !followsPlayer);

export const IS_PRACTICE = kindHas(({ isPractice }) => isPractice);

export const HAS_STREAK = kindHas(({ hasStreak }) => hasStreak);

/** Each player runs against a clock, and has to wait for the solution. */
export const IS_CONTEST = kindHas(
  ({ token, spoilers }) => token === 'each' && ['afterOwnRun', 'afterClose'].includes(spoilers),
);
