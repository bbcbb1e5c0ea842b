/** Each is far above real use, and exists so that a runaway file is refused at once. */
export const limits = {
  fileBytes: 2_000_000,
  nesting: 64,
  /** Shared parts, site values or defaults that each include the next. */
  chain: 16,
  /** The size of one expanded page: its characters of text, plus 20 for each value. */
  expandedSize: 5_000_000,
  /** The empty cells that one page's Markdown tables need to fill up their short rows. */
  paddedCells: 100_000,
  /** Milliseconds for one value to be matched against a template's pattern. */
  patternTime: 1000,
  /** The characters of an address. Many servers refuse longer ones. */
  linkLength: 8000,
  /** The cards on one page of a list, and the points on a map. */
  listLength: 200,
};
