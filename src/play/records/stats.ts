// A player's record. Only `loadOwnStats` reads results from outside the scope, and only the actor's own.

import { dailySeries } from '../../game/kinds/daily.js';
import type { Puzzler } from '../../game/kinds/puzzler.js';
import { NEWCOMER, SETTLED_AFTER } from '../../game/rating.js';
import type { Player } from '../../game/runs/run.js';
import type {
  CalendarDay,
  DailyRecord,
  RatingRecord,
  StatsScene,
} from '../../game/seeing/scenes.js';
import { MEDALS, medalFor } from '../../game/standings.js';
import { addDays, dayAt, mondayOf } from '../../game/time/calendar.js';
import { JOURNEY } from '../../journey/journey.js';
import type { Db } from '../../store/db.js';
import { findPuzzler, ratingCurve } from '../../store/queries/puzzlers.js';
import {
  daysPlayed,
  type LevelRecord,
  type PlayedDay,
  playerRecord,
} from '../../store/queries/records/player-record.js';
import { titlesOfPlayer } from '../../store/queries/records/seasons.js';
import { settingsOf } from '../../store/queries/servers.js';
import { streakIn } from '../kinds/dailies.js';
import type { Actor, Play } from '../play.js';

const WEEKS_SHOWN = 5;
const PUZZLES_ON_CURVE = 60;
const BEST_FIRST = [...MEDALS.map(({ medal }) => medal), 'solved', 'unsolved'] as const;

export interface Stats extends StatsScene {
  readonly levels: readonly LevelRecord[];
}

export function loadOwnStats(play: Play, actor: Actor): Promise<Stats> {
  return play.store.report((db) => readStats(db, actor, actor, 'everywhere'));
}

export function loadStatsHere(play: Play, actor: Actor, player: Player): Promise<Stats> {
  return play.store.report((db) => readStats(db, actor, player, 'here'));
}

async function readStats(
  db: Db,
  actor: Actor,
  { playerId, name }: Player,
  reach: Stats['reach'],
): Promise<Stats> {
  const levels = await playerRecord(db, playerId, reach === 'here' ? actor.scopeId : null);
  const puzzler = await findPuzzler(db, playerId);
  return {
    name,
    reach,
    levels,
    shelf: levels.filter(({ finishes }) => finishes > 0),
    rating: puzzler?.rated ? await ratingOf(db, puzzler) : null,
    journey: reach === 'here' ? null : JOURNEY.map(({ id }) => puzzler?.legs[id] ?? 'ahead'),
    dailies: await dailiesOf(db, actor, playerId),
  };
}

async function ratingOf(db: Db, { playerId, rating, rated }: Puzzler): Promise<RatingRecord> {
  const latest = await ratingCurve(db, playerId, PUZZLES_ON_CURVE + 1);
  const curve = [NEWCOMER.rating, ...latest].slice(-PUZZLES_ON_CURVE - 1).map(Math.round);
  return { value: Math.round(rating), rated, settlesIn: Math.max(SETTLED_AFTER - rated, 0), curve };
}

async function dailiesOf(
  db: Db,
  { scopeId, at }: Actor,
  playerId: string,
): Promise<DailyRecord | null> {
  const days = await daysPlayed(db, dailySeries(scopeId), playerId);
  if (days.length === 0) return null;
  const titles = (await titlesOfPlayer(db, playerId)).filter((each) => each.scopeId === scopeId);
  return {
    calendar: calendarOf(days, dayAt(await settingsOf(db, scopeId), at)),
    streak: await streakIn(db, scopeId, playerId),
    daysWon: days.filter(({ place }) => place === 1).length,
    weeksWon: titles.filter(({ span, title }) => span === 'week' && title === 'champion').length,
  };
}

/**
 * A change of hour or zone can turn the date back. A date may then have two dailies, of which the
 * calendar shows the better, and a date that was played may lie after today.
 */
function calendarOf(days: readonly PlayedDay[], today: string): CalendarDay[] {
  const latest = [today, ...days.map(({ day }) => day)].sort().at(-1) ?? today;
  const first = addDays(mondayOf(latest), -7 * (WEEKS_SHOWN - 1));
  return Array.from({ length: 7 * WEEKS_SHOWN }, (_, index) => {
    const day = addDays(first, index);
    const played = days.filter((each) => each.day === day);
    const best = BEST_FIRST.find((result) => played.some((each) => resultOf(each) === result));
    const isWon = played.some(({ place }) => place === 1);
    return { day, result: best ?? (day > latest ? 'toCome' : 'none'), isWon };
  });
}

function resultOf(played: PlayedDay): CalendarDay['result'] {
  return medalFor(played, played.par) ?? (played.state === 'finished' ? 'solved' : 'unsolved');
}
