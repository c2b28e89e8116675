// Summing up samples, and writing the result.

/** The least sample that at least `share` of them do not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);
export const greatest = (samples: readonly number[]): number => percentile(samples, 1);

export const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const ms = (value: number): string => `${figure(value)} ms`;
export const kB = (bytes: number): string => `${figure(bytes / 1e3)} kB`;
export const MB = (bytes: number): string => `${figure(bytes / 1e6)} MB`;

export function span(samples: readonly number[]): string {
  return `${figure(Math.min(...samples))} to ${figure(Math.max(...samples))}`;
}
