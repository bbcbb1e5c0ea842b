// Numbers and distances as a language and a country write them. Small enough for a visitor's page.

const kilometersPerMile = 1.609344;

/** "4.6" or "4,6". The digits are always 0 to 9, since browsers disagree about some languages' own. */
export function writtenNumber(number: number, language: string): string {
  // The first use of Intl blocks a slow phone for a tenth of a second.
  if (Math.abs(number) < 1000 && (language === 'en-US' || Number.isInteger(number))) return String(number);
  return number.toLocaleString([language, 'en'], { numberingSystem: 'latn' });
}

/** The country of the address, or else the likeliest for the language. */
export function countryOf({
  address,
  language = 'en-US',
}: {
  address?: { country?: string | undefined } | undefined;
  language?: string | undefined;
}): string | undefined {
  return address?.country ?? new Intl.Locale(language).maximize().region;
}

export type DistanceUnit = 'mile' | 'kilometer';

/** What the country's road signs count in. */
export function distanceUnit(country: string | undefined): DistanceUnit {
  return /^(US|GB|LR|MM|AS|GU|MP|VI|IM|JE|GG)$/.test(country ?? '') ? 'mile' : 'kilometer';
}

export function milesOf(kilometers: number): number {
  return kilometers / kilometersPerMile;
}

/** To a tenth below ten, and whole from there. */
export function roundedDistance(miles: number, unit: DistanceUnit): number {
  const distance = unit === 'mile' ? miles : miles * kilometersPerMile;
  return Number(distance.toFixed(distance < 10 ? 1 : 0));
}

/** "2.5 mi" or "4,1 km". */
export function writtenDistance(miles: number, unit: DistanceUnit, language: string): string {
  return roundedDistance(miles, unit).toLocaleString([language, 'en'], {
    style: 'unit',
    unit,
    numberingSystem: 'latn',
  });
}
