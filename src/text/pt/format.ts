import type { Stride } from '../../game/runs/route.js';
import type { ArrowPath } from '../../game/seeing/description.js';
import type { Position } from '../../maze/maze.js';
import type { Move } from '../../maze/rule.js';
import type { Extent } from '../en/format.js';

const NUMBERS = new Intl.NumberFormat('pt-BR');
const LISTS = new Intl.ListFormat('pt-BR');
export const CHOICES = new Intl.ListFormat('pt-BR', { type: 'disjunction' });
const DATES = new Intl.DateTimeFormat('pt-BR', {
  day: '2-digit',
  month: '2-digit',
  timeZone: 'UTC',
});

export const figure = (count: number): string =>
  count < 1000 ? String(count) : NUMBERS.format(count);
/** Not `Intl.PluralRules`, which would say "0 passo". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
export const listed = (items: readonly string[]): string => LISTS.format(items);
export const ordinal = (place: number): string => `${place}º`;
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
  left: 'esquerda',
  right: 'direita',
  up: 'cima',
  down: 'baixo',
  wait: 'esperar',
};
export const ARROWS = {
  left: 'Esquerda',
  right: 'Direita',
  up: 'Cima',
  down: 'Baixo',
  wait: 'Esperar',
};
export const TOWARDS: Record<Move, string> = {
  left: 'para a esquerda',
  right: 'para a direita',
  up: 'para cima',
  down: 'para baixo',
  wait: 'sem sair do lugar',
};

export const at = ({ row, col }: Position): string => `linha ${row + 1}, coluna ${col + 1}`;
export const aMaze = ({ rows, cols }: Extent): string =>
  `um labirinto de ${counted(rows, 'linha')} e ${counted(cols, 'coluna')}`;
export const stride = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;
export const daysWon = (count: number): string => counted(count, 'dia vencido', 'dias vencidos');
export const weeksWon = (count: number): string =>
  counted(count, 'semana vencida', 'semanas vencidas');
export function way({ direction, steps, end, leadsTo }: ArrowPath, piece: string): string {
  const far = `${ARROWS[direction]}: ${counted(steps.length, 'passo')} até`;
  switch (leadsTo.kind) {
    case 'cell':
      return `${far} a ${at(end)}.`;
    case 'junction':
      return `${far} um cruzamento na ${at(end)}.`;
    case 'deadEnd':
      return `${far} um beco sem saída.`;
    case 'exit':
      return `${far} a saída na ${at(end)}.`;
    case 'piece':
      return `${far} ${piece} na ${at(end)}.`;
    case 'fog':
      return steps.length > 0
        ? `${far} a ${at(end)}, depois some na névoa.`
        : `${ARROWS[direction]}: some na névoa.`;
  }
}

export const format = { figure, ordinal, duration };
