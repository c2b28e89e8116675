// Pictures of mazes as people post them: in any style, among other things, resized and compressed.

import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { generateMaze } from '../../src/maze/generate.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import { seededRandom } from '../../src/maze/random.js';
import { tilesOf } from './styles.js';

const FONT = 'Posted';
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-600-normal.woff2'),
  FONT,
);

const COLOURS = [
  ['#000000', '#ffffff'],
  ['#000000', '#ffffff'],
  ['#ffffff', '#000000'],
  ['#1040c8', '#ffffff'],
  ['#999999', '#ffffff'],
  ['#5a3a1e', '#f5ecd0'],
  ['#dbdee1', '#313338'],
  ['#00e5ff', '#0a0a14'],
  ['#6a1b9a', '#fff9c4'],
  ['#2c3e50', '#ecf0f1'],
];

/** A wall and a corridor are at least this many pixels together, once resized. */
const LEAST_PITCH = 6;

/** The file, how it was made, and the maze in it as the text of a grid of tiles. */
export function postedMaze(seed: string) {
  const random = seededRandom(seed);
  const between = (least, most) => least + ((most - least) * random(1001)) / 1000;
  const pick = (...choices) => choices[random(choices.length)];
  const [rows, cols] = [0, 0].map(() => 4 + random(pick(6, 12, 26)));
  const pitch = pick(8 + 2 * random(12), between(8, 30));
  const style = {
    rows,
    cols,
    algorithm: pick(...ALGORITHMS),
    loops: pick(0, 0, 0, 15),
    pitch,
    wall: pick(1, 2, 2, 3, pitch * 0.3, pitch / 2, pitch / 2),
    cap: pick('square', 'square', 'round', 'butt'),
    colours: pick(...COLOURS),
    ends: pick('gaps', 'gaps', 'arrows', 'dots', 'letters', 'gaps and dots', 'none'),
    turned: pick(false, true),
    margin: pick(0, between(2, 40), Math.round(pitch)),
    surround: pick('none', 'none', 'frame', 'title', 'page', 'screenshot'),
    filter: pick('none', 'lanczos', 'lanczos', 'bilinear', 'nearest'),
    scale: between(0.5, 2.2),
    format: pick('png', 'png', 'jpeg', 'jpeg', 'webp', 'gif'),
    quality: 50 + random(46),
  };
  if (style.wall >= pitch * 0.4) style.cap = 'square';
  // Nobody posts a maze whose walls, or whose letters, are too small to see.
  const finest = style.filter === 'nearest' ? 1.2 : 0.7;
  style.scale = Math.max(style.scale, LEAST_PITCH / pitch, finest / style.wall);
  const room = (pitch - style.wall) * Math.min(style.scale, 1);
  if (style.ends === 'letters' && room < 12) style.ends = 'dots';
  if (style.ends !== 'none' && room < 8) style.ends = 'gaps';
  if (style.ends === 'arrows' || style.surround === 'frame') {
    style.margin = Math.max(style.margin, style.ends === 'arrows' ? 1.5 * pitch : 4);
  }

  const tiles = tilesFor(generateMaze({ ...style, seed }), style);
  const picture = resized(surrounded(drawn(tiles, style), style, between), style);
  const file = picture.encodeSync(style.format, style.format === 'gif' ? 10 : style.quality);
  const isMarked = style.ends === 'dots' || style.ends === 'letters';
  const text = tiles.map((row) => row.join('').replace(isMarked ? / /g : /[ SG]/g, '.'));
  return { file, style, text: text.join('\n') };
}

function tilesFor(maze, { ends, turned }) {
  const tiles = tilesOf(maze, 'marks');
  if (/gaps|arrows/.test(ends)) {
    tiles.find((row) => row.includes('S'))[0] = ' ';
    tiles.find((row) => row.includes('G'))[2 * maze.cols] = ' ';
  }
  return turned ? tiles[0].map((_, x) => tiles.map((row) => row[x])) : tiles;
}

