import { isObject, type Json } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';
import { escapePlaceholders } from '../format/placeholder-syntax.ts';
import { quote } from '../messages/phrases.ts';
import { parseSource } from '../source/source-file.ts';
import { dateOfDayNumber, dateWith, type DateOrder } from './sheet/dates.ts';
import { ShownNumber, tidyText, type Cell } from './sheet/grid.ts';
import { numberWith, type DecimalMark } from './sheet/numbers.ts';

/** A cell that cannot be what its parameter asks for. The message follows the column's name. */
export class BadCell extends Error {}

/** A cell whose parameter has no named parts for columns to fill. */
export class ShapelessCell extends BadCell {}

/** How a column writes numbers and dates, where one cell alone does not tell. */
export interface Notation {
  /** The decimal mark that other cells have shown. */
  mark?: DecimalMark | undefined;
  /** Failing that, whether "1.234" may be taken to have a decimal point. */
  trustsPoint: boolean;
  dateOrder?: DateOrder | undefined;
  countsFrom1904?: boolean | undefined;
  /** An exported sheet writes site values and double braces as a page's file does. */
  isExport?: boolean | undefined;
}

const siteValue = /\{\{\s*site(?:\.[\w-]+)+\s*\}\}/;
const wholeSiteValue = new RegExp(`^${siteValue.source}$`);
const braces = new RegExp(`\\{{4}|${siteValue.source}|\\{\\{`, 'g');

/** Escapes each {{ that is not escaped already and starts no site value. */
function keepingSiteValues(text: string): string {
  return text.replace(braces, (found) => (found === '{{' ? escapePlaceholders(found) : found));
}

/** A value with each of its texts as a cell would give it back. */
export function tidied(value: Json): Json {
  if (typeof value === 'string') return tidyText(value);
  if (Array.isArray(value)) return value.map(tidied);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, tidied(part)])) : value;
}

export function typesOf(schema: Schema): string[] {
  const implied = schema.properties ? 'object' : schema.items ? 'array' : 'string';
  return [schema.type ?? implied].flat();
}

export function isNumeric(schema: Schema): boolean {
  return typesOf(schema).some((type) => type === 'number' || type === 'integer');
}

export function isDate(schema: Schema): boolean {
  return schema.field === 'date' || ('format' in schema && schema.format === 'date');
}

function dateOf(text: string, { dateOrder, countsFrom1904 = false }: Notation): string {
  const [dayFirst, monthFirst] = [dateWith('day-first', text), dateWith('month-first', text)];
  const either = dayFirst ?? monthFirst ?? dateOfDayNumber(text, countsFrom1904);
  if (either === undefined) throw new BadCell(`should be a date like 2026-05-15, but it is ${quote(text)}.`);
  if (dayFirst === undefined || monthFirst === undefined || dayFirst === monthFirst) return either;
  if (dateOrder) return dateOrder === 'day-first' ? dayFirst : monthFirst;
  throw new BadCell(`is ${text}, which could mean two days. Write ${monthFirst} or ${dayFirst}.`);
}

function allows(schema: Schema, value: number): boolean {
  const { minimum = -Infinity, maximum = Infinity } = schema as { minimum?: number; maximum?: number };
  return value >= minimum && value <= maximum && (Number.isInteger(value) || typesOf(schema).includes('number'));
}

/** A stored number is never read from its display. But a workbook stores 15% as 0.15, where a page may want 15. */
function storedNumberOf(cell: ShownNumber, schema: Schema): number {
  const [shown, hundredfold] = [String(cell), Number((cell.value * 100).toPrecision(15))];
  const isFraction = cell.value === 0 || (allows(schema, cell.value) && !allows(schema, hundredfold));
  if (!shown.endsWith('%') || isFraction) return cell.value;
  throw new BadCell(`is ${shown}, which could mean ${hundredfold} or ${cell.value}. Write the one that is meant.`);
}

