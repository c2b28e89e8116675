// A player's calendar of dailies, and the icons of their record.

import type { CalendarDay } from '../../game/seeing/scenes.js';
import type { Catalogue } from '../../text/catalogue.js';
import { MEDALS } from '../core/art/medals.js';
import type { Ink } from '../core/art/palette.js';
import { type Context, disc, placed, polygon, slab, stroke } from '../core/art/shapes.js';
import { textWidth, write } from '../core/fonts/fonts.js';

/** In units. */
const DAY = { width: 50, height: 39 };
const GAP = 4;
const WEEKDAYS_HEIGHT = 26;
const WEEK = 7;
export const CALENDAR_WIDTH = WEEK * DAY.width - GAP;

export function calendarHeight(days: readonly CalendarDay[]): number {
  return WEEKDAYS_HEIGHT + Math.ceil(days.length / WEEK) * DAY.height - GAP;
}

export function paintCalendar(
  context: Context,
  days: readonly CalendarDay[],
  text: Catalogue,
): void {
  const middleOf = (column: number): number => column * DAY.width + (DAY.width - GAP) / 2;
  for (const [index, weekday] of text.playerPictures.stats.weekdays.entries()) {
    write(context, weekday, { x: middleOf(index), y: 11, size: 19, ink: 'muted', align: 'center' });
  }
  const today = days.findLast(({ result }) => result !== 'toCome');
  for (const [index, day] of days.entries()) {
    const y = WEEKDAYS_HEIGHT + Math.floor(index / WEEK) * DAY.height + (DAY.height - GAP) / 2;
    placed(context, { x: middleOf(index % WEEK), y, scale: 1 }, () =>
      paintDay(context, day, day === today),
    );
  }
}

function paintDay(context: Context, { day, result, isWon }: CalendarDay, isToday: boolean): void {
  const box = (inset: number): number[] => {
    const [width, height] = [DAY.width - GAP - 2 * inset, DAY.height - GAP - 2 * inset];
    return [-width / 2, -height / 2, width, height];
  };
  const ground = isWon ? 'wall' : result === 'toCome' ? 'night' : 'dusk';
  slab(context, isToday ? 'white' : isWon ? 'wall' : 'dusk', box(0), 9);
  slab(context, ground, box(2.5), 7);
  if (result === 'none' || result === 'toCome') {
    const ink = result === 'none' ? 'muted' : 'mist';
    write(context, `${Number(day.slice(-2))}`, { x: 0, y: 0, size: 19, ink, align: 'center' });
  } else if (isWon) {
    placed(context, { x: -6, y: 2, scale: 0.62 }, () => MEDALS[result](context));
    placed(context, { x: 11, y: -8, scale: 0.66 }, () => crown(context));
  } else placed(context, { x: 0, y: 0, scale: 0.68 }, () => MEDALS[result](context));
}

/** One row, of the given width, that says what each mark means. Only a calendar has the last two. */
export function paintMedalLegend(
  context: Context,
  width: number,
  hasCalendar: boolean,
  text: Catalogue,
): void {
  const { results, won } = text.playerPictures.stats;
  const entries = [
    ...(Object.keys(MEDALS) as (keyof typeof MEDALS)[]).map((key) => ({
      label: results[key],
      paint: MEDALS[key],
    })),
    { label: won, paint: crown },
  ].slice(0, hasCalendar ? undefined : -2);
  const [size, mark, leastGap] = [19, 29, 12];
  const widths = entries.map(({ label }) => mark + textWidth(context, label, size));
  const total = widths.reduce((sum, each) => sum + each);
  const gaps = entries.length - 1;
  const scale = Math.min(1, (width - gaps * leastGap) / total);
  let left = 0;
  for (const [index, { label, paint }] of entries.entries()) {
    placed(context, { x: left, y: 13, scale }, () => {
      placed(context, { x: 12, y: 0, scale: 0.56 }, () => paint(context));
      write(context, label, { x: mark, y: 0, size, ink: 'muted' });
    });
    left += widths[index] * scale + (width - total * scale) / gaps;
  }
}

export function crown(context: Context, ink: Ink = 'white'): void {
  const outline = [-13, 9, -16, -8, -7, -1, 0, -12, 7, -1, 16, -8, 13, 9];
  stroke(context, 'night', 6, [...outline, -13, 9]);
  polygon(context, ink, outline);
}

export function flame(context: Context, isLit: boolean): void {
  const tongues = [
    [isLit ? 'coral' : 'mist', 1],
    [isLit ? 'gold' : 'dusk', 0.5],
  ] as const;
  for (const [ink, size] of tongues) {
    const y = 20 - 15 * size;
    disc(context, ink, 0, y, 14 * size);
    const tips = [-13.5, -3, -11, -17, -5, -11, 3, -27, 13, -5];
    const corners = tips.map((value, index) => value * size + (index % 2) * y);
    polygon(context, ink, corners);
  }
}

export function trophy(context: Context, ink: Ink): void {
  stroke(context, ink, 3.5, [-6, 2, -17, -5, -17, -13, 17, -13, 17, -5, 6, 2]);
  polygon(context, ink, [-11, -18, 11, -18, 11, -4, -11, -4]);
  disc(context, ink, 0, -4, 11);
  stroke(context, ink, 5, [0, 4, 0, 16, -8, 16, 8, 16]);
}
