import type { Stride } from '../../game/runs/route.js';
import type { Position } from '../../maze/maze.js';
import type { Move } from '../../maze/rule.js';
import type { Extent } from '../en/format.js';

const NUMBERS = new Intl.NumberFormat('ja');
const LISTS = new Intl.ListFormat('ja');
const DATES = new Intl.DateTimeFormat('ja', { day: 'numeric', month: 'short', timeZone: 'UTC' });

export const MOVES = { left: '左', right: '右', up: '上', down: '下', wait: '待機' };
export const figure = (count: number): string =>
  count < 1000 ? String(count) : NUMBERS.format(count);
export const listed = (items: readonly string[]): string => LISTS.format(items);
export const ordinal = (place: number): string => `${place}位`;
export const date = (day: string): string => DATES.format(new Date(day));
export const at = ({ row, col }: Position): string => `${row + 1}行目${col + 1}列目`;
export const aMaze = ({ rows, cols }: Extent): string => `縦${rows}マス、横${cols}マスの迷路`;
export const named = (moves: readonly Move[]): string => listed(moves.map((move) => MOVES[move]));

/** Without a counter, since a stride counts cells in most mazes but slides on ice. */
export function spelled(strides: readonly Stride[], isCut: boolean): string {
  const spoken = strides.map(({ move, count }) =>
    move === 'wait' ? `待機${count}回` : `${MOVES[move]}に${count}`,
  );
  return listed(isCut ? [...spoken, '以下省略'] : spoken);
}

export function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds}.${hundredths}秒`;
  if (minutes < 60) return `${minutes}分${pad(seconds % 60)}.${hundredths}秒`;
  return `${Math.floor(minutes / 60)}時間${pad(minutes % 60)}分${pad(seconds % 60)}秒`;
}

export const format = { figure, ordinal, duration };
