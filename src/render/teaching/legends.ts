import { LEFT, RIGHT } from '../../maze/maze.js';
import type { Catalogue } from '../../text/catalogue.js';
import { beacons } from '../layout/badges.js';
import type { PlacedSprite } from '../layout/drawing.js';
import { type Layout, LEGEND_HEIGHT, type LegendEntry, legend } from '../layout/layout.js';
import type { TiledMaze } from '../tiles/tile-map.js';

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

/** Their emblems, or the beacons that stand for them where cells are small. */
export function endsLegend(
  layout: Layout,
  tiled: TiledMaze,
  { teaching }: Catalogue,
): LegendEntry[] {
  return (['start', 'goal'] as const).map((end) => {
    const label = end === 'start' ? teaching.legend.start : teaching.legend.exit;
    const sprite = beacons(layout, tiled, end, [0]).at(0)?.sprite;
    if (!sprite) return { label, ground: 'floor', emblem: end };
    return {
      label,
      ground: 'outside',
      over(context, size) {
        context.scale(size / sprite.width, size / sprite.height);
        sprite.paint(context);
      },
    };
  });
}
