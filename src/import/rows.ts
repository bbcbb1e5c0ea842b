import type { Template } from '../compiler/expand/template.ts';
import { group } from 'd3-array';
import { routeFault } from '../edit/plan.ts';
import { slugify } from '../format/route.ts';
import { closest, didYouMean, listWords, quote } from '../messages/suggest.ts';
import { BadCell, cellValue, isDate, isNumeric, requireSound, type Notation } from './cell-value.ts';
import { bareName, byPlaceIn, overlaps, slotOf, type Filling, type Slot } from './columns.ts';
import type { RoutePattern } from './route-pattern.ts';
import { dateOrderOf } from './sheet/dates.ts';
import { UnreadableSheet, type Cell, type Row, type SheetError } from './sheet/grid.ts';
import { decimalMarkOf } from './sheet/numbers.ts';
import type { Table } from './sheet/table.ts';

export interface Column extends Slot {
  index: number;
  name: string;
}

/** A row that has a route of its own, and values of the right kinds. */
export interface PageRow {
  line: number;
  route: string;
  fillings: Filling[];
}

export interface PageRows {
  columns: Column[];
  rows: PageRow[];
  errors: SheetError[];
  notes: string[];
}

function twoColumns({ header, names }: Table, first: number, second: number): UnreadableSheet {
  const both = [first, second].map((index) => `${index + 1} (${quote(names[index] ?? '')})`).join(' and ');
  return new UnreadableSheet(`Columns ${both} give the same value. Rename or delete one of them.`, header.line);
}

function valueColumns(table: Table, template: Template): Column[] {
  const columns: Column[] = [];
  for (const [index, name] of table.names.entries()) {
    const slot = slotOf(template, name);
    if (!slot) continue;
    const rival = columns.find(({ path }) => overlaps(path, slot.path));
    if (rival) throw twoColumns(table, rival.index, index);
    columns.push({ ...slot, index, name });
  }
  return columns.toSorted((a, b) => byPlaceIn(template.valuesSchema, a.path, b.path));
}

function routeColumn(table: Table, wanted: string): number {
  const names = table.names.filter((name) => name !== '');
  const [index, rival] = table.names.flatMap((name, at) => (bareName(name) === bareName(wanted) ? [at] : []));
  if (index === undefined) {
    const hint = didYouMean(wanted, names, `The column names seem to be ${listWords(names.map(quote))}.`);
    throw new UnreadableSheet(`The route needs a column called ${quote(wanted)}. ${hint}`, table.header.line);
  }
  if (rival !== undefined) throw twoColumns(table, index, rival);
  return index;
}

function unusedNotes({ names, rows }: Table, used: ReadonlySet<number>, free: readonly string[]): string[] {
  const unused = names.flatMap((name, index) => {
    if (used.has(index) || (name === '' && rows.every(({ cells }) => (cells[index] ?? '') === ''))) return [];
    const likely = name === '' ? undefined : closest(name, free);
    return [name === '' ? `column ${index + 1}` : quote(name) + (likely ? ` (did you mean ${quote(likely)}?)` : '')];
  });
  return unused.length > 0 ? [`Columns not used: ${unused.join(', ')}.`] : [];
}

function notationsOf(table: Table, columns: readonly Column[]): Notation[] {
  const cellsOf = ({ index }: Column): Cell[] => table.rows.map(({ cells }) => cells[index] ?? '');
  const fileMark = decimalMarkOf(columns.filter(({ schema }) => isNumeric(schema)).flatMap(cellsOf));
  const dateOrder = dateOrderOf(columns.filter(({ schema }) => isDate(schema)).flatMap(cellsOf));
  // Programs separate cells with commas only where the decimal mark is a point.
  const trustsPoint = table.delimiter === ',';
  return columns.map((column) => ({
    mark: (isNumeric(column.schema) ? decimalMarkOf(cellsOf(column)) : undefined) ?? fileMark,
    trustsPoint,
    dateOrder,
  }));
}

