// What time alone does to a game. `dueAt` always holds the next moment at which that is anything.

import {
  type Daily,
  type Ending,
  type Game,
  graceEnd,
  IDLE_LIMIT,
  isInGrace,
  type Race,
} from '../game.js';
import { traitsOf } from '../kinds/traits.js';
import { hasEnded, isStruck, type Run } from '../runs/run.js';
import { awaitsPlace, byResult } from '../standings.js';
import { DAY, HOUR, MINUTE, SECOND } from './time.js';

/** Discord drops an interaction after three seconds, so by then every earlier finish has come. */
export const SETTLE_TIME = 3 * SECOND;

/** How long a closed game keeps its move logs. Results stay. */
export const LOG_RETENTION = 30 * DAY;

export interface Change {
  readonly game: Game;
  /** Only the runs that changed. */
  readonly runs: readonly Run[];
}

/** After the last of them, `dueAt` is when its logs are pruned. */
export function hasDeadlines(game: Game): boolean {
  return game.phase !== 'closed' || isInGrace(game);
}

export function isDue(game: Game, now: number): boolean {
  return hasDeadlines(game) && game.dueAt !== null && game.dueAt <= now;
}

/** Brings `dueAt` forward for a run that has just ended. */
export function settleSoon(game: Game, endedAt: number): Game {
  const { places } = traitsOf(game);
  if (places === 'atClose') return game;
  const settlesAt = places === 'noRivals' ? endedAt : endedAt + SETTLE_TIME;
  return { ...game, dueAt: Math.min(game.dueAt ?? settlesAt, settlesAt) };
}

/** What becomes of a game that is due. */
export function advance(game: Game, runs: readonly Run[], now: number): Change {
  switch (game.kind) {
    case 'solo':
    case 'practice':
      return runs.every(hasEnded)
        ? close(game, runs, 'complete', now)
        : advanceOpen(game, runs, now);
    // These have no deadline until their run ends, and so never close unfinished.
    case 'journey':
    case 'rated':
      return close(game, runs, 'complete', now);
    case 'coop':
      return game.finishers > 0 ? close(game, runs, 'complete', now) : advanceOpen(game, runs, now);
    case 'challenge':
      return close(game, runs, 'timeUp', now);
    case 'open':
      return advanceOpen(game, runs, now);
    case 'race':
      return advanceRace(game, runs, now);
    case 'daily':
      return advanceDaily(game, runs, now);
  }
}

function advanceDaily(game: Daily, runs: readonly Run[], now: number): Change {
  if (isInGrace(game)) {
    return { game: { ...game, ending: 'timeUp', dueAt: now + LOG_RETENTION }, runs: [] };
  }
  const served = { ...game, rules: { ...game.rules, hoursServed: game.rules.hoursServed + 1 } };
  if (now < closingTime(game, now)) {
    return { game: { ...served, dueAt: nextHour(game, now) }, runs: [] };
  }
  const closed = close(served, runs, 'timeUp', now);
  const dueAt = closingTime({ endsAt: graceEnd(game) }, now);
  const isAwaited = now < dueAt && runs.some(({ state }) => state === 'running');
  return isAwaited ? { ...closed, game: { ...closed.game, ending: 'grace', dueAt } } : closed;
}

function advanceOpen(game: Game, runs: readonly Run[], now: number): Change {
  const touchedAt = runs.reduce((latest, run) => Math.max(latest, run.touchedAt), game.createdAt);
  if (now >= touchedAt + IDLE_LIMIT) return close(game, runs, 'idle', now);
  return settle(game, runs, now, touchedAt + IDLE_LIMIT);
}

/**
 * A game closes a little after its end, so that a move made just in time still counts when it
 * arrives.
 */
function closingTime({ endsAt }: Pick<Game, 'endsAt'>, now: number): number {
  return (endsAt ?? now) + SETTLE_TIME;
}

/** A daily comes due every hour, to count the hours in which the bot was there to serve it. */
export function nextHour(daily: Pick<Game, 'endsAt'>, now: number): number {
  return Math.min(now + HOUR, closingTime(daily, now));
}

function advanceRace(game: Race, runs: readonly Run[], now: number): Change {
  if (game.phase === 'running') {
    const closesAt = closingTime(game, now);
    if (runs.every(hasEnded)) return close(game, runs, 'complete', now);
    if (now >= closesAt) return close(game, runs, 'timeUp', now);
    return settle(game, runs, now, closesAt);
  }
  if (game.phase === 'lobby' || runs.every(hasEnded)) return close(game, runs, 'abandoned', now);

  // The clock starts now rather than when it was meant to, in case the bot was down in between.
  const endsAt = now + game.rules.minutes * MINUTE;
  return {
    game: { ...game, phase: 'running', startsAt: now, endsAt, dueAt: endsAt + SETTLE_TIME },
    runs: runs.filter((run) => !hasEnded(run)).map((run) => ({ ...run, touchedAt: now })),
  };
}

export function close(game: Game, runs: readonly Run[], ending: Ending, now: number): Change {
  const placed = givePlaces(game, runs.filter(awaitsPlace));
  const dueAt = now + LOG_RETENTION;
  return { ...placed, game: { ...placed.game, phase: 'closed', ending, closedAt: now, dueAt } };
}

/** Places the finishers whom nobody can overtake any more, and waits for the rest. */
function settle(game: Game, runs: readonly Run[], now: number, closesAt: number): Change {
  const settlesAt = (run: Run): number => (run.finishedAt ?? now) + SETTLE_TIME;
  const waiting = runs.filter(awaitsPlace);
  const placed = givePlaces(
    game,
    waiting.filter((run) => settlesAt(run) <= now),
  );
  const dueAt = Math.min(closesAt, ...waiting.map(settlesAt).filter((at) => at > now));
  return { ...placed, game: { ...placed.game, dueAt } };
}

function givePlaces(game: Game, finishers: readonly Run[]): Change {
  let { placesGiven } = game;
  const runs = finishers
    .toSorted(byResult(game))
    .map((run) =>
      isStruck(run) ? { ...run, heldPlace: placesGiven + 1 } : { ...run, place: ++placesGiven },
    );
  return { game: { ...game, placesGiven }, runs };
}
