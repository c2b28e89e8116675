// A player's medals: a row for each mode, and in it a place for each level.

import type { ShelfPlace } from '../../game/seeing/scenes.js';
import { MEDALS as MEDAL_RULES, type Medal } from '../../game/standings.js';
import { LEVELS } from '../../maze/levels.js';
import { MODES } from '../../maze/puzzle.js';
import type { Catalogue } from '../../text/catalogue.js';
import { MEDALS } from '../core/art/medals.js';
import { type Context, disc, placed, slab } from '../core/art/shapes.js';
import { textWidth, write } from '../core/fonts/fonts.js';
import { TEXT_WIDTH } from '../core/layout/sheet.js';

/** In units. */
const HEAD_HEIGHT = 26;
const ROW = 35;
const ROW_GAP = 3;
const NAME_WIDTH = 136;
const MEDAL_WIDTH = 28;
export const SHELF_HEIGHT = HEAD_HEIGHT + MODES.length * ROW - ROW_GAP;

/** The best medal won at a place and how often, or failing any, its finishes. */
export function bestOf(place: ShelfPlace): { result: Medal | 'solved'; count: number } {
  const medal = MEDAL_RULES.find(({ medal }) => place[medal] > 0)?.medal;
  return medal
    ? { result: medal, count: place[medal] }
    : { result: 'solved', count: place.finishes };
}

export function paintShelf(context: Context, shelf: readonly ShelfPlace[], text: Catalogue): void {
  const words = text.playerPictures.stats;
  const hasOthers = shelf.some(({ level }) => level === null);
  const levels = [...Object.keys(LEVELS).map(Number), ...(hasOthers ? [null] : [])];
  const width = (TEXT_WIDTH - NAME_WIDTH) / levels.length;
  const middleOf = (column: number): number => NAME_WIDTH + (column + 0.5) * width;

  const head = { y: 11, size: 19, ink: 'muted', maxWidth: width - 4 } as const;
  write(context, words.levels, { ...head, x: 12, maxWidth: NAME_WIDTH - 16 });
  for (const [column, level] of levels.entries()) {
    write(context, `${level ?? words.noLevel}`, { ...head, x: middleOf(column), align: 'center' });
  }
  for (const [row, mode] of MODES.entries()) {
    const places = shelf.filter((place) => place.mode === mode);
    const top = HEAD_HEIGHT + row * ROW;
    const y = top + (ROW - ROW_GAP) / 2;
    slab(context, 'dusk', [0, top, TEXT_WIDTH, ROW - ROW_GAP], 9);
    const ink = places.length > 0 ? 'white' : 'muted';
    write(context, text.modes[mode].name, { x: 12, y, size: 21, ink, maxWidth: NAME_WIDTH - 14 });
    for (const [column, level] of levels.entries()) {
      const place = places.find((each) => each.level === level);
      placed(context, { x: middleOf(column), y, scale: 1 }, () => {
        if (place) paintPlace(context, place, width - 6);
        else disc(context, 'mist', 0, 0, 4);
      });
    }
  }
}

function paintPlace(context: Context, place: ShelfPlace, width: number): void {
  const { result, count } = bestOf(place);
  const [size, maxWidth] = [21, width - MEDAL_WIDTH];
  const left = -(MEDAL_WIDTH + Math.min(textWidth(context, `${count}`, size), maxWidth)) / 2;
  placed(context, { x: left + 12, y: 0, scale: 0.6 }, () => MEDALS[result](context));
  write(context, `${count}`, { x: left + MEDAL_WIDTH, y: 0, size, ink: 'white', maxWidth });
}
