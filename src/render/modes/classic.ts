import { PLAIN_THEME } from '../core/tiles/theme.js';
import type { Look } from './look.js';

export const classicLook: Look = {
  emoji: '🧩',
  theme: PLAIN_THEME,
  pieces: {},
  cellMs: 150,
  print: {},
};
