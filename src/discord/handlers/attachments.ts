// A maze that a player has attached: fetching it, reading it, and seeing whether it can be played.

import type { Attachment } from 'discord.js';
import type { Parsed } from '../../files/parse.js';
import { fitsBoard } from '../../game/recipe.js';
import type { Puzzle } from '../../maze/puzzle.js';
import { CLASSIC } from '../../maze/puzzle.js';
import {
  assumptionsMessage,
  downloadProblemMessage,
  fileSolutionMessage,
  tooLargeToPlayMessage,
  unreadableFileMessage,
} from '../messages/files.js';
import { download } from '../receive/download.js';
import { type Handled, notify, type Request, uploadLimit } from '../receive/request.js';

/** Calls `use` with the maze while holding a place in the worker, or answers with the problem. */
export function withMazeFile(
  request: Request,
  file: Attachment,
  use: (parsed: Parsed) => Handled,
): Handled {
  const { actor, interaction, respond, worker, text } = request;
  async function read(): Handled {
    const bytes = await download(file, interaction.client.rest.options.api);
    if (typeof bytes === 'string') return respond.privately(downloadProblemMessage(text, bytes));
    const parsed = await worker.run('read', bytes);
    return parsed.ok
      ? use(parsed)
      : respond.privately(unreadableFileMessage(text, file.name, parsed));
  }
  return worker.withPlace(actor.playerId, read, () => notify(request, 'workerFull'));
}

/** Calls `start` with the file's maze, or with nothing if there is no file. */
export function withMazeToPlay(
  request: Request,
  file: Attachment | null,
  start: (file?: Puzzle) => Handled,
): Handled {
  if (!file) return start();
  const { interaction, respond, worker, text } = request;
  return withMazeFile(request, file, async (parsed) => {
    const { maze, assumptions } = parsed;
    if (!fitsBoard(maze)) return respond.privately(tooLargeToPlayMessage(text, maze));
    const par = await worker.run('measure', maze);
    if (par === 0) return notify(request, 'nothingToWalk');
    if (par === null) {
      const maxBytes = uploadLimit(interaction);
      const options = { solver: 'bfs', from: maze.start, animate: false, maxBytes } as const;
      const reachable = await worker.run('solve', maze, options);
      return respond.privately(fileSolutionMessage(text, file.name, parsed, reachable));
    }
    const refusal = await start({ maze, pieces: CLASSIC });
    if (!refusal && assumptions.length > 0) await respond.privately(assumptionsMessage(parsed));
    return refusal;
  });
}
