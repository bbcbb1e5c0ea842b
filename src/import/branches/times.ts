import { quote } from '../../messages/phrases.ts';
import { BadCell } from '../cell-value.ts';

// Opening times as a Google Business Profile spreadsheet has them, and as people type them into it afterwards.

const allDay = '00:00-24:00';
const noon = 12 * 60;
const midnight = 24 * 60;

interface Clock {
  /** Since midnight, as written: 5 pm has 300. */
  minutes: number;
  half: 'a' | 'p' | undefined;
  /** Whether its hour has one digit, as on a twelve-hour clock. */
  isShort: boolean;
}

function clockOf(text: string): Clock | undefined {
  const spelled = text.replace(/^(12 ?)?noon$/, '12pm').replace(/^(12 ?)?midnight$/, '12am');
  const [, hour, minute = '0', half] =
    /^(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?|h)? ?(?:([ap])\.? ?(?:m\.?)?)?$/.exec(spelled) ?? [];
  const minutes = Number(hour) * 60 + Number(minute);
  if (hour === undefined || minutes > (half ? noon + 59 : midnight)) return undefined;
  return { minutes, half: half as Clock['half'], isShort: hour.length === 1 };
}

function inHalf({ minutes }: Clock, half: Clock['half']): number {
  return half ? (minutes % noon) + (half === 'p' ? noon : 0) : minutes;
}

function timeText(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** In "1-5 pm" the opening is in the afternoon too, and in "9-5 pm" it is not. */
function openingOf(opens: Clock, closes: Clock): number {
  if (opens.half ?? (!closes.half || opens.minutes > noon + 59)) return inHalf(opens, opens.half);
  const alike = inHalf(opens, closes.half);
  return alike < inHalf(closes, closes.half) ? alike : (alike + noon) % midnight;
}

/** Whether "9-5" or "1:00-5:00" was meant for a twelve-hour clock. On the 24-hour clock they would run through the night. */
function isDoubtful(opens: Clock, closes: Clock): boolean {
  if (closes.half ?? closes.minutes > noon + 59) return false;
  if (opens.half) return opens.half === 'p' || closes.minutes <= inHalf(opens, 'a');
  if (opens.minutes > noon + 59 || !(opens.isShort || closes.isShort)) return false;
  return closes.minutes <= opens.minutes || (opens.minutes < 7 * 60 && closes.minutes < noon);
}

function spanOf(text: string): string {
  const ends = text.split(/ ?(?:\p{Pd}|−|\bto\b) ?/u);
  const [opens, closes] = ends.map(clockOf);
  if (!opens || !closes || ends.length > 2)
    throw new BadCell(`has ${quote(text)}, where it needs times like 09:00-17:00, or X for closed.`);
  if (isDoubtful(opens, closes))
    throw new BadCell(`has ${quote(text)}, which could be morning or evening. Write it like 09:00-17:00 or 9am-5pm.`);
  const [from, to] = [openingOf(opens, closes) % midnight, inHalf(closes, closes.half) || midnight];
  if (from === to) throw new BadCell(`has ${quote(text)}, which closes as it opens. For all day, write ${allDay}.`);
  return `${timeText(from)}-${timeText(to)}`;
}

/** The spans of one day, from the earliest. A closed day has none. */
export function spansOf(cell: string): string[] {
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .trim();
  if (/^(x|closed|\p{Pd})?$/u.test(text)) return [];
  if (/^(open )?(24 ?(hours|hrs|h)|all day)$/.test(text)) return [allDay];
  const parts = text.split(/[,;&\n]|\band\b/).map((part) => part.trim());
  return [...new Set(parts.filter(Boolean).map(spanOf))].toSorted();
}
