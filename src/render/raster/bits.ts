/** Packs codes into bytes, lowest bit first, as deflate and GIF both want. */
export class BitWriter {
  private bytes = new Uint8Array(2 ** 14);
  private length = 0;
  private pending = 0;
  private pendingBits = 0;

  /** `bits` is at most 23. */
  write(code: number, bits: number): void {
    if (this.length + 4 > this.bytes.length) this.grow();
    let pending = this.pending | (code << this.pendingBits);
    let pendingBits = this.pendingBits + bits;
    for (; pendingBits >= 8; pendingBits -= 8, pending >>= 8) this.bytes[this.length++] = pending;
    this.pending = pending;
    this.pendingBits = pendingBits;
  }

  alignToByte(): void {
    this.write(0, (8 - this.pendingBits) % 8);
  }

  /** Hands over what was written and starts again. The result is valid until the next write. */
  flush(): Uint8Array {
    this.alignToByte();
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  private grow(): void {
    const larger = new Uint8Array(2 * this.bytes.length);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
