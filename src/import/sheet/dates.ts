import type { Cell } from './grid.ts';

// Spreadsheet programs rewrite 2026-05-15 in their user's own way whenever they save a CSV file.

export type DateOrder = 'day-first' | 'month-first';

const months = 'january february march april may june july august september october november december'.split(' ');
const weekday = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* /;
const timeOfDay = /(,? |t)\d\d?:\d\d[\d:.]*(\s?[ap]m|z|[+-][\d:]+)?$/;
const ordinalEnding = /(?<=\d)(st|nd|rd|th)\b/;
const daysTo1970 = 25_569;
const daysTo1904 = 1462;

function realDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

/** One spelling, whatever the format, so that the day is never taken for the month. */
export function dateText(milliseconds: number): string {
  const [day = '', time = ''] = new Date(Math.round(milliseconds / 1000) * 1000).toISOString().split(/T|(?::00)?\./);
  // A time with no date is stored as a time on the calendar's first day.
  return day < '1900' ? time : time === '00:00' ? day : `${day} ${time}`;
}

/** A spreadsheet stores a date as a count of days. This gives milliseconds since 1970. */
export function timeOfDayNumber(days: number, countsFrom1904: boolean): number {
  return (days + (countsFrom1904 && days >= 1 ? daysTo1904 : 0) - daysTo1970) * 86_400_000;
}

/** The day that a cell has come to show as 43538, by losing its format. A number of other than five digits is no date. */
export function dateOfDayNumber(text: string, countsFrom1904: boolean): string | undefined {
  const days = /^([1-9]\d{4})([.,]\d+)?$/.exec(text)?.[1];
  return days && dateText(timeOfDayNumber(Number(days), countsFrom1904));
}

/** Two digits stand for 1950 to 2049, as they do in Windows. */
function fullYear(year: number): number {
  return year + (year < 50 ? 2000 : 1900);
}

/** The day that text spells if its numbers are in this order, as 2026-05-15. */
export function dateWith(order: DateOrder, text: string): string | undefined {
  const day = text.toLowerCase().replace(weekday, '').replace(timeOfDay, '').replace(ordinalEnding, '');
  const parts = /^(\w+)[ ./-]+(\w+)[ ,./-]+(\d+)\.?$/.exec(day)?.slice(1) ?? [];
  const [first = NaN, second = NaN, third = NaN] = parts.map((part) =>
    /^[a-z]{3}/.test(part) ? months.findIndex((month) => month.startsWith(part)) + 1 : Number(part),
  );
  if (first > 999) return realDate(first, second, third);
  // Some countries write 19-03-14 with the year first, and others with the year last.
  if (/^\d\d-\d\d-\d\d$/.test(day) && realDate(fullYear(first), second, third)) return undefined;
  const year = parts[2]?.length === 2 ? fullYear(third) : third;
  const named = parts.findIndex((part) => /^[a-z]/.test(part));
  const isMonthFirst = named < 0 ? order === 'month-first' : named === 0;
  return year > 999 ? realDate(year, isMonthFirst ? first : second, isMonthFirst ? second : first) : undefined;
}

/** The order that these cells show, unless they show both or neither. 3/4/2026 shows neither. */
export function dateOrderOf(cells: readonly Cell[]): DateOrder | undefined {
  const shows = (order: DateOrder, other: DateOrder): boolean =>
    cells.some((cell) => dateWith(order, String(cell)) && !dateWith(other, String(cell)));
  const isDayFirst = shows('day-first', 'month-first');
  return isDayFirst === shows('month-first', 'day-first') ? undefined : isDayFirst ? 'day-first' : 'month-first';
}
