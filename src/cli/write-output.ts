import { writeFile } from 'node:fs/promises';
import { fileError } from './exit.js';

/** As a path, standard input or standard output. */
export const STANDARD_STREAM = '-';

export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  if (path === STANDARD_STREAM) {
    process.stdout.write(content);
    return;
  }
  await writeFile(path, content).catch((error) => {
    throw fileError('write', path, error);
  });
}
