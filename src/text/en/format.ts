// Numbers, plurals, lists, places and times in English.

import type { Position } from '../../maze/maze.js';

const NUMBERS = new Intl.NumberFormat('en');
const LISTS = new Intl.ListFormat('en-GB');
const CHOICES = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** A small number skips `Intl`, which would cost a press a microsecond each time. */
export function figure(count: number): string {
  return count < 1000 ? String(count) : NUMBERS.format(count);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[]): string {
  return LISTS.format(items);
}

export function eitherOf(items: readonly string[]): string {
  return CHOICES.format(items);
}

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

/** Hundredths where races are decided, and whole seconds from an hour up. */
export function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds}.${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)}.${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

export interface Extent {
  readonly rows: number;
  readonly cols: number;
}

export const at = ({ row, col }: Position): string => `row ${row + 1}, column ${col + 1}`;

/** For a value that stands alone. Sentences call these directly. */
export const format = { figure, ordinal, duration };
