import type { Hours } from '../format/hours.ts';
import { passesMidnight, untilMidnight } from '../format/span.ts';
import { capitalised, phrase, type Words } from '../format/words.ts';

export const weekdays = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

const dayLength = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * dayLength).toISOString().slice(0, 10);
}

export function formatDate(date: string, language: string, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }).format(Date.parse(date));
}

/** "August 3 – 21", or one day alone. */
export function formatDays(first: string, last: string, language: string): string {
  const format = new Intl.DateTimeFormat(language, { month: 'long', day: 'numeric', timeZone: 'UTC' });
  return format.formatRange(Date.parse(first), Date.parse(last));
}

function weekdayOf(date: string): (typeof weekdays)[number] {
  return weekdays[(new Date(date).getUTCDay() + 6) % 7] ?? 'monday';
}

export function formatWeekday(date: string, language: string): string {
  if (!language.startsWith('en')) return formatDate(date, language, { weekday: 'long' });
  return capitalised(weekdayOf(date));
}

/** Monday is 0. */
export function nameOfWeekday(day: number, language: string): string {
  const aMonday = '2024-01-01';
  return formatWeekday(addDays(aMonday, day), language);
}

/** English, and any language as the United States and Puerto Rico write it. Intl's answer differs between browsers. */
const twelveHourLanguage = /^en|-(US|PR)$/;

/** "7 pm" on the 12-hour clock, where the long form is "7:00 PM", and otherwise "19:00". */
export function formatTime(time: string, language: string, form: 'short' | 'long'): string {
  if (!twelveHourLanguage.test(language)) return time;
  const hour = Number(time.slice(0, 2)) % 24;
  const clock = `${hour % 12 || 12}${form === 'short' && time.endsWith(':00') ? '' : time.slice(2)}`;
  const half = hour < 12 ? 'am' : 'pm';
  return `${clock} ${form === 'short' ? half : half.toUpperCase()}`;
}

export function formatSpan(span: string, language: string): string {
  return span
    .split('-')
    .map((time) => formatTime(time, language, 'long'))
    .join(' – ');
}

/** The part of Temporal that is used here. Older browsers and Node have none. */
interface WithTemporal {
  Temporal?: {
    Instant: {
      fromEpochMilliseconds: (time: number) => { toZonedDateTimeISO: (timeZone: string) => { toString: () => string } };
    };
  };
}

/** The date and time on the wall of the business, or of the visitor when it names no time zone. */
export function wallClock(now: Date, timeZone: string | undefined): { date: string; time: string } {
  const { Temporal } = globalThis as WithTemporal;
  // The first use of Intl blocks a slow phone for a tenth of a second. Swedish dates are written as ISO 8601 writes them.
  const written =
    Temporal && timeZone
      ? Temporal.Instant.fromEpochMilliseconds(now.getTime()).toZonedDateTimeISO(timeZone).toString()
      : now.toLocaleString('sv-SE', { timeZone });
  const [date = '', time = ''] = written.split(/[ T]/);
  return { date, time: time.slice(0, 5) };
}

/** An exception for one day wins over a longer one around it. */
function spansStartingOn({ weekly, exceptions = [] }: Hours, day: string): string[] {
  const covering = exceptions.filter(({ date, until = date }) => date <= day && day <= until);
  const exception = covering.find(({ until }) => !until) ?? covering[0];
  return (exception ? exception.hours : weekly[weekdayOf(day)]) ?? [];
}

/** From midnight to midnight: the rest of the night before, then the day's own. */
function spansOn(hours: Hours, date: string): string[] {
  const lastNight = spansStartingOn(hours, addDays(date, -1)).filter(passesMidnight);
  return [...lastNight.map((span) => `00:00-${span.slice(6)}`), ...spansStartingOn(hours, date).map(untilMidnight)];
}

/** Follows spans that meet, also across midnight, to their end. Gives nothing if that is a day or more from `time`. */
function closingTime(hours: Hours, today: string, time: string, firstClose: string): string | undefined {
  const follow = (date: string, from: string): string =>
    spansOn(hours, date).reduce(
      (end, span) => (span.slice(0, 5) <= end && span.slice(6) > end ? span.slice(6) : end),
      from,
    );
  const closes = follow(today, firstClose);
  if (closes !== '24:00') return closes;
  const closesTomorrow = follow(addDays(today, 1), '00:00');
  if (closesTomorrow === '00:00') return closes;
  return closesTomorrow < time ? closesTomorrow : undefined;
}

/** "Open until 7 pm" or "Opens Monday 9 am". */
export function openStatus(
  hours: Hours,
  now: Date,
  language: string,
  words: Words,
): { isOpen: boolean; label: string } {
  const { date: today, time } = wallClock(now, hours.timeZone);
  const short = (clock: string): string => formatTime(clock, language, 'short');
  for (let ahead = 0; ahead <= 60; ahead++) {
    const date = addDays(today, ahead);
    const span = spansOn(hours, date).find((candidate) => ahead > 0 || candidate.slice(6) > time);
    if (!span) continue;
    const [opens, closes] = [span.slice(0, 5), span.slice(6)];
    if (ahead === 0 && opens <= time) {
      const until = closingTime(hours, today, time, closes);
      return { isOpen: true, label: until ? phrase(words.openUntil, { time: short(until) }) : words.openAllDay };
    }
    const day =
      ahead < 7 ? formatWeekday(date, language) : formatDate(date, language, { month: 'short', day: 'numeric' });
    return {
      isOpen: false,
      label: phrase(ahead === 0 ? words.opensToday : words.opensOn, { day, time: short(opens) }),
    };
  }
  return { isOpen: false, label: words.closed };
}
