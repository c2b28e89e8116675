// How far a player has come in `/puzzle`: their rating with its curve, and the journey.

import type { RatingRecord, StatsScene } from '../../game/seeing/scenes.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Context, disc, polygon, slab, stroke } from '../core/art/shapes.js';
import { write } from '../core/fonts/fonts.js';
import { TEXT_WIDTH } from '../core/layout/sheet.js';

/** In units. */
const RATING_HEIGHT = 84;
const JOURNEY_HEIGHT = 36;
const PADDING = 14;
/** The words stand left of this, and the curve and the legs right of it. */
const CHART_LEFT = 190;
const CURVE = { top: 14, bottom: RATING_HEIGHT - 12, right: TEXT_WIDTH - 78 };

/** The least that the curve's height stands for, in points, so that a steady rating looks steady. */
const LEAST_RANGE = 100;

const LEG_INKS = { solved: 'mint', passed: 'muted', ahead: 'mist' } as const;

type Progress = Pick<StatsScene, 'rating' | 'journey'>;

export function progressHeight({ rating, journey }: Progress): number {
  return (rating ? RATING_HEIGHT : 0) + (journey ? JOURNEY_HEIGHT : 0);
}

export function paintProgress(context: Context, progress: Progress, text: Catalogue): void {
  const { rating, journey } = progress;
  const words = text.playerPictures.stats;
  const height = progressHeight(progress);
  const label = { x: PADDING, size: 19, maxWidth: CHART_LEFT - PADDING - 8 };
  slab(context, 'dusk', [0, 0, TEXT_WIDTH, height], 11);
  if (rating) {
    const name = rating.settlesIn > 0 ? words.provisional : words.rating;
    write(context, name, { ...label, y: 20, ink: 'muted' });
    write(context, `${rating.value}`, { ...label, y: 56, size: 46, ink: 'gold' });
    paintCurve(context, rating);
  }
  if (journey) {
    const y = height - JOURNEY_HEIGHT / 2;
    const solved = journey.filter((leg) => leg === 'solved').length;
    write(context, words.journey(solved, journey.length), { ...label, y, ink: 'white' });
    const pitch = (TEXT_WIDTH - CHART_LEFT - PADDING + 3) / journey.length;
    for (const [index, leg] of journey.entries()) {
      const tall = leg === 'solved' ? 18 : 8;
      slab(
        context,
        LEG_INKS[leg],
        [Math.round(CHART_LEFT + index * pitch), y - tall / 2, 8, tall],
        3,
      );
    }
  }
}

function paintCurve(context: Context, { curve }: RatingRecord): void {
  const [low, high] = [Math.min(...curve), Math.max(...curve)];
  const { top, bottom, right } = CURVE;
  const perPoint = (bottom - top) / Math.max(high - low, LEAST_RANGE);
  const yOf = (value: number): number => (top + bottom) / 2 - (value - (low + high) / 2) * perPoint;
  const pitch = (right - CHART_LEFT) / (curve.length - 1);
  const points = curve.flatMap((value, index) => [CHART_LEFT + index * pitch, yOf(value)]);
  polygon(context, 'mist', [...points, right, bottom + 4, CHART_LEFT, bottom + 4]);
  stroke(context, 'gold', 3.5, points);
  disc(context, 'white', right, points[points.length - 1], 6);
  const scale = { x: TEXT_WIDTH - PADDING, size: 19, ink: 'muted', align: 'right' } as const;
  write(context, `${high}`, { ...scale, y: top + 6 });
  write(context, `${low}`, { ...scale, y: bottom - 4 });
}
