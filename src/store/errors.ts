/** The database cannot be used as it is. The message tells an operator why, and what to do. */
export class UnusableDatabase extends Error {}

/** The database is locked, full or out of reach for now. A later try may well work. */
export class DatabaseUnavailable extends Error {}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
