import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';

export interface Row {
  readonly work: string;
  readonly measured: string;
  /** A row without one is there for comparison. */
  readonly target?: { readonly wording: string; readonly isMet: boolean };
}

export function skipped(work: string, reason: string): Row {
  return { work, measured: `not measured: ${reason}` };
}

export function markdownTable(rows: readonly Row[]): string {
  const body = rows.map(({ work, measured, target }) =>
    target
      ? [work, measured, target.wording, target.isMet ? 'met' : '**MISSED**']
      : [work, measured, '', ''],
  );
  const head = ['Work', 'Measured', 'Target', 'Result'];
  return [head, head.map(() => '---'), ...body]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

export function hardware(): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0].model.trim()}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `Measured on ${processor} with ${memory}, ${type()} ${machine()}, Node ${process.version}.`;
}
