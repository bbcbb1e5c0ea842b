import { isObject } from './json.ts';
import { literalPattern } from './pattern.ts';
import { remembering } from './remember.ts';

const rightToLeftScripts = new Set(['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa']);

export const isRightToLeft = /* @__PURE__ */ remembering((language) =>
  rightToLeftScripts.has(new Intl.Locale(language).maximize().script ?? ''),
);

function leftToRight(text: string): string {
  return `\u2066${text}\u2069`;
}

/** Those English words that a right-to-left page would shuffle, as it does "1 of 2" into "of 2 1", held in order. */
export function englishWordsIn(language: string, words: Readonly<Record<string, string>>): Record<string, string> {
  const atRisk = Object.entries(isRightToLeft(language) ? words : {}).filter(([, word]) => /^\W|\W$|\{/.test(word));
  return Object.fromEntries(atRisk.map(([key, word]) => [key, leftToRight(word)]));
}

const international = String.raw`\+\d[\d ()-]{6,}\d`;
/** After one of these, digits are part of an address. */
const notInAddress = String.raw`(?<![a-z]:|[\w/=+])`;

function withTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => withTexts(item, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withTexts(inner, change)]));
}

/**
 * Among right-to-left words, a browser would show "+971 4 555 0123" as "0123 555 4 971+", and "8 Oak Street" as "Oak Street 8".
 * This sets the phone number, any number with a country code and such a street between Unicode's isolates, in every text of a value.
 */
export function withDetailsInOrder<Value>(
  value: Value,
  language: string,
  { phone, address }: { phone?: string; address?: { street: string } },
): Value {
  if (!isRightToLeft(language)) return value;
  const street = /^\d\P{L}*\p{Script=Latin}/u.test(address?.street ?? '') ? address?.street : undefined;
  const details = [phone, street].flatMap((text) => (text ? literalPattern(text) : []));
  const pattern = new RegExp(`${notInAddress}(?:${[...details, international].join('|')})`, 'g');
  // Only texts change, so the shape stays.
  return withTexts(value, (text) => text.replace(pattern, leftToRight)) as Value;
}
