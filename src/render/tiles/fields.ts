// Packs several small values into one number.

/** Some of a number's bits, and how to read and change them. */
export interface Field<Value> {
  readonly of: (packed: number) => Value;
  readonly with: (packed: number, value: Value) => number;
}

export interface Fields {
  readonly flags: (bits: number) => Field<number>;
  /** The first value is the one that 0 holds. */
  readonly choice: <Value>(values: readonly Value[]) => Field<Value>;
}

/** Each field takes the next free bits. It uses arithmetic, since shifts stop at 32 bits. */
export function allocateFields(capacity: number): Fields {
  let taken = 0;

  function flags(bits: number): Field<number> {
    const [unit, mask] = [2 ** taken, 2 ** bits - 1];
    taken += bits;
    if (taken > capacity) throw new RangeError(`The fields need ${taken} bits of ${capacity}.`);
    const of = (packed: number): number => (packed / unit) & mask;
    return {
      of,
      with(packed, value) {
        if ((value & mask) !== value) throw new RangeError(`${value} does not fit its field.`);
        return packed + (value - of(packed)) * unit;
      },
    };
  }

  function choice<Value>(values: readonly Value[]): Field<Value> {
    const index = flags(Math.ceil(Math.log2(values.length)));
    return {
      of: (packed) => values[index.of(packed)],
      with: (packed, value) => index.with(packed, values.indexOf(value)),
    };
  }

  return { flags, choice };
}
