// Where the reading of a text begins: a puzzle of any mode. A line may name the mode, and otherwise
// the pieces tell. `read.ts` finds its walls and marks.

import type { Cell } from '../../maze/maze.js';
import type { MarkRule } from '../../maze/modes/mode.js';
import { CLASSIC, MODES, type Mode, modeOf, type Puzzle } from '../../maze/puzzle.js';
import { ENGLISH } from '../../text/catalogue.js';
import { chooseEnds, endOf } from '../ends.js';
import type { FoundMaze, Mark } from '../found-maze.js';
import { fromPlainPieces } from '../plain.js';
import { checkModeSize, type Sentence, Unreadable } from '../refusal.js';
import type { FoundInText } from './block.js';
import { type Line, PIECE_MARKS, splitLines } from './lines.js';
import { findLiteral } from './literals.js';
import { isMovingAi, readMovingAi } from './moving-ai.js';
import { readLines, readLiteral } from './read.js';

/** A mode that no piece tells may stand alone. Another's name is as likely a title. */
const UNTOLD = MODES.filter((mode) => !modeOf({ mode }).isPlain && !pieceOf(mode)).join('|');
const MODE_LINE = new RegExp(
  String.raw`^[\s*]*(?:mode[\s:=-]+([^\s*]+)|(${MODES.join('|')}) mode|(${UNTOLD}))\**$`,
  'i',
);

/** For a drawing that is part of the program. It throws if the drawing is bad. */
export function parseDrawing(text: string): Puzzle {
  try {
    const found = readText(text);
    return { maze: chooseEnds(found, {}).maze, pieces: found.pieces ?? CLASSIC };
  } catch (error) {
    throw error instanceof Unreadable ? new RangeError(error.say(ENGLISH.files)) : error;
  }
}

/** The mode that is `asked` for stands in for the line, where the marks need one. */
export function readText(text: string, asked?: Mode): FoundMaze & Partial<FoundInText> {
  const literal = findLiteral(text);
  if (literal) return readLiteral(literal, text);
  const lines = splitLines(text);
  if (isMovingAi(lines)) return readMovingAi(lines);

  const heading = lines.find((line) => MODE_LINE.test(line.text));
  const named = heading && modeNamedBy(heading);
  const found = readLines(lines.map((line) => (line === heading ? { ...line, text: '' } : line)));
  const mode = named ?? modeToldBy(found.marks, asked);
  const unknown: Sentence[] =
    heading && !named ? [({ marks }) => marks.unknownMode(heading.number, MODES)] : [];
  checkModeSize(found.grid, mode);
  return {
    ...found,
    ...sortMarks(found, mode),
    assumptions: [...unknown, ...found.assumptions],
  };
}

function modeNamedBy({ text }: Line): Mode | undefined {
  const name = text.replace(MODE_LINE, '$1$2$3').toLowerCase();
  return MODES.find((mode) => mode === name || mode === `${name}s`);
}

function rulesOfMarks(mode: Mode): Readonly<Record<string, MarkRule>> {
  const { drawing, goalsAtOnce: goals } = modeOf({ mode });
  return { ...drawing?.marks, ...(goals && { G: { least: goals, most: goals } }) };
}

function pieceOf(mode: Mode): string | undefined {
  return PIECE_MARKS.find((mark) => mark in rulesOfMarks(mode));
}

function isPiece({ name }: Mark): boolean {
  return PIECE_MARKS.includes(name);
}

/** An end goes by S or G, whichever of its letters was typed. */
function kindOf(mark: Mark): string {
  return isPiece(mark) ? mark.name : endOf(mark);
}

/** A second start is more often a slip than a piece, so it does not tell the mode by itself. */
function modeToldBy(marks: readonly Mark[], asked?: Mode): Mode {
  const piece = marks.find(isPiece);
  if (piece) return MODES.find((mode) => piece.name in rulesOfMarks(mode)) ?? CLASSIC.mode;
  const hasStarts = marks.filter((mark) => kindOf(mark) === 'S').length > 1;
  return asked && hasStarts && 'S' in rulesOfMarks(asked) ? asked : CLASSIC.mode;
}

/** Parts the marks of the ends from those that make the mode's pieces. */
function sortMarks(found: FoundMaze, mode: Mode): Pick<FoundMaze, 'marks' | 'pieces'> {
  const { grid, marks } = found;
  const rules = rulesOfMarks(mode);
  const allOf = (kind: string): Mark[] => marks.filter((mark) => kindOf(mark) === kind);
  // In a grid of tiles, the pieces would have been taken for things that lie on the floor.
  const piece = pieceOf(mode);
  if (piece && found.format !== 'wall drawing') {
    throw badPiece(undefined, ({ marks }) => marks.tooFew(piece, 1, mode));
  }
  const foreign = marks.find((mark) => isPiece(mark) && !(mark.name in rules));
  if (foreign)
    throw badPiece(foreign, ({ marks }) => marks.foreign(foreign.name, foreign.place, mode));
  for (const [kind, { least = 0, most = Infinity, needs }] of Object.entries(rules)) {
    const all = allOf(kind);
    const [first, extra] = [all.at(0), all.at(most)];
    if (extra) throw badPiece(extra, ({ marks }) => marks.tooMany(extra.name, extra.place, most));
    if (all.length < least) throw badPiece(first, ({ marks }) => marks.tooFew(kind, least, mode));
    if (first && needs && allOf(needs).length === 0) {
      throw badPiece(first, ({ marks }) => marks.needs(kind, first.place, needs));
    }
  }

  const { drawing } = modeOf({ mode });
  if (!drawing) {
    return { marks, pieces: fromPlainPieces({ ...grid, start: 0, goals: [] }, { mode }) };
  }
  checkSharing([...marks.filter(isPiece), ...drawing.keepsClear.flatMap(allOf)]);
  if ('G' in rules) checkSharing(allOf('G'));
  const pieces = drawing.read((kind) => allOf(kind).map(({ cell }) => cell));
  const others = 'S' in rules ? allOf('S').slice(1) : [];
  return { marks: marks.filter((mark) => !isPiece(mark) && !others.includes(mark)), pieces };
}

/** No two pieces may share a cell, and nor may a piece and an end that its mode keeps clear. */
function checkSharing(marks: readonly Mark[]): void {
  const occupants = new Map<Cell, Mark>();
  for (const mark of marks) {
    const other = occupants.get(mark.cell);
    const isBothEnds = other && endOf(other) !== endOf(mark) && ![other, mark].some(isPiece);
    if (other && !isBothEnds) {
      throw badPiece(mark, ({ marks }) => marks.shared(mark.name, mark.place, other.name));
    }
    occupants.set(mark.cell, mark);
  }
}

function badPiece(mark: Mark | undefined, say: Sentence): Unreadable {
  return new Unreadable('bad-piece', say, mark?.place);
}
