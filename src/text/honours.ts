// What a season is called, and who holds its titles.

import type { Player } from '../game/runs/run.js';
import { type Award, lastDayOf, type Season } from '../game/seasons.js';
import type { Catalogue } from './catalogue.js';

/** Of those who share a title. The rest are counted. */
const MOST_NAMED = 3;

export function seasonName(
  { seasons }: Catalogue,
  season: Pick<Season, 'span' | 'firstDay'>,
): string {
  const { span, firstDay } = season;
  return span === 'week' ? seasons.week(firstDay, lastDayOf(season)) : seasons.month(firstDay);
}

/** Takes all the holders of one title, and is null if there are none. */
export function holdersSentence(
  { seasons }: Catalogue,
  holders: readonly (Award & Player)[],
  nameOf: (holder: Player) => string,
): string | null {
  if (holders.length === 0) return null;
  const [{ title, points }] = holders;
  const names = holders.slice(0, MOST_NAMED).map(nameOf);
  return seasons.holds[title](
    seasons.people(names, holders.length - names.length),
    points,
    holders.length > 1,
  );
}
