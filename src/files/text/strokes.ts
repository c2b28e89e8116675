import { DOWN, LEFT, RIGHT, UP } from '../../maze/maze.js';
import { alphabetOf } from './block.js';
import { STAND_INS } from './lines.js';

const ACROSS = LEFT | RIGHT;
const UPRIGHT = UP | DOWN;

/** A post that says nothing about which walls meet at it. */
const POST = 16;

/** The characters of wall drawings, by the ways that their lines leave the middle. */
const STROKES: readonly [arms: number, characters: string][] = [
  [POST, '+oO'],
  [ACROSS, '-=–—−─━═┄┅┈┉╌╍╼╾'],
  [UPRIGHT, '|¦│┃║┆┇┊┋╎╏╽╿'],
  [RIGHT | DOWN, '┌┍┎┏╒╓╔╭'],
  [LEFT | DOWN, '┐┑┒┓╕╖╗╮'],
  [RIGHT | UP, '└┕┖┗╘╙╚╰'],
  [LEFT | UP, '┘┙┚┛╛╜╝╯'],
  [UPRIGHT | RIGHT, '├┝┞┟┠┡┢┣╞╟╠'],
  [UPRIGHT | LEFT, '┤┥┦┧┨┩┪┫╡╢╣'],
  [ACROSS | DOWN, '┬┭┮┯┰┱┲┳╤╥╦'],
  [ACROSS | UP, '┴┵┶┷┸┹┺┻╧╨╩'],
  [ACROSS | UPRIGHT, '┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬'],
  [LEFT, '╴╸'],
  [RIGHT, '╶╺'],
  [UP, '╵╹'],
  [DOWN, '╷╻'],
];

/** Micromouse files put a dot where a wall is unknown, and solutions put a star on the route. */
const OPEN = '.·*';

/** Fills a cell that is no part of the maze, as outside a shape. */
export const FILL = '#';

const ARMS = new Uint8Array(2 ** 16);
for (const [arms, characters] of STROKES) {
  for (const character of characters) ARMS[character.charCodeAt(0)] = arms;
}

export const DRAWING_ALPHABET = alphabetOf(
  STROKES.map(([, characters]) => characters).join(''),
  'drawing',
  OPEN + FILL + STAND_INS,
);

/** Off either end of the text there is no stroke. */
function armsAt(text: string, x: number): number {
  return x >= 0 && x < text.length ? ARMS[text.charCodeAt(x)] : 0;
}

export function isStroke(text: string, x: number): boolean {
  return armsAt(text, x) !== 0;
}

/** A piece of a horizontal wall. */
function isDash(text: string, x: number): boolean {
  return armsAt(text, x) === ACROSS;
}

/** A piece of a vertical wall. */
export function isBar(text: string, x: number): boolean {
  return armsAt(text, x) === UPRIGHT;
}

/** A bar or a post: whatever belongs between two columns of cells. */
export function isUpright(text: string, x: number): boolean {
  return isStroke(text, x) && !isDash(text, x);
}

/** Whether a box-drawing line runs from one line of text into the next. */
export function joinsDownwards(upper: string, lower: string, x: number): boolean {
  return (armsAt(upper, x) & DOWN) !== 0 || (armsAt(lower, x) & UP) !== 0;
}

export function hasPosts(text: string): boolean {
  return /[+o]/i.test(text) || usesBoxCorners(text);
}

export function usesBoxCorners(text: string): boolean {
  return /[┌-╋╒-╰╴-╻]/.test(text);
}

/** Whether a line runs between rows of cells, and not through one. */
export function hasPostsOrDashes(text: string): boolean {
  for (let x = 0; x < text.length; x++) {
    if (isStroke(text, x) && !isBar(text, x)) return true;
  }
  return false;
}

/** The wall between two posts. Both `+---+` and `+ - +` are whole, but `+-- +` could be either. */
export function wallBetween(text: string, left: number, right: number): 'whole' | 'none' | 'part' {
  let dashes = 0;
  for (let x = left + 1; x < right; x++) if (isDash(text, x)) dashes++;
  if (dashes === 0) return 'none';
  const room = right - left - 1;
  const isPadded = dashes === room - 2 && text[left + 1] === ' ' && text[right - 1] === ' ';
  return dashes === room || isPadded ? 'whole' : 'part';
}
