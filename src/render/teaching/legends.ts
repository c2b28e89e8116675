import { LEFT, RIGHT } from '../../maze/maze.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { PlacedSprite } from '../layout/drawing.js';
import { type Layout, LEGEND_HEIGHT, type LegendEntry, legend } from '../layout/layout.js';

const ROW_PITCH = 40;

/** The footer that `twoRowLegend` needs, in units. */
export const TWO_ROW_LEGEND_HEIGHT = LEGEND_HEIGHT + ROW_PITCH;

/** For more marks than one row can hold at a size that a phone can read. */
export function twoRowLegend(layout: Layout, entries: readonly LegendEntry[]): PlacedSprite[] {
  const half = Math.floor(entries.length / 2);
  return [
    legend(layout, entries.slice(0, half)),
    legend({ ...layout, footerTop: layout.footerTop + ROW_PITCH }, entries.slice(half)),
  ];
}

export function stackLegend({ teaching }: Catalogue): LegendEntry[] {
  return [
    {
      label: teaching.frontiers.stack.member,
      ground: 'visited',
      line: LEFT | RIGHT,
      pen: 'pencil',
    },
    { label: teaching.legend.topOfStack, ground: 'visited', emblem: 'pencil' },
  ];
}

export function endsLegend({ teaching }: Catalogue): LegendEntry[] {
  return [
    { label: teaching.legend.start, ground: 'floor', emblem: 'start' },
    { label: teaching.legend.exit, ground: 'floor', emblem: 'goal' },
  ];
}
