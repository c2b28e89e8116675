import { write } from '../font.js';
import type { NameTag } from '../names.js';
import type { Ink } from '../palette.js';
import type { Context } from '../sheet.js';
import { disc, placed, slab, sparkle } from './shapes.js';

/** A racer as the replay shows them. */
export interface Entrant extends NameTag {
  readonly ink: Ink;
  readonly place: number | null;
  /** Their time, or why they have none. */
  readonly result: string;
}

/** All light, so that dark initials read on each. */
export const RACER_INKS: readonly Ink[] = [
  'gold',
  'sky',
  'pink',
  'mint',
  'coral',
  'white',
  'orange',
  'muted',
];

export const TOKEN_RADIUS = 18;

export function paintToken(context: Context, { ink, initials }: Entrant): void {
  disc(context, 'night', 0, 0, TOKEN_RADIUS);
  disc(context, ink, 0, 0, TOKEN_RADIUS - 2.5);
  const maxWidth = TOKEN_RADIUS * 1.45;
  write(context, initials, { x: 0, y: 0, size: 18, ink: 'night', align: 'center', maxWidth });
}

export const LINE_HEIGHT = 38;

/** A token and a name, with the result on the right if it is known yet. */
export function paintRosterLine(
  context: Context,
  entrant: Entrant,
  width: number,
  hasResult: boolean,
): void {
  const y = LINE_HEIGHT / 2;
  placed(context, { x: TOKEN_RADIUS, y, scale: 1 }, () => paintToken(context, entrant));
  const ink = entrant.place === null ? 'muted' : 'gold';
  const result = hasResult ? entrant.result : '';
  const taken = write(context, result, { x: width, y, size: 19, ink, align: 'right' });
  const x = 2 * TOKEN_RADIUS + 6;
  write(context, entrant.name, { x, y, size: 20, ink: 'white', maxWidth: width - x - taken - 8 });
}

export const PODIUM_HEIGHT = 320;

/** First in the middle, second on the left and third on the right. */
const STEPS = [
  { offset: 0, height: 150, ink: 'gold' },
  { offset: -1, height: 116, ink: 'muted' },
  { offset: 1, height: 88, ink: 'orange' },
] as const;
export const PODIUM_PLACES = STEPS.length;

const CONFETTI = 22;

/** Up to three entrants, best first. The steps that nobody earned stand empty. */
export function paintPodium(context: Context, winners: readonly Entrant[], width: number): void {
  const stepWidth = width / STEPS.length;
  if (winners.length > 0) paintConfetti(context, width);
  for (const [index, { offset, height, ink }] of STEPS.entries()) {
    const winner = winners.at(index);
    const x = width / 2 + offset * stepWidth;
    const top = PODIUM_HEIGHT - height;
    slab(context, winner ? ink : 'dusk', [x - stepWidth / 2 + 4, top, stepWidth - 8, height], 12);
    if (!winner) continue;
    const centred = { x, align: 'center', maxWidth: stepWidth - 14 } as const;
    placed(context, { x, y: top - 84, scale: 2.3 }, () => paintToken(context, winner));
    write(context, winner.name, { ...centred, y: top - 22, size: 25, ink: 'white' });
    write(context, `${winner.place}`, { ...centred, y: top + 30, size: 42, ink: 'night' });
    write(context, winner.result, { ...centred, y: top + 67, size: 24, ink: 'night' });
  }
}

/** The golden ratio spreads it evenly with no randomness. It stays above the names. */
function paintConfetti(context: Context, width: number): void {
  const golden = (Math.sqrt(5) - 1) / 2;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const x = 12 + ((width - 24) * piece) / (CONFETTI - 1);
    const y = 12 + ((piece * golden) % 1) * 100;
    sparkle(context, RACER_INKS[piece % 5], x, y, 6 + (piece % 3) * 3);
  }
}
