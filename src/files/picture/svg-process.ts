// Draws the SVG on standard input, and writes its size and its pixels to standard output.

import { buffer } from 'node:stream/consumers';
import { decode, HEADER_BYTES } from './decode.js';

const { width, height, data } = decode(await buffer(process.stdin), true);
const header = Buffer.alloc(HEADER_BYTES);
header.writeUInt32BE(width, 0);
header.writeUInt32BE(height, 4);
process.stdout.write(header);
process.stdout.write(Buffer.from(data.buffer, data.byteOffset, data.length));
