// What is printed, in terms that both SVG and PDF can draw. There is only black and white, since
// grey does not survive a photocopier. Paths are in SVG's notation.

export type PrintInk = 'black' | 'white';

export type Graphic =
  /** Black, with round ends and corners. */
  | { readonly kind: 'line'; readonly path: string; readonly width: number; readonly dash?: Dash }
  | { readonly kind: 'fill'; readonly path: string; readonly ink: PrintInk }
  /** A capital drawn with strokes on a white disc, since a viewer's fonts cannot be relied on. */
  | { readonly kind: 'letter'; readonly x: number; readonly y: number; readonly strokes: string }
  | Label
  | Group;

/** The lengths of a stroke and of a gap. */
export type Dash = readonly [number, number];

export interface Label {
  readonly kind: 'label';
  readonly text: string;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly size: number;
  readonly isBold?: boolean;
  readonly ink?: PrintInk;
  readonly align?: 'left' | 'center' | 'right';
  /** Wider text is set smaller. */
  readonly maxWidth?: number;
}

interface Group {
  readonly kind: 'group';
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly graphics: readonly Graphic[];
}

/** Graphics that fill a box whose top left is the origin. */
export interface Block {
  readonly height: number;
  readonly graphics: readonly Graphic[];
}

/** In cells. */
export const LETTER = { radius: 0.36, width: 0.08 };

export function line(path: string, width: number, dash?: Dash): Graphic {
  return { kind: 'line', path, width, dash };
}

export function fill(path: string, ink: PrintInk = 'black'): Graphic {
  return { kind: 'fill', path, ink };
}

const LETTER_STROKES = {
  S: 'm.13-.15c-.06-.1-.27-.08-.27.04 0 .15.28.07.28.22 0 .12-.22.14-.29.04',
  G: 'm.13-.15a.2.2 0 1 0 .04.25v-.09h-.14',
};

export function letter(name: keyof typeof LETTER_STROKES, { x, y } = { x: 0, y: 0 }): Graphic {
  return { kind: 'letter', x, y, strokes: LETTER_STROKES[name] };
}

export function label(text: string, style: Omit<Label, 'kind' | 'text'>): Graphic {
  return { kind: 'label', text, ...style };
}

export function group(x: number, y: number, scale: number, graphics: readonly Graphic[]): Graphic {
  return { kind: 'group', x, y, scale, graphics };
}

export function circle(x: number, y: number, radius: number): string {
  const arc = `A${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${x + radius} ${y}${arc} ${x - radius} ${y}z`;
}
