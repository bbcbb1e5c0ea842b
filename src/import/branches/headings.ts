import { weekdays } from '../../theme/opening-hours.ts';
import { bareName } from '../columns.ts';
import { twoColumns } from '../rows.ts';
import type { Table } from '../sheet/table.ts';

type Weekday = (typeof weekdays)[number];

const dayHeadings = Object.fromEntries(weekdays.map((day) => [day, [`${day} hours`, day, day.slice(0, 3)]]));

/** What a column may be called. The first is Google's name, where Google has the column, and wins over the others. */
const headings = {
  code: ['Store code', 'Business code', 'Shop code', 'Branch code', 'Code'],
  name: ['Branch name', 'Branch', 'Location name'],
  businessName: ['Business name', 'Name'],
  line1: ['Address line 1', 'Address 1', 'Street', 'Street address', 'Address'],
  line2: ['Address line 2', 'Address 2'],
  line3: ['Address line 3'],
  line4: ['Address line 4'],
  line5: ['Address line 5'],
  district: ['Sub-locality'],
  city: ['Locality', 'City', 'Town', 'Town or city'],
  region: ['Administrative area', 'State', 'Province', 'Region', 'State or province'],
  country: ['Country/Region', 'Country', 'Country code'],
  postalCode: ['Postal code', 'Postcode', 'ZIP', 'ZIP code'],
  latitude: ['Latitude', 'Lat'],
  longitude: ['Longitude', 'Lng', 'Lon', 'Long'],
  phone: ['Primary phone', 'Phone', 'Phone number', 'Telephone'],
  email: ['Email', 'Email address'],
  timeZone: ['Time zone'],
  special: ['Special hours'],
  ...(dayHeadings as Record<Weekday, string[]>),
};

export type Field = keyof typeof headings;

export const streetFields = ['line1', 'line2', 'line3', 'line4', 'line5', 'district'] as const;

const fields = Object.keys(headings) as Field[];
const known = new Set(Object.values(headings).flat().map(bareName));

export function isBranchColumn(name: string): boolean {
  return known.has(bareName(name));
}

/** The place of each field that a sheet has. */
export type Columns = ReadonlyMap<Field, number>;

export function columnsOf(table: Table): Columns {
  const names = table.names.map(bareName);
  const columns = new Map<Field, number>();
  for (const field of fields) {
    const name = headings[field].map(bareName).find((heading) => names.includes(heading));
    if (name === undefined) continue;
    const [first, last] = [names.indexOf(name), names.lastIndexOf(name)];
    if (first !== last) throw twoColumns(table, first, last);
    columns.set(field, first);
  }
  return columns;
}

/** A field's column as the sheet calls it, or else as Google does. */
export function headingOf({ names }: Table, columns: Columns, field: Field): string {
  return names[columns.get(field) ?? -1] ?? headings[field][0] ?? field;
}

/** Google's names of the columns that a sheet lacks, one of which a stray column may have meant. */
export function absentHeadings(columns: Columns): string[] {
  return fields.flatMap((field) =>
    columns.has(field) || streetFields.slice(2).some((line) => line === field) ? [] : (headings[field][0] ?? []),
  );
}
