import type { Stride } from '../../game/runs/route.js';
import type { ArrowPath } from '../../game/seeing/description.js';
import type { Position } from '../../maze/maze.js';
import type { Extent } from '../en/format.js';

const NUMBERS = new Intl.NumberFormat('es');
const LISTS = new Intl.ListFormat('es');
const CHOICES = new Intl.ListFormat('es', { type: 'disjunction' });
const DATES = new Intl.DateTimeFormat('es', { day: 'numeric', month: 'short', timeZone: 'UTC' });

export const figure = (count: number): string =>
  count < 1000 ? String(count) : NUMBERS.format(count);
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
export const listed = (items: readonly string[]): string => LISTS.format(items);
export const eitherOf = (items: readonly string[]): string => CHOICES.format(items);
const ordinal = (place: number): string => `${place}.º`;
export const date = (day: string): string => DATES.format(new Date(day));

export function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds},${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)},${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

export const MOVES = {
  left: 'izquierda',
  right: 'derecha',
  up: 'arriba',
  down: 'abajo',
  wait: 'esperar',
};
export const ARROWS = {
  left: 'Izquierda',
  right: 'Derecha',
  up: 'Arriba',
  down: 'Abajo',
  wait: 'Esperar',
};
export const TOWARDS = {
  left: 'a la izquierda',
  right: 'a la derecha',
  up: 'hacia arriba',
  down: 'hacia abajo',
};
export const at = ({ row, col }: Position): string => `la fila ${row + 1}, columna ${col + 1}`;
export const aMaze = ({ rows, cols }: Extent): string =>
  `un laberinto de ${counted(rows, 'fila')} y ${counted(cols, 'columna')}`;
export const spoken = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;
export function way({ direction, steps, end, leadsTo }: ArrowPath, piece: string): string {
  const far = `${ARROWS[direction]}: ${counted(steps.length, 'paso')} hasta`;
  switch (leadsTo.kind) {
    case 'cell':
      return `${far} ${at(end)}.`;
    case 'junction':
      return `${far} un cruce en ${at(end)}.`;
    case 'deadEnd':
      return `${far} un callejón sin salida.`;
    case 'exit':
      return `${far} la salida, en ${at(end)}.`;
    case 'piece':
      return `${far} ${piece}, en ${at(end)}.`;
    case 'fog':
      return steps.length > 0
        ? `${far} ${at(end)}, y luego se pierde de vista.`
        : `${ARROWS[direction]}: se pierde de vista.`;
  }
}

export const format = { figure, ordinal, duration };
