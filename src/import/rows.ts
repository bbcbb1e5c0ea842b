import type { Template } from '../compiler/expand/template.ts';
import { group } from 'd3-array';
import type { Site } from '../compiler/site/site.ts';
import { routeFault } from '../edit/plan.ts';
import { pathsOverlap, type JsonObject } from '../format/json.ts';
import { latinSlug } from '../format/latin.ts';
import { canonicalPath, slugify } from '../format/route.ts';
import { listWords, quote } from '../messages/phrases.ts';
import { closest, didYouMean } from '../messages/suggest.ts';
import { UsageError } from '../messages/usage-error.ts';
import { BadCell, cellValue, isDate, isNumeric, requireSound, ShapelessCell, type Notation } from './cell-value.ts';
import { bareName, byPlaceIn, slotOf, type Filling, type Slot } from './columns.ts';
import { isAddressColumn, keptCell, unguarded } from './exported-cells.ts';
import type { RoutePattern } from './route-pattern.ts';
import { dateOrderOf } from './sheet/dates.ts';
import { UnreadableSheet, type Cell, type Row, type SheetError } from './sheet/grid.ts';
import { decimalMarkOf, numberMarksOf } from './sheet/numbers.ts';
import type { Table } from './sheet/table.ts';
import type { Wording } from './wording.ts';

export interface Column extends Slot {
  index: number;
  name: string;
}

/** A row that has a route of its own, and values of the right kinds. */
export interface PageRow {
  line: number;
  route: string;
  fillings: Filling[];
  /** Keys of the page itself, which stand beside its values. */
  keys?: JsonObject;
}

/** What an import of more than pages has made of the sheet already. */
interface Known {
  usedColumns: readonly number[];
  /** The page that the row on a line has, wherever the pattern would put it. */
  routes: ReadonlyMap<number, string>;
}

export interface PageRows {
  /** Whether the sheet has the address column that export writes. */
  isExport: boolean;
  columns: Column[];
  rows: PageRow[];
  errors: SheetError[];
  notes: string[];
}

export function twoColumns({ header, names }: Table, first: number, second: number): UnreadableSheet {
  const both = [first, second].map((index) => `${index + 1} (${quote(names[index] ?? '')})`).join(' and ');
  return new UnreadableSheet(`Columns ${both} give the same value. Rename or delete one of them.`, header.line);
}

function valueColumns(table: Table, template: Template): Column[] {
  const columns: Column[] = [];
  const byKey = table.names.map((name) => slotOf(template, name, false));
  for (const [index, name] of table.names.entries()) {
    const slot = slotOf(template, name);
    // A title gives way to a column that has the key itself.
    if (!slot || (!byKey[index] && byKey.some((other) => other && pathsOverlap(other.path, slot.path)))) continue;
    const rival = columns.find(({ path }) => pathsOverlap(path, slot.path));
    if (rival) throw twoColumns(table, rival.index, index);
    columns.push({ ...slot, index, name });
  }
  return columns.toSorted((a, b) => byPlaceIn(template.valuesSchema, a.path, b.path));
}

function routeColumn(table: Table, template: Template, wanted: string, wording: Wording): number {
  const names = table.names.filter((name) => name !== '');
  const [named, rival] = table.names.flatMap((name, at) => (bareName(name) === bareName(wanted) ? [at] : []));
  const value = slotOf(template, wanted)?.path.join();
  const index = named ?? valueColumns(table, template).find(({ path }) => path.join() === value)?.index;
  if (index === undefined) {
    const hint = didYouMean(wanted, names, `The column names seem to be ${listWords(names.map(quote))}.`);
    throw new UnreadableSheet(
      `The ${wording.route} needs a column called ${quote(wanted)}. ${hint}`,
      table.header.line,
    );
  }
  if (rival !== undefined) throw twoColumns(table, index, rival);
  return index;
}

