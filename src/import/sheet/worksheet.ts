import { dateText } from './dates.ts';
import { cleanText, sheetLimits, tooManyColumns, tooManyRows, type Cell, type Row } from './grid.ts';
import type { Display } from './number-format.ts';
import { unescaped, valuesOf } from './workbook-text.ts';
import { visitXml, type Attributes } from './xml.ts';

/** What the cells of every sheet refer to. */
interface Shared {
  strings: readonly string[];
  displayOf: (style: number) => Display | undefined;
}

/** The row and column of an address such as "B7", counted from 1. */
function positionOf(address: string): [number, number] {
  const [, letters, number] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (letters === undefined) throw new SyntaxError('Not the address of a cell.');
  return [Number(number), letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)];
}

/** Nothing, if the value does not fit its type. */
function cellOf(value: string, { t: type = 'n', s: style = '0' }: Attributes, shared: Shared): Cell | undefined {
  if (type === 's') return shared.strings[Number(value)];
  // An error such as #N/A stays as text, so that it is not taken for an empty cell.
  if (type === 'inlineStr' || type === 'str' || type === 'e') return cleanText(unescaped(value));
  if (type === 'b') return ['FALSE', 'TRUE'][Number(value)];
  // Without a zone, a time would be taken for this computer's, and could fall on another day.
  if (type === 'd') return dateText(Date.parse(value.replace(/(T[\d:.]+)$/, '$1Z')));
  // Excel shows 15 digits, and beyond them a sum such as 0.1 + 0.2 holds noise.
  const number = Number(Number(value).toPrecision(15));
  if (type !== 'n' || Number.isNaN(number)) return undefined;
  return shared.displayOf(Number(style))?.(number) ?? number;
}

/** A county merged down beside its towns is stored in the first row only, and means all of them. */
function fillMerged(rows: ReadonlyMap<number, Row>, ranges: readonly string[], area: number): void {
  let covered = 0;
  for (const range of ranges) {
    const [[top, column] = [0, 0], [bottom] = [0]] = range.split(':').map(positionOf);
    const value = rows.get(top)?.cells[column - 1] ?? '';
    if (value === '') continue;
    for (let line = top + 1; line <= Math.min(bottom, sheetLimits.rows + sheetLimits.titleRows); line++) {
      if (++covered > area) throw new SyntaxError('Merged cells overlap.');
      const row = rows.get(line);
      if (row) row.cells[column - 1] = value;
    }
  }
}

/**
 * The filled rows of a sheet, all of one width. `onArea` is told the size of the rectangle that they span whenever
 * it grows, and before room is made for it.
 */
export function rowsIn(part: Uint8Array | undefined, shared: Shared, onArea: (cells: number) => void): Row[] {
  const rows = new Map<number, Row>();
  const merged: string[] = [];
  let [line, column, width] = [0, 0, 0];
  let last: Row | undefined;
  let attributes: Attributes = {};

  const values = valuesOf('c', (value) => {
    const cell = value && cellOf(value, attributes, shared);
    if (cell === undefined) throw new SyntaxError('A value does not fit its type.');
    // Formatting alone often reaches to the last row and column of a sheet.
    if (cell === '') return;
    if (line > sheetLimits.rows + sheetLimits.titleRows) throw tooManyRows();
    if (column > sheetLimits.columns) throw tooManyColumns(line);
    width = Math.max(width, column);
    onArea(line * width);
    if (!last || line > last.line) rows.set(line, (last = { line, cells: [] }));
    if (line !== last.line || column <= last.cells.length) throw new SyntaxError('A cell is out of place.');
    while (last.cells.length < column - 1) last.cells.push('');
    last.cells.push(cell);
  });

  let isInData = false;
  visitXml(part, {
    open: (name, attributesOf) => {
      if (name === 'sheetData') isInData = true;
      if (name === 'mergeCell') merged.push(attributesOf()['ref'] ?? 'A1');
      if (!isInData) return;
      // A row or a cell with no address follows the one before.
      if (name === 'row') [line, column] = [Number(attributesOf()['r'] ?? line + 1), 0];
      if (name === 'c') {
        attributes = attributesOf();
        [line, column] = attributes['r'] === undefined ? [line, column + 1] : positionOf(attributes['r']);
      }
      values.open(name, attributesOf);
    },
    text: values.text,
    close: (name) => {
      if (name === 'sheetData') isInData = false;
      if (isInData) values.close(name);
    },
  });

  for (const { cells } of rows.values()) while (cells.length < width) cells.push('');
  fillMerged(rows, merged, (sheetLimits.rows + sheetLimits.titleRows) * width);
  return [...rows.values()];
}
