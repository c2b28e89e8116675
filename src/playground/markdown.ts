import { parse } from 'discord-markdown-parser';
import type { Span, TextStyle } from './protocol.js';

/** The names that the reader's app has loaded. */
export interface Names {
  user(id: string): string | undefined;
  role(id: string): string | undefined;
  channel(id: string): string | undefined;
}

interface MarkdownNode {
  readonly type: string;
  readonly content?: string | readonly MarkdownNode[];
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly level?: number;
  readonly target?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

const STYLES: Readonly<Record<string, TextStyle | undefined>> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  blockQuote: 'blockquote',
  subtext: 'small',
};
/** The page's own title is its only h1. */
const HEADINGS = ['h2', 'h3', 'h4'] as const;
const WEB_ADDRESS = /^https?:\/\//i;
/** The parser knows no lists, so a dash becomes a bullet first. Code blocks are matched to skip them. */
const LIST_DASH = /(```.*?```)|^( *)[-*] /gms;

/** Discord's Markdown, with mentions turned into names. */
export function parseMarkdown(text: string, names: Names): Span[] {
  const bulleted = text.replace(LIST_DASH, (_, code, indent) => code ?? `${indent}• `);
  try {
    return spansOf(parse(bulleted, 'extended') as MarkdownNode[], names);
  } catch {
    // The parser recurses, and markup nested thousands deep overflows its stack.
    return [text];
  }
}

function spansOf(nodes: readonly MarkdownNode[], names: Names): Span[] {
  return nodes.flatMap((node) => spanOf(node, names));
}

function spanOf(node: MarkdownNode, names: Names): Span | Span[] {
  const { type, content = '', id = '', target = '' } = node;
  const spans = typeof content === 'string' ? [content] : spansOf(content, names);
  const style = type === 'heading' ? HEADINGS[(node.level ?? 1) - 1] : STYLES[type];
  if (style) return { kind: 'styled', style, spans };

  switch (type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'twemoji':
      return node.name ?? '';
    case 'emoji':
      return `:${node.name}:`;
    case 'spoiler':
      return { kind: 'spoiler', spans };
    case 'inlineCode':
      return { kind: 'code', text: String(content) };
    case 'codeBlock':
      return { kind: 'codeBlock', text: String(content) };
    case 'link':
    case 'url':
    case 'autolink':
      return WEB_ADDRESS.test(target) ? { kind: 'link', url: target, spans } : spans;
    case 'user':
      return { kind: 'mention', text: `@${names.user(id) ?? 'unknown-user'}` };
    case 'channel':
      return { kind: 'mention', text: `#${names.channel(id) ?? 'unknown'}` };
    case 'role':
      return { kind: 'mention', text: `@${names.role(id) ?? 'unknown-role'}` };
    case 'everyone':
    case 'here':
      return { kind: 'mention', text: `@${type}` };
    case 'slashCommand':
      return { kind: 'command', text: `/${node.fullName}` };
    case 'timestamp':
      return { kind: 'time', at: Number(node.timestamp) * 1000, format: node.format ?? 'f' };
    default:
      return spans;
  }
}
