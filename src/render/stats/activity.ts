// A server's last weeks: its players day by day, and how many runs reach the exit in each mode.

import type { ActivityScene } from '../../game/seeing/scenes.js';
import { weekday } from '../../game/time/calendar.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { type Context, placed, slab } from '../core/art/shapes.js';
import { textWidth, write } from '../core/fonts/fonts.js';
import { heading, inset, layOut, MARGIN, TEXT_WIDTH } from '../core/layout/sheet.js';
import { type Picture, still } from '../picture.js';

/** In units. */
const GAP = 10;
const TOTALS_HEIGHT = 82;
const CAPTION_HEIGHT = 52;
const PLOT = { top: 10, height: 150, axis: 32 };
const MODE_HEIGHT = 76;
const BAR_WIDTH = 7;
const SMALL = 20;

const DATES = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
const INKS = { newcomers: 'gold', returning: 'sky' } as const;

type Part = readonly [
  height: number,
  paint: (context: Context, scene: ActivityScene, text: Catalogue) => void,
];

export function drawActivity(scene: ActivityScene, text: Catalogue = ENGLISH): Picture {
  const parts: Part[] = [
    [TOTALS_HEIGHT, paintTotals],
    [CAPTION_HEIGHT, paintKey],
    [PLOT.top + PLOT.height + PLOT.axis, paintDays],
    [CAPTION_HEIGHT + Math.ceil(scene.modes.length / 2) * (MODE_HEIGHT + GAP) - GAP, paintModes],
  ];
  const size = { width: TEXT_WIDTH, height: parts.reduce((sum, [height]) => sum + height, 0) };
  const sheet = layOut(size, 0, 1);
  const key = `activity ${JSON.stringify([scene, text.language.code])}`;

  function paint(context: Context): void {
    let y = 0;
    for (const [height, part] of parts) {
      placed(context, { x: 0, y, scale: 1 }, () => part(context, scene, text));
      y += height;
    }
  }

  const sprites = [
    heading(sheet, {
      title: text.activity.title,
      detail: text.activity.period(scene.days.length / 7),
    }),
    inset(sheet, { x: MARGIN, y: sheet.content.y, ...size }, key, paint),
  ];
  return still({ ...sheet, tileMaps: [], sprites }, describeActivity(scene, text));
}

function paintTotals(
  context: Context,
  scene: ActivityScene,
  { activity, format }: Catalogue,
): void {
  const totals = [
    ['players', 'white'],
    ['newcomers', INKS.newcomers],
    ['cameBack', INKS.returning],
  ] as const;
  const width = Math.floor((TEXT_WIDTH + GAP) / totals.length) - GAP;
  for (const [index, [total, ink]] of totals.entries()) {
    const left = index * (width + GAP);
    const line = { x: left + 14, maxWidth: width - 28 };
    slab(context, 'dusk', [left, 0, width, TOTALS_HEIGHT], 11);
    write(context, format.figure(scene[total]), { ...line, y: 28, size: 36, ink });
    write(context, activity.totals[total], { ...line, y: 62, size: SMALL, ink: 'muted' });
  }
}

function paintKey(context: Context, _: ActivityScene, { activity }: Catalogue): void {
  const y = CAPTION_HEIGHT - 20;
  let right = TEXT_WIDTH;
  for (const kind of ['returning', 'newcomers'] as const) {
    right -= write(context, activity.key[kind], {
      x: right,
      y,
      size: SMALL,
      ink: 'muted',
      align: 'right',
    });
    slab(context, INKS[kind], [Math.round(right) - 22, y - 8, 16, 16], 4);
    right -= 38;
  }
  write(context, activity.daily, { x: 0, y, size: 22, ink: 'white', maxWidth: right });
}

