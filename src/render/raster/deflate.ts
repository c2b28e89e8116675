// A zlib stream (RFC 1950 and 1951) that is fed runs of equal bytes and costs the same for a run of
// any length. zlib itself must be shown every byte, which for a board takes longer than all the
// rest of the drawing, even at its fastest settings.

import { CLEAR } from '../palette.js';
import { BitWriter } from './bits.js';

const END_OF_BLOCK = 256;
const FIRST_REPEAT_SYMBOL = 257;
const SYMBOLS = 286;
const SHORTEST_REPEAT = 3;
const LONGEST_REPEAT = 258;
const ADLER_MODULUS = 65_521;

/**
 * One Huffman code serves every picture, since all hold the same things: differences between two
 * palette indices, mostly zero, and repeats. Decoders insist that no code is left unused: here
 * zero takes a quarter of them, the other bytes and the end a quarter, and the repeats a half.
 */
function codeLength(symbol: number): number {
  if (symbol === 0) return 2;
  if (symbol === SYMBOLS - 1) return 4;
  if (symbol >= FIRST_REPEAT_SYMBOL) return 6;
  return symbol <= CLEAR + 1 || symbol >= END_OF_BLOCK - CLEAR ? 9 : 0;
}

/** Huffman codes go highest bit first, unlike everything around them. */
function reversed(code: number, bits: number): number {
  let result = 0;
  for (let bit = 0; bit < bits; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** Shorter codes come first, and those of one length go in the order of their symbols. */
function canonicalCodes(lengths: Uint8Array): Int32Array {
  const codes = new Int32Array(lengths.length);
  for (let bits = 1, next = 0; bits <= Math.max(...lengths); bits++, next *= 2) {
    for (const [symbol, length] of lengths.entries()) {
      if (length === bits) codes[symbol] = reversed(next++, bits);
    }
  }
  return codes;
}

const LENGTHS = Uint8Array.from({ length: SYMBOLS }, (_, symbol) => codeLength(symbol));
const CODES = canonicalCodes(LENGTHS);

/** For each count, all the bits that say "the last byte, this many times more". */
function repeatCodes(): { codes: Int32Array; lengths: Uint8Array } {
  const codes = new Int32Array(LONGEST_REPEAT + 1);
  const lengths = new Uint8Array(LONGEST_REPEAT + 1);
  for (let count = SHORTEST_REPEAT; count <= LONGEST_REPEAT; count++) {
    // A symbol stands for a range of counts, and extra bits choose within it.
    const offset = count - SHORTEST_REPEAT;
    const isLongest = count === LONGEST_REPEAT;
    const extraBits = isLongest || offset < 8 ? 0 : Math.floor(Math.log2(offset)) - 2;
    const symbol = isLongest
      ? SYMBOLS - 1
      : FIRST_REPEAT_SYMBOL + 4 * extraBits + (offset >> extraBits);
    codes[count] = CODES[symbol] | ((offset % 2 ** extraBits) << LENGTHS[symbol]);
    // The last bit, a zero, is the only distance that there is a code for: one byte back.
    lengths[count] = LENGTHS[symbol] + extraBits + 1;
  }
  return { codes, lengths };
}

const REPEATS = repeatCodes();

/** Deflate with a 32 kB window, in the order that the bits are written. */
const ZLIB_HEADER = 0x0178;
const LAST_BLOCK_WITH_OWN_CODE = 0b101;
/** The code for the code lengths: none for the three shorthands, four bits for 0 to 15. */
const LENGTH_CODE = [0, 0, 0, ...Array<number>(16).fill(4)];
const DISTANCE_LENGTH = 1;
const SPELLED_LENGTHS = [...LENGTHS, DISTANCE_LENGTH].map((length) => reversed(length, 4));

export class RunDeflater {
  private readonly output = new BitWriter();
  /** The two halves of the Adler-32 checksum. */
  private sum = 1;
  private sumOfSums = 0;

  start(): void {
    this.sum = 1;
    this.sumOfSums = 0;
    this.output.write(ZLIB_HEADER, 16);
    this.output.write(LAST_BLOCK_WITH_OWN_CODE, 3);
    this.output.write(SYMBOLS - FIRST_REPEAT_SYMBOL, 5);
    this.output.write(0, 5);
    this.output.write(LENGTH_CODE.length - 4, 4);
    for (const length of LENGTH_CODE) this.output.write(length, 3);
    for (const length of SPELLED_LENGTHS) this.output.write(length, 4);
  }

  /** `byte` is the difference between two palette indices, and `count` at most a row's width. */
  run(byte: number, count: number): void {
    const { output } = this;
    output.write(CODES[byte], LENGTHS[byte]);
    let left = count - 1;
    while (left >= SHORTEST_REPEAT) {
      const repeat = Math.min(left, LONGEST_REPEAT);
      output.write(REPEATS.codes[repeat], REPEATS.lengths[repeat]);
      left -= repeat;
    }
    for (; left > 0; left--) output.write(CODES[byte], LENGTHS[byte]);

    const triangle = ((count * (count + 1)) >>> 1) % ADLER_MODULUS;
    this.sumOfSums = (this.sumOfSums + count * this.sum + byte * triangle) % ADLER_MODULUS;
    this.sum = (this.sum + count * byte) % ADLER_MODULUS;
  }

  /** The stream, valid until the next `start`. */
  finish(): Uint8Array {
    this.output.write(CODES[END_OF_BLOCK], LENGTHS[END_OF_BLOCK]);
    this.output.alignToByte();
    for (const half of [this.sumOfSums, this.sum]) {
      this.output.write(half >> 8, 8);
      this.output.write(half & 0xff, 8);
    }
    return this.output.flush();
  }
}
