// A maze that a player has attached: fetching it, reading it, and seeing whether it can be played.

import type { Attachment } from 'discord.js';
import type { Parsed } from '../../files/parse.js';
import { fitsBoard } from '../../game/game.js';
import type { Maze } from '../../maze/maze.js';
import {
  assumptionsMessage,
  downloadProblemMessage,
  fileSolutionMessage,
  tooLargeToPlayMessage,
  unreadableFileMessage,
} from '../messages/files.js';
import { NOTICES } from '../messages/notices.js';
import { download } from '../receive/download.js';
import { type Handled, type Request, uploadLimit } from '../receive/request.js';

/** Calls `use` with the maze while holding a place in the worker, or answers with the problem. */
export function withMazeFile(
  { actor, interaction, respond, worker }: Request,
  file: Attachment,
  use: (parsed: Parsed) => Handled,
): Handled {
  async function read(): Handled {
    const bytes = await download(file, interaction.client.rest.options.api);
    if (typeof bytes === 'string') return respond.privately(downloadProblemMessage(bytes));
    const parsed = await worker.run('read', bytes);
    return parsed.ok ? use(parsed) : respond.privately(unreadableFileMessage(file.name, parsed));
  }
  return worker.withPlace(actor.playerId, read, () => respond.privately(NOTICES.workerFull));
}

/** Calls `start` with the file's maze, or with nothing if there is no file. */
export function withMazeToPlay(
  request: Request,
  file: Attachment | null,
  start: (maze?: Maze) => Handled,
): Handled {
  if (!file) return start();
  const { interaction, respond, worker } = request;
  return withMazeFile(request, file, async (parsed) => {
    const { maze, assumptions } = parsed;
    if (!fitsBoard(maze)) return respond.privately(tooLargeToPlayMessage(maze));
    const par = await worker.run('measure', maze);
    if (par === 0) return respond.privately(NOTICES.nothingToWalk);
    if (par === null) {
      const maxBytes = uploadLimit(interaction);
      const options = { solver: 'bfs', from: maze.start, animate: false, maxBytes } as const;
      const reachable = await worker.run('solve', maze, options);
      return respond.privately(fileSolutionMessage(file.name, parsed, reachable));
    }
    const refusal = await start(maze);
    if (!refusal && assumptions.length > 0) await respond.privately(assumptionsMessage(parsed));
    return refusal;
  });
}
