import type { ReplayRacer, ReplayScene } from '../game/scenes.js';
import {
  type Entrant,
  LINE_HEIGHT,
  PODIUM_HEIGHT,
  PODIUM_PLACES,
  paintPodium,
  paintRosterLine,
  paintToken,
  RACER_INKS,
  TOKEN_RADIUS,
} from './art/racers.js';
import { badge, landmarks } from './badges.js';
import { DEFAULT_MAX_BYTES, type Economy, type Frame, film, frameBudget } from './film.js';
import { nameTags } from './names.js';
import { heading, inset, layOutPage, MARGIN, type Page, pageScale, TEXT_WIDTH } from './page.js';
import { cellSize, centreOf, drawLine, extentOf, type Panel } from './panel.js';
import type { Picture } from './picture.js';
import type { Point } from './raster/bitmap.js';
import type { Context, Stamp } from './sheet.js';
import { clockAt, timelineOf, type Whereabouts, walksAt, whereaboutsAt } from './timeline.js';
import { mazePanel } from './walls.js';
import { aMaze, counted, figure } from './words.js';

export interface ReplayOptions {
  /** 10 MiB by default. */
  readonly maxBytes?: number;
}

/** With the pauses, these keep the whole within 20 seconds. */
const SHORTEST_RACE_MS = 3000;
const LONGEST_RACE_MS = 14_000;
const OPENING_MS = 700;
const FINISH_MS = 900;
const PODIUM_MS = 3500;
const SHORTEST_FRAME_MS = 50;

/** In units. */
const ROSTER_COLUMNS = 2;
const ROSTER_GAP = 24;
const PODIUM_GAP = 16;

/** A GIF of the leading racers moving together, which ends on the podium. */
export function animateReplay(scene: ReplayScene, options: ReplayOptions = {}): Picture {
  const racers = scene.racers.slice(0, RACER_INKS.length);
  const others = scene.others + scene.racers.length - racers.length;
  const shown = { maze: scene.maze, racers, others };
  const entrants = nameTags(racers.map(({ name }) => name)).map((tag, index) => ({
    ...tag,
    ink: RACER_INKS[index],
    place: racers[index].place,
    result: resultOf(racers[index]),
  }));
  const { maxBytes = DEFAULT_MAX_BYTES } = options;
  return {
    data: film((economy) => replayFrames(shown, entrants, economy), maxBytes),
    format: 'gif',
    alt: describeReplay(shown, entrants),
  };
}

function* replayFrames(
  scene: ReplayScene,
  entrants: readonly Entrant[],
  economy: Economy,
): Generator<Frame> {
  const { maze, racers, others } = scene;
  const { page, panel } = layOutReplay(scene, economy);
  const { width, height } = page;
  const timeline = timelineOf(maze.start, racers);
  const raceMs = Math.min(Math.max(timeline.length, SHORTEST_RACE_MS), LONGEST_RACE_MS);
  const frames = Math.min(frameBudget(page, economy), Math.floor(raceMs / SHORTEST_FRAME_MS));

  for (let frame = 0; frame <= frames; frame++) {
    const action = timeline.length * (frame / frames);
    const clock = clockAt(timeline, action);
    const places = timeline.glides.map((glides) => whereaboutsAt(maze.start, glides, action));
    for (const glides of timeline.glides) {
      for (const walk of walksAt(glides, action)) drawLine(panel, walk, 'track');
    }
    const isHome = racers.map(({ time }) => time !== null && (clock >= time || frame === frames));
    const stamps = [
      heading(page, { title: 'Replay', detail: clockFace(clock), mood: 'timed' }),
      ...roster(page, page.footerTop, entrants, isHome),
      ...landmarks(page, panel, maze),
      ...tokens(page, panel, entrants, places),
    ];
    const pause = frame === 0 ? OPENING_MS : FINISH_MS;
    const ms = frame === 0 || frame === frames ? pause : raceMs / frames;
    yield { sheet: { width, height, panels: [panel], stamps }, ms };
  }
  yield {
    sheet: { width, height, panels: [], stamps: podium(page, entrants, others) },
    ms: PODIUM_MS,
  };
}

/** Tall enough for the podium too, however low the maze is. */
function layOutReplay(
  { maze, racers }: ReplayScene,
  economy: Economy,
): { page: Page; panel: Panel } {
  const size = cellSize(Math.max(maze.rows, maze.cols), economy);
  const extent = extentOf(maze, size);
  const scale = pageScale(extent);
  const height = Math.max(extent.height, (PODIUM_HEIGHT + PODIUM_GAP) * scale);
  const page = layOutPage({ ...extent, height }, rosterHeight(racers.length) + 12, scale);
  const y = page.content.y + Math.floor((height - extent.height) / 2);
  return { page, panel: mazePanel(maze, { x: page.content.x, y }, size) };
}

