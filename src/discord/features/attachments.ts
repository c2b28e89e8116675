// A maze that a player has posted: fetching it, reading it, and seeing whether it can be played.

import type { APIMessage } from 'discord.js';
import { MAX_FILE_BYTES, MAX_STATES } from '../../files/limits.js';
import type { Parsed, ParseResult, Refused } from '../../files/parse.js';
import { mayBePicture } from '../../files/signatures.js';
import type { Trace } from '../../files/trace/trace.js';
import {
  fitsBoard,
  type Grade,
  MAX_PLAY_SIDE,
  MAX_PLAY_TILES,
  type Recipe,
} from '../../game/recipe.js';
import { isRefusal, type Refusal } from '../../game/refusal.js';
import type { Maze } from '../../maze/maze.js';
import type { Mode } from '../../maze/puzzle.js';
import { FairQueue } from '../../ops/fair-queue.js';
import { refusePicture, refuseToPlayCopy } from '../../play/copies.js';
import type { MazeRequest } from '../../play/puzzles.js';
import type { Picture } from '../../render/picture.js';
import type { Solved } from '../../render/solving/findings.js';
import type { Catalogue } from '../../text/catalogue.js';
import {
  type DownloadProblem,
  download,
  isOwnMessage,
  type Source,
  sourcesIn,
} from '../receive/download.js';
import {
  type Handled,
  notify,
  type Request,
  uploadLimit,
  withWorkerPlace,
} from '../receive/request.js';
import { type Message, upload } from '../send/payload.js';
import { escaped, lines, quoted, sentences } from './shared/markdown.js';
import { conflictMessage } from './shared/refusals.js';
import { starsAndPar } from './shared/titles.js';
import { movesLine, resultLines } from './solving/messages.js';

/** An attachment, or the parts of a message in the order in which to try them. */
export type Posted = Source | readonly Source[];

export interface Found {
  readonly name: Source['name'];
  readonly parsed: Parsed;
  /** The same reading, with its notes in another language. */
  readonly retold: (words: Catalogue) => Promise<Parsed>;
}

/** A player's files take turns from before their download, so only one of them is in memory. */
const postedFiles = new FairQueue(Infinity);

/** Why one part of a message gave no maze. It is `likely` if that part was plainly meant as one. */
interface Problem {
  readonly answer: Message | Refusal;
  readonly isLikely: boolean;
  readonly trace?: Trace;
}

/** A text of fewer lines than this is a remark. */
const LEAST_TYPED_LINES = 3;

/**
 * Calls `use` with the first maze that can be read, while holding a place in the worker. If there
 * is none, it calls `useTrace` with a picture that has no grid, or answers with the likeliest problem.
 */
export function withPostedMaze(
  request: Request,
  posted: Posted,
  mode: Mode | undefined,
  use: (found: Found) => Handled,
  useTrace?: (name: Source['name'], trace: Trace) => Handled,
): Handled {
  async function readFirst(): Handled {
    const problems: (Problem & Pick<Source, 'name'>)[] = [];
    for (const source of [posted].flat()) {
      const outcome = await readSource(request, source, mode);
      if ('parsed' in outcome) return use(outcome);
      problems.push({ ...outcome, name: source.name });
    }
    const traced = problems.find(({ trace }) => trace);
    if (useTrace && traced?.trace) return useTrace(traced.name, traced.trace);
    const { answer } = problems.find(({ isLikely }) => isLikely) ?? problems[0];
    return isRefusal(answer) ? answer : request.respond.privately(answer);
  }
  return withWorkerPlace(request, () => postedFiles.run([request.actor.playerId], readFirst));
}

async function readSource(
  { play, actor, interaction, worker, text }: Request,
  source: Source,
  mode: Mode | undefined,
): Promise<Found | Problem> {
  const isChat = 'content' in source;
  const file = isChat
    ? new Blob([source.content])
    : await download(source, interaction.client.rest.options.api);
  if (typeof file === 'string')
    return { answer: downloadProblemMessage(text, file), isLikely: true };

  const isPicture = await mayBePicture(file);
  const refusal = isPicture && !isChat && (await refusePicture(play, actor));
  if (refusal) return { answer: refusal, isLikely: true };
  const read = (words: Catalogue): Promise<ParseResult> =>
    worker.run(isPicture ? 'readPicture' : 'read', file, { mode, isChat }, words);
  const parsed = await read(text);
  if (!parsed.ok) {
    const { reason, trace } = parsed;
    const isRemark = isChat && source.content.split('\n').length < LEAST_TYPED_LINES;
    const answer = trace
      ? { content: text.attachments.tracedOnly(fileName(text, source.name)) }
      : unreadableFileMessage(text, source.name, parsed);
    return { answer, trace, isLikely: reason !== 'not-a-maze' && !isRemark };
  }
  const retold: Found['retold'] = async (words) => {
    if (words === text || parsed.assumptions.length === 0) return parsed;
    const again = await read(words);
    return again.ok ? again : parsed;
  };
  return { name: source.name, parsed, retold };
}

