/** A fault has its own code, so that a script never takes a crash for a maze with no route. */
export const EXIT = { done: 0, noRoute: 1, unhealthy: 1, badInput: 2, fault: 70 } as const;

/** A mistake that the user can put right. Its message is printed without a stack. */
export class UsageError extends Error {}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
};

export function fileError(verb: 'read' | 'write', path: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${verb} ${path}: ${FILE_PROBLEMS[code] ?? message}.`);
}
