// A span is written "09:00-17:30". One that closes earlier than it opens runs past midnight, and belongs to the day it starts.

const time = '([01]\\d|2[0-3]):[0-5]\\d';
export const spanPattern = `^${time}-(${time}|24:00)$`;
const wholeSpan = new RegExp(spanPattern);

export function isSpan(text: string): boolean {
  return wholeSpan.test(text);
}

export function passesMidnight(span: string): boolean {
  return span.slice(6) < span.slice(0, 5);
}

/** Whether it is no time at all, or far likelier an afternoon on the 12-hour clock ("09:00-05:00") than a night. */
export function closesBeforeOpening(span: string): boolean {
  const [opens, closes] = [span.slice(0, 5), span.slice(6)];
  return closes === opens || (closes < opens && opens < '13:00' && closes > '04:00');
}

/** The part of a span that falls on the day it starts. */
export function untilMidnight(span: string): string {
  return passesMidnight(span) ? `${span.slice(0, 5)}-24:00` : span;
}