/** Racers who would cover each other stand in a ring round the first of them. */
function tokens(
  page: Page,
  panel: Panel,
  entrants: readonly Entrant[],
  places: readonly Whereabouts[],
): Stamp[] {
  const scale = Math.max(page.scale * 0.9, (panel.size * 0.36) / TOKEN_RADIUS);
  const radius = TOKEN_RADIUS * scale;
  const points = places.map((place) => pointOf(panel, place));
  const huddles: number[][] = [];
  for (const [racer, { x, y }] of points.entries()) {
    const near = huddles.find(
      ([first]) => Math.hypot(points[first].x - x, points[first].y - y) < radius * 1.2,
    );
    if (near) near.push(racer);
    else huddles.push([racer]);
  }

  const stamps = huddles.flatMap((huddle) => {
    const spread = huddle.length > 1 ? (radius * 0.85) / Math.sin(Math.PI / huddle.length) : 0;
    const edge = spread + radius;
    const centre = points[huddle[0]];
    const x = Math.min(Math.max(centre.x, edge), page.width - edge);
    return huddle.map((racer, seat) => {
      const angle = (2 * Math.PI * seat) / huddle.length;
      const entrant = entrants[racer];
      const paint = (context: Context): void => paintToken(context, entrant);
      const key = `token ${entrant.ink} ${entrant.initials}`;
      const point = { x: x + spread * Math.sin(angle), y: centre.y - spread * Math.cos(angle) };
      return badge(point, { key, scale, reach: TOKEN_RADIUS, paint });
    });
  });
  // The leaders go on top.
  return stamps.reverse();
}

function pointOf(panel: Panel, { from, to, share }: Whereabouts): Point {
  const [first, second] = [centreOf(panel, from), centreOf(panel, to)];
  return { x: first.x + (second.x - first.x) * share, y: first.y + (second.y - first.y) * share };
}

function rosterHeight(count: number): number {
  return Math.ceil(count / ROSTER_COLUMNS) * LINE_HEIGHT;
}

function roster(
  page: Page,
  top: number,
  entrants: readonly Entrant[],
  hasResult: readonly boolean[],
): Stamp[] {
  const width = (TEXT_WIDTH - ROSTER_GAP) / ROSTER_COLUMNS;
  return entrants.map((entrant, index) => {
    const x = MARGIN + (index % ROSTER_COLUMNS) * (width + ROSTER_GAP);
    const y = top + Math.floor(index / ROSTER_COLUMNS) * LINE_HEIGHT;
    const key = `roster ${JSON.stringify(entrant)} ${hasResult[index]}`;
    return inset(page, { x, y, width, height: LINE_HEIGHT }, key, (context) =>
      paintRosterLine(context, entrant, width, hasResult[index]),
    );
  });
}

function podium(page: Page, entrants: readonly Entrant[], others: number): Stamp[] {
  const winners = entrants.filter(({ place }) => place !== null).slice(0, PODIUM_PLACES);
  const rest = entrants.filter((entrant) => !winners.includes(entrant));
  const top = page.content.y / page.scale;
  const room = page.height / page.scale - MARGIN - top;
  const y = top + Math.max(0, room - PODIUM_HEIGHT - PODIUM_GAP - rosterHeight(rest.length)) / 2;
  const box = { x: MARGIN, y, width: TEXT_WIDTH, height: PODIUM_HEIGHT };
  const title = winners.length > 0 ? 'The podium' : 'The maze wins';
  return [
    heading(page, { title, detail: counted(entrants.length + others, 'racer') }),
    inset(page, box, `podium ${JSON.stringify(winners)}`, (context) =>
      paintPodium(context, winners, TEXT_WIDTH),
    ),
    ...roster(
      page,
      y + PODIUM_HEIGHT + PODIUM_GAP,
      rest,
      rest.map(() => true),
    ),
  ];
}

function resultOf({ place, time }: ReplayRacer): string {
  if (time === null) return 'no finish';
  return place === null ? 'assisted' : `${clockFace(time)}.${Math.floor(time / 100) % 10}`;
}

/** As in 0:07 or 2:05:00. */
function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':');
}

function describeReplay({ maze, others }: ReplayScene, entrants: readonly Entrant[]): string {
  return [
    `A replay of ${counted(entrants.length, 'racer')} moving together through ${aMaze(maze)}.`,
    ...entrants.map(
      ({ name, place, result }) => `${place === null ? '' : `Place ${place}: `}${name}, ${result}.`,
    ),
    ...(others > 0 ? [`${figure(others)} more took part.`] : []),
  ].join(' ');
}
