import type { Span } from '../../protocol.js';
import { button, type Child, element } from '../dom.js';
import { language, say } from '../language.js';

/** `onCommand` hears of a press on a command's mention. */
export function renderText(spans: readonly Span[], onCommand: (line: string) => void): Child[] {
  return spans.map((span) => renderSpan(span, onCommand));
}

function renderSpan(span: Span, onCommand: (line: string) => void): Child {
  if (typeof span === 'string') return span;
  const inner = 'spans' in span ? renderText(span.spans, onCommand) : [];
  switch (span.kind) {
    case 'styled':
      return element(span.style, {}, ...inner);
    case 'spoiler':
      return spoiler(...inner);
    case 'link':
      return element('a', { href: span.url, target: '_blank', rel: 'noreferrer' }, ...inner);
    case 'code':
      return element('code', {}, span.text);
    case 'codeBlock':
      return element('pre', {}, span.text);
    case 'mention':
      return element('bdi', { className: 'mention' }, span.text);
    case 'command':
      return button('mention', () => onCommand(`${span.text} `), span.text);
    case 'time':
      return timeElement(span.at, span.format);
  }
}

export function spoiler(...children: Child[]): HTMLElement {
  const secret = element('span', { inert: true }, ...children);
  const cover = element('button', { type: 'button', ariaLabel: say().revealSpoiler });
  const whole = element('span', { className: 'spoiler' }, secret, cover);
  cover.onclick = () => {
    secret.inert = false;
    cover.remove();
  };
  return whole;
}

const FORMATS: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const RELATIVE = 'R';
const TICK_MS = 1000;
const SECONDS_IN = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

let skipped = 0;

/** The playground's clock is this many milliseconds ahead of the browser's. */
export function setClockAhead(ms: number): void {
  skipped = ms;
}

export function now(): number {
  return Date.now() + skipped;
}

/** `format` is one of the letters that Discord's `<t:…>` takes. */
export function timeElement(at: number, format: string): HTMLElement {
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return element('span', {}, 'Invalid date');
  const isRelative = format === RELATIVE;
  const properties = {
    dateTime: date.toISOString(),
    title: date.toLocaleString(language(), FORMATS.F),
    className: isRelative ? 'relative' : '',
    // A countdown would otherwise be read aloud every second.
    ariaLive: 'off',
  };
  const text = isRelative ? fromNow(at) : date.toLocaleString(language(), FORMATS[format]);
  return element('time', properties, text);
}

export function keepTimesLive(): void {
  setInterval(() => {
    for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
      const text = fromNow(Date.parse(time.dateTime));
      if (time.textContent !== text) time.textContent = text;
    }
  }, TICK_MS);
}

function fromNow(at: number): string {
  const seconds = (at - now()) / 1000;
  const [unit, length] = SECONDS_IN.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language()).format(Math.round(seconds / length), unit);
}
