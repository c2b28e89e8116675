// A game's name as messages show it, and the facts that stand under it.

import type { Grade } from '../../../game/recipe.js';
import type { GameView } from '../../../game/seeing/view.js';
import { DEFAULT_ALGORITHM } from '../../../maze/generators/index.js';
import { type Mode, modeOf } from '../../../maze/puzzle.js';
import { lookOf } from '../../../render/modes/looks.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { titleOf } from '../../../text/names.js';
import type { Button } from '../../send/payload.js';
import { dotted, quoted, small } from './markdown.js';

const MOST_STARS = 5;
const LONGEST_SEED = 100;

export function boldTitle(text: Catalogue, game: GameView): string {
  return `**${titleOf(text, game)}**`;
}

export function sizeOf(text: Catalogue, game: GameView): string {
  const { mode, level, rows, cols } = game;
  const size = level === null ? `${rows} × ${cols}` : text.games.level(level);
  return dotted(!modeOf(game).isPlain && modeName(text, mode), size);
}

export function modeName({ modes }: Catalogue, mode: Mode): string {
  return `${lookOf({ mode }).emoji} ${modes[mode].name}`;
}

export function countOf({ games }: Catalogue, game: GameView, count: number): string {
  return games[modeOf(game).unit](count);
}

export function starsAndPar({ games }: Catalogue, { difficulty, par }: Grade): string {
  return dotted(games.difficulty('★'.repeat(difficulty).padEnd(MOST_STARS, '☆')), games.par(par));
}

export function factsOf(text: Catalogue, game: GameView): string {
  const { games } = text;
  const { grade, options } = game;
  const { algorithm = DEFAULT_ALGORITHM, loops, shape, word, fog } = options;
  return dotted(
    sizeOf(text, game),
    grade && starsAndPar(text, grade),
    algorithm !== DEFAULT_ALGORITHM && games.algorithms[algorithm],
    shape && games.shapes[shape],
    word && quoted(word),
    !!loops && games.loops(loops),
    fog && games.fog,
    !game.ranked && games.unranked,
  );
}

export function seedLine({ games }: Catalogue, { knownSeed }: GameView): string | null {
  return small(knownSeed !== null && games.seed(quoted(knownSeed, LONGEST_SEED))) || null;
}

/** What is particular to the card of one kind of game. */
export interface CardFace {
  readonly emoji: string;
  readonly facts?: string;
  readonly status: string;
  readonly buttons: readonly (readonly Button[])[];
}
