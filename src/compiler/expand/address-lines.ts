import { formatAddress } from 'localized-address-format';
import { countryOf } from '../../format/locale.ts';
import type { SiteSettings } from '../../format/site.ts';

type Address = NonNullable<SiteSettings['address']>;

/** An address as its country writes it: "Brandon, FL 33511", but "10115 Berlin". */
export function addressLines(address: Address, language: string): string[] {
  const { street, city, region, postalCode } = address;
  // A state with no country is no reason to think of Spain on a Spanish page.
  const country = address.country ?? (region && !language.includes('-') ? 'US' : countryOf({ language }));
  const lines = formatAddress(
    { postalCountry: country, addressLines: [street], locality: city, administrativeArea: region, postalCode },
    /[^\P{L}\p{sc=Latin}]/u.test(street) ? 'local' : 'latin',
  );
  // Some countries' mail needs no town or postal code, but a visitor is still told.
  const leftOut = [city, postalCode].filter((part) => part && !lines.some((line) => line.includes(part)));
  return leftOut.length > 0 ? [...lines, leftOut.join(' ')] : lines;
}
