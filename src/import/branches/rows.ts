import { coordinates } from '../../format/page.ts';
import { quote } from '../../messages/phrases.ts';
import { weekdays } from '../../theme/opening-hours.ts';
import { BadCell, cellValue, requireSound, type Notation } from '../cell-value.ts';
import { dateOrderOf } from '../sheet/dates.ts';
import type { Cell, Row, SheetError } from '../sheet/grid.ts';
import type { Table } from '../sheet/table.ts';
import { codeOf, countryReader, digitsOf, postalCodeOf, timeZoneOf } from './cells.ts';
import { headingOf, streetFields, type Columns, type Field } from './headings.ts';
import { specialDaysOf, type SpecialDays } from './special-hours.ts';
import { spansOf } from './times.ts';

type Maybe<Value> = Value | undefined;

/** What a row says of a branch. An empty cell and an absent column both give nothing. */
export interface BranchRow {
  line: number;
  code: Maybe<string>;
  name: Maybe<string>;
  businessName: Maybe<string>;
  street: Maybe<string>;
  city: Maybe<string>;
  region: Maybe<string>;
  postalCode: Maybe<string>;
  country: Maybe<string>;
  latitude: Maybe<number>;
  longitude: Maybe<number>;
  phone: Maybe<string>;
  email: Maybe<string>;
  timeZone: Maybe<string>;
  /** Absent when every day's cell is empty, which says nothing. Otherwise an empty cell is a closed day. */
  weekly: Maybe<Record<string, string[]>>;
  special: Maybe<SpecialDays>;
}

/** Reads each row's cells. It looks at no branch of the site. */
export function branchRowsOf(
  table: Table,
  columns: Columns,
  homeCountry: string | undefined,
): { rows: BranchRow[]; errors: SheetError[] } {
  const cellIn = ({ cells }: Row, field: Field): Cell => cells[columns.get(field) ?? -1] ?? '';
  const specialDates = table.rows.flatMap((row) => String(cellIn(row, 'special')).match(/\d+[-/.]\d+[-/.]\d+/g) ?? []);
  const notation: Notation = { trustsPoint: true, dateOrder: dateOrderOf(specialDates) };
  const countryOf = countryReader(table.language ?? 'en');
  const errors: SheetError[] = [];

  const rows = table.rows.flatMap((row): BranchRow | [] => {
    const { line } = row;
    const errorsBefore = errors.length;
    const refuse = (field: Field, message: string): void => {
      errors.push({ line, message: `${quote(headingOf(table, columns, field))} ${message}` });
    };
    const read = <Value>(field: Field, convert: (text: string, cell: Cell) => Value): Maybe<Value> => {
      const cell = cellIn(row, field);
      try {
        requireSound(String(cell));
        return cell === '' ? undefined : convert(String(cell), cell);
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        refuse(field, error.message);
        return undefined;
      }
    };
    const words = (field: Field): Maybe<string> =>
      read(field, (text) => text.replace(/,?\s*\n\s*/g, ', ').replace(/\s+/g, ' '));
    const degrees = (field: 'latitude' | 'longitude'): Maybe<number> =>
      read(field, (text, cell) => {
        const value = cellValue(cell, coordinates[field], notation) as number;
        if (Math.abs(value) <= (field === 'latitude' ? 90 : 180)) return value;
        throw new BadCell(`is ${text}, which is not on the globe. Has it lost its decimal point, or its column?`);
      });

    const country = read('country', countryOf);
    const [latitude, longitude] = [degrees('latitude'), degrees('longitude')];
    if ((cellIn(row, 'latitude') === '') !== (cellIn(row, 'longitude') === ''))
      refuse(cellIn(row, 'latitude') === '' ? 'latitude' : 'longitude', 'is empty. Give both coordinates, or neither.');
    const days = weekdays.filter((day) => columns.has(day));
    const hasHours = days.some((day) => cellIn(row, day) !== '');
    const branch: BranchRow = {
      line,
      code: read('code', codeOf),
      name: words('name'),
      businessName: words('businessName'),
      street: cellIn(row, 'line1') === '' ? undefined : streetFields.flatMap((field) => words(field) ?? []).join(', '),
      city: words('city'),
      region: words('region'),
      postalCode: read('postalCode', (text) => postalCodeOf(text, country ?? homeCountry)),
      country,
      latitude,
      longitude,
      phone: read('phone', (text) => digitsOf(text.replace(/^'/, '').replace(/\s+/g, ' '))),
      email: words('email'),
      timeZone: read('timeZone', timeZoneOf),
      weekly: hasHours ? Object.fromEntries(days.map((day) => [day, read(day, spansOf) ?? []])) : undefined,
      special: read('special', (text) => specialDaysOf(text, notation)),
    };
    return errors.length === errorsBefore ? branch : [];
  });
  return { rows, errors };
}
