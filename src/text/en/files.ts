// What a player is told about a maze file: why it was refused, or what had to be assumed.

import type { Mode } from '../../maze/puzzle.js';
import { figure } from './format.js';

const A_MAZE: Readonly<Record<Mode, string>> = {
  classic: 'a classic maze',
  ice: 'an ice maze',
  keys: 'a maze with keys',
  minotaur: 'a Minotaur maze',
};

/** Each begins with the name of a field, as the file or the program spells it. */
const flaws = {
  size: (most: number) => `rows and cols must be whole numbers from 1 to ${most}.`,
  rows: 'passages must hold a string for each row, with a character a cell.',
  cell: 'each cell must be 0 to 9, a to f or #.',
  passages: (row: number, col: number) =>
    `the passages of the cell at row ${row}, col ${col} must agree with its neighbours.`,
  goals: (most: number) => `goals must be a list of 1 to ${most} positions.`,
  offGrid: (field: string, lastRow: number, lastCol: number) =>
    `${field} must have a row from 0 to ${lastRow} and a col from 0 to ${lastCol}.`,
  solid: (field: string) => `${field} must be an open cell, not a solid one.`,
  mode: (modes: readonly string[]) => `mode must be one of ${modes.join(', ')}.`,
  keys: (most: number) => `keys must be a list of at most ${most} positions.`,
  doors: 'doors must be a list of positions, each with a key.',
  keyless: (row: number, col: number) =>
    `the door at row ${row}, col ${col} has no key: its key must be an index into keys, from 0.`,
  overlap: (first: string, second: string) => `${first} and ${second} must not share a cell.`,
  minotaurOnStart: 'The Minotaur must not stand on the start.',
};

export const files = {
  flaws,
  flawedJson: (flaw: string) => `Something is wrong in this JSON maze: ${flaw}`,
  brokenJson: 'This JSON is broken or cut short. Save it again and retry.',
  largeJson: 'This JSON is larger than any maze that I can read.',
  foreignJson:
    'This JSON lacks the "format": "mazebot" that I need. Try a drawing or a grid of tiles.',
  jsonVersion: "I can read versions 1 and 2 of mazebot's JSON, and this file has another version.",
  jsonMode: (modes: readonly string[]) =>
    `The "mode" of this JSON maze must be one of ${modes.join(', ')}.`,
  modeInVersion1: 'Version 1 has no modes, so I ignored "mode". Use version 2 for it to count.',
  wrongMode: (found: Mode, asked: Mode) =>
    `This file holds ${A_MAZE[found]}, which I can't read as ${A_MAZE[asked]}. Leave out the mode.`,
  tooLargeForMode: (rows: number, cols: number, mode: Mode, most: number) =>
    `This maze is ${figure(rows)} by ${figure(cols)}, and ${A_MAZE[mode]} can be at most ` +
    `${figure(most)} each way.`,
};
