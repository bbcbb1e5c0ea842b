/**
 * The most empty cells that parsing would add to the short rows of a text's tables. A wide heading over many short rows
 * makes thousands from a line of text, so they are counted first.
 */
export function paddedCellsIn(text: string): number {
  if (!text.includes('|')) return 0;
  let [columns, padded] = [0, 0];
  for (const line of text.split(/\r\n?|\n/)) {
    if (/^[ \t]*$/.test(line)) columns = 0;
    padded += Math.max(0, columns - line.split(/(?<!\\)\|/).length);
    if (/^[\s>|:-]*$/.test(line)) columns = Math.max(columns, line.match(/-+/g)?.length ?? 0);
  }
  return padded;
}
