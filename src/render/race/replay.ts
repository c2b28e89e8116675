import type { ReplayRacer, ReplayScene } from '../../game/seeing/scenes.js';
import type { Cell } from '../../maze/maze.js';
import { modeOf, type Rules, rulesOf } from '../../maze/puzzle.js';
import { legalMoves, type State, type Step, step } from '../../maze/rule.js';
import { type Catalogue, ENGLISH, modeWords } from '../../text/catalogue.js';
import { RACER_INKS } from '../core/art/palette.js';
import type { Point } from '../core/art/shapes.js';
import type { PlacedSprite } from '../core/encode/drawing.js';
import { figureBadge, landmarks } from '../core/layout/badges.js';
import {
  heading,
  layOut,
  MARGIN,
  type Sheet,
  sheetScale,
  TEXT_WIDTH,
} from '../core/layout/sheet.js';
import {
  cellSize,
  drawLine,
  extentOf,
  pointAlong,
  pointBetween,
  rimWidth,
  type TiledMaze,
} from '../core/tiles/tile-map.js';
import { markStillPieces, movementFrom, moversAt, tilePuzzle } from '../modes/looks.js';
import {
  type AnimationOptions,
  animation,
  type Frame,
  frameBudget,
  type Picture,
} from '../picture.js';
import { nameTags } from './names.js';
import {
  LINE_HEIGHT,
  PODIUM_SPACE,
  podiumSprites,
  ROSTER_COLUMNS,
  ROSTER_MARGIN,
  roster,
  rosterHeight,
} from './results.js';
import { clockAt, timelineOf, type Whereabouts, walksAt, whereaboutsAt } from './timeline.js';
import { type Entrant, tokensInRings } from './tokens.js';

/** With the pauses, these keep the whole within 20 seconds. */
const SHORTEST_RACE_MS = 3000;
const LONGEST_RACE_MS = 14_000;
const START_MS = 700;
const FINISH_MS = 900;
const PODIUM_MS = 3500;
const SHORTEST_FRAME_MS = 50;

/** A GIF of the leading racers moving together, which ends on the podium. */
export function animateReplay(
  scene: ReplayScene,
  options: AnimationOptions = {},
  text: Catalogue = ENGLISH,
): Picture {
  const racers = scene.racers.slice(0, RACER_INKS.length);
  const others = scene.others + scene.racers.length - racers.length;
  const shown = { ...scene, racers, others };
  const names = racers.map(({ name }) => name);
  const entrants = nameTags(names, text).map((tag, index) => ({
    ...tag,
    ink: RACER_INKS[index],
    place: racers[index].place,
    result: resultOf(scene, racers[index], text),
    tieBreak: tieBreakOf(scene, racers[index]),
  }));
  const words = text.pictures.replay;
  const alt = [
    words.summary(entrants.length, scene.maze),
    modeWords(text, scene.pieces).racers ?? [],
    entrants.map(({ realName, place, result, tieBreak }) =>
      words.result(realName, place, tieBreak ? `${result} · ${tieBreak}` : result),
    ),
    others > 0 ? words.others(others) : [],
  ].flat();
  return animation(
    (reduction) => replayFrames(shown, entrants, reduction, text),
    alt.join(' '),
    options,
  );
}

