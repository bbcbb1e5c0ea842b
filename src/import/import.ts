import { isRequired, type Template } from '../compiler/expand/template.ts';
import type { Problem } from '../compiler/problems/problem.ts';
import type { Site } from '../compiler/site/site.ts';
import { isSameJson, setValue } from '../edit/json-text.ts';
import { requireTemplate, templateErrors, templatePageText } from '../edit/new.ts';
import { checkedPlan, refusedPlan, routeFault, type EditableSite, type Plan } from '../edit/plan.ts';
import { isObject, own, valueAt, type Json, type JsonPath } from '../format/json.ts';
import { fileOfRoute } from '../format/route.ts';
import { listWords, quote } from '../messages/suggest.ts';
import type { Finding } from '../source/finding.ts';
import type { SourceFile } from '../source/source-file.ts';
import { withEdits } from '../store/site-source.ts';
import { tidied } from './cell-value.ts';
import { bareName, filledValues, overlaps, slotName, slotOf } from './columns.ts';
import { isAddressColumn } from './exported-cells.ts';
import { parseRoutePattern } from './route-pattern.ts';
import { pageRowsOf, type Column, type PageRow } from './rows.ts';
import { UnreadableSheet, type SheetError } from './sheet/grid.ts';
import { readTable } from './sheet/table.ts';
import { commandLineWording, type Wording } from './wording.ts';

