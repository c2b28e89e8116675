// Reads a typed route: splits it into directions and counts, and pairs those up. A text with two
// readings is refused, since a wrong guess would cost steps.

import type { Move } from '../../maze/rule.js';

/** The same move, so many times. */
export interface Stride {
  readonly move: Move;
  readonly count: number;
}

/** No playable maze is nearly this wide. */
export const MAX_COUNT = 999;

export function parseRoute(text: string): Stride[] | RouteProblem {
  const tokens = tokenize(text);
  if ('problem' in tokens) return tokens;
  if (tokens.length === 0) return { problem: 'empty', text };

  const strides: Stride[] = [];
  for (const chain of chains(tokens)) {
    const paired = pairUp(chain);
    if ('problem' in paired) return paired;
    strides.push(...paired);
  }
  return strides;
}

/** Splits the tokens wherever a count cannot belong to the direction beside it. */
function chains(tokens: readonly Token[]): Token[][] {
  const found: Token[][] = [];
  for (const [index, token] of tokens.entries()) {
    if (index > 0 && isLinked(tokens, index)) found[found.length - 1].push(token);
    else found.push([token]);
  }
  return found;
}

function isLinked(tokens: readonly Token[], index: number): boolean {
  const [earlier, previous, token, next] = [-2, -1, 0, 1].map((offset) => tokens[index + offset]);
  if (token.gap === 'break') return false;
  // A count that touches a direction on one side does not reach across a space on the other.
  if ('count' in token && 'direction' in previous) {
    if (token.leansBack) return true;
    return token.gap === 'none' || !(next && 'direction' in next && next.gap === 'none');
  }
  if ('direction' in token && 'count' in previous) {
    if (previous.leansBack) return previous.gap === 'break';
    return token.gap === 'none' || !(earlier && 'direction' in earlier && previous.gap === 'none');
  }
  return false;
}

/** Directions and counts alternate in a chain, so only an even number of them pairs up one way. */
function pairUp(chain: readonly Token[]): Stride[] | RouteProblem {
  const directions = chain.filter((token) => 'direction' in token);
  const counts = chain.filter((token) => 'count' in token);
  if (counts.length === 0) return [{ move: directions[0].direction, count: 1 }];

  const text = chain.map((token) => (token.gap === 'space' ? ' ' : '') + token.text).join('');
  if (counts.length > directions.length) return { problem: 'strayCount', text };
  if (counts.length < directions.length) return { problem: 'ambiguousCount', text };
  const bad = counts.find(({ count }) => count < 1 || count > MAX_COUNT);
  if (bad) return { problem: 'badCount', text: bad.text };
  return directions.map(({ direction }, index) => ({
    move: direction,
    count: counts[index].count,
  }));
}

/** Neighbours that go the same way become one stride. */
export function joinStraights(strides: readonly Stride[]): Stride[] {
  const joined: Stride[] = [];
  for (const { move, count } of strides) {
    const before = joined.at(-1)?.move === move ? joined.pop() : undefined;
    joined.push({ move, count: count + (before?.count ?? 0) });
  }
  return joined;
}

export function stridesOf(moves: readonly Move[]): Stride[] {
  return joinStraights(moves.map((move) => ({ move, count: 1 })));
}

/** What parts a token from the one before it: nothing, a space, or a comma or the like. */
export type Gap = 'none' | 'space' | 'break';

interface Written {
  readonly text: string;
  readonly gap: Gap;
}

export type Token =
  | (Written & { readonly direction: Move })
  | (Written & {
      readonly count: number;
      /** "x3" belongs to the direction before it, if there is one. */
      readonly leansBack: boolean;
    });

export interface RouteProblem {
  readonly problem:
    | 'empty'
    | 'unreadable'
    | 'wasd'
    | 'mixedLetters'
    | 'mixedPointers'
    | 'ambiguousCount'
    | 'strayCount'
    | 'badCount';
  /** The part of the text that is at fault. */
  readonly text: string;
}

const SPELLINGS: Readonly<Record<Move, string>> = {
  left: 'left west l w < ← ⬅ ⇐ ⇦ ◀ ◄ ⏪ 👈',
  right: 'right east r e > → ➡ ⮕ ⇒ ⇨ ▶ ► ⏩ 👉',
  up: 'up north u n ^ ↑ ⬆ ⇑ ⇧ ▲ 🔼 ⏫ 👆 ☝',
  down: 'down south d s v ↓ ⬇ ⇓ ⇩ ▼ 🔽 ⏬ 👇',
  wait: 'wait ⏳ ⌛',
};

