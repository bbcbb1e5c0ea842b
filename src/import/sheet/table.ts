import { listWords, quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { readCsv, type HeaderScore } from './csv.ts';
import {
  requireFileSize,
  sheetLimits,
  tooManyColumns,
  tooManyRows,
  UnreadableSheet,
  type Grid,
  type Row,
  type SheetError,
} from './grid.ts';

/** The rows of a spreadsheet under their column names. */
export interface Table extends Grid {
  header: Row;
  names: string[];
  language: string | undefined;
  /** Rows that cannot be read, and are not among `rows`. */
  errors: SheetError[];
  notes: string[];
}

interface TableOptions {
  /** Whether the import has a use for a column of this name. It is how the row of names is found. */
  isWanted: (name: string) => boolean;
  sheet?: string | undefined;
  /** The site's, in which a workbook's amounts are shown. */
  language?: string;
  /** Numbers the rows of a CSV file as a spreadsheet program does, where a cell of several lines counts once. */
  countsRows?: boolean | undefined;
}

export class SeveralSheets extends UsageError {
  readonly sheets: string[];

  constructor(sheets: string[]) {
    super(`The sheets ${listWords(sheets.map(quote))} could each be meant. Name one with --sheet.`);
    this.sheets = sheets;
  }
}

async function gridsOf(
  bytes: Uint8Array,
  score: HeaderScore,
  { countsRows = false, language }: TableOptions,
): Promise<Grid[]> {
  requireFileSize(bytes.length);
  // The first bytes tell the kind of file. Its name often does not.
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === 'd0cf11e0')
    throw new UnreadableSheet('This is an old .xls workbook, or one with a password. Save it as plain .xlsx or CSV.');
  if (signature !== '504b0304') return [readCsv(bytes, score, countsRows)];
  const { readXlsx } = await import('./xlsx.ts');
  return readXlsx(bytes, language);
}

function headerOf({ rows }: Grid, score: HeaderScore): Row | undefined {
  const top = rows.slice(0, sheetLimits.titleRows);
  const scores = top.map(score);
  return top[scores.indexOf(Math.max(...scores))];
}

function chooseGrid(grids: readonly Grid[], { isWanted, sheet }: TableOptions, score: HeaderScore): Grid | undefined {
  const namesOf = (some: readonly Grid[]): string[] => some.flatMap((grid) => grid.sheet ?? []);
  if (sheet !== undefined) {
    const named = grids.find((grid) => grid.sheet?.toLowerCase() === sheet.toLowerCase());
    if (!named) throw new UsageError(`There is no sheet called ${quote(sheet)}. ${didYouMean(sheet, namesOf(grids))}`);
    return named;
  }
  const usable = grids.filter((grid) => headerOf(grid, score)?.cells.some((cell) => isWanted(String(cell))));
  if (usable.length > 1) throw new SeveralSheets(namesOf(usable));
  return usable[0] ?? grids.find(({ rows }) => rows.length > 0);
}

/** A row that a report adds to its data: the column names again, a total, or a remark such as "Source: census". */
function isFurniture({ cells }: Row, header: Row): boolean {
  const index = cells.findIndex((cell) => cell !== '');
  const [first = '', ...rest] = cells.filter((cell) => cell !== '').map(String);
  if (first === header.cells[index] && index === header.cells.findIndex((name) => name !== '')) return true;
  if (/^((grand |sub-?)?totals?|sum):?$/i.test(first)) return !rest.some((cell) => /\p{L}/u.test(cell));
  if (first.startsWith('```')) return rest.length === 0;
  return rest.length === 0 && header.cells.length > 1 && /^[#*]|: |^(\S+ ){6}/.test(first);
}

export async function readTable(bytes: Uint8Array, options: TableOptions): Promise<Table> {
  // Wanted names count first. Among equals the fuller row wins, which tells the names from a one-word title.
  const score: HeaderScore = ({ cells }) => {
    const filled = cells.slice(0, sheetLimits.columns).filter((cell) => cell !== '');
    return new Set(filled.map(String).filter(options.isWanted)).size * sheetLimits.columns + filled.length;
  };
  const grid = chooseGrid(await gridsOf(bytes, score, options), options, score);
  const header = grid && headerOf(grid, score);
  if (!grid || !header)
    throw new UnreadableSheet('This is empty. It needs a row of column names, then a row for each page.');
  if (header.cells.findLastIndex((cell) => cell !== '') >= sheetLimits.columns) throw tooManyColumns(header.line);

  const below = grid.rows.filter(({ line }) => line > header.line);
  if (below.length > sheetLimits.rows) throw tooManyRows();
  const skipped = new Set(below.filter((row) => isFurniture(row, header)));
  const data = below.filter((row) => !skipped.has(row));

  // A delimiter at the end of every row is harmless. One more in some rows has pushed their cells along.
  const width = header.cells.length;
  const usualWidth = data.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const overflows = ({ cells }: Row): boolean =>
    cells.length > Math.max(width, usualWidth) || cells.slice(width).some((cell) => cell !== '');
  const errors = data.filter(overflows).map(({ line, cells }) => ({
    line,
    message: `This row has ${cells.length} cells, but line ${header.line} names ${width}. Put quotes around a cell that holds ${quote(grid.delimiter ?? '')}.`,
  }));
  return {
    ...grid,
    header,
    language: options.language,
    names: header.cells.slice(0, sheetLimits.columns).map((cell) => String(cell).replace(/\s+/g, ' ')),
    rows: data.filter((row) => !overflows(row)),
    errors,
    notes: [...skipped].map(
      ({ line }) => `Line ${line} is skipped: it is a total, a remark or the column names again.`,
    ),
  };
}

export function requireRows({ rows, errors, header }: Table): void {
  if (rows.length + errors.length === 0)
    throw new UnreadableSheet('There are no rows under the column names.', header.line);
}
