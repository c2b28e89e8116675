/** The value that occurs most often. The larger one wins a tie, and an empty list gives 0. */
export function commonest(values: Iterable<number>): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  let [winner, most] = [0, 0];
  for (const [value, count] of counts) {
    if (count > most || (count === most && value > winner)) [winner, most] = [value, count];
  }
  return winner;
}

/** How far each number is from the one before it. */
export function differences(values: readonly number[]): number[] {
  return values.slice(1).map((value, index) => value - values[index]);
}

/** The value that `share` of the others are below. An empty list gives infinity. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = new Float64Array(values).sort();
  return sorted[Math.floor(sorted.length * share)] ?? Number.POSITIVE_INFINITY;
}

/** The nth of `count` samples below `size`, spaced unevenly so as not to line up with a maze. */
export function unevenSample(nth: number, count: number, size: number): number {
  return Math.floor(((nth + ((nth * Math.SQRT2) % 1)) * size) / count);
}

/** The fast Fourier transform, in place, of a length that is a power of two. */
export function fourier(real: Float64Array, imaginary: Float64Array): void {
  const size = real.length;
  for (let index = 1, reversed = 0; index < size; index++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (index >= reversed) continue;
    swap(real, index, reversed);
    swap(imaginary, index, reversed);
  }
  for (let half = 1; half < size; half *= 2) {
    const [stepCos, stepSin] = [Math.cos(Math.PI / half), Math.sin(Math.PI / half)];
    for (let block = 0; block < size; block += 2 * half) {
      for (
        let low = block, high = block + half, cos = 1, sin = 0;
        low < block + half;
        low++, high++
      ) {
        const turnedReal = real[high] * cos + imaginary[high] * sin;
        const turnedImaginary = imaginary[high] * cos - real[high] * sin;
        real[high] = real[low] - turnedReal;
        imaginary[high] = imaginary[low] - turnedImaginary;
        real[low] += turnedReal;
        imaginary[low] += turnedImaginary;
        const nextCos = cos * stepCos - sin * stepSin;
        sin = sin * stepCos + cos * stepSin;
        cos = nextCos;
      }
    }
  }
}

function swap(values: Float64Array, a: number, b: number): void {
  const held = values[a];
  values[a] = values[b];
  values[b] = held;
}
