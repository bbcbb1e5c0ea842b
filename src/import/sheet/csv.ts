import { CsvError, parse, type Info } from 'csv-parse/sync';
import { lineAt } from '../../source/position.ts';
import { decodeText, strayLetterIn } from '../../store/text-encoding.ts';
import {
  cleanText,
  isFilled,
  sheetLimits,
  tooManyColumns,
  tooManyRows,
  UnreadableSheet,
  type Grid,
  type Row,
} from './grid.ts';

const delimiters = [',', ';', '\t', '|'];

/** How well a row serves as the column names. */
export type HeaderScore = (row: Row) => number;

function unclosedQuote(line: number): UnreadableSheet {
  return new UnreadableSheet(
    'A cell in this row opens with a " that is never closed. Close it, or write "" for a quotation mark inside quotes.',
    line,
  );
}

/** Where the filled rows end. A sheet that was formatted to its last row is saved with a million empty ones. */
function endOfRows(text: string, delimiter: string): number {
  let end = text.length;
  while (end > 0 && `${delimiter}\n `.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text.length : lineEnd;
}

function rowsOf(text: string, delimiter: string, isRelaxed: boolean, countsRows: boolean): Row[] {
  const rows: Row[] = [];
  let previous = { lines: 0, empty_lines: 0, records: 0 };
  const startLine = (emptyLines: number): number =>
    countsRows ? previous.records + 1 + emptyLines : previous.lines + 1 + emptyLines - previous.empty_lines;
  const addRow = (record: string[], info: Info): null => {
    const line = startLine(info.empty_lines);
    previous = { ...info, records: previous.records + 1 };
    // Read leniently, a quote that was left open swallows the rows up to the next one.
    if (isRelaxed && record.some((cell) => cell.startsWith('"') && cell.includes('\n'))) throw unclosedQuote(line);
    if (record[sheetLimits.columns]?.replaceAll(delimiter, '').trim()) throw tooManyColumns(line);
    const row = { line, cells: record.slice(0, sheetLimits.columns).map(cleanText) };
    if (isFilled(row)) rows.push(row);
    // The exact limit is applied later, to the rows under the column names.
    if (info.records > 2 * sheetLimits.rows) throw tooManyRows();
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      ltrim: true,
      rtrim: !isRelaxed,
      skip_empty_lines: true,
      // All that lies past the last column arrives as one cell.
      ignore_last_delimiters: sheetLimits.columns + 1,
      relax_column_count: true,
      relax_quotes: isRelaxed,
      on_record: addRow,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Files typed by hand have bare quotation marks, as in: 15" laptop.
    if (!isRelaxed) return rowsOf(text, delimiter, true, countsRows);
    throw unclosedQuote(startLine(Number(error['empty_lines'])));
  }
  return rows;
}

/** The delimiter that gives the best row of column names. Counting marks would be misled by prose and decimal commas. */
function delimiterOf(text: string, score: HeaderScore): string {
  const top = text.slice(0, 100_000).split('\n', 4 * sheetLimits.titleRows);
  const bestScore = (delimiter: string): number =>
    Math.max(...top.map((line) => score({ line: 0, cells: line.split(delimiter, sheetLimits.columns) })));
  return delimiters.reduce((best, next) => (bestScore(next) > bestScore(best) ? next : best));
}

export function readCsv(bytes: Uint8Array, score: HeaderScore, countsRows: boolean): Grid {
  const decoded = decodeText(bytes);
  const start = decoded.slice(0, 1000);
  const isBinary = start.replace(/[^\p{Cc}]|\s/gu, '').length > start.length / 20;
  if (isBinary || /^(%PDF|\s*<(\?xml|!doctype|html|table))/i.test(start))
    throw new UnreadableSheet('This is not a spreadsheet that can be read. Save it as CSV or .xlsx.');
  const stray = strayLetterIn(bytes);
  if (stray !== undefined) {
    const message = 'A letter here is in another encoding than the rest of the file. Type it again, and save as UTF-8.';
    throw new UnreadableSheet(message, lineAt(decoded, stray));
  }
  const text = decoded.replace(/\r\r\n|\r\n?/g, '\n');
  const delimiter = /^"?sep=([^"\n])"?$/im.exec(text.slice(0, 8))?.[1] ?? delimiterOf(text, score);
  return { delimiter, rows: rowsOf(text.slice(0, endOfRows(text, delimiter)), delimiter, false, countsRows) };
}
