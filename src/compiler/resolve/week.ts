import type { Hours } from '../../format/hours.ts';
import { weekdays } from '../../theme/opening-hours.ts';

interface DayRun {
  /** Places in the week, from 0 for Monday. */
  days: number[];
  spans: string[];
}

/** The week as runs of neighbouring days that have the same hours. */
export function dayRuns({ weekly }: Hours): DayRun[] {
  const runs: DayRun[] = [];
  for (const [day, name] of weekdays.entries()) {
    const spans = weekly[name] ?? [];
    const last = runs.at(-1);
    if (last?.spans.join() === spans.join()) last.days.push(day);
    else runs.push({ days: [day], spans });
  }
  return runs;
}

export function runEnds({ days }: DayRun): number[] {
  return days.filter((_, index) => index === 0 || index === days.length - 1);
}