function numberOf(text: string, schema: Schema, { mark, trustsPoint }: Notation): number {
  const readings = { '.': numberWith('.', text), ',': numberWith(',', text) };
  const { '.': withPoint, ',': withComma } = readings;
  const either = withPoint ?? withComma;
  if (either === undefined)
    throw new BadCell(`should be a number, but it is ${quote(text)}. Write digits only, or leave it empty.`);
  if (withPoint === undefined || withComma === undefined || withPoint === withComma) return either;

  const [small, large] = text.includes('.') ? [withPoint, withComma] : [withComma, withPoint];
  const known = mark ?? (/[$£¥]\s?\d+,/.test(text) || (trustsPoint && text.includes('.')) ? '.' : undefined);
  const reading = known && readings[known];
  // An amount of money seldom has three decimals, whatever the rest of the file suggests.
  if (reading !== undefined && (reading === large || !/\p{Sc}/u.test(text))) return reading;
  if (allows(schema, small) !== allows(schema, large)) return allows(schema, small) ? small : large;
  throw new BadCell(`is ${text}, which could mean ${large} or ${small}. Write ${large} or ${small.toFixed(4)}.`);
}

function booleanOf(text: string): boolean {
  if (/^(yes|y|true|t|on|1|x|✓|✔)$/i.test(text)) return true;
  if (/^(no|n|false|f|off|0)$/i.test(text)) return false;
  throw new BadCell(`should be yes or no, but it is ${quote(text)}.`);
}

function structureOf(text: string, schema: Schema, notation: Notation): Json {
  const typed = /^[[{]/.test(text) ? parseSource('', text).value : undefined;
  if (typed !== undefined) return typed;
  const { items = {} } = schema;
  if (typesOf(schema).includes('array') && !typesOf(items).includes('object')) {
    const parts = text.split(text.includes('\n') ? '\n' : ';').map((part) => part.trim());
    return parts.filter((part) => part !== '').map((part) => cellValue(part, items, notation));
  }
  const part = Object.keys((schema.items ?? schema).properties ?? {})[0];
  const example = `${schema.items ? '1 ' : ''}${part ?? ''}`;
  if (part === undefined) throw new ShapelessCell('should be written as JSON.');
  throw new BadCell(`has several parts. Give each by itself, with a name that ends like ${quote(example)}.`);
}

/** What a filled cell, or a value typed on the command line, becomes in a page's file. */
export function cellValue(cell: Cell, schema: Schema, notation: Notation): Json {
  const text = String(cell);
  requireSound(text);
  if (notation.isExport && wholeSiteValue.test(text)) return text;
  const options = schema.enum ?? [];
  const stored = cell instanceof ShownNumber ? cell.value : cell;
  const option =
    options.find((value) => value === stored) ??
    options.find((value) => typeof value !== 'object' && String(value).toLowerCase() === text.toLowerCase());
  if (option !== undefined) return option;

  const types = typesOf(schema);
  if (typeof cell === 'number' && isNumeric(schema)) return cell;
  if (isDate(schema)) return dateOf(text, notation);
  if (types.includes('string')) return notation.isExport ? keepingSiteValues(text) : escapePlaceholders(text);
  if (isNumeric(schema))
    return cell instanceof ShownNumber ? storedNumberOf(cell, schema) : numberOf(text, schema, notation);
  if (types.includes('boolean')) return booleanOf(text);
  const isOneNumber = typeof cell !== 'string' && schema.items !== undefined && isNumeric(schema.items);
  return isOneNumber ? [cellValue(cell, schema.items ?? {}, notation)] : structureOf(text, schema, notation);
}

/** Refuses what a spreadsheet program leaves in place of a value that it has lost. */
export function requireSound(text: string): void {
  if (/^#(N\/A|(REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|DIV\/0)!|NAME\?|#{4,})$/.test(text))
    throw new BadCell(`holds the spreadsheet error ${text}. Mend its formula, or empty the cell.`);
  if (text.includes('\uFFFD'))
    throw new BadCell(`has lost a letter in saving: ${quote(text)}. Type it again, and save as "CSV UTF-8".`);
}
