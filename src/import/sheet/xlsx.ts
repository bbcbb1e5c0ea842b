import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import {
  cleanText,
  isFilled,
  sheetLimits,
  tooManyColumns,
  tooManyRows,
  UnreadableSheet,
  type Cell,
  type Grid,
  type Row,
} from './grid.ts';
import { displaysIn } from './number-format.ts';
import { attributeOf, tagsIn } from './xml-tags.ts';

function tooLarge(): UnreadableSheet {
  const most = sheetLimits.unpackedBytes / 1e6;
  return new UnreadableSheet(`This workbook unpacks to more than ${most} MB. Save the one sheet that you need as CSV.`);
}

/** A part is never unpacked past the size that it declares, so the declared sizes bound the memory. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > sheetLimits.unpackedBytes) throw tooLarge();
      return true;
    },
  });
}

/** The row and column of an address such as "B7", counted from 1. A row's own address has no letters. */
function positionOf(address: string): [number, number] {
  const [, letters, number] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
  if (letters === undefined) throw new SyntaxError('Not the address of a cell.');
  return [Number(number), letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)];
}

/** The cells in the rectangle that a sheet's values span. The reader makes room for each, however few are filled. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const tag of tagsIn(xml, 'c|row')) {
    const [row, column] = positionOf(attributeOf(tag, 'r') ?? '0');
    if (row > sheetLimits.rows + sheetLimits.titleRows) throw tooManyRows();
    if (column > sheetLimits.columns) throw tooManyColumns(row);
    [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
  }
  return rows * columns;
}

/** Turns into text what the reader would lose: errors such as #N/A, and numbers whose format is part of their meaning. */
function asShown(xml: string, displays: ReturnType<typeof displaysIn>): string {
  const cellWithValue = /<((?:\w+:)?)c(\s[^<>]*)>(?:<\1f\b[^<]*(?:<\/\1f>)?)?<\1v>([^<]+)/g;
  return xml.replace(cellWithValue, (whole, prefix: string, attributes: string, value: string) => {
    const type = attributeOf(attributes, 't') ?? 'n';
    const display = type === 'n' ? displays[Number(attributeOf(attributes, 's') ?? 0)] : undefined;
    const text = type === 'e' ? value : display?.(Number(value));
    return text === undefined
      ? whole
      : `<${prefix}c r="${attributeOf(attributes, 'r') ?? ''}" t="str"><${prefix}v>${text}`;
  });
}

/** Formatting alone often reaches to the last row and column of a sheet. */
function withoutEmptyCells(xml: string): string {
  return xml
    .replace(/<((?:\w+:)?c)\s[^<>]*(?:\/>|><\/\1>)/g, '')
    .replace(/<((?:\w+:)?row)\s[^<>]*(?:\/>|><\/\1>)/g, '');
}

function textOf(parts: Unzipped, name: string): string {
  return strFromU8(parts[name] ?? new Uint8Array());
}

/** The ranges of merged cells in each sheet, such as "B2:B9". */
function mergedRanges(parts: Unzipped): string[][] {
  const relations = tagsIn(textOf(parts, 'xl/_rels/workbook.xml.rels'), 'Relationship');
  const targets = new Map(relations.map((tag) => [attributeOf(tag, 'Id'), attributeOf(tag, 'Target')]));
  return tagsIn(textOf(parts, 'xl/workbook.xml'), 'sheet').map((sheet) => {
    const name = `xl/${targets.get(attributeOf(sheet, '\\w+:id'))?.replace(/^\/xl\//, '') ?? ''}`;
    return tagsIn(textOf(parts, name), 'mergeCell').flatMap((tag) => attributeOf(tag, 'ref') ?? []);
  });
}

/** A county merged down beside its towns is stored in the first row only, and means all of them. */
function fillMerged(rows: readonly Row[], ranges: readonly string[]): void {
  for (const range of ranges) {
    const [[top, column] = [0, 0], [bottom] = [0]] = range.split(':').map(positionOf);
    const value = rows[top - 1]?.cells[column - 1] ?? '';
    for (const row of rows.slice(top, bottom)) if (value !== '' && isFilled(row)) row.cells[column - 1] = value;
  }
}

function prepared(parts: Unzipped): Blob {
  const displays = displaysIn(textOf(parts, 'xl/styles.xml'));
  let area = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!/<([\w.-]+:)?sheetData\b/.test(xml)) continue;
    const sheet = asShown(withoutEmptyCells(xml), displays);
    area += areaOf(sheet);
    if (area > (sheetLimits.rows + sheetLimits.titleRows) * sheetLimits.columns) throw tooLarge();
    parts[name] = strToU8(sheet);
  }
  return new Blob([zipSync(parts, { level: 0 })]);
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string') return cleanText(value);
  // Excel shows 15 digits, and beyond them a sum such as 0.1 + 0.2 holds noise.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return '';
  const [day = '', time = ''] = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().split(/T|(?::00)?\./);
  // A time with no date is stored as a time on the calendar's first day.
  return day < '1900' ? time : time === '00:00' ? day : `${day} ${time}`;
}

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = unpack(bytes);
    const sheets = await readWorkbook(prepared(parts));
    const merged = mergedRanges(parts);
    return sheets.map(({ sheet, data }, position) => {
      const rows = data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellOf) }));
      fillMerged(rows, merged[position] ?? []);
      return { sheet, rows: rows.filter(isFilled) };
    });
  } catch (error) {
    if (error instanceof UnreadableSheet) throw error;
    // The libraries report damage through errors of many kinds, none in words for an editor.
    throw new UnreadableSheet('This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.');
  }
}