export interface ImportOptions {
  template: string;
  /** The pattern of the routes, for the rows that have no address of their own. */
  route?: string | undefined;
  /** Lets the spreadsheet change pages that exist. */
  update?: boolean | undefined;
  sheet?: string | undefined;
  wording?: Wording;
  countsRows?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface ValueChange {
  path: JsonPath;
  before: Json | undefined;
  after: Json | undefined;
}

export interface RowError extends SheetError {
  /** What the compiler said of the row's page, if that is the cause. */
  problem?: Problem;
}

export interface ImportPlan extends Plan {
  /** With any of these, or any `errors`, there are no edits. */
  sheetErrors: RowError[];
  /** The routes of the rows, by what becomes of them. */
  routes: Record<Outcome['kind'], string[]>;
  /** What changes in each updated page, by its route. */
  changes: Map<string, ValueChange[]>;
  /** The notes about the sheet itself: columns that are not used, and rows that are skipped. */
  sheetNotes: string[];
}

interface Reading extends ImportOptions {
  wording: Wording;
  isExport: boolean;
}

interface Outcome {
  kind: 'created' | 'updated' | 'unchanged' | 'skipped' | 'refused';
  edit?: { path: string; text: string };
  messages: string[];
  changes?: ValueChange[];
}

function shown(value: Json | undefined): string {
  if (value === undefined) return 'nothing';
  const text = JSON.stringify(value);
  return text.length > 70 ? `${text.slice(0, 67)}...` : text;
}

function differences(before: Json | undefined, after: Json | undefined, path: JsonPath = []): ValueChange[] {
  if (isSameJson(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    const longer = before.length > after.length ? before : after;
    return longer.flatMap((_, index) => differences(before[index], after[index], [...path, index]));
  }
  if (!isObject(before) || !isObject(after)) return [{ path, before, after }];
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => differences(own(before, key), own(after, key), [...path, key]));
}

function revisit(
  site: Site,
  file: SourceFile,
  row: PageRow,
  { template, update, wording, isExport }: Reading,
): Outcome {
  if (valueAt(file.value, ['template']) !== template)
    return { kind: 'refused', messages: [wording.otherPage(row.route, file, template)] };
  const current = valueAt(file.value, ['values']) ?? {};
  // A link that `move` has rewritten still says what its cell says.
  const fillings = row.fillings.map(({ path, value }) => {
    const typed = valueAt(current, path);
    const hasMoved = typeof value === 'string' && typed !== undefined && site.routes.redirects.get(value) === typed;
    // Export leaves out the spaces around a text, which is no change to it.
    const isAsExported = isExport && typed !== undefined && isSameJson(tidied(typed), value);
    return { path, value: hasMoved || isAsExported ? typed : value };
  });
  // A list with gaps in its columns was stored closed up, so its items are no longer at their columns' numbers.
  const fresh = filledValues({}, fillings);
  const unsettled = fillings.filter(
    ({ path }) => !isSameJson(valueAt(fresh, path.slice(0, 1)), valueAt(current, path.slice(0, 1))),
  );
  const values = filledValues(current, unsettled);
  const changes = differences(current, values);
  if (changes.length === 0) return { kind: 'unchanged', messages: [] };
  const worded = changes.map(({ path, before, after }) => `${slotName(path)} from ${shown(before)} to ${shown(after)}`);
  if (!update) {
    const message = `This row differs from ${file.path}. Correct the row, or add --update to change ${worded.join('; ')}.`;
    return { kind: 'refused', messages: [message] };
  }
  return {
    kind: 'updated',
    edit: { path: file.path, text: setValue(file.text, ['values'], values) },
    messages: worded.map((change) => `${file.path}: ${change}.`),
    changes,
  };
}

function outcomeOf(site: Site, row: PageRow, options: Reading): Outcome {
  const { route, line } = row;
  const existing = site.routes.files.get(route);
  const file = existing?.route === route && site.source.files.get(existing.file);
  if (file) return revisit(site, file, row, options);
  const successor = existing?.route ?? site.routes.redirects.get(route);
  if (successor !== undefined) {
    const reason = existing ? 'is an alias of' : 'was moved or removed, and redirects to';
    return { kind: 'skipped', messages: [`Line ${line} is skipped: ${route} ${reason} ${successor}.`] };
  }
  const fault = routeFault(route);
  if (fault) return { kind: 'refused', messages: [options.wording.badRoute(route, fault)] };
  const text = templatePageText(options.template, filledValues({}, row.fillings));
  return { kind: 'created', edit: { path: fileOfRoute(route), text }, messages: [] };
}

/** Says of a row what the compiler said of its page. */
function rowMessage({ code, path, message, hint }: Problem, columns: readonly Column[]): string {
  if (code === 'limit-exceeded' && path.length === 0) return `This row is too long for one page. ${message}`;
  const touched = path[0] === 'values' ? columns.filter((column) => overlaps(column.path, path.slice(1))) : [];
  if (code === 'missing-value' || code === 'missing-key') {
    const absent = touched.find((column) => message.endsWith(` ${quote(String(column.path[path.length - 1]))}.`));
    if (absent) return `${quote(absent.name)} is empty, and the template needs it. Fill it in.`;
  }
  const [only] = touched.length === 1 && path.length > 1 ? touched : [];
  return [only && `In column ${quote(only.name)}:`, message, hint].filter(Boolean).join(' ');
}

/** A template is reported once, however many rows meet its error, so those rows are named apart. */
function causeNotes({ file, line, code, path }: Problem, findings: ReadonlyMap<number, readonly Finding[]>): string[] {
  const isSame = ({ at, code: other }: Finding): boolean =>
    other === code && at.file === file && at.path.join('/') === path.join('/');
  const lines = [...findings].flatMap(([rowLine, found]) => (found.some(isSame) ? [String(rowLine)] : []));
  const noun = lines.length === 1 ? 'line' : 'lines';
  return lines.length > 0 ? [`The error at ${file}:${line} comes from ${noun} ${listWords(lines)}.`] : [];
}

function requireColumns(template: Template, columns: readonly Column[], line: number, notes: readonly string[]): void {
  const missing = Object.entries(template.params)
    .filter(([key, param]) => isRequired(param) && !columns.some(({ path }) => path[0] === key))
    .map(([key, param]) => `The ${template.name} template needs a column called ${quote(param.title ?? key)}.`);
  if (missing.length > 0) throw new UnreadableSheet([...missing, ...notes].join(' '), line);
}

/**
 * Makes a page of each row of a CSV file or a workbook, or none if any row is wrong.
 * A wrong option is a `UsageError`, and a file that yields no rows is an `UnreadableSheet`.
 */
export async function planImport(
  editable: EditableSite,
  bytes: Uint8Array,
  options: ImportOptions,
): Promise<ImportPlan> {
  const { site } = editable;
  const template = requireTemplate(site, options.template);
  const { route, wording = commandLineWording } = options;
  const pattern = route === undefined ? undefined : parseRoutePattern(route, wording);
  const changes: ImportPlan['changes'] = new Map();
  const routes: ImportPlan['routes'] = { created: [], updated: [], unchanged: [], skipped: [], refused: [] };
  const brokenTemplate = templateErrors(editable, options.template);
  if (!template || brokenTemplate.length > 0)
    return { ...refusedPlan(brokenTemplate), sheetErrors: [], sheetNotes: [], routes, changes };

  const inRoute = new Set(pattern?.columns.map(bareName));
  const isWanted = (name: string): boolean =>
    inRoute.has(bareName(name)) || isAddressColumn(name) || slotOf(template, name) !== undefined;
  const { sheet, countsRows } = options;
  const table = await readTable(bytes, { isWanted, sheet, countsRows, language: site.context.language });
  const {
    isExport,
    columns,
    rows,
    errors: rowErrors,
    notes: columnNotes,
  } = pageRowsOf(table, template, pattern, wording);
  if (table.rows.length + table.errors.length === 0)
    throw new UnreadableSheet('There are no rows under the column names.', table.header.line);

  const sheetErrors: RowError[] = [...table.errors, ...rowErrors];
  const sheetNotes = [...columnNotes, ...table.notes];
  const notes = [...sheetNotes];
  const edits = new Map<string, string>();
  const lines = new Map<string, number>();
  for (const row of rows) {
    const { kind, edit, messages, changes: changed } = outcomeOf(site, row, { ...options, wording, isExport });
    if (changed) changes.set(row.route, changed);
    if (kind === 'skipped') sheetNotes.push(...messages);
    routes[kind].push(row.route);
    if (kind === 'refused') sheetErrors.push(...messages.map((message) => ({ line: row.line, message })));
    else notes.push(...messages);
    if (!edit) continue;
    edits.set(edit.path, edit.text);
    lines.set(edit.path, row.line);
  }
  if (routes.created.length > 0) requireColumns(template, columns, table.header.line, columnNotes);

  // Loading the pages is most of the work. Done here it can be counted, and the compiler then reuses it.
  const edited = withEdits(site.source, edits);
  const findings = new Map<number, readonly Finding[]>();
  for (const [index, path] of [...edits.keys()].entries()) {
    const file = edited.files.get(path);
    if (file) findings.set(lines.get(path) ?? 0, site.foundation.pages.compile(file).summary.findings);
    options.onProgress?.(index + 1, edits.size);
  }
  const plan = await checkedPlan(editable, { edits, notes }, edited);
  for (const problem of plan.errors) {
    const line = lines.get(problem.file);
    if (line !== undefined) sheetErrors.push({ line, message: rowMessage(problem, columns), problem });
  }
  if (plan.errors.length + sheetErrors.length === 0) return { ...plan, sheetErrors, sheetNotes, routes, changes };
  const elsewhere = plan.errors.filter(({ file }) => !lines.has(file));
  return {
    ...refusedPlan(elsewhere),
    notes: [...elsewhere.flatMap((problem) => causeNotes(problem, findings)), ...columnNotes],
    sheetErrors: sheetErrors.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    sheetNotes,
    routes,
    changes,
  };
}
