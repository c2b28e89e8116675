import type { Mode } from '../../maze/puzzle.js';
import type { Ink } from './palette.js';

export interface Theme {
  /** The two shades of the chequered floor. */
  readonly floor: Ink;
  readonly floorShade: Ink;
  /** A wall's top, and its front. */
  readonly wall: Ink;
  readonly wallFace: Ink;
}

/** Each mode is a place of its own: a rink, a dungeon and a labyrinth of clay. */
export const THEMES: Readonly<Record<Mode, Theme>> = {
  classic: { floor: 'floor', floorShade: 'floorShade', wall: 'wall', wallFace: 'wallFace' },
  ice: { floor: 'frost', floorShade: 'ice', wall: 'blue', wallFace: 'wallFace' },
  keys: { floor: 'floor', floorShade: 'floorShade', wall: 'stone', wallFace: 'dusk' },
  minotaur: { floor: 'floorShade', floorShade: 'sand', wall: 'clay', wallFace: 'umber' },
};