function* replayFrames(
  scene: ReplayScene,
  entrants: readonly Entrant[],
  reduction: number,
  text: Catalogue,
): Generator<Frame> {
  const rules = rulesOf(scene);
  const { sheet, size, panels, rosters } = layOutReplay(scene, reduction);
  const racers = scene.racers.slice(0, panels.flatMap((panel) => panel.racers).length);
  const tileMaps = panels.map(({ at }) => tilePuzzle(scene, at, size));
  const { title } = text.pictures.replay;
  const timeline = timelineOf(rules, racers);
  const raceMs = Math.min(Math.max(timeline.length, SHORTEST_RACE_MS), LONGEST_RACE_MS);
  const frames = Math.min(frameBudget(sheet, reduction), Math.floor(raceMs / SHORTEST_FRAME_MS));

  for (let frame = 0; frame <= frames; frame++) {
    const action = timeline.length * (frame / frames);
    const clock = clockAt(timeline, action);
    const figures = panels.flatMap((panel, index) => {
      const runners = panel.racers.map((racer) => ({
        entrant: entrants[racer],
        place: whereaboutsAt(rules, timeline.glides[racer], action),
        walks: walksAt(timeline.glides[racer], action),
      }));
      return drawPanel(sheet, tileMaps[index], rules, runners);
    });
    const isHome = racers.map(({ time }) => time !== null && (clock >= time || frame === frames));
    const sprites = [
      heading(sheet, { title, detail: clockFace(clock), mood: 'timed' }),
      ...rosters.flatMap(({ top, first, end }) =>
        roster(sheet, top, entrants.slice(first, end), isHome.slice(first, end)),
      ),
      ...figures,
    ];
    const pause = frame === 0 ? START_MS : FINISH_MS;
    const ms = frame === 0 || frame === frames ? pause : raceMs / frames;
    yield { drawing: { ...sheet, tileMaps, sprites }, ms, progress: frame / frames };
  }
  const sprites = podiumSprites(sheet, entrants, scene.others, text);
  yield { drawing: { ...sheet, tileMaps: [], sprites }, ms: PODIUM_MS, progress: 1 };
}

function resultOf(scene: ReplayScene, racer: ReplayRacer, text: Catalogue): string {
  const { pictures, games, pastDays } = text;
  const { place, isLate, time, count } = racer;
  if (time === null) return pictures.replay.noFinish;
  if (place === null) return isLate ? pastDays.late : pictures.replay.assisted;
  if (count === undefined) return timeAmong(time, rivalsOf(scene, racer));
  return games[modeOf(scene.pieces).unit](count);
}

function tieBreakOf(scene: ReplayScene, racer: ReplayRacer): string | undefined {
  const { place, time, count } = racer;
  const rivals = rivalsOf(scene, racer);
  const isTied = place !== null && count !== undefined && rivals.length > 0;
  return isTied && time !== null ? timeAmong(time, rivals) : undefined;
}

/** The other placed racers from whom only time sets this one apart. */
function rivalsOf({ racers }: ReplayScene, racer: ReplayRacer): ReplayRacer[] {
  return racers.filter((it) => it !== racer && it.place !== null && it.count === racer.count);
}

/** In tenths of a second, or finer where that is what tells it from a rival's. */
function timeAmong(time: number, rivals: readonly ReplayRacer[]): string {
  const cut = (ms: number, digits: number): string =>
    `${clockFace(ms)}.${String(ms % 1000)
      .padStart(3, '0')
      .slice(0, digits)}`;
  const isApart = (digits: number): boolean =>
    rivals.every((it) => it.time === null || cut(it.time, digits) !== cut(time, digits));
  return cut(time, [1, 2].find(isApart) ?? 3);
}

/** As in 0:07 or 2:05:00. */
function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':');
}

export interface Runner {
  readonly entrant: Entrant;
  readonly place: Whereabouts;
  readonly walks: readonly (readonly Cell[])[];
}

/**
 * Marks one copy of the maze, and returns what floats over it. Racers who share it each have pieces
 * of their own, so there the pieces stay as they began. Racers with movers never share one.
 */
function drawPanel(
  sheet: Sheet,
  tiled: TiledMaze,
  rules: Rules,
  runners: readonly Runner[],
): PlacedSprite[] {
  for (const { walks } of runners) for (const walk of walks) drawLine(tiled, walk, 'track');
  markStillPieces(tiled, rules, runners.length === 1 ? runners[0].place.from.state : rules.start);
  const entrants = runners.map(({ entrant }) => entrant);
  const points = runners.map(({ place: { from, to, share } }) =>
    pointAlong(tiled, [from.cell, to.cell], share),
  );
  return [
    ...landmarks(sheet, tiled, rules.maze),
    ...tokensInRings(sheet, tiled, entrants, points),
    ...runners.flatMap(({ place }) => moverSprites(tiled, rules, place)),
  ];
}

