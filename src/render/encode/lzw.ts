// Our own, because omggif keeps its table of codes in an object and takes 20 ms for a whole frame.

import { INDEX_BITS } from '../art/palette.js';
import { BitWriter } from './bits.js';

const RESET = 2 ** INDEX_BITS;
const END = RESET + 1;
const MAX_CODES = 4096;

/** At `code << INDEX_BITS | index`, the code for that string with that pixel added, or 0. */
const longer = new Uint16Array(MAX_CODES << INDEX_BITS);
/** Where each code is in `longer`, so that a small frame does not pay to wipe the whole table. */
const places = new Int32Array(MAX_CODES);
const output = new BitWriter();

/** GIF's compression of at least one pixel. The result is valid until the next call. */
export function compressLzw(pixels: Uint8Array): Uint8Array {
  let next = END + 1;
  let code = pixels[0];
  output.write(RESET, codeBits(next));
  for (let at = 1; at < pixels.length; at++) {
    const place = (code << INDEX_BITS) | pixels[at];
    const known = longer[place];
    if (known !== 0) {
      code = known;
      continue;
    }
    output.write(code, codeBits(next));
    code = pixels[at];
    if (next < MAX_CODES) {
      places[next] = place;
      longer[place] = next++;
    } else {
      output.write(RESET, codeBits(next));
      forgetCodesBelow(next);
      next = END + 1;
    }
  }
  output.write(code, codeBits(next));
  // The decoder makes an entry for that last code too, which can widen the one after it.
  output.write(END, codeBits(Math.min(next + 1, MAX_CODES)));
  forgetCodesBelow(next);
  return output.flush();
}

/** Enough for the highest code so far. */
function codeBits(next: number): number {
  return 32 - Math.clz32(next - 1);
}

function forgetCodesBelow(next: number): void {
  for (let code = END + 1; code < next; code++) longer[places[code]] = 0;
}