const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');

const DIRECTION_OF = new Map(
  Object.entries(SPELLINGS).flatMap(([direction, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, direction as Move]),
  ),
);

const PATTERN = new RegExp(
  [
    // Longest first, so that "down" is one word and not the start of four letters.
    `(?<way>${[...DIRECTION_OF.keys()]
      .sort((a, b) => b.length - a.length)
      .map((spelling) => spelling.replace('^', '\\^'))
      .join('|')})`,
    '(?<before>[x×*] *)?(?<digits>\\d+)(?: *[x×*](?! *\\d))?',
    '(?<space>[ _:="\'`‘’“”-]+)',
    '(?<stop>[,;.!/\\\\|+&()[\\]{}·•–—、。\\n]+)',
  ].join('|'),
  'uy',
);

/**
 * Evens out what keyboards add: case, full-width forms, emoji variants and filler words. Runs of
 * spaces go first, which is what keeps every later pattern linear.
 */
function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\u20e3/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .replace(/:arrow_([a-z]+):/g, ' $1 ')
    .replace(/\b(then|and)\b|(?<=[a-uw\d] ?)[-=]{1,3}>(?= ?[a-uw\d])/g, ',')
    .replace(/\b(left|right|up|down|wait)s\b/g, '$1')
    .replace(/\b[a-z]+\b/g, (word) => `${NUMBER_WORDS.indexOf(word) + 1 || word}`)
    .replace(/ *\( *[x×*]? *(\d+) *[x×]? *\)/g, ' x$1')
    .replace(/\b(go|move|turn|by|to the|(step|cell|square|space|block|time)s?)\b/g, ' ');
}

export function tokenize(typed: string): Token[] | RouteProblem {
  const text = tidy(typed);
  const tokens: Token[] = [];
  let gap: Gap = 'break';
  for (let index = 0; index < text.length; ) {
    PATTERN.lastIndex = index;
    const match = PATTERN.exec(text);
    if (!match?.groups) return unreadable(text, index);
    index += match[0].length;

    const { way, before, digits, stop } = match.groups;
    const direction = DIRECTION_OF.get(way);
    if (direction) {
      // "downn" is a slip of the finger, not down and north.
      const isGlued = gap === 'none' && isWordAndLetter(tokens[tokens.length - 1].text, way);
      if (isGlued) return unreadable(text, index - way.length);
      tokens.push({ text: match[0], gap, direction });
    } else if (digits) {
      tokens.push({ text: match[0], gap, count: Number(digits), leansBack: !!before });
    }
    if (direction || digits) gap = 'none';
    else if (stop) gap = 'break';
    else if (gap === 'none') gap = 'space';
  }
  return mixedAlphabets(tokens, typed) ?? tokens;
}

function isWordAndLetter(a: string, b: string): boolean {
  return (
    /^[a-z]+$/.test(a + b) && a !== 'wait' && b !== 'wait' && (a.length === 1) !== (b.length === 1)
  );
}

function unreadable(text: string, index: number): RouteProblem {
  if (/^[wasd\d\s,]+$/.test(text)) return { problem: 'wasd', text };
  const start = text.slice(0, index).match(/\p{L}{0,40}$/u)?.[0] ?? '';
  const rest = text.slice(index).match(/^\p{L}+/u)?.[0];
  const symbol = String.fromCodePoint(text.codePointAt(index) ?? 0);
  return { problem: 'unreadable', text: rest ? start + rest : symbol };
}

/** "wwd" may be WASD, "dwon" is a slip, and in "r > d" the ">" may be only a separator. */
function mixedAlphabets(tokens: readonly Token[], text: string): RouteProblem | null {
  const ways = tokens.filter((token) => 'direction' in token).map((token) => token.text);
  const uses = (pattern: RegExp): boolean => ways.some((way) => pattern.test(way));
  if (uses(/^[udlr]$/) && uses(/^[nsew]$/)) return { problem: 'mixedLetters', text };
  const maySeparate = (way: string, index: number): boolean =>
    DIRECTION_OF.get(way) === 'right' &&
    scriptOf(way) !== 'letters' &&
    [ways[index - 1], ways[index + 1]].every((other) => other && scriptOf(other) !== scriptOf(way));
  return ways.some(maySeparate) ? { problem: 'mixedPointers', text } : null;
}

function scriptOf(way: string): 'pointers' | 'letters' | 'arrows' {
  return /^[<>^v]$/.test(way) ? 'pointers' : /^[a-z]/.test(way) ? 'letters' : 'arrows';
}
