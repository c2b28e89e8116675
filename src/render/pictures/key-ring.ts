import type { Puzzle, State } from '../../maze/puzzle.js';
import { holdsKey } from '../../maze/puzzle.js';
import type { Catalogue } from '../../text/catalogue.js';
import { textWidth, write } from '../art/font.js';
import { paintKey } from '../art/keys.js';
import { placed, slab } from '../art/shapes.js';
import type { PlacedSprite } from '../layout/drawing.js';
import { inset, type Layout, MARGIN, TEXT_WIDTH } from '../layout/layout.js';

/** In units. */
const SLOT = 60;
const SLOT_GAP = 10;
const LABEL_SIZE = 24;
export const KEY_RING_HEIGHT = SLOT + 12;

/** A slot for each key under the board. One that is still to be found is a shadow. */
export function keyRing(
  layout: Layout,
  puzzle: Puzzle,
  state: State,
  text: Catalogue,
): PlacedSprite {
  const { pieces } = puzzle;
  const held =
    pieces.mode === 'keys' ? pieces.keys.map((_, key) => holdsKey(puzzle, state, key)) : [];
  const label = text.pictures.pieces.keyRing;
  const box = { x: MARGIN, y: layout.footerTop, width: TEXT_WIDTH, height: SLOT };
  return inset(layout, box, `keys ${label} ${held}`, (context) => {
    const labelWidth = textWidth(context, label, LABEL_SIZE) + SLOT_GAP;
    const left = (TEXT_WIDTH - labelWidth - held.length * (SLOT + SLOT_GAP)) / 2;
    write(context, label, { x: left, y: SLOT / 2, size: LABEL_SIZE, ink: 'muted' });
    for (const [key, isHeld] of held.entries()) {
      const x = Math.round(left + labelWidth + SLOT_GAP + key * (SLOT + SLOT_GAP));
      slab(context, isHeld ? 'floor' : 'dusk', [x, 0, SLOT, SLOT], 12);
      placed(context, { x: x + SLOT / 2, y: SLOT / 2, scale: 0.56 }, () =>
        paintKey(context, key, isHeld ? undefined : 'mist'),
      );
    }
  });
}
