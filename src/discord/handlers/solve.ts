// Answering /solve, for a game or for a file.

import type { Attachment } from 'discord.js';
import { isRefusal } from '../../game/refusal.js';
import { gameGuarding, showSolution } from '../../play/solutions.js';
import { type SolveOptions, solveStill } from '../../worker/jobs.js';
import { fileSolutionMessage } from '../messages/files.js';
import { NOTICES } from '../messages/notices.js';
import { inPlayMessage, solutionMessage } from '../messages/solution.js';
import { type Handled, type Request, uploadLimit } from '../receive/request.js';
import { withMazeFile } from './attachments.js';

export interface SolveChoice extends Pick<SolveOptions, 'solver' | 'animate'> {
  readonly fromHere: boolean;
}

function isSlow({ animate, solver }: SolveChoice): boolean {
  return animate || solver === 'compare';
}

export function solveCurrentGame(request: Request, choice: SolveChoice): Handled {
  const { actor, respond, worker } = request;
  const solve = (): Handled => solveGame(request, choice);
  if (!isSlow(choice)) return solve();
  return worker.withPlace(actor.playerId, solve, () => respond.privately(NOTICES.workerFull));
}

export function solveFile(request: Request, file: Attachment, choice: SolveChoice): Handled {
  const { play, actor, interaction, respond, worker } = request;
  return withMazeFile(request, file, async (parsed) => {
    const { maze } = parsed;
    const game = await gameGuarding(play, actor, maze);
    const charged = game && (await showSolution(play, actor, { gameId: game.id }));
    if (charged && isRefusal(charged)) return charged;

    await respond.think(charged ? 'private' : 'public');
    const options = { ...choice, from: maze.start, maxBytes: uploadLimit(interaction) };
    const message = fileSolutionMessage(
      file.name,
      parsed,
      await worker.run('solve', maze, options),
    );
    return charged ? respond.privately(inPlayMessage(message, charged)) : respond.publicly(message);
  });
}

async function solveGame(request: Request, choice: SolveChoice): Handled {
  const { play, actor, interaction, respond, worker } = request;
  const solution = await showSolution(play, actor, 'lastTouched');
  if (isRefusal(solution)) return solution;

  const { maze } = solution.game;
  const from = choice.fromHere ? solution.position : maze.start;
  if (isSlow(choice)) await respond.think(solution.isPublic ? 'public' : 'private');
  const solved = isSlow(choice)
    ? await worker.run('solve', maze, { ...choice, from, maxBytes: uploadLimit(interaction) })
    : solveStill(maze, choice.solver, from);

  const message = solutionMessage(solution, solved, from !== maze.start);
  return solution.isPublic ? respond.publicly(message) : respond.privately(message);
}
