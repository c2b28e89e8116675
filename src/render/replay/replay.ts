import type { ReplayRacer, ReplayScene } from '../../game/scenes.js';
import { type Entrant, RACER_INKS } from '../art/racers.js';
import { DEFAULT_MAX_BYTES, type Economy, type Frame, film, frameBudget } from '../encode/film.js';
import { landmarks } from '../layout/badges.js';
import { heading, layOutPage, type Page, pageScale } from '../layout/page.js';
import type { Picture } from '../picture.js';
import { cellSize, drawLine, extentOf, type Panel } from '../tiles/panel.js';
import { mazePanel } from '../tiles/walls.js';
import { aMaze, counted, figure } from '../words.js';
import { nameTags } from './names.js';
import { PODIUM_SPACE, podium, roster, rosterHeight } from './results.js';
import { clockAt, timelineOf, walksAt, whereaboutsAt } from './timeline.js';
import { tokens } from './tokens.js';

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
const ROSTER_MARGIN = 12;

/** A GIF of the leading racers moving together, which ends on the podium. */
export function animateReplay(scene: ReplayScene, options: ReplayOptions = {}): Picture {
  const racers = scene.racers.slice(0, RACER_INKS.length);
  const others = scene.others + scene.racers.length - racers.length;
  const shown = { ...scene, racers, others };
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
  const height = Math.max(extent.height, PODIUM_SPACE * scale);
  const page = layOutPage(
    { ...extent, height },
    rosterHeight(racers.length) + ROSTER_MARGIN,
    scale,
  );
  const y = page.content.y + Math.floor((height - extent.height) / 2);
  return { page, panel: mazePanel(maze, { x: page.content.x, y }, size) };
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
