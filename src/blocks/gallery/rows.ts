/** A tile's part of its row's width, and how many tiles stand in that row. */
export interface Place {
  share: number;
  abreast: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Tiles go to the row in which their middle falls, so the rows come out about equally long. */
function evenRows(ratios: readonly number[], length: number): number[] {
  const total = sum(ratios);
  // A row that is too long has small pictures, which is worse than large ones.
  const rows = Math.max(1, Math.ceil(total / length - 0.3));
  return ratios.map((ratio, index) => Math.floor(((sum(ratios.slice(0, index)) + ratio / 2) * rows) / total));
}

/**
 * Sets tiles of these widths, each as a multiple of its height, in rows about `length` times as wide as tall. The tiles
 * of a row are equally tall and fill it. With `perRow`, a short last row keeps the height of the others instead.
 */
export function placesOf(ratios: readonly number[], length: number, perRow?: number): Place[] {
  const rows = perRow ? ratios.map((_, index) => Math.floor(index / perRow)) : evenRows(ratios, length);
  const isOneRow = rows.every((row) => row === rows[0]);
  return ratios.map((ratio, index) => {
    const row = ratios.filter((_, other) => rows[other] === rows[index]);
    const abreast = perRow ?? row.length;
    // An upright picture by itself would be taller than the screen.
    const least = isOneRow && !perRow ? length * 0.45 : 0;
    return { share: ratio / Math.max(least, (sum(row) / row.length) * abreast), abreast };
  });
}
