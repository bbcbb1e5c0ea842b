import { group } from 'd3-array';
import type { Hours } from '../../format/hours.ts';
import { formatTime, weekdays, nameOfWeekday } from '../../theme/opening-hours.ts';

function runsOf(days: readonly number[]): number[][] {
  // Neighbouring days are equally far from their places in the list.
  return [...group(days, (day, index) => day - index).values()];
}

/** The usual week as part of a sentence: "Monday to Friday, 9 am to 7 pm, and Saturday, 9 am to 2 pm". */
export function hoursText({ weekly }: Hours, language: string): string | undefined {
  const isEnglish = language.startsWith('en');
  const list = new Intl.ListFormat(language);
  const listed = (items: string[]): string => list.format(items);
  // Intl has no word for "to", and a dash is read so in any language.
  const range = (ends: string[]): string => ends.join(isEnglish ? ' to ' : '–');
  const daysText = (days: number[]): string => {
    if (isEnglish && days.length === weekdays.length) return 'every day';
    const names = runsOf(days).map((run) => run.map((day) => nameOfWeekday(day, language)));
    return listed(names.flatMap((run) => (run.length > 2 ? range(run.toSpliced(1, run.length - 2)) : run)));
  };
  const spanText = (span: string): string =>
    isEnglish && span === '00:00-24:00'
      ? '24 hours'
      : range(span.split('-').map((time) => formatTime(time, language, 'short')));

  const open = weekdays.flatMap((name, day) => (weekly[name]?.length ? { day, spans: weekly[name] } : []));
  const phrases = [...group(open, ({ spans }) => listed(spans.map(spanText)))].map(
    ([times, days]) => `${daysText(days.map(({ day }) => day))}, ${times}`,
  );
  if (phrases.length < 2) return phrases[0];
  if (!isEnglish) return phrases.join('; ');
  return `${phrases.slice(0, -1).join('; ')}${phrases.length > 2 ? ';' : ','} and ${phrases.at(-1)}`;
}
