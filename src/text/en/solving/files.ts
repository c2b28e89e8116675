// What a player is told about a maze file: why it was refused, or what had to be assumed.

import type { Mode } from '../../../maze/puzzle.js';
import { counted, figure } from '../format.js';
import { modes } from '../games/modes.js';
import { marks } from './marks.js';
import { ends, textFiles } from './text-files.js';

/** Each begins with the name of a field, as the file or the program spells it. */
const flaws = {
  size: (most: number) => `rows and cols must be whole numbers from 1 to ${most}.`,
  rows: 'passages must hold a string for each row, with a character a cell.',
  cell: 'each cell must be 0 to 9, a to f or #.',
  passages: (row: number, col: number) =>
    `the passages of the cell at row ${row}, col ${col} must agree with its neighbours.`,
  goals: (most: number) => `goals must be a list of 1 to ${most} positions.`,
  goalCount: (count: number) => `goals must be exactly ${count} different positions in this mode.`,
  offGrid: (field: string, lastRow: number, lastCol: number) =>
    `${field} must have a row from 0 to ${lastRow} and a col from 0 to ${lastCol}.`,
  solid: (field: string) => `${field} must be an open cell, not a solid one.`,
  mode: (modes: readonly string[]) => `mode must be one of ${modes.join(', ')}.`,
  list: (field: string, most: number) => `${field} must be a list of at most ${most} positions.`,
  index: (field: string, list: string) => `${field} must be an index into ${list}, from 0.`,
  overlap: (first: string, second: string) => `${first} and ${second} must not share a cell.`,
};

const FORMATS = 'Save the maze as text, or as a PNG, JPEG, WebP, GIF or SVG picture.';

export const files = {
  empty: 'This file is empty.',
  largeFile: (megabytes: number) => `This file is larger than the ${megabytes} MB that I can read.`,
  otherFormat: (name: string) => `I can't read ${name} files. ${FORMATS}`,
  archive: `This is a spreadsheet, document or archive, which I can't read. ${FORMATS}`,
  webPage: `This is a web page or other markup, which I can't read. ${FORMATS}`,
  unknownFormat: `This file isn't in a format that I know. ${FORMATS}`,

  largePicture: (width: number, height: number, mostSide: number, mostPixels: number) =>
    `This picture is ${figure(width)} by ${figure(height)} pixels, and the most I can read is ` +
    `${figure(mostSide)} a side and ${figure(mostPixels)} in all. Try a smaller copy.`,
  slowPicture: (seconds: number) =>
    `This picture takes over ${seconds} s to read. Save just the maze as a smaller PNG and retry.`,
  heavyPicture: (megabytes: number) =>
    `This picture takes over ${megabytes} MB of memory to read. Save just the maze as a smaller PNG and retry.`,
  damagedPicture: 'This picture is damaged or cut short. Save it again and retry.',
  changedWorksheet:
    'This worksheet was changed after it was made, so its picture may no longer show its puzzle. ' +
    'Use the original, or its JSON.',
  noMazeInPicture:
    "I couldn't find a maze in this picture. I need clear walls on a plain floor, with two gaps in the outer " +
    'wall or the ends marked in green and red.',
  noGrid:
    "I can't read a square grid in this picture, so it has no cells to count or to play on. Its route can " +
    'only be traced: `mazebot solve` draws it on the picture.',
  faintWalls:
    'Some walls in this picture are too faint for me to be sure of the route. Try a sharper copy, in even light.',
  eitherColour:
    "I can't tell which colour is the wall in this picture, since either gives a route. Try dark walls on a light floor.",
  noTracedRoute:
    'I found a maze and its two ends, but no way between them. Either it has none, or something is drawn across it.',
  twoPictures: 'This picture seems to hold more than one maze. Crop it to just one.',
  mismatch: (x: number, y: number) =>
    `I found a maze, but can't tell wall from floor ${figure(x)} pixels from the left and ` +
    `${figure(y)} from the top. Try a larger or sharper copy, with nothing drawn over it.`,
  pictureMarks: (count: number) =>
    `I can't tell the start and the goal from the ${counted(count, 'mark')} in this maze. Leave ` +
    'two gaps in the outer wall, or mark just the start in green and the goal in red.',
  manyGaps: (count: number) =>
    `The outer wall has ${counted(count, 'gap')}, so I can't tell where this maze starts and ends. ` +
    'Show the whole maze, or mark the start in green and the goal in red.',
  lightWalls: 'I took the lighter colour for the walls and the darker for the floor.',
  colourIsFloor: 'I took everything in colour for floor.',
  marksAreFloor: 'I took the marks that are drawn in the maze for floor.',
  endsByColour: 'I took the two coloured marks for the ends, with green to start or red to finish.',
  endsByLetter: 'I took the mark that looks like an S for the start, and the other for the goal.',
  endsBySign: 'I took the square sign for the goal, and the other mark for the start.',
  endsInOrder: 'I took the two marks for the ends, and assumed that the upper one is the start.',
  plainRules: 'I took it for a plain maze, with no ice or other special rules.',
  endsByArrows: 'I followed the arrows at the gaps in the outer wall.',
  endsAtGaps:
    'I took the two gaps in the outer wall for the ends, and assumed that the upper or left one is the start.',
  endsGapAndRoom: 'I took the gap in the outer wall and the room in the middle for the two ends.',
  endsGapAndMark: 'I took the gap in the outer wall and the one mark for the two ends.',

  flaws,
  flawedJson: (flaw: string) => `Something is wrong in this JSON maze: ${flaw}`,
  largeJson: 'This JSON is larger than any maze that I can read.',
  foreignJson:
    'This JSON lacks the "format": "mazebot" that I need. Try a drawing or a grid of tiles.',
  jsonVersion: "I can read versions 1 and 2 of mazebot's JSON, and this file has another version.",
  jsonMode: (modes: readonly string[]) =>
    `The "mode" of this JSON maze must be one of ${modes.join(', ')}.`,
  modeInVersion1: 'Version 1 has no modes, so I ignored "mode". Use version 2 for it to count.',
  wrongMode: (found: Mode, asked: Mode) =>
    `This file holds ${modes[found].aMaze}, which I can't read as ${modes[asked].aMaze}. Leave out the mode.`,
  tooManyStates: (most: number) =>
    `This puzzle can reach more than ${figure(most)} positions, too many to search. Add walls, make it smaller or take a piece away.`,
  tooLargeForMode: (rows: number, cols: number, mode: Mode, most: number) =>
    `This maze is ${figure(rows)} by ${figure(cols)}, and ${modes[mode].aMaze} can be at most ` +
    `${figure(most)} each way.`,

  text: textFiles,
  marks,
  ends,
};
