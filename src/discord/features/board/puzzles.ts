// What the board of a leg or of a rated puzzle says besides what every board does.

import { legIn, stakesIn } from '../../../game/kinds/puzzler.js';
import type { Board } from '../../../play/board.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { changeInWords, journeyEnd, untilSettled, whatWins } from '../../../text/ratings.js';
import { dotted, lines, small } from '../shared/markdown.js';
import { seedLine } from '../shared/titles.js';

/** How a leg or a rated puzzle counts. */
export function termsOf({ puzzles }: Catalogue, { game, ratingChange }: Board): string | false {
  return legIn(game) ? puzzles.unrated : stakesIn(game) !== null && !ratingChange && puzzles.stakes;
}

/** In a rated puzzle, what a win takes, or once it is decided, what it came to. */
export function ratingLine(text: Catalogue, { game, tried, ratingChange }: Board): string | null {
  return ratingChange ? changeInWords(text, ratingChange) : whatWins(text, game, tried);
}

/** The line is news when a hint has just cost the puzzle, or when the tries are running out. */
export function isRatingNews({ game, tried, hint, ratingChange }: Board): boolean {
  if (ratingChange) return hint !== null;
  const stakes = stakesIn(game);
  return stakes !== null && tried > Math.min(stakes.mostTried, 2 * stakes.par);
}

/** A puzzle has no clock and no places, so its end tells of the medal and the rating. */
export function puzzleEnding(text: Catalogue, board: Board): string {
  const { games, pictures } = text;
  const { game, standing, steps, tried, ratingChange } = board;
  const finish = dotted(
    `🎉 **${pictures.board.finishedTitle}**`,
    standing.medal && games.medals[standing.medal],
    standing.isFirstTry && games.firstTry,
    tried > steps && text.board.tried(tried),
  );
  return lines(
    standing.state === 'finished' ? finish : text.board.gaveUp,
    journeyEnd(text, game),
    seedLine(text, game),
    ratingChange && changeInWords(text, ratingChange),
    small(ratingChange && untilSettled(text, ratingChange)),
  );
}