export function unusedNotes({ names, rows }: Table, used: ReadonlySet<number>, free: readonly string[]): string[] {
  const unused = names.flatMap((name, index) => {
    if (used.has(index) || (name === '' && rows.every(({ cells }) => (cells[index] ?? '') === ''))) return [];
    const likely = name === '' ? undefined : closest(name, free);
    return [name === '' ? `column ${index + 1}` : quote(name) + (likely ? ` (did you mean ${quote(likely)}?)` : '')];
  });
  return unused.length > 0 ? [`Columns not used: ${unused.join(', ')}.`] : [];
}

function notationsOf(table: Table, columns: readonly Column[], isExport: boolean): Notation[] {
  const cellsOf = ({ index }: Column): Cell[] => table.rows.map(({ cells }) => cells[index] ?? '');
  const fileMark = decimalMarkOf(columns.filter(({ schema }) => isNumeric(schema)).flatMap(cellsOf));
  const dateOrder = dateOrderOf(columns.filter(({ schema }) => isDate(schema)).flatMap(cellsOf));
  // Excel separates cells with commas only where the decimal mark is a point, but Google Sheets does so everywhere.
  const trustsPoint = table.delimiter === ',' && (isExport || numberMarksOf(table.language)['.'] === '.');
  return columns.map((column) => ({
    mark: (isNumeric(column.schema) ? decimalMarkOf(cellsOf(column)) : undefined) ?? fileMark,
    trustsPoint,
    dateOrder,
    countsFrom1904: table.countsFrom1904,
    isExport,
  }));
}

function slugOf(cell: Cell, wording: Wording): string {
  const text = String(cell);
  requireSound(text);
  if (text === '') throw new BadCell(`is empty, and the ${wording.route} needs it. Fill it in, or delete the row.`);
  const slug = latinSlug(text);
  if (slug !== '') return slug;
  throw new BadCell(
    `is ${quote(text)}, which has no letter or digit for the ${wording.route}. Add a column to use in ${wording.pattern}.`,
  );
}

function addressOf(cell: Cell, wording: Wording): string {
  if (cell === '') throw new BadCell(`is empty. Fill it in, or give ${wording.pattern} for new pages.`);
  return canonicalPath(`/${String(cell).replace(/^\//, '')}`);
}

