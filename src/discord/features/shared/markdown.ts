// The small pieces of Discord's Markdown that messages are laid out with.

import { TimestampStyles, time } from 'discord.js';
import { SECOND } from '../../../game/time/time.js';
import type { Move } from '../../../maze/rule.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { lines, type Part } from '../../../text/joining.js';
import { INVISIBLE, visibleName } from '../../../text/names.js';

export { dotted, lines, sentences } from '../../../text/joining.js';

export const ACCENT_COLOUR = 0xffb627;

export const EMOJI: Readonly<Record<Move, string>> = {
  left: '⬅️',
  right: '➡️',
  up: '⬆️',
  down: '⬇️',
  wait: '⏳',
};

/** With seconds, on each reader's own clock. */
export function clockTime(moment: number): string {
  return time(Math.ceil(moment / SECOND), TimestampStyles.MediumTime);
}

export function dateAndTime(moment: number): string {
  return time(Math.ceil(moment / SECOND), TimestampStyles.FullDateShortTime);
}

/** As in "in 5 hours". A phone does not keep it up to date, so it will not do for minutes. */
export function relative(moment: number): string {
  return time(Math.ceil(moment / SECOND), TimestampStyles.RelativeTime);
}

export function small(line: Part): Part {
  return line && `-# ${line}`;
}

/** As many of the lines as fit, and a count of the rest, out of `total`. */
export function fitLines(
  text: Catalogue,
  all: readonly string[],
  maxLength: number,
  total = all.length,
): string {
  let length = text.games.andMore(total).length;
  const shown = all.filter((line) => {
    length += line.length + 1;
    return length <= maxLength;
  });
  return lines(...shown, shown.length < total && text.games.andMore(total - shown.length));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A player's text in a code span, where Discord formats nothing and mentions nobody. */
export function quoted(text: string, maxLength = 60): string {
  const visible = text.replace(INVISIBLE, ' ').replaceAll('`', "'").trim() || ' ';
  const cut = visible.slice(0, maxLength).replace(/\p{Surrogate}$/u, '');
  return isolated(`\`${cut}${visible.length > maxLength ? '…' : ''}\``);
}

/** A sentence of ours that quotes a few characters of a player's file. */
export function escaped(sentence: string): string {
  return sentence.replace(INVISIBLE, ' ').replace(/[\\*_~`|<>@#[\]]/g, '\\$&');
}

/**
 * A display name as plain text. A mention would show as an unknown user to anyone whose app has not
 * loaded that member. With every sign escaped, it can hold no formatting, link or mention.
 */
export function nameOf(text: Catalogue, { name }: { readonly name: string }): string {
  const visible = visibleName(text, name);
  const plain = visible.replace(/[!-/:-@[-`{-~]/g, '\\$&').replaceAll('@', '@\u200b');
  return isolated(plain);
}

/**
 * Isolates right-to-left text, which would pull the numbers and punctuation around it out of order.
 */
function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