function drawn(tiles, { pitch, wall, cap, margin, colours, ends, turned }): Canvas {
  const at = (tile) => Math.round(margin) + wall / 2 + (tile * pitch) / 2;
  const [width, height] = [tiles[0], tiles].map((line) => at(line.length - 1) + at(0));
  const canvas = createCanvas(Math.round(width), Math.round(height));
  const pen = canvas.getContext('2d');
  pen.fillStyle = colours[1];
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { strokeStyle: colours[0], lineWidth: wall, lineCap: cap });
  const marks = [];
  for (const [y, row] of tiles.entries()) {
    for (const [x, tile] of row.entries()) {
      if (/[SG]/.test(tile)) marks.push([tile, at(x), at(y)]);
      if (tile !== '#' || (x + y) % 2 === 0) continue;
      pen.moveTo(at(x - (x % 2)), at(y - (y % 2)));
      pen.lineTo(at(x + (x % 2)), at(y + (y % 2)));
    }
  }
  pen.stroke();
  pen.fillStyle = colours[0];
  for (let y = 0; y < tiles.length; y += 2) {
    for (let x = 0; x < tiles[0].length; x += 2) {
      const around = [tiles[y - 1]?.[x], tiles[y + 1]?.[x], tiles[y][x - 1], tiles[y][x + 1]];
      if (!around.includes('#')) pen.fillRect(at(x) - wall / 2, at(y) - wall / 2, wall, wall);
    }
  }

  const room = pitch - wall;
  for (const [letter, x, y] of marks) {
    pen.setTransform(...(turned && ends === 'arrows' ? [0, 1, 1, 0] : [1, 0, 0, 1]), x, y);
    pen.beginPath();
    if (ends.includes('dots')) {
      pen.fillStyle = letter === 'S' ? '#10b030' : '#e01010';
      pen.arc(0, 0, 0.36 * room, 0, 2 * Math.PI);
    } else if (ends === 'letters') {
      Object.assign(pen, { font: `${0.7 * room}px ${FONT}`, textAlign: 'center' });
      pen.fillText(letter, 0, 0.25 * room);
    } else if (ends === 'arrows') {
      const tip = letter === 'S' ? -0.1 * pitch : 1.3 * pitch;
      pen.rect(tip - pitch, -0.06 * room, 0.7 * pitch, 0.12 * room);
      pen.moveTo(tip, 0);
      for (const side of [1, -1]) pen.lineTo(tip - 0.4 * pitch, 0.25 * room * side);
    }
    pen.fill();
  }
  return canvas;
}

function surrounded(maze: Canvas, { surround, colours }, between): Canvas {
  if (surround === 'none') return maze;
  const [left, top, right, bottom] = {
    frame: new Array(4).fill(between(1, 6)),
    title: [30, 70, 30, 40],
    page: new Array(4).fill(between(10, 80)),
    screenshot: [between(180, 300), between(70, 160), between(20, 200), 90],
  }[surround].map(Math.round);
  const canvas = createCanvas(left + maze.width + right, top + maze.height + bottom);
  const pen = canvas.getContext('2d');
  const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box);
  const write = (colour, size, ...words) =>
    Object.assign(pen, { fillStyle: colour, font: `${size}px ${FONT}` }).fillText(...words);
  const page = { frame: colours[0], title: colours[1] }[surround] ?? '#313338';
  fill(page, 0, 0, canvas.width, canvas.height);
  if (surround === 'title') {
    write(colours[0], 26, 'Find THE EXIT', left, 40);
    write(colours[0], 11, 'Name: ____________ Level 3', left, canvas.height - 12);
  }
  if (surround === 'screenshot') {
    fill('#1e1f22', 0, 0, 150, canvas.height);
    fill('#5865f2', left - 26, top - 46, 20, 20);
    fill('#4a4c54', 165, canvas.height - 50, canvas.width - 180, 36);
    for (let y = 24; y < canvas.height; y += 26) write('#949ba4', 14, `# channel-${y}`, 16, y);
    write('#f2f3f5', 15, 'Today at 10:41', left, top - 34);
    write('#dbdee1', 15, 'can anybody solve this one? It took me all of lunch', left, top - 12);
  }
  pen.drawImage(maze, left, top);
  return canvas;
}

const sinc = (x) => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));
const FILTERS = {
  lanczos: { reach: 3, weigh: (x) => sinc(x) * sinc(x / 3) },
  bilinear: { reach: 1, weigh: (x) => 1 - Math.abs(x) },
};

function resized(from: Canvas, { filter, scale }): Canvas {
  if (filter === 'none') return from;
  const canvas = createCanvas(Math.round(from.width * scale), Math.round(from.height * scale));
  const pen = canvas.getContext('2d');
  if (filter === 'nearest') {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(from, 0, 0, canvas.width, canvas.height);
    return canvas;
  }
  const { data } = from.getContext('2d').getImageData(0, 0, from.width, from.height);
  const half = resampleAndTurn(data, from.width, canvas.width, FILTERS[filter]);
  const image = pen.createImageData(canvas.width, canvas.height);
  image.data.set(resampleAndTurn(half, from.height, canvas.height, FILTERS[filter]));
  pen.putImageData(image, 0, 0);
  return canvas;
}

/** Gives each row a new length, and makes it a column. */
function resampleAndTurn(data, length, newLength, { reach, weigh }) {
  const rows = data.length / 4 / length;
  const result = new Uint8ClampedArray(4 * rows * newLength).fill(255);
  const spread = Math.max(length / newLength, 1);
  for (let x = 0; x < newLength; x++) {
    const middle = ((x + 0.5) * length) / newLength - 0.5;
    const first = Math.max(Math.ceil(middle - reach * spread), 0);
    const last = Math.min(Math.floor(middle + reach * spread), length - 1);
    const weights = Float64Array.from({ length: last - first + 1 }, (_, tap) =>
      weigh((first + tap - middle) / spread),
    );
    const total = weights.reduce((a, b) => a + b);
    for (let row = 0; row < rows; row++) {
      for (let part = 0; part < 3; part++) {
        let sum = 0;
        const origin = 4 * (row * length + first) + part;
        for (let tap = 0; tap < weights.length; tap++) sum += weights[tap] * data[origin + 4 * tap];
        result[4 * (x * rows + row) + part] = sum / total;
      }
    }
  }
  return result;
}