function sharedRouteError(
  route: string,
  rows: readonly Row[],
  table: Table,
  columns: readonly Column[],
  pattern: RoutePattern | undefined,
  wording: Wording,
): SheetError {
  const lines = listWords(rows.map(({ line }) => String(line)));
  const clash = `Lines ${lines} ${rows.length > 2 ? 'all' : 'both'} make ${route}.`;
  if (!pattern) return { line: rows[1]?.line, message: `${clash} Keep one of them, or give each its own address.` };
  const textsIn = (index: number): string[] => rows.map(({ cells }) => String(cells[index] ?? ''));
  const tellsApart = (index: number): boolean =>
    table.names[index] !== '' && new Set(textsIn(index).map(latinSlug)).size === rows.length;
  // Words make a better route than numbers do.
  const candidates = [...columns.map(({ index }) => index), ...table.names.keys()].filter(tellsApart);
  const index = candidates.find((at) => textsIn(at).some((text) => /\p{L}/u.test(text))) ?? candidates[0];
  const name = table.names[index ?? -1] ?? '';
  const better = pattern.written.replace(/\/(?=[^/]*\{\{)/, () => `/{{${name.toLowerCase()}}}/`);
  const hint =
    index === undefined
      ? `Keep one of them, or add a column that tells them apart and use it in ${wording.pattern}.`
      : `They differ in ${quote(name)} (${listWords(textsIn(index).map(quote))}): keep one, or ${wording.usePattern(better)}.`;
  return { line: rows[1]?.line, message: `${clash} ${hint}` };
}

/** Works out each row's route and values. Of the site it asks only whether a route is in use. */
export function pageRowsOf(
  site: Site,
  table: Table,
  template: Template,
  given: RoutePattern | undefined,
  wording: Wording,
  known?: Known,
): PageRows {
  const isTaken = (name: string): boolean =>
    slotOf(template, name) !== undefined || given?.columns.some(isAddressColumn) === true;
  const addresses = table.names.findIndex((name) => isAddressColumn(name) && !isTaken(name));
  const isExport = addresses >= 0;
  if (!given && !isExport)
    throw new UsageError(
      `Say where the pages go: ${wording.usePattern('/locations/{{city}}')}, with the name of a column in the braces.`,
    );
  const hasAddress = ({ cells }: Row): boolean => (cells[addresses] ?? '') !== '';
  const pattern = isExport && table.rows.every(hasAddress) ? undefined : given;
  const inRoute = new Map(pattern?.columns.map((name) => [name, routeColumn(table, template, name, wording)]));
  const columns = valueColumns(table, template);
  const notations = notationsOf(table, columns, isExport);
  const errors: SheetError[] = [];
  const routed: (Row & { route: string })[] = [];
  const rows: PageRow[] = [];

  for (const row of table.rows) {
    const { line, cells } = row;
    const faults = new Map<number, string>();
    const read = <Value>(index: number, convert: (cell: Cell) => Value): Value | undefined => {
      try {
        const cell = cells[index] ?? '';
        return convert(isExport && typeof cell === 'string' ? unguarded(cell) : cell);
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        const message = (error instanceof ShapelessCell && wording.shapeless) || error.message;
        faults.set(index, `${quote(table.names[index] ?? '')} ${message}`);
        return undefined;
      }
    };
    const knownRoute = known?.routes.get(line);
    const isPatterned = pattern !== undefined && !hasAddress(row) && knownRoute === undefined;
    const patterned = ({ fill }: RoutePattern): string => {
      const spelled = fill((name) => read(inRoute.get(name) ?? -1, (cell) => slugOf(cell, wording)) ?? '');
      // Earlier releases dropped the letters of other scripts, and a page that they made keeps its route.
      const earlier = fill((name) => slugify(String(cells[inRoute.get(name) ?? -1] ?? '')) || '?');
      return site.routes.files.has(earlier) || site.routes.redirects.has(earlier) ? earlier : spelled;
    };
    const route = isPatterned
      ? patterned(pattern)
      : (knownRoute ?? read(addresses, (cell) => addressOf(cell, wording)) ?? '');
    // A page may stand at an address that no new page could take, such as /404.
    const badRoute = isPatterned && faults.size === 0 ? routeFault(route) : undefined;
    if (badRoute) faults.set(-1, wording.badRoute(route, badRoute));
    if (faults.size === 0) routed.push({ ...row, route });
    const fillings = columns.flatMap(({ index, path, schema }, at) =>
      isExport && cells[index] === keptCell
        ? []
        : {
            path,
            value: read(index, (cell) =>
              cell === '' ? undefined : cellValue(cell, schema, notations[at] ?? { trustsPoint: false }),
            ),
          },
    );
    for (const message of faults.values()) errors.push({ line, message });
    if (faults.size === 0) rows.push({ line, route, fillings });
  }
  const byRoute = group(routed, ({ route }) => route);
  for (const [route, sharing] of byRoute)
    if (sharing.length > 1)
      errors.push(
        sharedRouteError(route, sharing, table, columns, sharing.every(hasAddress) ? undefined : pattern, wording),
      );

  const used = new Set([
    addresses,
    ...inRoute.values(),
    ...columns.map(({ index }) => index),
    ...(known?.usedColumns ?? []),
  ]);
  const free = Object.keys(template.params).filter((key) => !columns.some(({ path }) => path[0] === key));
  return {
    isExport,
    columns,
    rows: rows.filter(({ route }) => byRoute.get(route)?.length === 1),
    errors,
    notes: unusedNotes(table, used, free),
  };
}