/** Calls `use` with whatever in a message could be a maze. */
export function withMazeIn(
  request: Request,
  message: APIMessage,
  use: (posted: Posted) => Handled,
): Handled {
  const { applicationId } = request.interaction;
  if (isOwnMessage(message, applicationId)) return notify(request, 'ownMessage');
  const sources = sourcesIn(message);
  return sources.length > 0 ? use(sources) : notify(request, 'nothingInMessage');
}

/** Calls `start` if the recipe makes sense, and any maze that was posted with it can be played. */
export function withMazeToPlay(
  request: Request,
  recipe: Recipe,
  posted: Posted | null,
  start: (maze: MazeRequest) => Handled,
): Handled {
  const { play, actor, interaction, respond, worker, text } = request;
  const { mode, fog, ...ofMaze } = recipe;
  if (posted && Object.values(ofMaze).some((value) => value !== undefined)) {
    return notify(request, 'fileWithRecipe');
  }
  const conflict = conflictMessage(text, recipe);
  if (conflict) return respond.privately(conflict);
  if (!posted) return start({ recipe });

  return withPostedMaze(request, posted, mode, async ({ name, parsed }) => {
    const { maze, pieces, assumptions } = parsed;
    const file = { maze, pieces };
    const clash = conflictMessage(text, { mode: pieces.mode, fog });
    if (clash) return respond.privately(clash);
    if (!fitsBoard(maze)) return respond.privately(tooLargeToPlayMessage(text, maze));
    const copy = await refuseToPlayCopy(play, actor, maze);
    if (copy) return copy;
    // A hint searches on the main thread, so play has this limit even where solving has none.
    if ((await worker.run('countStates', file, MAX_STATES)) > MAX_STATES) {
      return respond.privately({ content: text.files.tooManyStates(MAX_STATES) });
    }
    const grade = await worker.run('grade', file);
    if (grade?.par === 0) return notify(request, 'nothingToWalk');
    if (!grade) {
      const options = {
        solver: 'bfs',
        animate: false,
        maxBytes: uploadLimit(interaction),
      } as const;
      const reachable = await worker.run('solve', file, options, text);
      return respond.privately(fileSolutionMessage(text, name, parsed, reachable));
    }
    const refusal = await start({ recipe, file: { ...file, ...grade } });
    if (!refusal && assumptions.length > 0) await respond.privately(assumptionsMessage(parsed));
    return refusal;
  });
}

const MEBIBYTE = 1024 * 1024;

export function downloadProblemMessage(text: Catalogue, problem: DownloadProblem): Message {
  const { attachments } = text;
  if (problem !== 'tooLarge') return { content: attachments[problem] };
  return { content: attachments.tooLarge(MAX_FILE_BYTES / MEBIBYTE) };
}

export function unreadableFileMessage(
  text: Catalogue,
  name: string | null,
  refused: Refused,
): Message {
  return {
    content: sentences(text.attachments.unreadable(fileName(text, name)), escaped(refused.message)),
  };
}

export function tooLargeToPlayMessage({ attachments }: Catalogue, { rows, cols }: Maze): Message {
  return {
    content: attachments.tooLargeToPlay(`${rows} × ${cols}`, MAX_PLAY_SIDE, MAX_PLAY_TILES),
  };
}

export function assumptionsMessage({ assumptions }: Parsed): Message {
  return { content: lines(...assumptions.map(escaped)) };
}

export function fileSolutionMessage(
  text: Catalogue,
  name: string | null,
  parsed: Parsed,
  solved: Solved,
  { grade, asText }: { readonly grade?: Grade | null; readonly asText?: boolean } = {},
): Message {
  const hasRoute = solved.results.some(({ steps }) => steps !== null);
  return {
    content: lines(
      text.solutions[hasRoute ? 'title' : 'noRoute'](fileName(text, name)),
      resultLines(text, parsed.pieces, solved),
      grade && starsAndPar(text, grade),
      asText && movesLine(text, solved),
      assumptionsMessage(parsed).content,
    ),
    file: upload('solution', solved.picture),
  };
}

export function tracedMessage(
  text: Catalogue,
  name: string | null,
  { notes }: Trace,
  picture: Picture,
): Message {
  const { solutions, files } = text;
  return {
    content: lines(
      solutions.title(fileName(text, name)),
      solutions.traced,
      ...notes.map((note) => escaped(files[note])),
    ),
    file: upload('solution', picture),
  };
}

function fileName({ attachments }: Catalogue, file: string | null): string {
  return file === null ? attachments.message : quoted(file);
}
