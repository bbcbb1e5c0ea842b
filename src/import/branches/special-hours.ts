import { group } from 'd3-array';
import type { Hours } from '../../format/hours.ts';
import { quote } from '../../messages/phrases.ts';
import { addDays } from '../../theme/opening-hours.ts';
import { BadCell, cellValue, type Notation } from '../cell-value.ts';
import { spansOf } from './times.ts';

type Exception = NonNullable<Hours['exceptions']>[number];

/** The spans of each day that differs from the usual week. A closed day has none. */
export type SpecialDays = ReadonlyMap<string, string[]>;

const datePattern = /(?<![\d:.])(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}) *:?/;

/** Reads "2027-12-24: 09:00-13:00, 2027-12-25: x". A date that comes twice has a break between its spans. */
export function specialDaysOf(text: string, notation: Notation): SpecialDays {
  const [before = '', ...parts] = text.normalize('NFKC').split(datePattern);
  if (before.trim() !== '')
    throw new BadCell(
      `has ${quote(before.trim())}, where it needs a day like 2027-12-24: 09:00-13:00 or 2027-12-25: x.`,
    );
  const entries = parts.flatMap((written, index) => {
    if (index % 2 === 1) return [];
    const times = (parts[index + 1] ?? '').replace(/[\s,;]+$/, '').trim();
    if (/^\p{Pd}?$/u.test(times))
      throw new BadCell(`gives no times for ${written}. Write ${written}: x if it is closed.`);
    return { date: cellValue(written, { field: 'date' }, notation) as string, spans: spansOf(times) };
  });
  const days = [...group(entries, ({ date }) => date)].map(([date, same]): [string, string[]] => {
    const spans = [...new Set(same.flatMap((entry) => entry.spans))].toSorted();
    if (spans.length > 0 && same.some((entry) => entry.spans.length === 0))
      throw new BadCell(`says that ${date} is both open and closed. Keep one.`);
    return [date, spans];
  });
  return new Map(days.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Neighbouring days with the same hours are one entry. A sheet names no occasions, so those `before` are kept. */
export function exceptionsOf(days: SpecialDays, before: readonly Exception[]): Exception[] {
  const exceptions: Exception[] = [];
  let latest: { entry: Exception; origin: Exception | undefined } | undefined;
  for (const [date, hours] of days) {
    const origin = before.find((entry) => entry.date <= date && date <= (entry.until ?? entry.date));
    const follows = latest && addDays(latest.entry.until ?? latest.entry.date, 1) === date;
    if (latest && follows && latest.origin === origin && (latest.entry.hours ?? []).join() === hours.join()) {
      latest.entry.until = date;
      continue;
    }
    const entry = { date, ...(origin?.label && { label: origin.label }), ...(hours.length > 0 && { hours }) };
    latest = { entry, origin };
    exceptions.push(entry);
  }
  return exceptions;
}
