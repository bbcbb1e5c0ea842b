import type { Cell } from './grid.ts';

// Spreadsheet programs rewrite 2026-05-15 in their user's own way whenever they save a CSV file.

export type DateOrder = 'day-first' | 'month-first';

const months = 'january february march april may june july august september october november december'.split(' ');

function realDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

/** The day that text spells if its numbers are in this order, as 2026-05-15. The year must have four digits. */
export function dateWith(order: DateOrder, text: string): string | undefined {
  const parts = /^(\w+)[ ./-]+(\w+)[ ,./-]+(\d+)$/.exec(text.toLowerCase())?.slice(1) ?? [];
  const [first = NaN, second = NaN, third = NaN] = parts.map((part) =>
    /^[a-z]{3}/.test(part) ? months.findIndex((month) => month.startsWith(part)) + 1 : Number(part),
  );
  if (first > 999) return realDate(first, second, third);
  const named = parts.findIndex((part) => /^[a-z]/.test(part));
  const isMonthFirst = named < 0 ? order === 'month-first' : named === 0;
  return third > 999 ? realDate(third, isMonthFirst ? first : second, isMonthFirst ? second : first) : undefined;
}

/** The order that these cells show, unless they show both or neither. 3/4/2026 shows neither. */
export function dateOrderOf(cells: readonly Cell[]): DateOrder | undefined {
  const shows = (order: DateOrder, other: DateOrder): boolean =>
    cells.some((cell) => dateWith(order, String(cell)) && !dateWith(other, String(cell)));
  const isDayFirst = shows('day-first', 'month-first');
  return isDayFirst === shows('month-first', 'day-first') ? undefined : isDayFirst ? 'day-first' : 'month-first';
}
