import { stringify } from 'csv-stringify/sync';
import type { Template } from '../compiler/expand/template.ts';
import type { Site } from '../compiler/site/site.ts';
import { isSameJson } from '../edit/json-text.ts';
import { isObject, own, valueAt, type Json, type JsonPath } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';
import { routeOfFile } from '../format/route.ts';
import type { SourceFile } from '../source/source-file.ts';
import { isPagePath } from '../store/paths.ts';
import { BadCell, cellValue, isDate, tidied, typesOf } from './cell-value.ts';
import { columnName, filledValues, slotOf, type Slot } from './columns.ts';
import { addressColumn, guarded, isAddressColumn, keptCell, unguarded } from './exported-cells.ts';
import { cleanText, sheetLimits } from './sheet/grid.ts';

export interface TemplatePage {
  route: string;
  file: SourceFile;
}

interface ExportedSheet {
  csv: string;
  /** The values that the sheet does not hold, each with the pages that have one. */
  leftOut: { key: string; routes: string[] }[];
}

/** The pages that name a template, drafts and pages with errors included, in the order of their routes. */
export function pagesOfTemplate({ source, routes }: Site, name: string): TemplatePage[] {
  return [...source.files.values()]
    .filter(({ path, value }) => isPagePath(path) && valueAt(value, ['template']) === name)
    .map((file) => ({ route: routeOfFile(file.path), file }))
    .filter(({ route, file }) => routes.files.get(route)?.file === file.path)
    .toSorted((a, b) => (a.route < b.route ? -1 : 1));
}

function cellOf(value: Json | undefined, schema: Schema): string {
  const textOf = (one: Json): string => {
    if (typeof one === 'boolean') return one ? 'yes' : 'no';
    return typeof one === 'object' ? '' : String(one);
  };
  if (value === undefined) return '';
  const text = Array.isArray(value) ? value.map(textOf).join('\n') : textOf(value);
  const isNative = typeof value === 'number' || (isDate(schema) && /^\d{4}-\d\d-\d\d$/.test(text));
  return isNative ? text : guarded(text);
}

function readBack(cell: string, schema: Schema): Json | undefined {
  const text = unguarded(cleanText(cell));
  try {
    return text === '' || text === keptCell
      ? undefined
      : cellValue(text, schema, { trustsPoint: true, isExport: true });
  } catch (error) {
    if (error instanceof BadCell) return undefined;
    throw error;
  }
}

/** The columns for one place in the pages' values. `values` is what each page has there. */
function slotsFor(schema: Schema, path: JsonPath, values: readonly (Json | undefined)[]): Slot[] {
  const below = (key: string | number, inner: Schema): Slot[] =>
    slotsFor(
      inner,
      [...path, key],
      values.map((value) => valueAt(value, [key])),
    );
  const types = typesOf(schema);
  if (types.includes('object'))
    return Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => below(key, inner));
  if (!types.includes('array')) return [{ path, schema }];

  const { items = {} } = schema;
  const lists = values.filter((value) => Array.isArray(value)).filter((list) => list.length > 0);
  const isFlat = !typesOf(items).some((type) => type === 'object' || type === 'array');
  if (isFlat && lists.every((list) => isSameJson(readBack(cellOf(list, schema), schema), list)))
    return [{ path, schema }];
  const longest = lists.reduce((most, list) => Math.max(most, list.length), 1);
  return Array.from({ length: Math.min(longest, sheetLimits.columns) }, (_, index) => below(index, items)).flat();
}

/** The columns of each parameter. One has none if import would mistake their names, or if there is no room. */
function columnsOf(template: Template, pages: readonly (Json | undefined)[]): Map<string, Slot[]> {
  const wanted = Object.entries(template.params).map(([key, param]): [string, Slot[]] => {
    const values = pages.map((page) => valueAt(page, [key]));
    const slots = slotsFor(param, [key], values).map(({ path }) => {
      const slot = isAddressColumn(columnName(template, path))
        ? undefined
        : slotOf(template, columnName(template, path));
      return slot && isSameJson([...slot.path], [...path]) ? slot : undefined;
    });
    return [key, slots.every((slot) => slot !== undefined) ? slots : []];
  });
  const columns = new Map(wanted);
  let room = sheetLimits.columns - 1;
  for (const [key, slots] of wanted.toSorted((a, b) => a[1].length - b[1].length)) {
    if (slots.length > room) columns.set(key, []);
    else room -= slots.length;
  }
  return columns;
}

/** One parameter's cells in a row, if import makes the same value of them. */
function cellsOf(values: Json | undefined, key: string, slots: readonly Slot[]): string[] | undefined {
  if (isObject(values) && Object.hasOwn(values, '$use')) return undefined;
  const cells = slots.map(({ path, schema }) => cellOf(valueAt(values, path), schema));
  const fillings = slots.map(({ path, schema }, index) => ({ path, value: readBack(cells[index] ?? '', schema) }));
  return isSameJson(own(filledValues({}, fillings), key), valueAt(values, [key])) ? cells : undefined;
}

/** The values of a template's pages as CSV, which import reads back without a change. */
export function exportSheet(site: Site, template: Template): ExportedSheet {
  const pages = pagesOfTemplate(site, template.name);
  const values = pages.map(({ file }) => tidied(valueAt(file.value, ['values']) ?? {}));
  const columns = [...columnsOf(template, values)].map(([key, slots]) => ({ key, slots, routes: [] as string[] }));
  const rows = pages.map(({ route }, index) => [
    route,
    ...columns.flatMap(({ key, slots, routes }) => {
      const cells = cellsOf(values[index], key, slots);
      if (!cells) routes.push(route);
      return cells ?? slots.map(() => keptCell);
    }),
  ]);
  const names = [addressColumn, ...columns.flatMap(({ slots }) => slots.map(({ path }) => columnName(template, path)))];
  return {
    // Without the byte-order mark, Excel reads the file in the computer's own encoding.
    csv: stringify([names, ...rows], { bom: true, record_delimiter: 'windows', quoted_match: /[\n;\t|]/ }),
    leftOut: columns.filter(({ routes }) => routes.length > 0).map(({ key, routes }) => ({ key, routes })),
  };
}
