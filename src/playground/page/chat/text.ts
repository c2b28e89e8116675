import type { Span } from '../../protocol.js';
import { button, type Child, element } from '../dom.js';
import { timeElement } from './times.js';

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
  const cover = element('button', { type: 'button', ariaLabel: 'Reveal spoiler' });
  const whole = element('span', { className: 'spoiler' }, secret, cover);
  cover.onclick = () => {
    secret.inert = false;
    cover.remove();
  };
  return whole;
}
