import type { Stride } from '../../game/runs/route.js';
import type { Position } from '../../maze/maze.js';
import type { Extent } from '../en/format.js';

const NUMBERS = new Intl.NumberFormat('fr');
const LISTS = new Intl.ListFormat('fr');
export const CHOICES = new Intl.ListFormat('fr', { type: 'disjunction' });
/** Intl groups digits with U+202F, which the pictures' font may lack, so U+00A0 stands in. */
export const figure = (count: number): string =>
  count < 1000 ? String(count) : NUMBERS.format(count).replace(/\u202f/g, '\u00a0');

/** Zero is singular in French. */
export const agreed = (count: number, one: string, many: string): string =>
  count < 2 ? one : many;
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${agreed(count, one, many)}`;
export const pas = (count: number): string => `${figure(count)} pas`;
export const coups = (count: number): string => counted(count, 'coup');
export const listed = (items: readonly string[]): string => LISTS.format(items);

/** "1er" and "1re" have a gender, so a rank is either a number or agrees with "place". */
const ordinal = (place: number): string => `n° ${place}`;
export const nthPlace = (place: number): string => `${place}${place === 1 ? 're' : 'e'} place`;

export function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds},${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)},${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

export const spot = ({ row, col }: Position): string => `la ligne ${row + 1}, colonne ${col + 1}`;
export const at = (place: Position): string => `à ${spot(place)}`;
export const aMaze = ({ rows, cols }: Extent): string =>
  `un labyrinthe de ${counted(rows, 'ligne')} et ${counted(cols, 'colonne')}`;

export const MOVES = { left: 'gauche', right: 'droite', up: 'haut', down: 'bas', wait: 'attendre' };
export const TOWARDS = {
  left: 'à gauche',
  right: 'à droite',
  up: 'vers le haut',
  down: 'vers le bas',
};
export const stride = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;

export const format = { figure, ordinal, duration };
