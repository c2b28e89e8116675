// A game's solution, and the review of a run.

import { traitsOf } from '../../../game/kinds/traits.js';
import { stridesOf } from '../../../game/runs/route.js';
import type { GameView } from '../../../game/seeing/view.js';
import { positionOf } from '../../../maze/maze.js';
import { modeOf, type Pieces } from '../../../maze/puzzle.js';
import type { Charge, RunReview, Solution } from '../../../play/solutions.js';
import type { Solved } from '../../../render/solving/findings.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { changeInWords } from '../../../text/ratings.js';
import type { DrawnReview } from '../../../worker/jobs.js';
import { makeButtonId } from '../../buttons.js';
import { button, type Message, upload } from '../../send/payload.js';
import { anotherMazeButton, nextPuzzleButton, playButton, question } from '../shared/buttons.js';
import { escaped, fitLines, lines, small } from '../shared/markdown.js';
import { boldTitle, seedLine } from '../shared/titles.js';
import { carvingButtons } from './lessons.js';

export function resultLines(
  { solutions, pictures }: Catalogue,
  { mode }: Pieces | GameView,
  { results }: Solved,
): string {
  const all = results.map(({ solver, steps, visited }) => {
    if (!modeOf({ mode }).isPlain)
      return steps === null ? solutions.noPlan(visited) : solutions.plan(steps, visited);
    const name = escaped(pictures.solvers[solver].name);
    if (steps === null) return solutions.foundNone(name, visited);
    return solutions.found(name, steps, visited);
  });
  return lines(...all);
}

/** What a message's 2,000 characters leave for the moves, in the language with the longest words. */
const MOST_STRIDES = 80;

/** The way in words, for a player who has their boards as text. */
export function movesLine({ boardText }: Catalogue, { moves, results }: Solved): string | false {
  const strides = stridesOf(moves);
  const isCut =
    strides.length > MOST_STRIDES || results.every(({ steps }) => steps !== moves.length);
  return moves.length > 0 && boardText.solution(strides.slice(0, MOST_STRIDES), isCut);
}

export function solutionMessage(
  text: Catalogue,
  solution: Solution,
  solved: Solved,
  fromHere = false,
): Message {
  const { solutions, buttons } = text;
  const { game, stands, undos, asText, canPlay, canReveal } = solution;
  const another = traitsOf(game).followsPlayer
    ? nextPuzzleButton(text)
    : anotherMazeButton(text, game.id);
  const onward = canPlay ? playButton(text, game.id) : another;
  const reveal = button(makeButtonId('reveal', game.id), {
    label: buttons.reveal,
    style: 'danger',
  });
  return {
    content: lines(
      solutions[fromHere && stands === 'onTheWay' && undos === 0 ? 'titleFromHere' : 'title'](
        boldTitle(text, game),
      ),
      fromHere && stands === 'atExit' && solutions.alreadyOut,
      resultLines(text, game, solved),
      costOf(text, solution),
      seedLine(text, game),
      fromHere && undos > 0 && solutions.goBack(undos),
      asText && movesLine(text, solved),
    ),
    buttons: [canReveal ? [reveal] : [], [onward, ...carvingButtons(text, game)]],
    file: upload('solution', solved.picture),
  };
}

function costOf(text: Catalogue, { forfeits, ratingChange }: Charge): string | false {
  return ratingChange ? changeInWords(text, ratingChange) : forfeits && text.solutions.forfeit;
}

/** The solution of a file whose maze is being played. */
export function inPlayMessage(text: Catalogue, solved: Message, charge: Charge): Message {
  const why = text.solutions.inPlay(boldTitle(text, charge.game));
  return { ...solved, content: lines(solved.content, why, costOf(text, charge)) };
}

export function revealMessage(text: Catalogue, game: GameView, solved: Solved): Message {
  return {
    content: lines(
      text.solutions.revealed(boldTitle(text, game)),
      resultLines(text, game, solved),
      seedLine(text, game),
    ),
    buttons: [[anotherMazeButton(text, game.id), ...carvingButtons(text, game)]],
    file: upload('solution', solved.picture),
  };
}

export function spoilQuestion(text: Catalogue, gameId: string): Message {
  const { solutions, buttons } = text;
  const safe = playButton(text, gameId, buttons.keepGoing);
  const id = makeButtonId('spoil', gameId);
  return question(solutions.spoilQuestion, safe, id, buttons.showSolution);
}

const LIST_LENGTH = 1200;

export function reviewMessage(
  text: Catalogue,
  { game, tried }: RunReview,
  review: DrawnReview,
): Message {
  const say = text.reviews[modeOf(game).unit];
  const { wrongTurns, steps, par } = review;
  const retraced = steps - par - wrongTurns.reduce((sum, turn) => sum + turn.cost, 0);
  const costs = wrongTurns.map((turn) => `- ${costLine(text, review, turn)}`);
  return {
    content: lines(
      say.summary(boldTitle(text, game), steps, par),
      small(tried > steps && text.board.tried(tried)),
      steps === par ? say.perfect : say.extra,
      fitLines(text, costs, LIST_LENGTH),
      retraced > 0 && `- ${say.retraced(retraced)}`,
    ),
    file: upload('review', review.picture),
  };
}

function costLine(
  { reviews }: Catalogue,
  { maze, pieces }: DrawnReview,
  { cell, fork, cost }: DrawnReview['wrongTurns'][number],
): string {
  const { row, col } = positionOf(maze, cell);
  if (fork === null) return reviews.atSideTurn(row + 1, col + 1, cost);
  return modeOf(pieces).isPlain
    ? reviews.atFork(fork, cost)
    : reviews.atMove(fork, row + 1, col + 1, cost);
}
