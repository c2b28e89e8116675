// Answering /solve, for a game or for a file.

import type { Attachment } from 'discord.js';
import { isRefusal } from '../../game/refusal.js';
import { gameGuarding, showSolution } from '../../play/solutions.js';
import { type SolveOptions, solveStill } from '../../worker/jobs.js';
import { fileSolutionMessage } from '../messages/files.js';
import { inPlayMessage, solutionMessage } from '../messages/solution.js';
import { type Handled, notify, type Request, uploadLimit } from '../receive/request.js';
import { withMazeFile } from './attachments.js';

export interface SolveChoice extends Pick<SolveOptions, 'solver' | 'animate'> {
  readonly fromHere: boolean;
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

export function solveFile(request: Request, file: Attachment, choice: SolveChoice): Handled {
  const { play, actor, interaction, respond, worker, text } = request;
  return withMazeFile(request, file, async (parsed) => {
    const { maze } = parsed;
    const gameId = await gameGuarding(play, actor, maze);
    const charged = gameId && (await showSolution(play, actor, { gameId }));
    if (charged && isRefusal(charged)) return charged;

    await respond.think(charged ? 'private' : 'public');
    const options = { ...choice, from: maze.start, maxBytes: uploadLimit(interaction) };
    const message = fileSolutionMessage(
      text,
      file.name,
      parsed,
      await worker.run('solve', maze, options),
    );
    return charged
      ? respond.privately(inPlayMessage(text, message, charged))
      : respond.publicly(message);
  });
}

async function solveGame(request: Request, choice: SolveChoice): Handled {
  const { play, actor, interaction, respond, worker, text } = request;
  const solution = await showSolution(play, actor, 'lastTouched');
  if (isRefusal(solution)) return solution;

  const { maze } = solution.puzzle;
  const from = choice.fromHere ? solution.state : maze.start;
  if (isSlow(choice)) await respond.think(solution.isPublic ? 'public' : 'private');
  const solved = isSlow(choice)
    ? await worker.run('solve', maze, { ...choice, from, maxBytes: uploadLimit(interaction) })
    : solveStill(maze, choice.solver, from);

  const message = solutionMessage(text, solution, solved, from !== maze.start);
  return solution.isPublic ? respond.publicly(message) : respond.privately(message);
}
