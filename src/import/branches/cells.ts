import { latinSlug } from '../../format/latin.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import { BadCell } from '../cell-value.ts';
import { bareName } from '../columns.ts';

// The cells of a branch that people, or their spreadsheet programs, write in more than one way.

/** Digits that a spreadsheet program took for a number. It may have added ".0", or rounded them to 8.13556E+09. */
export function digitsOf(text: string): string {
  if (/^\d[.,]\d+e\+\d+$/i.test(text))
    throw new BadCell(`is ${text}, so the spreadsheet has rounded it. Format the column as text, and type it again.`);
  return text.replace(/^(\d+)[.,]0$/, '$1');
}

export function codeOf(text: string): string {
  if (latinSlug(text) === '')
    throw new BadCell(`is ${quote(text)}, which has no letter or digit. Give it a code that has.`);
  return digitsOf(text);
}

/** The countries whose postal codes are all digits and may start with a zero, which a spreadsheet program drops. */
const postalLengths: Readonly<Record<string, number>> = {
  ...Object.fromEntries('US PR VI DE FR ES IT FI MX TR MY KR UA'.split(' ').map((country) => [country, 5])),
  ...Object.fromEntries('AU NZ NO ZA'.split(' ').map((country) => [country, 4])),
  SG: 6,
};

export function postalCodeOf(text: string, country: string | undefined): string {
  const code = digitsOf(text);
  return /^\d{3,}$/.test(code) ? code.padStart(postalLengths[country ?? ''] ?? 0, '0') : code;
}

/** Reads a country's code, or its name in English or in this language. */
export function countryReader(language: string): (text: string) => string {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
  const namers = ['en', language].map((tag) => new Intl.DisplayNames(tag, { type: 'region', fallback: 'none' }));
  const codes = new Map(Object.entries({ usa: 'US', unitedstatesofamerica: 'US', greatbritain: 'GB' }));
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    const names = namers.flatMap((namer) => namer.of(code) ?? []);
    // UK stands for GB, and so do a few codes of the past for today's.
    const current = new Intl.Locale(`und-${code}`).region ?? code;
    if (names.length > 0) for (const name of [code, ...names]) codes.set(bareName(name), current);
  }
  return (text) => {
    const code = codes.get(bareName(text));
    if (!code) throw new BadCell(`should be a two-letter code like US, but it is ${quote(text)}.`);
    return code;
  };
}

/** Takes a zone in any case of letters. "EST" is refused, as it would ignore summer time. */
export function timeZoneOf(text: string): string {
  const zones = Intl.supportedValuesOf('timeZone');
  const written = text.replaceAll(' ', '_');
  if (!written.includes('/') && written !== 'UTC')
    throw new BadCell(`is ${quote(text)}. ${didYouMean(written, zones, 'Write a name like America/Chicago.')}`);
  return zones.find((zone) => zone.toLowerCase() === written.toLowerCase()) ?? written;
}
