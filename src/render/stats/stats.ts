import type { StatsScene } from '../../game/seeing/scenes.js';
import { MODES, type Mode } from '../../maze/puzzle.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { type Context, placed, slab } from '../core/art/shapes.js';
import { drawableName } from '../core/fonts/drawable-name.js';
import { write } from '../core/fonts/fonts.js';
import { heading, inset, layOut, MARGIN, TEXT_WIDTH } from '../core/layout/sheet.js';
import { type Picture, still } from '../picture.js';
import {
  CALENDAR_WIDTH,
  calendarHeight,
  crown,
  flame,
  paintCalendar,
  paintMedalLegend,
  trophy,
} from './calendar.js';

/** In units. */
const GAP = 12;
const MEDAL_LEGEND_HEIGHT = 44;
const BEST_HEIGHT = 84;

/** A player's calendar of medals, streaks and wins, and their best in each mode. */
export function drawStats(scene: StatsScene, text: Catalogue = ENGLISH): Picture {
  const words = text.playerPictures.stats;
  const days = scene.calendar.filter(({ result }) => result !== 'toCome');
  const top = calendarHeight(scene.calendar);
  const bestsTop = top + GAP + MEDAL_LEGEND_HEIGHT;
  const bestsHeight = Math.ceil(MODES.length / 2) * (BEST_HEIGHT + GAP) - GAP;
  const size = { width: TEXT_WIDTH, height: bestsTop + bestsHeight };
  const sheet = layOut(size, 0, 1);
  const key = `stats ${JSON.stringify([scene, text.language.code])}`;

  function paint(context: Context): void {
    const at = (x: number, y: number, part: () => void): void =>
      placed(context, { x, y, scale: 1 }, part);
    paintCalendar(context, scene.calendar, text);
    at(CALENDAR_WIDTH + GAP, 0, () => paintEmblems(context, scene, top, text));
    at(0, top + GAP, () => paintMedalLegend(context, TEXT_WIDTH, text));
    for (const [index, mode] of MODES.entries()) {
      const [col, row] = [index % 2, Math.floor(index / 2)];
      at((col * (TEXT_WIDTH + GAP)) / 2, bestsTop + row * (BEST_HEIGHT + GAP), () =>
        paintBest(context, scene, mode, text),
      );
    }
  }

  const sprites = [
    heading(sheet, {
      title: drawableName(scene.name) ?? words.unnamed,
      detail: words.period(days[0].day, days[days.length - 1].day),
    }),
    inset(sheet, { x: MARGIN, y: sheet.content.y, ...size }, key, paint),
  ];
  return still({ ...sheet, tileMaps: [], sprites }, describeStats(scene, text));
}

function paintEmblems(context: Context, scene: StatsScene, height: number, text: Catalogue): void {
  const { streak, daysWon, weeksWon } = scene;
  const words = text.playerPictures.stats;
  const figures = [
    [words.streak, streak.current, () => flame(context, streak.current > 0)],
    [words.bestStreak, streak.best, () => flame(context, streak.best > 0)],
    [words.daysWon, daysWon, () => crown(context, daysWon > 0 ? 'white' : 'mist')],
    [words.weeksWon, weeksWon, () => trophy(context, weeksWon > 0 ? 'gold' : 'mist')],
  ] as const;
  const [width, gap] = [TEXT_WIDTH - CALENDAR_WIDTH - GAP, 5];
  const pitch = (height + gap) / figures.length;
  for (const [index, [label, value, icon]] of figures.entries()) {
    const y = Math.round(index * pitch);
    slab(context, 'dusk', [0, y, width, Math.round(pitch) - gap], 11);
    placed(context, { x: 28, y: y + 26, scale: 0.8 }, icon);
    const ink = value > 0 ? 'white' : 'muted';
    const figure = text.format.figure(value);
    write(context, figure, { x: 52, y: y + 26, size: 36, ink, maxWidth: width - 60 });
    write(context, label, { x: 13, y: y + 56, size: 19, ink: 'muted', maxWidth: width - 22 });
  }
}

function paintBest(context: Context, { bests }: StatsScene, mode: Mode, text: Catalogue): void {
  const words = text.playerPictures.stats;
  const best = bests.find((each) => each.mode === mode);
  const width = (TEXT_WIDTH - GAP) / 2;
  const [x, right] = [14, width - 12];
  slab(context, 'dusk', [0, 0, width, BEST_HEIGHT], 11);
  const level = best ? words.level(best.level) : '';
  const taken = write(context, level, { x: right, y: 24, size: 19, ink: 'muted', align: 'right' });
  const name = { x, y: 24, size: 21, maxWidth: right - x - taken - 8 };
  write(context, text.modes[mode].name, { ...name, ink: 'white' });
  const line = { x, y: 57, maxWidth: right - x };
  if (best) write(context, text.format.duration(best.time), { ...line, size: 32, ink: 'gold' });
  else write(context, words.noBest, { ...line, size: 21, ink: 'muted' });
}

function describeStats(scene: StatsScene, text: Catalogue): string {
  const { name, calendar, streak, daysWon, weeksWon, bests } = scene;
  const words = text.playerPictures.stats;
  const groups = [
    ...Object.entries(words.results).map(([key, label]) => ({
      label,
      days: calendar.filter(({ result }) => result === key),
    })),
    { label: words.won, days: calendar.filter(({ isWon }) => isWon) },
  ].filter(({ days }) => days.length > 0);
  const played = groups.map(({ label, days }) =>
    words.days(
      label,
      days.map(({ day }) => day),
    ),
  );
  return [
    words.summary(name),
    words.streaks(streak.current, streak.best),
    words.wins(daysWon, weeksWon),
    ...bests.map(({ mode, level, time }) => words.best(text.modes[mode].name, level, time)),
    ...(played.length > 0 ? played : [words.noDailies(calendar[0].day)]),
  ].join(' ');
}
