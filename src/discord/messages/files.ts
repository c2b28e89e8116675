// Answers about an attached maze file.

import { MAX_FILE_BYTES } from '../../files/limits.js';
import type { Parsed, Refused } from '../../files/parse.js';
import { MAX_PLAY_SIDE, MAX_PLAY_TILES } from '../../game/game.js';
import type { Maze } from '../../maze/maze.js';
import type { Solved } from '../../worker/jobs.js';
import type { DownloadProblem } from '../receive/download.js';
import { type Message, upload } from '../send/payload.js';
import { escaped, lines, quoted } from './markdown.js';
import { resultLines } from './solution.js';

const MEBIBYTE = 1024 * 1024;

const DOWNLOAD_PROBLEMS: Readonly<Record<DownloadProblem, string>> = {
  tooLarge: `That file is too large: I read up to ${MAX_FILE_BYTES / MEBIBYTE} MB.`,
  foreignHost: 'I only fetch files from Discord’s own attachment hosts. Attach the file itself.',
  failed: 'I couldn’t download that file from Discord. Please attach it again.',
};

export function downloadProblemMessage(problem: DownloadProblem): Message {
  return { content: DOWNLOAD_PROBLEMS[problem] };
}

export function unreadableFileMessage(name: string, { message }: Refused): Message {
  return { content: `I can’t read ${quoted(name)} as a maze. ${escaped(message)}` };
}

export function tooLargeToPlayMessage({ rows, cols }: Maze): Message {
  return {
    content:
      `That maze is ${rows} × ${cols}, and a board holds up to ${MAX_PLAY_SIDE} ` +
      `cells or ${MAX_PLAY_TILES} tiles a side. \`/solve file:\` can still solve it.`,
  };
}

export function assumptionsMessage({ assumptions }: Parsed): Message {
  return { content: lines(...assumptions.map(escaped)) };
}

export function fileSolutionMessage(name: string, parsed: Parsed, solved: Solved): Message {
  const hasRoute = solved.results.some(({ steps }) => steps !== null);
  return {
    content: lines(
      hasRoute
        ? `🗺️ Solution of ${quoted(name)}`
        : `🚧 There’s no route through ${quoted(name)}. The picture shows what can be reached.`,
      resultLines(solved),
      assumptionsMessage(parsed).content,
    ),
    file: upload('solution', solved.picture),
  };
}
