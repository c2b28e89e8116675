/** More of a JSON array that has `before` items so far, one to a line, in UTF-8. */
export function jsonItems(items: readonly object[], before: number): Uint8Array {
  const lines = items.map(
    (item, index) => `${before + index > 0 ? ',' : ''}\n${JSON.stringify(item)}`,
  );
  return new TextEncoder().encode(lines.join(''));
}
