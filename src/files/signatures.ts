/** Kinds of file that people try, by the bytes that they begin with. */
const SIGNATURES: readonly [name: string, pattern: RegExp][] = [
  ['PNG', /^\x89PNG\r\n/],
  ['JPEG picture', /^\xff\xd8\xff/],
  ['GIF picture', /^GIF8[79]a/],
  ['WebP picture', /^RIFF.{4}WEBP/s],
  ['BMP picture', /^BM.{4}\0{4}/s],
  ['TIFF picture', /^(II\*\0|MM\0\*)/],
  ['HEIC or AVIF picture', /^.{4}ftyp(hei|mif|avi)/s],
  ['vector picture or web page', /^\s*<(\?xml|svg|!doctype|html)/i],
  ['PDF document', /^%PDF-/],
  ['rich text document', /^\{\\rtf/],
  ['spreadsheet, document or archive', /^(PK[^ -~]{2}|\xd0\xcf.\xe0)/s],
];

const LONGEST_SIGNATURE = 32;

/** What kind of file this is, or undefined if it may be plain text. */
export function identify(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, LONGEST_SIGNATURE));
  return SIGNATURES.find(([, pattern]) => pattern.test(head))?.[0];
}
