// A server's last weeks, in counts that name nobody.

import type { ActivityScene } from '../../game/seeing/scenes.js';
import { addDays, dayAt, dayStart } from '../../game/time/calendar.js';
import { MODES } from '../../maze/puzzle.js';
import { finishesByMode, playersByDay } from '../../store/queries/records/activity.js';
import { settingsOf } from '../../store/queries/servers.js';
import type { Actor, Play } from '../play.js';

const DAYS_SHOWN = 8 * 7;

export function loadActivity({ store }: Play, { scopeId, at }: Actor): Promise<ActivityScene> {
  return store.report(async (db) => {
    const calendar = await settingsOf(db, scopeId);
    const today = dayAt(calendar, at);
    const dates = Array.from({ length: DAYS_SHOWN }, (_, index) =>
      addDays(today, index + 1 - DAYS_SHOWN),
    );
    const starts = dates.map((day) => dayStart(calendar, day));
    const counts = await playersByDay(db, scopeId, starts);
    const modes = await finishesByMode(db, scopeId, starts[0]);
    const total = (field: 'firstSeen' | 'newcomers' | 'seenAgain'): number =>
      counts.reduce((sum, count) => sum + count[field], 0);
    return {
      players: total('firstSeen'),
      newcomers: total('newcomers'),
      cameBack: total('seenAgain'),
      days: dates.map((day, index) => {
        const { players = 0, newcomers = 0 } = counts.find((count) => count.day === index) ?? {};
        return { day, players, newcomers };
      }),
      modes: MODES.map(
        (mode) => modes.find((count) => count.mode === mode) ?? { mode, runs: 0, finishes: 0 },
      ),
    };
  });
}
