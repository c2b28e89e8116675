// Awarding each week's and month's titles, at its end and again whenever its results change.

import type { Daily } from '../../game/game.js';
import {
  type Award,
  awardTitles,
  type Contender,
  lookedBackTo,
  type Season,
} from '../../game/seasons.js';
import { addSpans, dayStart, firstDayOf, SPANS } from '../../game/time/calendar.js';
import type { Db } from '../../store/db.js';
import { seasonBoard } from '../../store/queries/records/daily-points.js';
import {
  addToSeason,
  latestSeason,
  reopenSeason,
  type StoredSeason,
  saveTitles,
  seasonsOf,
  seasonsOfPlayer,
  updateSeason,
} from '../../store/queries/records/seasons.js';
import { settingsOf } from '../../store/queries/servers.js';
import type { Play } from '../play.js';
import { queueAnnouncement } from './honours.js';
import { queueChampionRole } from './roles.js';

/** Called as a daily is made. */
export async function enterSeasons(tx: Db, daily: Daily): Promise<void> {
  const { scopeId, rules, createdAt } = daily;
  for (const span of SPANS) {
    const latest = await latestSeason(tx, scopeId, span, 'any');
    const firstDay = firstDayOf(span, rules.day);
    // A change of time zone can bring a date round again, but no season comes back once the next has begun.
    const isNew = !latest || firstDay > latest.firstDay;
    await addToSeason(tx, isNew ? { scopeId, span, firstDay } : latest, daily);
    // It can also end a season sooner than was expected.
    if (isNew && latest?.dueAt) await updateSeason(tx, latest, { dueAt: createdAt });
  }
}

/** Called as a daily closes. There may be no other before its week or month ends. */
export async function scheduleTitles(tx: Db, { scopeId }: Daily): Promise<void> {
  const calendar = await settingsOf(tx, scopeId);
  for (const span of SPANS) {
    const season = await latestSeason(tx, scopeId, span, 'any');
    if (season)
      await updateSeason(tx, season, {
        dueAt: dayStart(calendar, addSpans(season.firstDay, span, 1)),
      });
  }
}

/** Has every title awarded again that depends on the results of the dailies with these numbers. */
export async function reviseTitles(
  tx: Db,
  scopeId: string,
  numbers: readonly number[],
  now: number,
): Promise<void> {
  const seasons = await seasonsOf(tx, scopeId);
  const changed = seasons.filter(({ firstNumber, lastNumber }) =>
    numbers.some((number) => number >= firstNumber && number <= lastNumber),
  );
  for (const season of seasons) {
    if (changed.includes(season) || lookedBackTo(season, changed).length > 0)
      await reopenSeason(tx, season, now);
  }
}

/** Called before a player's data is deleted. Their titles go to whoever then heads the board. */
export async function passOnTitles(tx: Db, playerId: string, now: number): Promise<void> {
  for (const season of await seasonsOfPlayer(tx, playerId)) await reopenSeason(tx, season, now);
}

/**
 * Ranking a large scope would hold up presses, so it is done outside the transaction. If the season
 * changes meanwhile, nothing is saved and it stays due.
 */
export async function settleSeason(
  { store }: Play,
  season: StoredSeason,
  now: number,
): Promise<void> {
  const awards = await store.report((db) => awardsIn(db, season));
  await store.transaction((tx) => commitTitles(tx, season, awards, now));
}

async function awardsIn(db: Db, season: Season): Promise<Award[]> {
  const earlierBoards: Contender[][] = [];
  for (const earlier of lookedBackTo(season, await seasonsOf(db, season.scopeId))) {
    earlierBoards.push(await seasonBoard(db, earlier));
  }
  return awardTitles(season, await seasonBoard(db, season), earlierBoards);
}

async function commitTitles(
  tx: Db,
  season: StoredSeason,
  awards: readonly Award[],
  now: number,
): Promise<void> {
  if (!(await saveTitles(tx, season, awards))) return;
  // Only the latest to end is announced, or has a role.
  const latest = await latestSeason(tx, season.scopeId, season.span, 'settled');
  if (latest?.firstDay !== season.firstDay) return;
  await queueAnnouncement(tx, season, now);
  if (season.span === 'week') await queueChampionRole(tx, season.scopeId, now);
}

/** The board of the last week that has ended, of those that had a daily. */
export async function lastWeeksRanking(db: Db, scopeId: string): Promise<Contender[]> {
  const week = await latestSeason(db, scopeId, 'week', 'settled');
  return week ? seasonBoard(db, week) : [];
}
