// What a season is called, and who holds its titles.

import type { Player } from '../game/runs/run.js';
import { type Award, lastDayOf, type Season } from '../game/seasons.js';
import type { Catalogue } from './catalogue.js';

export function seasonName(
  { seasons }: Catalogue,
  season: Pick<Season, 'span' | 'firstDay'>,
): string {
  const { span, firstDay } = season;
  return span === 'week' ? seasons.week(firstDay, lastDayOf(season)) : seasons.month(firstDay);
}

type Holders = readonly (Award & Player)[];
type NameOf = (holder: Player) => string;

/** The first few of those who share a title, and a count of the rest. */
export function holderNames(
  { seasons }: Catalogue,
  holders: Holders,
  nameOf: NameOf,
  most = 3,
): string {
  const names = holders.slice(0, most).map(nameOf);
  return seasons.people(names, holders.length - names.length);
}

/** Says who holds one title, and then what decided it, if a tie-break did. */
export function tellTitle(
  text: Catalogue,
  holders: Holders,
  nameOf: NameOf,
): [holds?: string, tieBreak?: string] {
  if (holders.length === 0) return [];
  const [{ title, points, decidedBy }] = holders;
  const holds = text.seasons.holds[title](
    holderNames(text, holders, nameOf),
    points,
    holders.length > 1,
  );
  return decidedBy ? [holds, text.seasons.decidedBy[decidedBy]] : [holds];
}
