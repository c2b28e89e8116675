/** The database cannot be used as it is. The message tells an operator why, and what to do. */
export class UnusableDatabase extends Error {}

/** The database is locked, full or out of reach for now. A later try may well work. */
export class DatabaseUnavailable extends Error {}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A refused connection to a name with several addresses has a code but no message. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}

export function damaged(detail: string): UnusableDatabase {
  return new UnusableDatabase(
    `The database is damaged (${detail}), so it was left untouched. Restore it from a backup.`,
  );
}

export function cannotOpen(error: unknown): UnusableDatabase {
  if (error instanceof UnusableDatabase) return error;
  return new UnusableDatabase(
    `The database cannot be opened (${causeOf(error)}). Check DATABASE_URL, and that mazebot may write there.`,
  );
}
