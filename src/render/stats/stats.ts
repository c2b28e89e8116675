import type { DailyRecord, ShelfPlace, StatsScene } from '../../game/seeing/scenes.js';
import { MODES } from '../../maze/puzzle.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { type Context, type Painter, placed, slab } from '../core/art/shapes.js';
import { drawableName } from '../core/fonts/drawable-name.js';
import { write } from '../core/fonts/fonts.js';
import { heading, inset, layOut, MARGIN, TEXT_WIDTH } from '../core/layout/sheet.js';
import { MAX_ALT, type Picture, still } from '../picture.js';
import {
  CALENDAR_WIDTH,
  calendarHeight,
  crown,
  flame,
  paintCalendar,
  paintMedalLegend,
  trophy,
} from './calendar.js';
import { paintProgress, progressHeight } from './progress.js';
import { bestOf, paintShelf, SHELF_HEIGHT } from './shelf.js';

/** In units. */
const GAP = 10;
const LEGEND_HEIGHT = 26;

/** A player's rating and journey, their shelf of medals, and their dailies: each if they have any. */
export function drawStats(scene: StatsScene, text: Catalogue = ENGLISH): Picture {
  const words = text.playerPictures.stats;
  const { shelf, dailies } = scene;
  const all: [height: number, paint: Painter][] = [
    [progressHeight(scene), (context) => paintProgress(context, scene, text)],
    [SHELF_HEIGHT, (context) => paintShelf(context, shelf, text)],
    [
      dailies ? calendarHeight(dailies.calendar) : 0,
      (context) => dailies && paintDailies(context, dailies, text),
    ],
    [LEGEND_HEIGHT, (context) => paintMedalLegend(context, TEXT_WIDTH, dailies !== null, text)],
  ];
  const parts = all.filter(([height]) => height > 0);
  const size = {
    width: TEXT_WIDTH,
    height: parts.reduce((sum, [height]) => sum + height + GAP, -GAP),
  };
  const sheet = layOut(size, 0, 1);
  const key = `stats ${JSON.stringify([scene, text.language.code])}`;

  function paint(context: Context): void {
    let y = 0;
    for (const [height, paintPart] of parts) {
      placed(context, { x: 0, y, scale: 1 }, () => paintPart(context));
      y += height + GAP;
    }
  }

  const sprites = [
    heading(sheet, {
      title: drawableName(scene.name) ?? words.unnamed,
      detail: words.reach[scene.reach],
    }),
    inset(sheet, { x: MARGIN, y: sheet.content.y, ...size }, key, paint),
  ];
  return still({ ...sheet, tileMaps: [], sprites }, describeStats(scene, text));
}

function paintDailies(context: Context, dailies: DailyRecord, text: Catalogue): void {
  const { calendar, streak, daysWon, weeksWon } = dailies;
  const words = text.playerPictures.stats;
  paintCalendar(context, calendar, text);
  const figures = [
    [words.streak, streak.current, () => flame(context, streak.current > 0)],
    [words.bestStreak, streak.best, () => flame(context, streak.best > 0)],
    [words.daysWon, daysWon, () => crown(context, daysWon > 0 ? 'white' : 'mist')],
    [words.weeksWon, weeksWon, () => trophy(context, weeksWon > 0 ? 'gold' : 'mist')],
  ] as const;
  const [left, gap] = [CALENDAR_WIDTH + GAP, 4];
  const width = TEXT_WIDTH - left;
  const pitch = (calendarHeight(calendar) + gap) / figures.length;
  const lettering = { x: left + 50, maxWidth: width - 56 };
  for (const [index, [label, value, icon]] of figures.entries()) {
    const y = Math.round(index * pitch);
    slab(context, 'dusk', [left, y, width, Math.round(pitch) - gap], 11);
    placed(context, { x: left + 26, y: y + 26, scale: 0.8 }, icon);
    const ink = value > 0 ? 'white' : 'muted';
    write(context, text.format.figure(value), { ...lettering, y: y + 16, size: 26, ink });
    write(context, label, { ...lettering, y: y + 39, size: 19, ink: 'muted' });
  }
}

/** The message lists every medal, so this has each mode's highest, and as many days as then fit. */
function describeStats(
  { name, rating, journey, shelf, dailies }: StatsScene,
  text: Catalogue,
): string {
  const words = text.playerPictures.stats;
  const sentences = [
    words.summary(name),
    rating && words.curve(rating.curve[0], rating.value, rating.curve.length - 1),
    journey && words.legs(journey.filter((leg) => leg === 'solved').length, journey.length),
    ...MODES.map((mode) =>
      describeHighest(
        shelf.filter((place) => place.mode === mode),
        text,
      ),
    ),
    ...(dailies ? describeDailies(dailies, text) : []),
  ].filter((sentence) => sentence !== null);
  return sentences.reduce((alt, next) =>
    alt.length + next.length < MAX_ALT ? `${alt} ${next}` : alt,
  );
}

/** Takes one mode's places, by rising level. */
function describeHighest(places: readonly ShelfPlace[], text: Catalogue): string | null {
  const words = text.playerPictures.stats;
  const place = places.findLast(({ level }) => level !== null) ?? places[0];
  if (!place) return null;
  const { result, count } = bestOf(place);
  const where = place.level === null ? words.noLevel : text.games.level(place.level);
  return words.highest(text.modes[place.mode].name, where, words.results[result], count);
}

function describeDailies(
  { calendar, streak, daysWon, weeksWon }: DailyRecord,
  text: Catalogue,
): string[] {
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
    words.streaks(streak.current, streak.best),
    words.wins(daysWon, weeksWon),
    ...(played.length > 0 ? played : [words.noDailies(calendar[0].day)]),
  ];
}
