import type { Review } from '../../game/review.js';
import { positionOf } from '../../maze/maze.js';
import { timedDrawing } from '../../ops/metrics.js';
import type { RunReview } from '../../play/solutions.js';
import { drawReview } from '../../render/pictures/review.js';
import { type Message, upload } from '../send/payload.js';
import { counted, fitLines, lines } from './markdown.js';
import { boldTitle } from './titles.js';

const LIST_LENGTH = 1200;

export function reviewMessage({ game, run, review }: RunReview): Message {
  const { wrongTurns } = review;
  const extra = run.steps - game.par;
  const retraced = extra - wrongTurns.reduce((sum, turn) => sum + turn.cost, 0);
  const costs = wrongTurns.map(
    (turn) => `- ${placeOf(review, turn)}: ${counted(turn.cost, 'step')}`,
  );
  return {
    content: lines(
      `🔍 Your run in ${boldTitle(game)}: ${counted(run.steps, 'step')} against a par of ${game.par}.`,
      extra === 0 ? 'Not one step wasted!' : 'Where the extra steps went:',
      fitLines(costs, LIST_LENGTH),
      retraced > 0 && `- going back over the route: ${counted(retraced, 'step')}`,
    ),
    file: upload(
      'review',
      timedDrawing('review', () => drawReview(review)),
    ),
  };
}

function placeOf({ maze }: Review, { cell, fork }: Review['wrongTurns'][number]): string {
  const { row, col } = positionOf(maze, cell);
  return fork === null ? `side turn at row ${row + 1}, column ${col + 1}` : `fork ${fork}`;
}
