const WORD_BITS = 16;

/** Packs codes into 16-bit words, lowest bit first, as deflate and GIF both want. */
export class BitWriter {
  private words = new DataView(new ArrayBuffer(2 ** 14));
  private bytes = 0;
  private pending = 0;
  private pendingBits = 0;

  get bitCount(): number {
    return this.bytes * 8 + this.pendingBits;
  }

  /** `bits` is at most 16, which keeps every value here a small integer. */
  write(code: number, bits: number): void {
    this.pending |= code << this.pendingBits;
    this.pendingBits += bits;
    if (this.pendingBits < WORD_BITS) return;
    if (this.bytes === this.words.byteLength) this.grow();
    this.words.setUint16(this.bytes, this.pending, true);
    this.bytes += 2;
    this.pending >>= WORD_BITS;
    this.pendingBits -= WORD_BITS;
  }

  /** Copies `bits` bits that another writer wrote from byte `at` and followed with `pad`. */
  splice(source: Uint8Array, at: number, bits: number): void {
    for (let left = bits, from = at; left > 0; left -= WORD_BITS, from += 2) {
      this.write(source[from] | (source[from + 1] << 8), Math.min(left, WORD_BITS));
    }
  }

  /** Fills the last word with zeros. */
  pad(): void {
    this.write(0, (WORD_BITS - this.pendingBits) % WORD_BITS);
  }

  /** Hands over what was written and starts again. The result is valid until the next write. */
  flush(): Uint8Array {
    const length = Math.ceil(this.bitCount / 8);
    this.pad();
    this.bytes = 0;
    return new Uint8Array(this.words.buffer, 0, length);
  }

  private grow(): void {
    const larger = new Uint8Array(2 * this.bytes);
    larger.set(new Uint8Array(this.words.buffer));
    this.words = new DataView(larger.buffer);
  }
}
