// The queue or stack as it stands, cell by cell. Lengths are in units.

import { SOLVERS } from '../../maze/solvers/index.js';
import { cellName, type LessonStep } from '../../maze/solvers/lesson.js';
import type { Catalogue } from '../../text/catalogue.js';
import { write } from '../art/font.js';
import { slab } from '../art/shapes.js';
import type { PlacedSprite } from '../layout/drawing.js';
import { inset, type Layout, MARGIN, TEXT_WIDTH } from '../layout/layout.js';

const CHIPS = 8;
const CHIP = { top: 32, height: 48, gap: 6, radius: 9 };
const PITCH = (TEXT_WIDTH + CHIP.gap) / CHIPS;

export const FRONTIER_ROW_HEIGHT = CHIP.top + CHIP.height + 16;

/** The next to be taken is on the left. What the step added is white. */
export function frontierRow(layout: Layout, step: LessonStep, text: Catalogue): PlacedSprite {
  const { maze, frontier, added } = step;
  const kind = SOLVERS[step.solver].frontier;
  const words = text.teaching.frontiers[kind];
  const title = words.gauge(frontier.length);
  const shown = frontier.length > CHIPS ? frontier.slice(0, CHIPS - 1) : frontier;
  const chips = shown.map(({ cell, cost }) => ({
    name: cellName(maze, cell),
    cost,
    isNew: added.includes(cell),
  }));
  const box = { x: MARGIN, y: layout.footerTop, width: TEXT_WIDTH, height: CHIP.top + CHIP.height };
  const width = PITCH - CHIP.gap;

  return inset(layout, box, `frontier ${title} ${JSON.stringify(chips)}`, (context) => {
    const taken = write(context, title, { x: 0, y: 12, size: 24, ink: 'white' });
    const maxWidth = TEXT_WIDTH - taken - 16;
    write(context, words.order, {
      x: TEXT_WIDTH,
      y: 13,
      size: 21,
      ink: 'muted',
      align: 'right',
      maxWidth,
    });
    for (let place = 0; place < CHIPS; place++) {
      const chip = chips.at(place);
      const [x, y] = [Math.round(place * PITCH), CHIP.top + CHIP.height / 2];
      const centred = { x: x + width / 2, align: 'center', maxWidth: width - 8 } as const;
      const ink = chip ? (chip.isNew ? 'white' : 'sky') : 'dusk';
      slab(context, ink, [x, CHIP.top, width, CHIP.height], CHIP.radius);
      if (chip?.cost !== undefined) {
        write(context, chip.name, { ...centred, y: y - 10, size: 22, ink: 'night' });
        write(context, `${chip.cost}`, { ...centred, y: y + 12, size: 19, ink: 'wallFace' });
      } else if (chip) write(context, chip.name, { ...centred, y, size: 24, ink: 'night' });
      else if (place < frontier.length) {
        write(context, `+${frontier.length - place}`, { ...centred, y, size: 22, ink: 'white' });
      }
    }
  });
}
