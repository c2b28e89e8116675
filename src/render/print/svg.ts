import type { Puzzle } from '../../maze/puzzle.js';
import { ENGLISH } from '../../text/catalogue.js';
import { type Graphic, type Label, LETTER } from '../core/art/graphics.js';
import type { Answer } from './printed-board.js';
import { FONT_SIZE, OUTLINE_MARGIN, outlinesOf, scaleOf, widthOf } from './typesetting.js';
import { descriptionOf, type SheetOptions, worksheet } from './worksheet.js';

const COLOURS = { black: '#000', white: '#fff' };
/** For each alignment, its name in SVG and the share of the text that stands before `x`. */
const ANCHORS = { left: ['start', 0], center: ['middle', 0.5], right: ['end', 1] } as const;
/** Every viewer has a font for these. Text with any other character is drawn as outlines. */
const LATIN = /^[ -~\u00a0-\u017f–—‘’“”„…€]*$/;

/** Black on white, sized to print on one page. Its units are millimetres. */
export function drawPuzzleSvg(puzzle: Puzzle, answer?: Answer, options: SheetOptions = {}): string {
  const { text = ENGLISH, paper } = options;
  const { title, page, words, board, ...size } = worksheet(puzzle, answer, options);
  const [width, height] = [size.width, size.height].map((side) => side.toFixed(1));
  const facing = page.width > page.height ? 'landscape' : 'portrait';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm"` +
      ` viewBox="0 0 ${width} ${height}" role="img" xml:lang="${text.language.code}">`,
    `<title>${escaped(title)}</title>`,
    `<desc>${escaped(descriptionOf(puzzle, answer, text))}</desc>`,
    `<style>@page{size:${paper ? `${page.width}mm ${page.height}mm` : facing};margin:12mm}</style>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    '<g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">',
    ...words.map(element),
    `<g ${transform(board.x, board.y, board.cell)}>`,
    ...(board.blocks
      ? [`<path d="${board.blocks}" fill="#000" stroke="none" shape-rendering="crispEdges"/>`]
      : []),
    ...board.graphics.map(element),
    '</g></g>',
    '</svg>\n',
  ].join('\n');
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

const short = (value: number): string => String(value).replace(/^0\./, '.');

function element(graphic: Graphic): string {
  switch (graphic.kind) {
    case 'line': {
      const dash = graphic.dash ? ` stroke-dasharray="${graphic.dash.map(short).join(' ')}"` : '';
      return `<path d="${graphic.path}" stroke-width="${graphic.width}"${dash}/>`;
    }
    case 'fill':
      return `<path d="${graphic.path}" fill="${COLOURS[graphic.ink]}" stroke="none"/>`;
    case 'letter': {
      const { x, y, strokes } = graphic;
      const blank = `<circle cx="${x}" cy="${y}" r="${short(LETTER.radius)}" fill="#fff" stroke="none"/>`;
      return `${blank}<path d="M${x} ${y}${strokes}" stroke-width="${short(LETTER.width)}"/>`;
    }
    case 'label':
      return textElement(graphic);
    case 'group':
      return `<g ${transform(graphic.x, graphic.y, graphic.scale)}>${graphic.graphics.map(element).join('')}</g>`;
  }
}

function textElement(label: Label): string {
  const { text, x, y, isBold, ink = 'black', align = 'left' } = label;
  const [anchor, before] = ANCHORS[align];
  const paint = `fill="${COLOURS[ink]}" stroke="none"`;
  const [scale, length] = [scaleOf(label), widthOf({ ...label, size: FONT_SIZE })];
  if (!LATIN.test(text)) {
    const place = transform(
      x - (before * length + OUTLINE_MARGIN) * scale,
      y - OUTLINE_MARGIN * scale,
      scale,
    );
    return `<path ${place} ${paint} d="${outlinesOf(label)}"><title>${escaped(text)}</title></path>`;
  }
  const font = `font-family="Arial, Helvetica, sans-serif" font-size="${FONT_SIZE}" font-weight="${isBold ? 700 : 400}"`;
  // The viewer's font may be wider than the one that the line was measured in.
  const fit = `textLength="${Math.round(length)}" lengthAdjust="spacingAndGlyphs"`;
  return `<text ${transform(x, y, scale)} ${font} ${fit} ${paint} text-anchor="${anchor}">${escaped(text)}</text>`;
}

function transform(x: number, y: number, scale: number): string {
  const [across, down, by] = [x, y, scale].map((value) => Number(value.toPrecision(6)));
  return `transform="translate(${across} ${down}) scale(${by})"`;
}
