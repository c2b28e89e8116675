// What a text holds besides walls: a mode's pieces, other symbols, coordinates and slips.

import { at, type Spot } from './text-files.js';

export const marks = {
  known: (list: string) => `A mode adds its pieces: ${list}.`,
  unknownMode: (line: number, modes: readonly string[]) =>
    `I skipped line ${line}, since the modes that I know are ${modes.join(', ')}.`,
  nameTheMode: (mode: string) => `Or, if both are meant, put “mode: ${mode}” on the first line.`,
  foreign: (symbol: string, spot: Spot, mode: string) =>
    `The ${symbol} at ${at(spot)} is no piece of the ${mode} mode. A puzzle has just one mode.`,
  tooMany: (symbol: string, spot: Spot, most: number) =>
    `The ${symbol} at ${at(spot)} is one too many: this mode allows ${most}.`,
  tooFew: (symbol: string, least: number, mode: string) =>
    `The ${mode} mode needs ${least} × ${symbol}, in a drawing with walls of + - and |.`,
  needs: (symbol: string, spot: Spot, otherSymbol: string) =>
    `The ${symbol} at ${at(spot)} needs a ${otherSymbol}, and there is none.`,
  shared: (symbol: string, spot: Spot, otherSymbol: string) =>
    `The ${symbol} at ${at(spot)} shares its cell with ${otherSymbol}. Give each a cell of its own.`,

  alsoFloor: (list: string) =>
    `I took these for floor too, and ignored what they may stand for: ${list}.`,
  counted: (isXFirst: boolean, base: number) =>
    `I read coordinates as ${isXFirst ? 'column and row' : 'row and column'}, counted from ${base}.`,
  nowhere: (line: number) =>
    `The coordinates at line ${line} are not those of an open cell. Correct them, or mark the ends with S and G.`,
  takenAsPlain:
    'This picture has open rooms, and I solved it as a plain maze. ' +
    'If it is ice or has pieces, that route is not its answer: send it as a wall drawing.',
  restored: 'Chat drops the spaces before a message, so I moved the first line back into place.',
  needsFence:
    'Chat drops the spaces before a message, so I can’t tell where the first line belongs. ' +
    'Put three backticks on a line above the maze and on one below it.',
  brokenJsonAt: (spot: Spot) =>
    `This JSON is broken or cut short at ${at(spot)}. Mend it there, or save it again.`,
};
