import type { Context } from '../layout/drawing.js';
import { paintEmblem } from './emblems.js';
import { write } from './font.js';
import { disc, sparkle } from './shapes.js';

/** The bot in a pool of light, within 100 units of the origin. */
export function paintLantern(context: Context): void {
  disc(context, 'mist', 0, 0, 92);
  disc(context, 'wall', 0, 0, 72);
  disc(context, 'straw', 0, 0, 54);
  disc(context, 'floor', 0, 0, 47);
  paintEmblem(context, 'bot', 0, 2, 74);
  write(context, '?', { x: 58, y: -52, size: 40, ink: 'gold', align: 'center' });
  write(context, '?', { x: -68, y: -30, size: 28, ink: 'pink', align: 'center' });
  write(context, '?', { x: 50, y: 60, size: 22, ink: 'sky', align: 'center' });
  sparkle(context, 'white', -48, 56, 9);
  sparkle(context, 'white', -22, -76, 6);
}
