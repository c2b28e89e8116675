// Everything that a player reads. Each entry is a whole sentence or label, or a function that makes
// one, so that a language can put its words in any order.

import type { SeenPiece } from '../game/seeing/description.js';
import type { Idea } from '../maze/idea.js';
import { type Cell, type Position, positionOf } from '../maze/maze.js';
import type { Mode, Puzzle } from '../maze/puzzle.js';
import { boardText } from './en/board-text.js';
import { commands, help } from './en/commands.js';
import { files } from './en/files.js';
import { format } from './en/format.js';
import { cards, games } from './en/games.js';
import { challenges, coop, daily, races, watching } from './en/kinds.js';
import { type ModeWords, modes } from './en/modes.js';
import { page } from './en/page.js';
import { pictures } from './en/pictures.js';
import { playerPictures } from './en/player-pictures.js';
import { board, buttons, routes } from './en/playing.js';
import { privacy, scores } from './en/records.js';
import { conflicts, notices, refusals } from './en/refusals.js';
import { posting, settings } from './en/settings.js';
import { attachments, reviews, solutions, teaching } from './en/solutions.js';

export const ENGLISH = {
  /** `locales` are Discord's names for it, under which commands are registered. */
  language: { code: 'en', name: 'English', locales: ['en-US', 'en-GB'] },
  challenges,
  coop,
  watching,
  format,
  files,
  modes,
  pictures,
  playerPictures,
  teaching,
  board,
  boardText,
  page,
  buttons,
  cards,
  commands,
  help,
  daily,
  games,
  posting,
  privacy,
  races,
  notices,
  refusals,
  conflicts,
  routes,
  scores,
  settings,
  attachments,
  solutions,
  reviews,
};

export type Catalogue = typeof ENGLISH;

export function modeWords(text: Catalogue, { mode }: { readonly mode: Mode }): ModeWords {
  return text.modes[mode];
}

/** Where a piece is, or what has become of it. */
export function pieceInWords(text: Catalogue, { maze, pieces }: Puzzle, piece: SeenPiece): string {
  const { kind, index, cell, steps } = piece;
  const { at, gone } = modeWords(text, pieces).pieces[kind];
  return cell === null ? (gone?.(index) ?? '') : at(index, positionOf(maze, cell), steps);
}

export function ideaInWords(text: Catalogue, { maze, pieces }: Puzzle, { aims }: Idea): string {
  const at = (cell: Cell): Position => positionOf(maze, cell);
  const placed = aims.map((aim) => ({ ...aim, from: at(aim.from), to: at(aim.to) }));
  return modeWords(text, pieces).idea?.(placed) ?? '';
}
