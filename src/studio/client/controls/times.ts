// Opening times as people type and read them. Files hold spans such as "09:00-17:30".

import { closesBeforeOpening } from '../../../format/span.ts';

const noon = 12 * 60;
const midnight = 24 * 60;

interface Time {
  minutes: number;
  /** Whether the words say which half of the day is meant. */
  isCertain: boolean;
}

function readTime(words: string): Time | undefined {
  if (/^(12\s*)?(noon|midday)$/.test(words)) return { minutes: noon, isCertain: true };
  if (/^(12\s*)?midnight$/.test(words)) return { minutes: 0, isCertain: true };
  const match = /^(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?\s*(?:m\.?)?|h|uhr)?$/.exec(words);
  if (!match) return undefined;
  const [, digits = '', rest = '0', half] = match;
  const hour = Number(digits);
  if (hour > 12 && half === 'a') return undefined;
  const minutes = (half && hour <= 12 ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + Number(rest);
  const isCertain = half !== undefined || hour > 12 || digits.startsWith('0');
  return minutes > midnight ? undefined : { minutes, isCertain };
}

function onClock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Where the half of the day is not said, takes the likelier: 9-5 ends, and 1-5 also starts, in the afternoon. */
function readSpan(words: string, earliest: number): [open: number, close: number] | undefined {
  const [from, to, ...others] = words
    .replace(/^from\s*/, '')
    .split(/\s*(?:[-‐–—−]+|to|until|till?|bis)\s*/)
    .map(readTime);
  if (!from || !to || others.length > 0) return undefined;
  const end = to.minutes || midnight;
  const later = from.minutes + noon;
  const fitsAfternoon = !from.isCertain && from.minutes < noon && later < (to.isCertain ? end : end + noon);
  const isAfternoon = from.minutes < Math.max(earliest, 6 * 60) || /p[.\sm]*$/.test(words);
  // 6-2am starts in the evening, and 11-2am in the morning.
  const isNight = !from.isCertain && to.isCertain && end <= from.minutes && from.minutes < 10 * 60;
  const followsBreak = !from.isCertain && from.minutes < earliest;
  const open = (fitsAfternoon && isAfternoon) || ((isNight || followsBreak) && later < midnight) ? later : from.minutes;
  const isOnLongClock = /^(1[3-9]|2\d):\d\d\D+\d\d:\d\d$/.test(words);
  const endsInAfternoon = !to.isCertain && !isOnLongClock && end <= open && end + noon > open && end + noon <= midnight;
  return [open, endsInAfternoon ? end + noon : end];
}

/** The spans that some words stand for, none for a closed day, or why they cannot be used. */
export function readTimes(typed: string, after = '00:00'): { spans: string[] } | { fault: string } {
  const words = typed.trim().toLowerCase();
  if (/^(closed)?$/.test(words)) return { spans: [] };
  if (/^(open )?(all day|24\s*(h|hrs|hours))$/.test(words)) return { spans: ['00:00-24:00'] };
  const spans: string[] = [];
  let earliest = readTime(after)?.minutes ?? 0;
  for (const part of words.split(/\s*(?:[,;&/]|\band\b)\s*/).filter(Boolean)) {
    const span = readSpan(part, earliest);
    if (!span) return { fault: 'Type when you open and close, such as 9am-5pm or 9:30-17:00.' };
    const [open, close] = span;
    const written = span.map(onClock).join('-');
    if (closesBeforeOpening(written))
      return {
        fault:
          'This closes before it opens. To stay open from morning until after 4 am, end at midnight and give the next day the rest.',
      };
    if (open < earliest) return { fault: 'These times start before the earlier ones end.' };
    spans.push(written);
    earliest = close < open ? midnight : close;
  }
  return { spans };
}

function onTwelveHourClock(minutes: number): string {
  if (minutes % midnight === 0) return 'midnight';
  const rest = minutes % 60 === 0 ? '' : onClock(minutes).slice(2);
  return `${Math.floor(minutes / 60) % 12 || 12}${rest} ${minutes < noon ? 'am' : 'pm'}`;
}

/** A span as it is shown, which `readTimes` reads back. */
export function spanInWords(span: string, hasTwelveHours: boolean): string {
  const times = span.split('-').map((time) => {
    const minutes = hasTwelveHours ? readTime(time)?.minutes : undefined;
    return minutes === undefined ? time : onTwelveHourClock(minutes);
  });
  return times.join(' – ');
}

/** A day's spans with an hour's break in the last, at lunchtime if it is open then. Nothing, if that is too short. */
export function withBreak(spans: readonly string[]): string[] | undefined {
  const [open = 0, close = 0] =
    spans
      .at(-1)
      ?.split('-')
      .map((time) => readTime(time)?.minutes) ?? [];
  // What follows a break must start before midnight, or it would be the next day's.
  const end = close < open ? midnight : close;
  if (end - open < 3 * 60) return undefined;
  const start = open < noon && end > noon + 60 ? noon : Math.floor((open + end) / 120) * 60;
  return [...spans.slice(0, -1), `${onClock(open)}-${onClock(start)}`, `${onClock(start + 60)}-${onClock(close)}`];
}
