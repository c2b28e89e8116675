// Where a command reads and writes its mazes, and in which format.

import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { Option } from 'commander';
import { MAX_FILE_BYTES } from '../files/limits.js';
import { solvePuzzle } from '../library/arguments.js';
import { answerOf, DOCUMENT_FORMATS, formatFor, writeDocument } from '../library/documents.js';
import { firstPrintOption, type PrintOptions, sheetOptions } from '../library/printing.js';
import type { Findings } from '../maze/findings.js';
import type { Puzzle } from '../maze/puzzle.js';
import type { SheetOptions } from '../render/print/worksheet.js';
import { checked } from './arguments.js';
import { fileError, UsageError } from './exit.js';
import { isLarge, withProgress } from './progress.js';

const BINARY_FORMATS = ['png', 'gif', 'pdf'] as const;
const FORMATS = [...DOCUMENT_FORMATS, ...BINARY_FORMATS] as const;
const TEXT_EXTENSIONS = ['txt', 'maze'];

export type Format = (typeof FORMATS)[number];

export interface Output {
  readonly path: string;
  /** With none, it is text for a plain maze and JSON for a mode. */
  readonly format?: Format;
  readonly isSolved: boolean;
  readonly sheet?: SheetOptions;
}

export function formatOption(): Option {
  return new Option('-f, --format <format>', "by default from the output's extension").choices(
    FORMATS,
  );
}

/** Settles the format before any work is done, so that a mistake costs no wait. */
export function planOutput(path: string, isSolved: boolean, chosen?: Format): Output {
  const format = chosen ?? formatOf(path);
  const isBinary = BINARY_FORMATS.some((each) => each === format);
  if (path === STANDARD_STREAM && process.stdout.isTTY && isBinary) {
    throw new UsageError(`A terminal cannot show a picture. Add --output maze.${format}.`);
  }
  return { path, format, isSolved };
}

function formatOf(path: string): Format | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  if (TEXT_EXTENSIONS.includes(extension)) return 'text';
  const format = FORMATS.find((name) => name === extension);
  if (format || extension === '') return format;
  throw new UsageError(
    `Cannot write a .${extension} file. End its name with .txt, .json, .png, .svg, .pdf or .gif.`,
  );
}

/** The outputs, with the title, paper and language that their worksheets are to have. */
export function withPrintOptions(outputs: readonly Output[], options: PrintOptions): Output[] {
  const given = firstPrintOption(options);
  if (given && !outputs.some(({ format }) => format === 'svg' || format === 'pdf')) {
    throw new UsageError(`--${given} is for a worksheet. Add --output with a .pdf or .svg file.`);
  }
  const sheet = checked(() => sheetOptions(options));
  return outputs.map((output) => ({ ...output, sheet }));
}

/** No output may overwrite another, or the file that is being read. */
export function checkDistinct(outputs: readonly Output[], input = STANDARD_STREAM): void {
  const keyOf = (path: string): string => (path === STANDARD_STREAM ? path : resolve(path));
  const taken = new Set(input === STANDARD_STREAM ? [] : [keyOf(input)]);
  for (const { path } of outputs) {
    if (taken.has(keyOf(path))) {
      const name = path === STANDARD_STREAM ? 'Standard output' : path;
      throw new UsageError(`${name} is used twice. Give each file a name of its own.`);
    }
    taken.add(keyOf(path));
  }
}

/** Without `found`, an output that needs a solution gets BFS's. */
export async function writePuzzle(puzzle: Puzzle, output: Output, found?: Findings): Promise<void> {
  await writeOutput(output.path, await contentOf(puzzle, output, found));
}

/** The canvas takes a while to load, so only pictures load it. */
async function contentOf(
  puzzle: Puzzle,
  output: Output,
  found?: Findings,
): Promise<string | Uint8Array> {
  const format = formatFor(puzzle.pieces.mode, output.format);
  const solved = (): Findings => found ?? solvePuzzle(puzzle, 'bfs');
  const drawing = <T>(draw: (shown?: Findings) => T): T =>
    withProgress('Drawing', isLarge(puzzle.maze), () =>
      draw(output.isSolved ? solved() : undefined),
    );

  switch (format) {
    case 'pdf': {
      const { drawPdf } = await import('../render/print/pdf.js');
      return drawing((shown) => drawPdf(puzzle, answerOf(shown), output.sheet));
    }
    case 'png': {
      const { drawPng } = await import('../render/solving/findings.js');
      return drawing((shown) => drawPng(puzzle, shown).data);
    }
    case 'gif': {
      const { drawGif } = await import('../render/solving/findings.js');
      return withProgress(
        'Animating',
        true,
        (onProgress) => drawGif(puzzle, solved(), { onProgress }).data,
      );
    }
    default:
      return drawing((shown) => writeDocument(puzzle, format, shown, output.sheet));
  }
}

/** As a path, standard input or standard output. */
export const STANDARD_STREAM = '-';

/** Stops just past the limit, which is enough for the refusal, so endless input does no harm. */
export async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_STREAM ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw fileError('read', file, error);
  }
  return Buffer.concat(chunks);
}

export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  if (path === STANDARD_STREAM) {
    process.stdout.write(content);
    return;
  }
  await writeFile(path, content).catch((error) => {
    throw fileError('write', path, error);
  });
}
