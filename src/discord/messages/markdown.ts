// The small pieces that messages are made of.

import { TimestampStyles, time, userMention } from 'discord.js';
import type { Run } from '../../game/run.js';
import type { Medal } from '../../game/standings.js';
import { HOUR, MINUTE, SECOND } from '../../game/time.js';
import type { Direction } from '../../maze/maze.js';

export const ACCENT_COLOUR = 0xffb627;

export const ARROWS: Readonly<Record<Direction, string>> = {
  left: '⬅️',
  right: '➡️',
  up: '⬆️',
  down: '⬇️',
};

export const MEDAL_NAMES: Readonly<Record<Medal, string>> = {
  gold: '🥇 Gold',
  silver: '🥈 Silver',
  bronze: '🥉 Bronze',
};

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const NUMBERS = new Intl.NumberFormat('en');

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

export function counted(count: number, noun: string): string {
  return `${count < 1000 ? count : NUMBERS.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Hundredths where races are decided, and whole seconds from an hour up. */
export function duration(ms: number): string {
  const pad = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const [minutes, seconds] = [(ms % HOUR) / MINUTE, (ms % MINUTE) / SECOND];
  const hundredths = pad((ms % SECOND) / 10);
  if (ms < MINUTE) return `${Math.floor(seconds)}.${hundredths} s`;
  if (ms < HOUR) return `${Math.floor(minutes)}:${pad(seconds)}.${hundredths}`;
  return `${Math.floor(ms / HOUR)} h ${pad(minutes)} min ${pad(seconds)} s`;
}

/** Each reader's client shows it as "in 5 minutes", and keeps it current. */
export function relative(moment: number): string {
  return time(Math.ceil(moment / SECOND), TimestampStyles.RelativeTime);
}

export function mention({ playerId }: Pick<Run, 'playerId'>): string {
  return userMention(playerId);
}

type Part = string | false | null | undefined;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** As many of the lines as fit, and a count of the rest. */
export function fitLines(all: readonly string[], maxLength: number): string {
  const rest = (shown: number): string => `…and ${all.length - shown} more`;
  let length = rest(0).length;
  const shown = all.findIndex((line) => {
    length += line.length + 1;
    return length > maxLength;
  });
  return shown < 0 ? all.join('\n') : lines(...all.slice(0, shown), rest(shown));
}

const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A player's text in a code span, where Discord formats nothing and mentions nobody. */
export function quoted(text: string, maxLength = 60): string {
  const visible = text.replace(INVISIBLE, ' ').replaceAll('`', "'").trim() || ' ';
  const cut = visible.slice(0, maxLength).replace(/\p{Surrogate}$/u, '');
  const span = `\`${cut}${visible.length > maxLength ? '…' : ''}\``;
  // Isolated, or it would pull the numbers and punctuation around it out of order.
  return RIGHT_TO_LEFT.test(span) ? `\u2068${span}\u2069` : span;
}

/** A sentence of ours that quotes a few characters of a player's file. */
export function escaped(sentence: string): string {
  return sentence.replace(INVISIBLE, ' ').replace(/[\\*_~`|<>@#[\]]/g, '\\$&');
}
