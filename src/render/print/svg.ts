import type { Cell, Maze } from '../../maze/maze.js';
import { CLASSIC, type Puzzle } from '../../maze/puzzle.js';
import { type Answer, MARGIN } from './board.js';
import { type Label, LETTER, type Mark } from './marks.js';
import { descriptionOf, titleOf } from './words.js';
import { worksheet } from './worksheet.js';

export interface SvgOptions {
  /** Drawn as a dotted line, which makes the worksheet its own answer. */
  readonly route?: ArrayLike<Cell> | null;
}

const COLOURS = { black: '#000', white: '#fff' };
const ANCHORS = { left: 'start', center: 'middle', right: 'end' };
/** Viewers round or refuse font sizes near 1, so text is set at this size and then scaled. */
const FONT_SIZE = 100;

export function drawSvg(maze: Maze, { route }: SvgOptions = {}): string {
  return drawPuzzleSvg({ maze, pieces: CLASSIC }, route ? { route } : undefined);
}

/** Black on white, sized to print on one page. */
export function drawPuzzleSvg(puzzle: Puzzle, answer?: Answer): string {
  const { width, height, cellMm, blocks, marks } = worksheet(puzzle, answer);
  const size = `width="${(width * cellMm).toFixed(1)}mm" height="${(height * cellMm).toFixed(1)}mm"`;
  const viewBox = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${viewBox}" role="img">`,
    `<title>${titleOf(puzzle, answer)}</title>`,
    `<desc>${descriptionOf(puzzle, answer)}</desc>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" fill="#fff"/>`,
    ...(blocks ? [`<path d="${blocks}" shape-rendering="crispEdges"/>`] : []),
    '<g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">',
    ...marks.map(element),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

const short = (value: number): string => String(value).replace(/^0\./, '.');

function element(mark: Mark): string {
  switch (mark.kind) {
    case 'line': {
      const dash = mark.dash ? ` stroke-dasharray="${mark.dash.map(short).join(' ')}"` : '';
      return `<path d="${mark.path}" stroke-width="${mark.width}"${dash}/>`;
    }
    case 'fill':
      return `<path d="${mark.path}" fill="${COLOURS[mark.ink]}" stroke="none"/>`;
    case 'letter': {
      const { x, y, strokes } = mark;
      const blank = `<circle cx="${x}" cy="${y}" r="${short(LETTER.radius)}" fill="#fff" stroke="none"/>`;
      return `${blank}<path d="M${x} ${y}${strokes}" stroke-width="${short(LETTER.width)}"/>`;
    }
    case 'label':
      return textElement(mark);
    case 'group':
      return `<g ${transform(mark.x, mark.y, mark.scale)}>${mark.marks.map(element).join('')}</g>`;
  }
}

/** A worksheet's labels are all our own words, so none needs escaping. */
function textElement({ text, x, y, size, isBold, ink = 'black', align = 'left' }: Label): string {
  const font = `font-family="Arial, Helvetica, sans-serif" font-size="${FONT_SIZE}" font-weight="${isBold ? 700 : 400}"`;
  const paint = `fill="${COLOURS[ink]}" stroke="none" text-anchor="${ANCHORS[align]}"`;
  return `<text ${transform(x, y, size / FONT_SIZE)} ${font} ${paint}>${text}</text>`;
}

function transform(x: number, y: number, scale: number): string {
  const [across, down, by] = [x, y, scale].map((value) => Number(value.toPrecision(6)));
  return `transform="translate(${across} ${down}) scale(${by})"`;
}
