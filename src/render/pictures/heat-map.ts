import type { HeatScene } from '../../game/scenes.js';
import { LEFT, RIGHT } from '../../maze/maze.js';
import { landmarks } from '../layout/badges.js';
import { heading, LEGEND_HEIGHT, type LegendEntry, layOutPage, legend } from '../layout/page.js';
import { type Picture, still } from '../picture.js';
import { cellSize, drawLine, extentOf, mark } from '../tiles/panel.js';
import { GROUND, type Ground } from '../tiles/tile.js';
import { mazePanel } from '../tiles/walls.js';
import { aMaze, counted, whereIs } from '../words.js';

const HEATS: readonly Ground[] = ['heat1', 'heat2', 'heat3', 'heat4'];

/** A ground for the cells that between `least` and `most` players strayed into. */
interface Heat {
  readonly ground: Ground;
  readonly least: number;
  readonly most: number;
}

/** Where the players of a maze went wrong: the more of them in a cell, the hotter it is. */
export function drawHeatMap(scene: HeatScene): Picture {
  const { maze, route, strays, players } = scene;
  const size = cellSize(Math.max(maze.rows, maze.cols));
  const page = layOutPage(extentOf(maze, size), LEGEND_HEIGHT);
  const panel = mazePanel(maze, page.content, size);
  const peak = strays.reduce((most, count) => Math.max(most, count), 0);
  const heats = heatsUpTo(peak);
  for (const [cell, count] of strays.entries()) {
    const heat = heats.find(({ least, most }) => count >= least && count <= most);
    if (heat) mark(panel, cell, GROUND, heat.ground);
  }
  drawLine(panel, route, 'victory');

  const title = peak > 0 ? 'Where we got lost' : 'Nobody got lost';
  const stamps = [
    heading(page, { title, detail: counted(players, 'player') }),
    legend(page, [
      { label: 'Route', ground: 'floor', line: LEFT | RIGHT, pen: 'victory' },
      ...heats.map((heat, index) => legendEntry(heat, index === heats.length - 1)),
    ]),
    ...landmarks(page, panel, maze),
  ];
  const sheet = { width: page.width, height: page.height, panels: [panel], stamps };
  return still(sheet, describeHeat(scene, peak));
}

/** Equal ranges from 1 to `peak`. */
function heatsUpTo(peak: number): Heat[] {
  const count = Math.min(peak, HEATS.length);
  return HEATS.slice(0, count).map((ground, index) => ({
    ground,
    least: Math.floor((peak * index) / count) + 1,
    most: Math.floor((peak * (index + 1)) / count),
  }));
}

function legendEntry({ ground, least, most }: Heat, isLast: boolean): LegendEntry {
  const range = least === most ? `${least}` : `${least}–${most}`;
  return { ground, label: isLast ? `${range} lost` : range };
}

function describeHeat({ maze, strays, players }: HeatScene, peak: number): string {
  const summary = `A heat map of ${counted(players, 'player')} in ${aMaze(maze)}, with its route.`;
  if (peak === 0) return `${summary} Nobody left the route.`;
  const worst = whereIs(maze, strays.indexOf(peak));
  return `${summary} The worst trap was at ${worst}, which drew in ${counted(peak, 'player')}.`;
}
