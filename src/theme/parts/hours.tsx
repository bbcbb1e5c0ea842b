import type { ReactNode } from 'react';
import { addDays, formatDays, formatSpan, wallClock } from '../opening-hours.ts';
import * as styles from './hours.styles.ts';
import { useNow, useSite } from '../site-context.ts';

const daysOfNotice = 30;

/** The usual week, then the holidays of the coming month. */
export function OpeningHours(): ReactNode {
  const { hours, hoursRows = [], language, words } = useSite();
  const now = useNow();
  const today = now && hours?.exceptions && wallClock(now, hours.timeZone).date;
  const holidays = (hours?.exceptions ?? [])
    .filter(({ date, until = date }) => today && until >= today && date <= addDays(today, daysOfNotice))
    .map(({ date, until = date, label, hours: spans = [] }) => ({
      days: [label, formatDays(date, until, language)].filter(Boolean).join(', '),
      times: spans.map((span) => formatSpan(span, language)),
    }));
  return (
    <div className={styles.hours}>
      {[...hoursRows, ...holidays].map(({ days, times }, index) => (
        <p key={index}>
          {`${days}: `}
          <span>{times.join(', ') || words.closed}</span>
        </p>
      ))}
    </div>
  );
}
