// Answering /solve, for a game or for a file.

import { isClassic } from '../../game/recipe.js';
import { isRefusal, refuse } from '../../game/refusal.js';
import { chargeForFile, showSolution } from '../../play/solutions.js';
import { type SolveOptions, solveStill } from '../../worker/jobs.js';
import { fileSolutionMessage } from '../messages/files.js';
import { inPlayMessage, solutionMessage } from '../messages/solution.js';
import { type Handled, notify, publicText, type Request, uploadLimit } from '../receive/request.js';
import type { Posted } from './attachments.js';
import { withPostedMaze } from './attachments.js';

export interface SolveChoice extends Pick<SolveOptions, 'solver' | 'animate'> {
  readonly fromHere: boolean;
  readonly isPrivate: boolean;
}

function isSlow({ animate, solver }: SolveChoice): boolean {
  return animate || solver === 'compare';
}

export function solveCurrentGame(request: Request, choice: SolveChoice): Handled {
  const { actor, worker } = request;
  const solve = (): Handled => solveGame(request, choice);
  if (!isSlow(choice)) return solve();
  return worker.withPlace(actor.playerId, solve, () => notify(request, 'workerFull'));
}

export function solvePosted(request: Request, posted: Posted, choice: SolveChoice): Handled {
  const { play, actor, interaction, respond, worker } = request;
  const { solver, animate } = choice;
  return withPostedMaze(request, posted, undefined, async (parsed, retold) => {
    const { maze, pieces } = parsed;
    if (solver !== 'bfs' && !isClassic(pieces)) return refuse('classicOnly');
    const charged = await chargeForFile(play, actor, maze);
    if (charged && isRefusal(charged)) return charged;

    const isPublic = !charged && !choice.isPrivate;
    await respond.think(isPublic ? 'public' : 'private');
    const text = isPublic ? await publicText(request) : request.text;
    const options = { solver, animate, maxBytes: uploadLimit(interaction) };
    const solved = await worker.run('solve', { maze, pieces }, options);
    const message = fileSolutionMessage(text, posted.name, await retold(text), solved);
    if (isPublic) return respond.publicly(message);
    return respond.privately(charged ? inPlayMessage(text, message, charged) : message);
  });
}

async function solveGame(request: Request, choice: SolveChoice): Handled {
  const { play, actor, interaction, respond, worker } = request;
  const { solver, animate, fromHere } = choice;
  const showing = solver === 'bfs' ? 'route' : 'classicSearch';
  const solution = await showSolution(play, actor, 'lastTouched', showing);
  if (isRefusal(solution)) return solution;

  const { puzzle, state, stands } = solution;
  const from = fromHere && stands === 'onTheWay' ? state : undefined;
  const isPublic = solution.isPublic && !choice.isPrivate;
  const text = isPublic ? await publicText(request) : request.text;
  if (isSlow(choice)) await respond.think(isPublic ? 'public' : 'private');
  const solved = isSlow(choice)
    ? await worker.run('solve', puzzle, {
        solver,
        animate,
        from,
        maxBytes: uploadLimit(interaction),
      })
    : solveStill(puzzle, solver, from);

  const message = solutionMessage(text, solution, solved, fromHere);
  return isPublic ? respond.publicly(message) : respond.privately(message);
}
