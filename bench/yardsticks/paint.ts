// A board as a tutorial would draw it: a new canvas, a few strokes and the default PNG encoder.

import { createCanvas } from '@napi-rs/canvas';
import { type Cell, isOpen, type Maze, positionOf } from '../../src/maze/maze.js';

const WIDTH = 624;
const HEIGHT = 672;
const CELL = 48;
const LEFT = 24;
const TOP = 72;

export function paintBoard(maze: Maze, trail: readonly Cell[]): Buffer {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  const cornerOf = (cell: Cell): [number, number] => {
    const { row, col } = positionOf(maze, cell);
    return [LEFT + col * CELL, TOP + row * CELL];
  };
  const centreOf = (cell: Cell): [number, number] => {
    const [x, y] = cornerOf(cell);
    return [x + CELL / 2, y + CELL / 2];
  };
  const disc = (cell: Cell, colour: string): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(...centreOf(cell), CELL / 3, 0, 2 * Math.PI);
    context.fill();
  };

  context.fillStyle = 'white';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = 'black';
  context.font = '28px sans-serif';
  context.fillText('Find the exit', LEFT, TOP - LEFT);

  context.lineWidth = 4;
  context.beginPath();
  context.rect(LEFT, TOP, maze.cols * CELL, maze.rows * CELL);
  for (const cell of maze.passages.keys()) {
    const [x, y] = cornerOf(cell);
    if (!isOpen(maze, cell, 'left')) {
      context.moveTo(x, y);
      context.lineTo(x, y + CELL);
    }
    if (!isOpen(maze, cell, 'up')) {
      context.moveTo(x, y);
      context.lineTo(x + CELL, y);
    }
  }
  context.stroke();

  context.strokeStyle = 'skyblue';
  context.beginPath();
  for (const cell of trail) context.lineTo(...centreOf(cell));
  context.stroke();
  disc(maze.goals[0], 'green');
  disc(trail[trail.length - 1], 'blue');
  return canvas.toBuffer('image/png');
}
