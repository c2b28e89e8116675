// What the board of a leg or of a rated puzzle says besides what every board does.

import { legIn, stakesIn } from '../../../game/kinds/puzzler.js';
import type { Board } from '../../../play/board.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { changeInWords, journeyEnd, untilSettled, whatWins } from '../../../text/ratings.js';
import { dotted, lines, small } from '../shared/markdown.js';
import { seedLine } from '../shared/titles.js';

/** How a leg or a rated puzzle counts, which is told only before the first move. */
function termsOf({ puzzles }: Catalogue, { game, tried, ratingChange }: Board): string | false {
  if (tried > 0 || ratingChange) return false;
  return legIn(game) ? puzzles.unrated : stakesIn(game) !== null && puzzles.stakes;
}

/** What a win takes and on what terms, or once a rated puzzle is decided, what it came to. */
export function stakesLines(text: Catalogue, board: Board): string {
  const { game, tried, ratingChange } = board;
  const standing = ratingChange ? changeInWords(text, ratingChange) : whatWins(text, game, tried);
  return lines(standing, small(termsOf(text, board)));
}

/** They are news in a player's first rated puzzle, when the tries run low, and when a hint has cost it. */
export function areStakesNews({ game, tried, hint, ratingChange }: Board): boolean {
  if (ratingChange) return hint !== null;
  const stakes = stakesIn(game);
  if (!stakes) return false;
  return tried === 0
    ? stakes.player.rated === 0
    : tried > Math.min(stakes.mostTried, 2 * stakes.par);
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
