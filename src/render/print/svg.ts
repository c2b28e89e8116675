import { type Cell, DOWN, isSolid, LEFT, type Maze, positionOf, SOLID } from '../../maze/maze.js';
import { aMaze, counted, exitSentence, whereIs } from '../words.js';

/** What both A4 and US Letter can print, in millimetres. */
const PAPER = { width: 185, height: 250 };
const LARGEST_CELL_MM = 20;
/** Lengths in the drawing are in cells. */
const WALL_WIDTH = 0.12;
const ROUTE_WIDTH = 0.24;
const MARGIN = 0.5;

export interface SvgOptions {
  /** Drawn as a dotted line, which makes the worksheet its own answer. */
  readonly route?: ArrayLike<Cell> | null;
}

/** Black on white, sized to print on one page. */
export function drawSvg(maze: Maze, { route }: SvgOptions = {}): string {
  const [width, height] = [maze.cols + 2 * MARGIN, maze.rows + 2 * MARGIN];
  const cellMm = Math.min(PAPER.width / width, PAPER.height / height, LARGEST_CELL_MM);
  const size = `width="${(width * cellMm).toFixed(1)}mm" height="${(height * cellMm).toFixed(1)}mm"`;
  const viewBox = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  const solids = solidPath(maze);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${viewBox}" role="img">`,
    `<title>${route ? 'The answer to' : 'Find the way through'} ${aMaze(maze)}</title>`,
    `<desc>${describe(maze, route)}</desc>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" fill="#fff"/>`,
    ...(solids ? [`<path d="${solids}" shape-rendering="crispEdges"/>`] : []),
    '<g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">',
    `<path d="${wallPath(maze)}" stroke-width="${WALL_WIDTH}"/>`,
    ...(route?.length ? [routeElement(maze, route)] : []),
    letter(maze, maze.start, LETTER_S),
    ...maze.goals.map((goal) => letter(maze, goal, LETTER_G)),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

function describe(maze: Maze, route: SvgOptions['route']): string {
  const places = `The start, S, is at ${whereIs(maze, maze.start)}. ${exitSentence(maze, maze.goals)}`;
  if (!route?.length) return places;
  return `${places} A dotted line shows a route of ${counted(route.length - 1, 'step')}.`;
}

/** Joins the neighbouring places from 0 up to `count` where `has` is true. */
function stretches(
  count: number,
  has: (at: number) => boolean,
  draw: (from: number, length: number) => string,
): string {
  const parts: string[] = [];
  for (let at = 0; at < count; at++) {
    const from = at;
    while (at < count && has(at)) at++;
    if (at > from) parts.push(draw(from, at - from));
  }
  return parts.join('');
}

function eachLine(count: number, draw: (line: number) => string): string {
  return Array.from({ length: count }, (_, line) => draw(line)).join('');
}

function solidPath(maze: Maze): string {
  const { rows, cols } = maze;
  return eachLine(rows, (row) =>
    stretches(
      cols,
      (col) => isSolid(maze, row * cols + col),
      (col, length) => `M${col} ${row}h${length}v1H${col}z`,
    ),
  );
}

function wallPath(maze: Maze): string {
  const { rows, cols, passages } = maze;
  const goals = new Set(maze.goals);
  /** A solid cell needs no wall besides itself. */
  const isWalled = (cell: Cell, side: number, next: Cell): boolean =>
    !(passages[cell] & (side | SOLID)) && !isSolid(maze, next);

  function hasWallAbove(row: number, col: number): boolean {
    const cell = row * cols + col;
    return row === 0 || row === rows || isWalled(cell - cols, DOWN, cell);
  }

  function hasWallBefore(row: number, col: number): boolean {
    const cell = row * cols + col;
    if (col === 0) return cell !== maze.start;
    return col === cols ? !goals.has(cell - 1) : isWalled(cell, LEFT, cell - 1);
  }

  const across = eachLine(rows + 1, (row) =>
    stretches(
      cols,
      (col) => hasWallAbove(row, col),
      (col, length) => `M${col} ${row}h${length}`,
    ),
  );
  const down = eachLine(cols + 1, (col) =>
    stretches(
      rows,
      (row) => hasWallBefore(row, col),
      (row, length) => `M${col} ${row}v${length}`,
    ),
  );
  return across + down;
}

function routeElement(maze: Maze, route: ArrayLike<Cell>): string {
  const { row, col } = positionOf(maze, route[0]);
  const legs = [`M${col + 0.5} ${row + 0.5}`];
  for (let from = 0, to = 1; to < route.length; to++) {
    const step = route[to] - route[to - 1];
    if (route[to + 1] - route[to] === step) continue;
    legs.push(`${Math.abs(step) === maze.cols ? 'v' : 'h'}${Math.sign(step) * (to - from)}`);
    from = to;
  }
  return `<path d="${legs.join('')}" stroke-width="${ROUTE_WIDTH}" stroke-dasharray="0 .5"/>`;
}

/** Strokes from the middle of a cell, since a viewer's fonts cannot be relied on. */
const LETTER_S = 'm.13-.15c-.06-.1-.27-.08-.27.04 0 .15.28.07.28.22 0 .12-.22.14-.29.04';
const LETTER_G = 'm.13-.15a.2.2 0 1 0 .04.25v-.09h-.14';

function letter(maze: Maze, cell: Cell, strokes: string): string {
  const { row, col } = positionOf(maze, cell);
  const [x, y] = [col + 0.5, row + 0.5];
  const blank = `<circle cx="${x}" cy="${y}" r=".36" fill="#fff" stroke="none"/>`;
  return `${blank}<path d="M${x} ${y}${strokes}" stroke-width=".08"/>`;
}
