import { dailySeries } from '../../game/kinds/daily.js';
import type { Player } from '../../game/runs/run.js';
import type { CalendarDay, StatsScene } from '../../game/seeing/scenes.js';
import { MEDALS, type Medal, medalFor } from '../../game/standings.js';
import { addDays, dayAt, mondayOf } from '../../game/time/calendar.js';
import { MODES } from '../../maze/puzzle.js';
import { type LevelRecord, playerRecord } from '../../store/queries/leaderboards.js';
import { titlesOfPlayer } from '../../store/queries/seasons.js';
import { settingsOf } from '../../store/queries/servers.js';
import { daysPlayed, type PlayedDay } from '../../store/queries/weeks.js';
import { streakIn } from '../kinds/dailies.js';
import type { Actor, Play } from '../play.js';

const WEEKS_SHOWN = 5;
const BEST_FIRST = [...MEDALS.map(({ medal }) => medal), 'solved', 'unsolved'] as const;

export interface Stats extends StatsScene {
  readonly levels: readonly LevelRecord[];
  /** All that were earned in the calendar's weeks. */
  readonly medals: readonly Medal[];
}

export function loadStats(play: Play, actor: Actor, { playerId, name }: Player): Promise<Stats> {
  const { scopeId } = actor;
  return play.store.report(async (db) => {
    const levels = await playerRecord(db, scopeId, playerId);
    const days = await daysPlayed(db, dailySeries(scopeId), playerId);
    const titles = (await titlesOfPlayer(db, playerId)).filter((each) => each.scopeId === scopeId);
    const calendar = calendarOf(days, dayAt(await settingsOf(db, scopeId), actor.at));
    return {
      name,
      levels,
      calendar,
      medals: days.filter(({ day }) => day >= calendar[0].day).flatMap((it) => medalOf(it) ?? []),
      streak: await streakIn(db, scopeId, playerId),
      daysWon: days.filter(({ place }) => place === 1).length,
      weeksWon: titles.filter(({ span, title }) => span === 'week' && title === 'champion').length,
      bests: MODES.flatMap((mode) => bestIn(levels.filter((record) => record.mode === mode))),
    };
  });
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

function medalOf(played: PlayedDay): Medal | null {
  return medalFor(played, played.par);
}

function resultOf(played: PlayedDay): CalendarDay['result'] {
  return medalOf(played) ?? (played.state === 'finished' ? 'solved' : 'unsolved');
}

/** Takes one mode's records, by rising level. */
function bestIn(records: readonly LevelRecord[]): StatsScene['bests'] {
  return records
    .flatMap(({ mode, level, bestButtons, bestTyping, bestLive }) => {
      const time = Math.min(bestButtons ?? Infinity, bestTyping ?? Infinity, bestLive ?? Infinity);
      return level === null || time === Infinity ? [] : [{ mode, level, time }];
    })
    .slice(-1);
}
