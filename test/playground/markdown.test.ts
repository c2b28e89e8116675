import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '../../src/playground/markdown.js';
import type { Span } from '../../src/playground/protocol.js';

const KNOWN = '200000000000000000';
const names = {
  user: (id) => (id === KNOWN ? '**Ann**' : undefined),
  role: (id) => (id === KNOWN ? 'Champion' : undefined),
  channel: (id) => (id === KNOWN ? 'general' : undefined),
};

/** Writes spans as `kind(text)`, which is easier to read in a table than their tree. */
function outline(spans: readonly Span[]): string {
  return spans
    .map((span) => {
      if (typeof span === 'string') return span;
      if (span.kind === 'time') return `time(${span.at} ${span.format})`;
      const name = span.kind === 'styled' ? span.style : span.kind;
      return `${name}(${'text' in span ? span.text : outline(span.spans)})`;
    })
    .join('');
}

describe("Discord's Markdown", () => {
  it.each([
    ['**a** *b* __c__ ~~d~~ ||e||', 'strong(a) em(b) u(c) s(d) spoiler(e)'],
    ['# a\n### **b**\nc # d', 'h2(a)h4(strong(b))c # d'],
    ['a\n-# b\nc', 'a\nsmall(b)c'],
    ['> a', 'blockquote(a)'],
    ['- a\n  * b\n\\- c', '• a\n  • b\n- c'],
    ['`**a**` ```\n- b\n```', 'code(**a**) codeBlock(- b)'],
    ['\\*\\*a\\*\\* \\_b\\_ \\<@1>', '**a** _b_ <@1>'],
    ['[a](https://example.com) https://example.com', 'link(a) link(https://example.com)'],
    ['[a](javascript:alert(1))', 'a'],
    [`<@${KNOWN}> <#${KNOWN}>`, 'mention(@**Ann**) mention(#general)'],
    [`<@&${KNOWN}> <@&100000000000000000>`, 'mention(@Champion) mention(@unknown-role)'],
    ['<@100000000000000000> @everyone', 'mention(@unknown-user) mention(@everyone)'],
    ['</settings daily:100000000000000000>', 'command(/settings daily)'],
    ['<t:5:R> <t:5>', 'time(5000 R) time(5000 f)'],
    ['➡️×2 🥇 1️⃣ ¯\\_(ツ)_/¯', '➡️×2 🥇 1️⃣ ¯\\_(ツ)_/¯'],
  ])('reads %j', (markdown, expected) => {
    expect(outline(parseMarkdown(markdown, names))).toBe(expected);
  });

  it('shows markup that is nested too deep as it was written', () => {
    const deep = '# '.repeat(20_000);
    expect(parseMarkdown(deep, names)).toEqual([deep]);
  });
});
