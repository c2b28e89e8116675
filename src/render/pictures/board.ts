import type { BoardScene } from '../../game/scenes.js';
import { type Cell, directionTo, openDirections } from '../../maze/maze.js';
import { paintLantern } from '../art/lantern.js';
import { DETAILED_SIZE } from '../art/tile-art.js';
import { badge, beacons } from '../layout/badges.js';
import { type Heading, heading, layOutPage, pageScale } from '../layout/page.js';
import type { Sheet, Stamp } from '../layout/sheet.js';
import { type Picture, still } from '../picture.js';
import { cellSize, drawLine, extentOf, mark, type Panel, read } from '../tiles/panel.js';
import { EMBLEM, LINE } from '../tiles/tile.js';
import { mazePanel } from '../tiles/walls.js';
import { aMaze, counted, dimensions, exitSentence, listed, whereIs } from '../words.js';
import { closeUp, closeUpHeight } from './close-up.js';

type Player = NonNullable<BoardScene['player']>;

const MAX_SPOKEN_LEGS = 12;

/** A player's board, or with no player, the clean maze. */
export function drawBoard(scene: BoardScene): Picture {
  return still(boardSheet(scene), describeBoard(scene));
}

export function boardSheet(scene: BoardScene): Sheet {
  const { maze, seen, player } = scene;
  const size = cellSize(Math.max(maze.rows, maze.cols));
  const extent = extentOf(maze, size);
  const hasCloseUp = player !== null && size <= DETAILED_SIZE;
  const page = layOutPage(extent, hasCloseUp ? closeUpHeight(maze, pageScale(extent)) : 0);
  const panel = mazePanel(maze, page.content, size, seen);
  const stamps = [
    heading(page, headingOf(scene)),
    ...beacons(page, panel, 'start', inSight(scene, [maze.start])),
    ...beacons(page, panel, 'goal', inSight(scene, maze.goals)),
  ];
  if (player) {
    markRun(panel, player);
    stamps.push(...beacons(page, panel, 'player', [player.position]));
  } else if (seen && !seen.includes(1)) {
    stamps.push(lantern(panel));
  }
  const panels = hasCloseUp ? [panel, closeUp(page, panel, player.position)] : [panel];
  return { width: page.width, height: page.height, panels, stamps };
}

function inSight({ seen }: BoardScene, cells: readonly Cell[]): readonly Cell[] {
  return seen ? cells.filter((cell) => seen[cell]) : cells;
}

function headingOf({ maze, seen, player }: BoardScene): Heading {
  const detail = dimensions(maze);
  if (player?.finished) return { title: 'You made it out!', detail, mood: 'festive' };
  return { title: seen ? 'Into the fog' : 'Find the exit', detail };
}

function markRun(panel: Panel, { position, trail, walked, hint, finished }: Player): void {
  drawLine(panel, trail, finished ? 'victory' : 'trail');
  for (let cell = walked.indexOf(1); cell >= 0; cell = walked.indexOf(1, cell + 1)) {
    const isBare = read(panel, cell, LINE) === 0 && read(panel, cell, EMBLEM) === 'none';
    if (isBare) mark(panel, cell, EMBLEM, 'crumb');
  }
  for (const [index, cell] of hint.entries()) {
    if (read(panel, cell, EMBLEM) === 'goal') continue;
    const isLast = index === hint.length - 1;
    mark(panel, cell, EMBLEM, isLast ? 'target' : directionTo(panel, cell, hint[index + 1]));
  }
  mark(panel, position, EMBLEM, finished ? 'happyBot' : 'bot');
}

/** Fills the middle of a maze that is all fog. */
function lantern(panel: Panel): Stamp {
  const { width, height } = extentOf(panel, panel.size);
  const centre = { x: panel.x + width / 2, y: panel.y + height / 2 };
  const scale = Math.min(width, height) / 240;
  return badge(centre, { key: 'lantern', scale, reach: 100, paint: paintLantern });
}

function describeBoard(scene: BoardScene): string {
  const { maze, seen, player } = scene;
  const setting = `${aMaze(maze)}${seen ? ', in fog' : ''}`;
  const exits = exitSentence(maze, inSight(scene, maze.goals));
  if (!player) {
    const starts = inSight(scene, [maze.start]);
    const start = starts.map((cell) => `The start is at ${whereIs(maze, cell)}.`);
    return [`A picture of ${setting}.`, ...start, exits].join(' ');
  }

  const place = whereIs(maze, player.position);
  if (player.finished) return `You reached the exit at ${place} of ${setting}.`;
  const ways = listed(openDirections(maze, player.position));
  return [
    `You are at ${place} of ${setting}.`,
    ways ? `You can go ${ways}.` : 'No way is open.',
    exits,
    ...(player.hint.length > 1 ? [describeHint(scene, player.hint)] : []),
  ].join(' ');
}

function describeHint({ maze }: BoardScene, hint: readonly Cell[]): string {
  const legs: { direction: string; steps: number }[] = [];
  for (let index = 1; index < hint.length; index++) {
    const direction = directionTo(maze, hint[index - 1], hint[index]);
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps++;
    else legs.push({ direction, steps: 1 });
  }
  const spoken = legs.slice(0, MAX_SPOKEN_LEGS).map((leg) => `${leg.direction} ${leg.steps}`);
  const unspoken = legs.length - spoken.length;
  if (unspoken > 0) spoken.push(counted(unspoken, 'more turn'));
  return `The hint goes ${listed(spoken)}.`;
}
