// Answering /solve, for a game or for a file, and the buttons that show a solution or a review.

import type { Trace } from '../../../files/trace/trace.js';
import { fitsBoard } from '../../../game/recipe.js';
import { isRefusal, refuse } from '../../../game/refusal.js';
import { modeOf, type Puzzle } from '../../../maze/puzzle.js';
import { readsText } from '../../../play/as-text.js';
import { mayTraceInPublic } from '../../../play/copies.js';
import {
  chargeForFile,
  reveal,
  reviewRun,
  showSolution,
  wouldSpoilRun,
} from '../../../play/solutions.js';
import { type Solved, type SolveOptions, solve } from '../../../render/solving/findings.js';
import type { Catalogue } from '../../../text/catalogue.js';
import {
  type Handled,
  type Handlers,
  publicText,
  type Request,
  uploadLimit,
  withWorkerPlace,
} from '../../receive/request.js';
import {
  type Found,
  fileSolutionMessage,
  type Posted,
  tracedMessage,
  withPostedMaze,
} from '../attachments.js';
import { refreshPressedCard } from '../card.js';
import { lines } from '../shared/markdown.js';
import {
  inPlayMessage,
  revealMessage,
  reviewMessage,
  solutionMessage,
  spoilQuestion,
} from './messages.js';

export interface SolveChoice extends Pick<SolveOptions, 'solver' | 'animate'> {
  readonly fromHere: boolean;
  readonly isPrivate: boolean;
}

type Drawn = Omit<SolveOptions, 'maxBytes'>;

/** The largest maze whose solution is drawn at once. Every level is within it. */
const MOST_QUICK_CELLS = 40 * 40;

function isSlow({ animate, solver }: Drawn): boolean {
  return animate || solver === 'compare';
}

/**
 * One solver's still picture of a small classic maze costs about as much as a board, so it is drawn
 * on the main thread. Other still pictures go to the worker, but hold no place in its queue, since
 * the player's allowance already limits them.
 */
export async function solveForGame(
  { interaction, worker }: Request,
  puzzle: Puzzle,
  text: Catalogue,
  drawn: Drawn = { solver: 'bfs', animate: false },
): Promise<Solved> {
  const options = { ...drawn, maxBytes: uploadLimit(interaction) };
  const isSmall = puzzle.maze.passages.length <= MOST_QUICK_CELLS;
  const isQuick = isSmall && modeOf(puzzle.pieces).isPlain && !isSlow(drawn);
  return isQuick ? solve(puzzle, options, text) : worker.run('solve', puzzle, options, text);
}

export function solveCurrentGame(request: Request, choice: SolveChoice): Handled {
  const answer = (): Handled => solveGame(request, choice);
  if (!isSlow(choice)) return answer();
  return withWorkerPlace(request, answer);
}

export function solvePosted(request: Request, posted: Posted, choice: SolveChoice): Handled {
  const { play, actor, interaction, respond, worker } = request;
  const { solver, animate } = choice;
  async function solveFound({ name, parsed, retold }: Found): Handled {
    const { maze, pieces } = parsed;
    if (solver !== 'bfs' && !modeOf(pieces).isPlain) return refuse('classicOnly');
    const charged = await chargeForFile(play, actor, maze);
    if (charged && isRefusal(charged)) return charged;

    const isPublic = !charged && !choice.isPrivate;
    await respond.think(isPublic ? 'public' : 'private');
    const text = isPublic ? await publicText(request) : request.text;
    const options = { solver, animate, maxBytes: uploadLimit(interaction) };
    const solved = await worker.run('solve', { maze, pieces }, options, text);
    const grade = fitsBoard(maze) ? await worker.run('grade', { maze, pieces }) : null;
    const asText = await readsText(play, actor);
    const message = fileSolutionMessage(text, name, await retold(text), solved, { grade, asText });
    if (isPublic) return respond.publicly(message);
    return respond.privately(charged ? inPlayMessage(text, message, charged) : message);
  }
  async function showTrace(name: string | null, trace: Trace): Handled {
    const refusal = await chargeForFile(play, actor, null);
    if (refusal && isRefusal(refusal)) return refusal;
    const isWithheld = !choice.isPrivate && !(await mayTraceInPublic(play, actor));
    const isPublic = !choice.isPrivate && !isWithheld;
    await respond.think(isPublic ? 'public' : 'private');
    const text = isPublic ? await publicText(request) : request.text;
    const message = tracedMessage(text, name, trace, await worker.run('traced', trace, text));
    const content = lines(message.content, isWithheld && text.solutions.tracedInPrivate);
    return isPublic ? respond.publicly(message) : respond.privately({ ...message, content });
  }
  return withPostedMaze(request, posted, undefined, solveFound, showTrace);
}

async function solveGame(request: Request, choice: SolveChoice): Handled {
  const { play, actor, respond } = request;
  const { solver, animate, fromHere } = choice;
  const showing = solver === 'bfs' ? 'route' : 'classicSearch';
  const solution = await showSolution(play, actor, 'lastTouched', showing);
  if (isRefusal(solution)) return solution;

  const { puzzle, state, stands } = solution;
  const from = fromHere && stands === 'onTheWay' ? state : undefined;
  const isPublic = solution.isPublic && !choice.isPrivate;
  const text = isPublic ? await publicText(request) : request.text;
  if (isSlow(choice)) await respond.think(isPublic ? 'public' : 'private');
  const solved = await solveForGame(request, puzzle, text, { solver, animate, from });

  const message = solutionMessage(text, solution, solved, fromHere);
  return isPublic ? respond.publicly(message) : respond.privately(message);
}

export const solutionHandlers: Handlers<'solution' | 'spoil' | 'reveal' | 'review'> = {
  async solution(request, gameId) {
    const { play, actor, respond, text } = request;
    await refreshPressedCard(request, gameId);
    if (await wouldSpoilRun(play, actor, gameId))
      return respond.privately(spoilQuestion(text, gameId));
    return spoil(request, gameId);
  },

  spoil,

  async reveal(request, gameId) {
    const { play, actor, respond } = request;
    const revealed = await reveal(play, actor, gameId);
    if (isRefusal(revealed)) return revealed;
    const text = await publicText(request);
    const solved = await solveForGame(request, revealed.puzzle, text);
    return respond.publicly(revealMessage(text, revealed.game, solved));
  },

  review(request, gameId) {
    const { play, actor, respond, worker, text } = request;
    async function show(): Handled {
      const asked = await reviewRun(play, actor, gameId);
      if (isRefusal(asked)) return asked;
      const review = await worker.run('review', asked.run, text);
      return respond.privately(reviewMessage(text, asked, review));
    }
    return withWorkerPlace(request, show);
  },
};

/**
 * The solution is private even once the game has closed, or every press would post to the channel.
 */
async function spoil(request: Request, gameId: string): Handled {
  const { play, actor, respond, text } = request;
  const solution = await showSolution(play, actor, { gameId });
  if (isRefusal(solution)) return solution;
  const solved = await solveForGame(request, solution.puzzle, text);
  return respond.privately(solutionMessage(text, solution, solved));
}
