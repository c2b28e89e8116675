// Wording that alt texts and captions share. Rows and columns are counted from 1 here.

import { type Cell, type Grid, positionOf } from '../maze/maze.js';

const MAX_LISTED_EXITS = 4;

/** `toLocaleString` would cost a press several microseconds each time. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(items: readonly string[]): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function dimensions({ rows, cols }: Grid): string {
  return `${rows} × ${cols}`;
}

export function aMaze({ rows, cols }: Grid): string {
  return `a maze of ${counted(rows, 'row')} and ${counted(cols, 'column')}`;
}

export function whereIs(grid: Grid, cell: Cell): string {
  const { row, col } = positionOf(grid, cell);
  return `row ${row + 1}, column ${col + 1}`;
}

export function exitSentence(grid: Grid, goals: readonly Cell[]): string {
  if (goals.length === 0) return 'No exit is in sight.';
  if (goals.length === 1) return `The exit is at ${whereIs(grid, goals[0])}.`;
  const places = goals.slice(0, MAX_LISTED_EXITS).map((goal) => whereIs(grid, goal));
  const lead = goals.length > places.length ? 'including those at' : 'at';
  return `There are ${counted(goals.length, 'exit')}, ${lead} ${places.join('; ')}.`;
}