/** A mover follows its path in a move, and goes straight back in an undo. */
function moverSprites(tiled: TiledMaze, rules: Rules, place: Whereabouts): PlacedSprite[] {
  const { from, to, share } = place;
  const moveBetween = (first: State, last: State): Step | null | undefined =>
    legalMoves(rules, first)
      .map((move) => step(rules, first, move))
      .find((taken) => taken?.state === last);
  return moversAt(rules, from.state).map(({ cell, art }) => {
    const made = moveBetween(from.state, to.state);
    if (made)
      return figureBadge(tiled, pointAlong(tiled, movementFrom(made, cell).cells, share), art);
    const undone = moveBetween(to.state, from.state)?.others ?? [];
    const [back] = undone.find(({ cells }) => cells.at(-1) === cell)?.cells ?? [cell];
    return figureBadge(tiled, pointBetween(tiled, cell, back, share), art);
  });
}

/** A number for a racer is their index in the scene. Only the first few may get a panel. */
export interface ReplayLayout {
  readonly sheet: Sheet;
  /** Pixels a cell. */
  readonly size: number;
  /** Each copy of the maze, and who runs in it. */
  readonly panels: readonly { at: Point; racers: readonly number[] }[];
  /** `top` is in units. */
  readonly rosters: readonly { top: number; first: number; end: number }[];
}

/** With more panels, a phone could not show their cells. */
const MOST_PANELS = 4;
/** A panel is half as wide as a board, but has more pixels than that so as to stay sharp. */
const PANEL_SHRINKAGE = 1.4;
/** In units. */
const PANEL_GAP = 32;

/** The sheet is always tall enough for the podium too, however low the maze is. */
function layOutReplay(scene: ReplayScene, reduction: number): ReplayLayout {
  const isApart = scene.racers.length > 1 && moversAt(scene, rulesOf(scene).start).length > 0;
  return isApart ? sideBySide(scene, reduction) : together(scene, reduction);
}

function together({ maze, racers }: ReplayScene, reduction: number): ReplayLayout {
  const size = cellSize(Math.max(maze.rows, maze.cols), reduction);
  const extent = extentOf(maze, size);
  const scale = sheetScale(extent);
  const height = Math.max(extent.height, PODIUM_SPACE * scale);
  const sheet = layOut({ ...extent, height }, rosterHeight(racers.length) + ROSTER_MARGIN, scale);
  const y = sheet.content.y + Math.floor((height - extent.height) / 2);
  return {
    sheet,
    size,
    panels: [{ at: { x: sheet.content.x, y }, racers: [...racers.keys()] }],
    rosters: [{ top: sheet.footerTop, first: 0, end: racers.length }],
  };
}

/** Each racer has their own movers, so each leader gets a maze, with their name under it. */
function sideBySide({ maze, racers }: ReplayScene, reduction: number): ReplayLayout {
  const count = Math.min(racers.length, MOST_PANELS);
  const rows = Math.ceil(count / ROSTER_COLUMNS);
  const size = cellSize(Math.max(maze.rows, maze.cols) * PANEL_SHRINKAGE, reduction);
  const extent = extentOf(maze, size);
  const column = (TEXT_WIDTH - PANEL_GAP) / ROSTER_COLUMNS;
  const scale = Math.max(1, Math.max(extent.width, extent.height) / column);
  // From here on, lengths are in units.
  const namesAt = (extent.height + rimWidth(size)) / scale + 2;
  const pitch = namesAt + LINE_HEIGHT + PANEL_GAP / 2;
  const height = Math.max(rows * pitch, PODIUM_SPACE + rosterHeight(racers.length)) - PANEL_GAP / 2;
  const sheet = layOut({ width: TEXT_WIDTH * scale, height: height * scale }, 0, scale);
  const top = sheet.content.y / scale + (height + PANEL_GAP / 2 - rows * pitch) / 2;
  return {
    sheet,
    size,
    panels: Array.from({ length: count }, (_, racer) => {
      const middle = MARGIN + column / 2 + (racer % ROSTER_COLUMNS) * (column + PANEL_GAP);
      const y = Math.round((top + Math.floor(racer / ROSTER_COLUMNS) * pitch) * scale);
      return { at: { x: Math.round(middle * scale - extent.width / 2), y }, racers: [racer] };
    }),
    rosters: Array.from({ length: rows }, (_, row) => ({
      top: top + row * pitch + namesAt,
      first: row * ROSTER_COLUMNS,
      end: Math.min((row + 1) * ROSTER_COLUMNS, count),
    })),
  };
}