function paintDays(context: Context, { days, players }: ActivityScene, text: Catalogue): void {
  const most = axisTop(Math.max(...days.map((day) => day.players)));
  const left = Math.ceil(textWidth(context, text.format.figure(most), SMALL)) + GAP;
  const pitch = (TEXT_WIDTH - left) / days.length;
  const floor = PLOT.top + PLOT.height;
  // Even one player among thousands is seen.
  const heightOf = (count: number): number =>
    count && Math.max(2, Math.round((count / most) * PLOT.height));

  for (const count of players > 0 ? [0, most / 2, most] : [0]) {
    const y = floor - heightOf(count);
    slab(context, 'mist', [left, y, TEXT_WIDTH - left, 2]);
    write(context, text.format.figure(count), {
      x: left - GAP,
      y,
      size: SMALL,
      ink: 'muted',
      align: 'right',
    });
  }
  const lastMonday = days.findLastIndex(({ day }) => weekday(day) === 1);
  for (const [index, { day, players, newcomers }] of days.entries()) {
    const x = Math.round(left + index * pitch + 1);
    const [lower, upper] = [heightOf(players - newcomers), heightOf(newcomers)];
    slab(context, INKS.returning, [x, floor - lower, BAR_WIDTH, lower]);
    slab(context, INKS.newcomers, [x, floor - lower - upper, BAR_WIDTH, upper]);
    // Every other Monday is dated. The last is not, since it may be too near the edge.
    if ((lastMonday - index) % 14 === 7) paintDate(context, day, x + BAR_WIDTH / 2, text);
  }
  if (players > 0) return;
  const middle = { x: TEXT_WIDTH / 2, y: floor - PLOT.height / 2, maxWidth: TEXT_WIDTH };
  write(context, text.activity.invitation, { ...middle, size: 24, ink: 'white', align: 'center' });
}

function paintDate(context: Context, day: string, x: number, { language }: Catalogue): void {
  const floor = PLOT.top + PLOT.height;
  const date = new Date(day).toLocaleDateString(language.locales.at(-1), DATES);
  const left = Math.max(0, x - textWidth(context, date, SMALL) / 2);
  slab(context, 'muted', [Math.round(x) - 1, floor + 2, 2, 7]);
  write(context, date, { x: left, y: floor + 23, size: SMALL, ink: 'muted' });
}

/** The first round number that is not below `count`, and whose half is whole. */
function axisTop(count: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(count)));
  const tops = [10, 12, 16, 20, 30, 40, 50, 60, 80, 100].map((tenths) => (tenths * unit) / 10);
  return tops.find((top) => top >= count && top % 2 === 0) ?? count;
}

function paintModes(context: Context, { modes }: ActivityScene, text: Catalogue): void {
  const { activity } = text;
  write(context, activity.finishing, {
    x: 0,
    y: CAPTION_HEIGHT - 22,
    size: 22,
    ink: 'white',
    maxWidth: TEXT_WIDTH,
  });
  const width = (TEXT_WIDTH - GAP) / 2;
  const inner = width - 28;
  for (const [index, { mode, runs, finishes }] of modes.entries()) {
    const [x, y] = [
      (index % 2) * (width + GAP),
      CAPTION_HEIGHT + Math.floor(index / 2) * (MODE_HEIGHT + GAP),
    ];
    slab(context, 'dusk', [x, y, width, MODE_HEIGHT], 11);
    placed(context, { x: x + 14, y, scale: 1 }, () => {
      const share = runs > 0 ? activity.percent(percentOf(finishes, runs)) : '';
      const taken = write(context, share, {
        x: inner,
        y: 20,
        size: 24,
        ink: 'mint',
        align: 'right',
      });
      const ink = runs > 0 ? 'white' : 'muted';
      write(context, text.modes[mode].name, {
        x: 0,
        y: 20,
        size: 21,
        ink,
        maxWidth: inner - taken - GAP,
      });
      slab(context, 'mist', [0, 36, inner, 8], 4);
      if (finishes > 0)
        slab(context, 'mint', [0, 36, Math.max(8, (inner * finishes) / runs), 8], 4);
      const counts = runs > 0 ? activity.outOf(finishes, runs) : activity.unplayed;
      write(context, counts, { x: 0, y: 59, size: SMALL, ink: 'muted', maxWidth: inner });
    });
  }
}

/** Rounded down, so that 100 means all. */
function percentOf(part: number, whole: number): number {
  return Math.floor((100 * part) / whole);
}

function describeActivity(
  { players, newcomers, cameBack, days, modes }: ActivityScene,
  text: Catalogue,
): string {
  const { alt, invitation } = text.activity;
  const weeks = Array.from({ length: days.length / 7 }, (_, week) =>
    days.slice(7 * week, 7 * week + 7),
  );
  if (players === 0) return `${alt.nobody(weeks.length)} ${invitation}`;
  const peaks = weeks.map((week) =>
    text.format.figure(Math.max(...week.map((day) => day.players))),
  );
  return [
    alt.summary(weeks.length, players, newcomers, cameBack),
    alt.peaks(peaks.join('; ')),
    ...modes.flatMap(({ mode, runs, finishes }) =>
      runs > 0 ? alt.mode(text.modes[mode].name, finishes, runs) : [],
    ),
  ].join(' ');
}
