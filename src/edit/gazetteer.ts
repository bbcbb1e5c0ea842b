import { least } from 'd3-array';
import { milesBetween, pointOf, type Point } from '../fields/geography.ts';
import { inLatin } from '../format/latin.ts';
import { countryOf, distanceUnit, roundedDistance } from '../format/locale.ts';
import { slugify } from '../format/route.ts';
import type { SiteSettings } from '../format/site.ts';
import { plural } from '../messages/counts.ts';
import { readGazetteer } from '../store/engine-files.ts';

export const gazetteerCredit = 'Coordinates from GeoNames (geonames.org), CC BY 4.0.';

export interface Town extends Point {
  name: string;
  /** As the business writes it, if it is the business's own. Most countries' regions have only a number, and so none. */
  region: string | undefined;
  country: string;
  countryCode: string;
  /** A larger town close by, which tells namesakes apart where no region does. */
  near: string | undefined;
  /** From the business, in the unit of its country. */
  distance: string | undefined;
}

interface Entry extends Point {
  name: string;
  key: string;
  country: string;
  regionCode: string;
  thousands: number;
}

const mostOffered = 5;
const shortForms = new Map(
  Object.entries({ saint: 'st', sankt: 'st', sainte: 'ste', fort: 'ft', mount: 'mt', point: 'pt' }),
);

/** The same for "St. Cloud" and "saint cloud", and for "LaGrange" and "La Grange". */
function keyOf(name: string): string {
  return slugify(name)
    .split('-')
    .map((word) => shortForms.get(word) ?? word)
    .join('');
}

/** The list is part of the engine, so it holds for as long as the process runs. */
let loaded: Entry[] | undefined;

function entries(): Entry[] {
  return (loaded ??= readGazetteer()
    .split('\n')
    .map((line) => {
      const [name = '', country = '', regionCode = '', thousands, latitude, longitude] = line.split('\t');
      const point = { latitude: Number(latitude), longitude: Number(longitude) };
      return { name, key: keyOf(name), country, regionCode, thousands: Number(thousands), ...point };
    }));
}

/** Nearest first. With nowhere to measure from, those of the country and region come first, then the largest. */
function ranked(found: readonly Entry[], from: Point | undefined, address: SiteSettings['address']): Entry[] {
  if (from) return found.toSorted((a, b) => milesBetween(from, a) - milesBetween(from, b));
  const likeness = ({ country, regionCode }: Entry): number =>
    2 * Number(country === address?.country) + Number(regionCode === address?.region);
  return found.toSorted((a, b) => likeness(b) - likeness(a) || b.thousands - a.thousands);
}

function named(name: string): Entry[] {
  const key = keyOf(inLatin(name.replace(/,.*/s, '')));
  if (key === '') return [];
  const exact = entries().filter((entry) => entry.key === key);
  return exact.length > 0 || key.length < 4 ? exact : entries().filter((entry) => entry.key.startsWith(key));
}

function largerNeighbour(town: Entry): string | undefined {
  const larger = entries().filter(
    ({ country, thousands }) => country === town.country && thousands >= Math.max(50, town.thousands * 2),
  );
  const nearest = least(larger, (other) => milesBetween(town, other));
  return nearest && milesBetween(town, nearest) < 100 ? nearest.name : undefined;
}

/** The towns of this name, or failing that those that start with it, the likeliest for a business at `address` first. */
export function findTowns(name: string, address: SiteSettings['address']): Town[] {
  const [homeTown] = address ? ranked(named(address.city), pointOf(address), address) : [];
  const home = pointOf(address) ?? homeTown;
  // A business in a village that the list lacks may have a namesake far away.
  const isHomeKnown = home && homeTown && milesBetween(home, homeTown) < 30;
  const unit = distanceUnit(countryOf({ address }));
  return ranked(named(name), home, address)
    .slice(0, mostOffered)
    .map((entry) => {
      const { latitude, longitude, country, regionCode } = entry;
      const isHomeRegion = isHomeKnown && country === homeTown.country && regionCode === homeTown.regionCode;
      const code = /^[A-Z]{2,}$/.test(regionCode) ? regionCode : undefined;
      return {
        name: entry.name,
        latitude,
        longitude,
        region: (isHomeRegion ? address?.region : undefined) ?? code,
        country: new Intl.DisplayNames('en', { type: 'region' }).of(country) ?? country,
        countryCode: country,
        near: largerNeighbour(entry),
        distance:
          home &&
          plural(Math.round(roundedDistance(milesBetween(home, entry), unit)), unit === 'mile' ? unit : 'kilometre'),
      };
    });
}

/** "Hudson, OH, United States (near Akron, 10 miles from you)" */
export function describeTown({ name, region, country, near, distance }: Town): string {
  const bearings = [near && `near ${near}`, distance && `${distance} from you`].filter(Boolean);
  return [name, region, country].filter(Boolean).join(', ') + (bearings.length > 0 ? ` (${bearings.join(', ')})` : '');
}
