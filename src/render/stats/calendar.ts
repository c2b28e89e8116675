// A player's calendar of dailies, and the icons of their record.

import type { CalendarDay } from '../../game/seeing/scenes.js';
import type { Catalogue } from '../../text/catalogue.js';
import { MEDALS } from '../core/art/medals.js';
import type { Ink } from '../core/art/palette.js';
import { type Context, disc, placed, polygon, slab, stroke } from '../core/art/shapes.js';
import { textWidth, write } from '../core/fonts/fonts.js';

/** In units. */
const DAY = 56;
const GAP = 5;
const WEEKDAYS_HEIGHT = 32;
const WEEK = 7;
export const CALENDAR_WIDTH = WEEK * DAY - GAP;

export function calendarHeight(days: readonly CalendarDay[]): number {
  return WEEKDAYS_HEIGHT + Math.ceil(days.length / WEEK) * DAY - GAP;
}

export function paintCalendar(
  context: Context,
  days: readonly CalendarDay[],
  text: Catalogue,
): void {
  const middle = (DAY - GAP) / 2;
  for (const [index, weekday] of text.playerPictures.stats.weekdays.entries()) {
    const x = index * DAY + middle;
    write(context, weekday, { x, y: 12, size: 19, ink: 'muted', align: 'center' });
  }
  const today = days.findLast(({ result }) => result !== 'toCome');
  for (const [index, day] of days.entries()) {
    const x = (index % WEEK) * DAY + middle;
    const y = WEEKDAYS_HEIGHT + Math.floor(index / WEEK) * DAY + middle;
    placed(context, { x, y, scale: 1 }, () => paintDay(context, day, day === today));
  }
  if (days.every(({ result }) => result === 'none' || result === 'toCome')) {
    placed(context, { x: 0, y: WEEKDAYS_HEIGHT + DAY, scale: 1 }, () =>
      paintInvitation(context, text),
    );
  }
}

/** The invitation covers the middle weeks of an empty calendar. */
function paintInvitation(context: Context, text: Catalogue): void {
  const x = CALENDAR_WIDTH / 2;
  slab(context, 'dusk', [0, 0, CALENDAR_WIDTH, 3 * DAY - GAP], 11);
  placed(context, { x: x - 76, y: 68, scale: 1.3 }, () => MEDALS.silver(context));
  placed(context, { x, y: 58, scale: 1.8 }, () => MEDALS.gold(context));
  placed(context, { x: x + 74, y: 68, scale: 1.3 }, () => MEDALS.bronze(context));
  const lettering = { x, y: 128, size: 24, maxWidth: CALENDAR_WIDTH - 24 };
  write(context, text.playerPictures.stats.invitation, {
    ...lettering,
    ink: 'white',
    align: 'center',
  });
}

function paintDay(context: Context, { day, result, isWon }: CalendarDay, isToday: boolean): void {
  const square = (inset: number): number[] => {
    const side = DAY - GAP - 2 * inset;
    return [-side / 2, -side / 2, side, side];
  };
  const ground = isWon ? 'wall' : result === 'toCome' ? 'night' : 'dusk';
  slab(context, isToday ? 'white' : isWon ? 'wall' : 'dusk', square(0), 11);
  slab(context, ground, square(2.5), 9);
  if (result === 'none' || result === 'toCome') {
    const ink = result === 'none' ? 'muted' : 'mist';
    write(context, `${Number(day.slice(-2))}`, { x: 0, y: 0, size: 19, ink, align: 'center' });
  } else if (isWon) {
    placed(context, { x: 0, y: 6, scale: 0.8 }, () => MEDALS[result](context));
    placed(context, { x: 0, y: -16, scale: 0.9 }, () => crown(context));
  } else MEDALS[result](context);
}

/** One row, of the given width, that says what each mark means. */
export function paintMedalLegend(context: Context, width: number, text: Catalogue): void {
  const { results, won } = text.playerPictures.stats;
  const entries = [
    ...(Object.keys(MEDALS) as (keyof typeof MEDALS)[]).map((key) => ({
      label: results[key],
      paint: MEDALS[key],
    })),
    { label: won, paint: crown },
  ];
  const [size, mark, leastGap] = [19, 29, 12];
  const widths = entries.map(({ label }) => mark + textWidth(context, label, size));
  const total = widths.reduce((sum, each) => sum + each);
  const gaps = entries.length - 1;
  const scale = Math.min(1, (width - gaps * leastGap) / total);
  let left = 0;
  for (const [index, { label, paint }] of entries.entries()) {
    placed(context, { x: left, y: 14, scale }, () => {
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
