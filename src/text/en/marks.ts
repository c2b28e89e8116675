// The marks in a maze that is written as text: a mode's pieces, and whatever else stands on the floor.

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
};
