import { isClassic } from '../../game/recipe.js';
import type { Review } from '../../game/review.js';
import { positionOf } from '../../maze/maze.js';
import { timedDrawing } from '../../ops/metrics.js';
import type { RunReview } from '../../play/solutions.js';
import { drawReview } from '../../render/pictures/review.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Message, upload } from '../send/payload.js';
import { fitLines, lines } from './markdown.js';
import { boldTitle } from './titles.js';

const LIST_LENGTH = 1200;

export function reviewMessage(text: Catalogue, { game, review }: RunReview): Message {
  const say = isClassic(game) ? text.reviews.steps : text.reviews.moves;
  const { wrongTurns, steps, par } = review;
  const retraced = steps - par - wrongTurns.reduce((sum, turn) => sum + turn.cost, 0);
  const costs = wrongTurns.map((turn) => `- ${costLine(text, review, turn)}`);
  const picture = timedDrawing('review', () => drawReview(review, text));
  return {
    content: lines(
      say.summary(boldTitle(text, game), steps, par),
      steps === par ? say.perfect : say.extra,
      fitLines(text, costs, LIST_LENGTH),
      retraced > 0 && `- ${say.retraced(retraced)}`,
    ),
    file: upload('review', picture),
  };
}

function costLine(
  { reviews }: Catalogue,
  { maze, pieces }: Review,
  { cell, fork, cost }: Review['wrongTurns'][number],
): string {
  const { row, col } = positionOf(maze, cell);
  if (fork === null) return reviews.atSideTurn(row + 1, col + 1, cost);
  return isClassic(pieces)
    ? reviews.atFork(fork, cost)
    : reviews.atMove(fork, row + 1, col + 1, cost);
}
