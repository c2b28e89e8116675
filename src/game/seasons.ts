// A season is a week or a month of one scope's dailies. When it ends, its titles are awarded.

import type { Player } from './runs/run.js';
import { addDays, addSpans, type Span } from './time/calendar.js';

export interface Season {
  readonly scopeId: string;
  readonly span: Span;
  readonly firstDay: string;
  /** Its dailies. They go by number, since a change of time zone can turn the date back. */
  readonly firstNumber: number;
  readonly lastNumber: number;
  /** Whether it began before data format 3, and so is scored as its players were told then. */
  readonly hasOldRules: boolean;
}

export type TieBreak = 'firstTries' | 'finishes' | 'time';

export interface Scoring {
  /** How many of a player's days count, or null for all. */
  readonly bestDays: number | null;
  /** What splits equal points before time does. */
  readonly tieBreak: Exclude<TieBreak, 'time'>;
  /** Whether players whom nothing splits share a rank. */
  readonly sharesTies: boolean;
  readonly hasRisingStar: boolean;
}

export const ALL_TIME: Scoring = {
  bestDays: null,
  tieBreak: 'finishes',
  sharesTies: true,
  hasRisingStar: false,
};
const OLD_RULES: Scoring = { ...ALL_TIME, sharesTies: false };
const SCORINGS: Readonly<Record<Span, Scoring>> = {
  week: { bestDays: 5, tieBreak: 'firstTries', sharesTies: true, hasRisingStar: true },
  month: { bestDays: null, tieBreak: 'firstTries', sharesTies: true, hasRisingStar: false },
};

export function scoringOf({ span, hasOldRules }: Pick<Season, 'span' | 'hasOldRules'>): Scoring {
  return hasOldRules ? OLD_RULES : SCORINGS[span];
}

export const PODIUM_PLACES = 3;
/** For how many weeks a place on the podium keeps a player from being the rising star. */
const WEEKS_ESTABLISHED = 4;

export const TITLES = ['champion', 'risingStar'] as const;
export type Title = (typeof TITLES)[number];

/** A player's line on a season's board. Those who tie share a rank. */
export interface Contender extends Record<TieBreak, number> {
  readonly playerId: string;
  readonly rank: number;
  readonly score: number;
}

export interface Award {
  readonly playerId: string;
  readonly title: Title;
  readonly points: number;
  /** What put the holder ahead of a rival with the same points. */
  readonly decidedBy: TieBreak | null;
}

/** Who holds a season's titles. */
export interface Honours extends Pick<Season, 'span' | 'firstDay'> {
  readonly holders: Readonly<Record<Title, readonly (Award & Player)[]>>;
}

export interface Podium extends Honours {
  /** The first three on the board. */
  readonly top: readonly (Contender & Player)[];
}

export function lastDayOf({ span, firstDay }: Pick<Season, 'span' | 'firstDay'>): string {
  return addDays(addSpans(firstDay, span, 1), -1);
}

/** Those of a scope's seasons whose podiums bear on the rising star of this one. */
export function lookedBackTo(season: Season, all: readonly Season[]): Season[] {
  if (!scoringOf(season).hasRisingStar) return [];
  const since = addSpans(season.firstDay, season.span, -WEEKS_ESTABLISHED);
  return all.filter(
    ({ span, firstDay }) => span === season.span && firstDay >= since && firstDay < season.firstDay,
  );
}

/** Takes the season's board and those that it looks back to, each in order and without zero scores. */
export function awardTitles(
  season: Season,
  board: readonly Contender[],
  earlierBoards: readonly (readonly Contender[])[],
): Award[] {
  const scoring = scoringOf(season);
  const champions = awardToBest('champion', board, scoring);
  if (!scoring.hasRisingStar) return champions;
  const established = earlierBoards.flat().filter(({ rank }) => rank <= PODIUM_PLACES);
  const passedOver = new Set([...champions, ...established].map(({ playerId }) => playerId));
  const rising = board.filter(({ playerId }) => !passedOver.has(playerId));
  return [...champions, ...awardToBest('risingStar', rising, scoring)];
}

function awardToBest(title: Title, board: readonly Contender[], { tieBreak }: Scoring): Award[] {
  const best = board.filter(({ rank }) => rank === board[0].rank);
  const rival = board.at(best.length);
  return best.map((winner) => {
    const splits = (key: TieBreak): boolean =>
      rival?.score === winner.score && rival[key] !== winner[key];
    const decidedBy = ([tieBreak, 'time'] as const).find(splits) ?? null;
    return { playerId: winner.playerId, title, points: winner.score, decidedBy };
  });
}
