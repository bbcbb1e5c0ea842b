import zoneAt from '@photostructure/tz-lookup';
import type { Hours } from '../../format/hours.ts';
import { valueAt, type Json, type JsonObject, type JsonPath } from '../../format/json.ts';
import { escapePlaceholders } from '../../format/placeholder-syntax.ts';
import type { SiteSettings } from '../../format/site.ts';
import { BadCell } from '../cell-value.ts';
import { filledValues, type Filling } from '../columns.ts';
import type { Columns, Field } from './headings.ts';
import { textAt, type NamedRow } from './identity.ts';
import { exceptionsOf } from './special-hours.ts';

// A branch's file as its row leaves it. What the sheet has no column for stays as it is.

export interface Details {
  value: JsonObject;
  /** A time zone that the sheet did not give, and where it was taken from. */
  assumed?: { zone: string; from: 'coordinates' | 'site' };
}

function filling(path: JsonPath, value: Json | undefined): Filling {
  return { path, value: typeof value === 'string' ? escapePlaceholders(value) : value };
}

function nameOf({ name, standIn, city, file }: NamedRow): string | undefined {
  const before = textAt(file, ['name']);
  const hasLeftItsTown = before === textAt(file, ['address', 'city']) && before !== city;
  return name ?? (before === undefined || hasLeftItsTown ? standIn : undefined);
}

function addressFillings(row: NamedRow, columns: Columns, home: SiteSettings): Filling[] {
  const { file, street, city, latitude } = row;
  if (!file && (street === undefined || city === undefined))
    throw new BadCell(`A new branch needs its ${street ? 'town, in "Locality"' : 'street, in "Address line 1"'}.`);
  // Google leaves the coordinates empty unless the pin was moved, which is no reason to forget those that are known.
  const hasMoved = street !== undefined && street !== textAt(file, ['address', 'street']);
  const keys = (['city', 'region', 'postalCode'] as const).filter((key) => columns.has(key));
  const country = row.country ?? (file ? undefined : home.address?.country);
  const isLocated = columns.has('latitude') && (latitude !== undefined || hasMoved);
  return [
    ...(columns.has('line1') ? [filling(['address', 'street'], street)] : []),
    ...keys.map((key) => filling(['address', key], row[key])),
    ...(country ? [filling(['address', 'country'], country)] : []),
    ...(isLocated ? (['latitude', 'longitude'] as const).map((key) => filling(['address', key], row[key])) : []),
  ];
}

function assumedZone({ latitude, longitude, file }: NamedRow, home: SiteSettings): Details['assumed'] {
  const isKnown = textAt(file, ['hours', 'timeZone']) !== undefined;
  const isWhereItWas = longitude === valueAt(file?.value, ['address', 'longitude']);
  if (latitude === undefined || longitude === undefined) {
    if (isKnown) return undefined;
    if (home.hours) return { zone: home.hours.timeZone, from: 'site' };
    throw new BadCell('Its hours need a time zone. Add a column "Time zone", with a name like America/Chicago.');
  }
  if (isKnown && isWhereItWas) return undefined;
  const zone = zoneAt(latitude, longitude);
  if (!/^(Etc|Antarctica)\//.test(zone)) return { zone, from: 'coordinates' };
  throw new BadCell(
    `Latitude ${latitude} and longitude ${longitude} are in no country. Check their order and minus signs, or add a column "Time zone".`,
  );
}

/** It throws a `BadCell` whose message is about the whole row. */
export function detailsOf(row: NamedRow, columns: Columns, home: SiteSettings): Details {
  const { file, weekly, special } = row;
  const given = (field: Field & keyof NamedRow, value: string | undefined): Filling[] =>
    columns.has(field) ? [filling([field], value)] : [];
  const name = nameOf(row);
  const fillings = [
    ...(name === undefined ? [] : [filling(['name'], name)]),
    // A code that is there already was matched, and may still have the zeros that the sheet has lost.
    ...(textAt(file, ['code']) === undefined ? given('code', row.code) : []),
    ...given('phone', row.phone),
    ...given('email', row.email),
    ...addressFillings(row, columns, home),
  ];
  const value = filledValues(file?.value, fillings);
  const before = valueAt(file?.value, ['hours']) as Partial<Hours> | undefined;
  if (!weekly && !special && !before) return { value };

  // Special hours alone stand on the week that the branch has had so far.
  const usual = before?.weekly ?? (weekly ? {} : home.hours?.weekly);
  if (!usual && !weekly) throw new BadCell('It has special hours, but no usual ones. Fill in the days of the week.');
  const assumed = row.timeZone === undefined ? assumedZone(row, home) : undefined;
  const exceptions = columns.has('special')
    ? exceptionsOf(special ?? new Map(), before?.exceptions ?? [])
    : before?.exceptions;
  const hours = {
    timeZone: row.timeZone ?? assumed?.zone ?? before?.timeZone ?? '',
    weekly: Object.fromEntries(Object.entries({ ...usual, ...weekly }).filter(([, spans]) => spans.length > 0)),
    ...(exceptions?.length && { exceptions }),
  };
  return { value: { ...value, hours }, assumed };
}
