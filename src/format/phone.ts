// How a phone number may be typed. The compiler's `dialling.ts` works out what it dials.

const gap = '[ \\u00a0\\u202f()./\\u2010-\\u2015-]';
const extensionMark = '(?:[,;#]+(?: ?[Ee]xt[.=]?)?|[Xx]|[Ee]xt(?:ension)?\\.?|EXT\\.?|DW|Durchwahl|[Pp]oste|[Rr]amal)';
const extension = `${extensionMark}:? ?\\d+\\)?`;

/** Capitals stand for their keys, as in 1-800-555-BIKE. Small letters are more likely a remark. */
function numberPattern(leastDigits: number): string {
  const digits = `(?:\\d${gap}*){${leastDigits},}`;
  const spelled = `(?:\\d${gap}*){3,11}[A-Z]${gap}*(?:[A-Z\\d]${gap}*){2,11}`;
  return `(?:\\(?\\+)?${gap}*(?:${digits}|${spelled})(?:${extension})?`;
}

export const phonePattern = `^${numberPattern(5)}$`;

/** A link may also dial a short code, and key in anything after a pause. */
export const linkedNumber = new RegExp(`^\\s*${numberPattern(3)}(?:[,;].*)?$`);

/** The number itself, and each group of digits that is keyed in once it answers. */
export function splitExtension(typed: string): [main: string, extensions: string[]] {
  // The X of 1-800-FEDEX1 is part of its word.
  const [main = '', ...rest] = typed
    .replace(new RegExp(`(?<![A-Z])${extensionMark}(?=:? ?\\d+\\)?$)`), (mark) => (/^[,;]/.test(mark) ? mark : ','))
    .split(/[,;]/);
  return [main, rest.map((part) => part.replace(/\D/g, ''))];
}
