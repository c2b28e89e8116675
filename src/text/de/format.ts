import type { Stride } from '../../game/runs/route.js';
import type { Position } from '../../maze/maze.js';
import type { Extent } from '../en/format.js';

const NUMBERS = new Intl.NumberFormat('de');
const LISTS = new Intl.ListFormat('de');
export const CHOICES = new Intl.ListFormat('de', { type: 'disjunction' });
const DATES = new Intl.DateTimeFormat('de', { day: 'numeric', month: 'short', timeZone: 'UTC' });

export const figure = (count: number): string =>
  count < 1000 ? String(count) : NUMBERS.format(count);
export const listed = (items: readonly string[]): string => LISTS.format(items);
const ordinal = (place: number): string => `${place}.`;
export const date = (day: string): string => DATES.format(new Date(day));
export const noun = (one: string, many: string) => (count: number) =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const n = {
  steps: noun('Schritt', 'Schritte'),
  moves: noun('Zug', 'Züge'),
  cells: noun('Feld', 'Felder'),
  rows: noun('Zeile', 'Zeilen'),
  cols: noun('Spalte', 'Spalten'),
  days: noun('Tag', 'Tage'),
  weeks: noun('Woche', 'Wochen'),
  seconds: noun('Sekunde', 'Sekunden'),
  points: noun('Punkt', 'Punkte'),
  wins: noun('Sieg', 'Siege'),
  people: noun('Person', 'Personen'),
  states: noun('Zustand', 'Zustände'),
};

export const dative = {
  steps: noun('Schritt', 'Schritten'),
  moves: noun('Zug', 'Zügen'),
  days: noun('Tag', 'Tagen'),
  points: noun('Punkt', 'Punkten'),
};

export function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds},${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)},${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

export const MOVES = { left: 'links', right: 'rechts', up: 'hoch', down: 'runter', wait: 'warten' };
export const TOWARDS = {
  left: 'nach links',
  right: 'nach rechts',
  up: 'nach oben',
  down: 'nach unten',
};
export const at = ({ row, col }: Position): string => `Zeile ${row + 1}, Spalte ${col + 1}`;
export const sized = ({ rows, cols }: Extent): string =>
  `Labyrinth mit ${n.rows(rows)} und ${n.cols(cols)}`;
export const stride = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;

export const format = { figure, ordinal, duration };