function slugOf(cell: Cell): string {
  const text = String(cell);
  requireSound(text);
  if (text === '') throw new BadCell('is empty, and the route needs it. Fill it in, or delete the row.');
  const slug = slugify(text);
  if (slug !== '') return slug;
  throw new BadCell(
    `is ${quote(text)}, which has no Latin letter or digit for a route. Add a column to use in --route.`,
  );
}

function sharedRouteError(
  route: string,
  rows: readonly Row[],
  table: Table,
  columns: readonly Column[],
  pattern: RoutePattern,
): SheetError {
  const textsIn = (index: number): string[] => rows.map(({ cells }) => String(cells[index] ?? ''));
  const tellsApart = (index: number): boolean =>
    table.names[index] !== '' && new Set(textsIn(index).map(slugify)).size === rows.length;
  // Words make a better route than numbers do.
  const candidates = [...columns.map(({ index }) => index), ...table.names.keys()].filter(tellsApart);
  const index = candidates.find((at) => textsIn(at).some((text) => /\p{L}/u.test(text))) ?? candidates[0];
  const name = table.names[index ?? -1] ?? '';
  const better = pattern.written.replace(/\/(?=[^/]*\{\{)/, () => `/{{${name.toLowerCase()}}}/`);
  const hint =
    index === undefined
      ? 'Keep one of them, or add a column that tells them apart and use it in --route.'
      : `They differ in ${quote(name)} (${listWords(textsIn(index).map(quote))}): keep one, or use --route "${better}".`;
  const lines = listWords(rows.map(({ line }) => String(line)));
  return { line: rows[1]?.line, message: `Lines ${lines} ${rows.length > 2 ? 'all' : 'both'} make ${route}. ${hint}` };
}

/** Works out each row's route and values. It looks at no page of the site. */
export function pageRowsOf(table: Table, template: Template, pattern: RoutePattern): PageRows {
  const inRoute = new Map(pattern.columns.map((name) => [name, routeColumn(table, name)]));
  const columns = valueColumns(table, template);
  const notations = notationsOf(table, columns);
  const errors: SheetError[] = [];
  const routed: (Row & { route: string })[] = [];
  const rows: PageRow[] = [];

  for (const row of table.rows) {
    const { line, cells } = row;
    const faults = new Map<number, string>();
    const read = <Value>(index: number, convert: (cell: Cell) => Value): Value | undefined => {
      try {
        return convert(cells[index] ?? '');
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        faults.set(index, `${quote(table.names[index] ?? '')} ${error.message}`);
        return undefined;
      }
    };
    const route = pattern.fill((name) => read(inRoute.get(name) ?? -1, slugOf) ?? '');
    const badRoute = faults.size === 0 ? routeFault(route) : undefined;
    if (badRoute) faults.set(-1, badRoute);
    if (faults.size === 0) routed.push({ ...row, route });
    const fillings = columns.map(({ index, path, schema }, at) => ({
      path,
      value: read(index, (cell) =>
        cell === '' ? undefined : cellValue(cell, schema, notations[at] ?? { trustsPoint: false }),
      ),
    }));
    for (const message of faults.values()) errors.push({ line, message });
    if (faults.size === 0) rows.push({ line, route, fillings });
  }
  const byRoute = group(routed, ({ route }) => route);
  for (const [route, sharing] of byRoute)
    if (sharing.length > 1) errors.push(sharedRouteError(route, sharing, table, columns, pattern));

  const used = new Set([...inRoute.values(), ...columns.map(({ index }) => index)]);
  const free = Object.keys(template.params).filter((key) => !columns.some(({ path }) => path[0] === key));
  return {
    columns,
    rows: rows.filter(({ route }) => byRoute.get(route)?.length === 1),
    errors,
    notes: unusedNotes(table, used, free),
  };
}
