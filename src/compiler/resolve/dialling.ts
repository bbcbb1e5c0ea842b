import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import { splitExtension } from '../../format/phone.ts';
import { remembering } from '../../format/remember.ts';
import type { Context } from '../read/context.ts';
import type { Site } from '../site/site.ts';

const keys = '22233344455566677778889999';

/** With its country code, if it is a whole number of that country. */
function international(digits: string, country: string | undefined): string | undefined {
  // A short code, such as 116117, is dialled as it stands.
  if (/^\d{1,6}$/.test(digits)) return undefined;
  const defaultCountry = country !== undefined && isSupportedCountry(country) ? country : undefined;
  const parsed = parsePhoneNumberFromString(digits, { defaultCountry });
  if (!parsed?.isValid()) return undefined;
  // Where numbers vary in length, one without its area code looks as whole as any.
  const lacksArea = /^[1-9]\d{0,8}$/.test(digits) && /^\(?0/.test(parsed.formatNational());
  return lacksArea ? undefined : parsed.number;
}

function mainNumber(typed: string, country: string | undefined): string {
  const signs =
    (typed.includes('+') ? '+' : '') + typed.replace('(0)', typed.includes('+') ? '' : '0').replace(/[^\dA-Z]/g, '');
  const digits = signs.replace(/[A-Z]/g, (letter) => keys.charAt(letter.charCodeAt(0) - 65));
  // A word may be longer than the number that it spells.
  for (let end = digits.length; end >= signs.search(/[A-Z]|$/); end--) {
    const whole = international(digits.slice(0, end), country);
    if (whole) return whole;
  }
  // The library knows no area code that is newer than itself, or invented.
  return (country === 'US' || country === 'CA') && /^1?\d{10}$/.test(digits) ? `+1${digits.slice(-10)}` : digits;
}

const mainNumberIn = remembering((country) => remembering((typed) => mainNumber(typed, country || undefined)));
const countryOf = remembering((language) => new Intl.Locale(language).region);

/** A number as a phone dials it from anywhere, with a comma before an extension. One that is not whole keeps its digits. */
function dialable(typed: string, country: string | undefined): string {
  const [main, extensions] = splitExtension(typed);
  return [mainNumberIn(country ?? '')(main), ...extensions].join(',');
}

/**
 * The same, for a number on a page. A wrong country code rings a stranger, so the language counts only where it names
 * a country, and only the site's own: a Spanish page is no sign of Spain.
 */
export function dialableOn(site: Site, { settings }: Context, typed: string): string {
  const { phone, address, language } = site.context.settings;
  const home = address?.country ?? (language && countryOf(language));
  return dialable(typed, typed === phone ? home : (settings.address?.country ?? home));
}
