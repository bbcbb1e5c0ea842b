import { isRequired, type Template } from '../compiler/expand/template.ts';
import type { Problem } from '../compiler/problems/problem.ts';
import type { Site } from '../compiler/site/site.ts';
import { isSameJson, setValue } from '../edit/json-text.ts';
import { templatePageText } from '../edit/new.ts';
import { routeFault } from '../edit/plan.ts';
import { pathsOverlap, valueAt } from '../format/json.ts';
import { fileOfRoute } from '../format/route.ts';
import { quote } from '../messages/phrases.ts';
import type { SourceFile } from '../source/source-file.ts';
import { tidied } from './cell-value.ts';
import { columnName, filledValues, requiredParts, type Slot } from './columns.ts';
import { differences, revised, type Outcome, type RowOutcome } from './outcome.ts';
import type { Column, PageRow, PageRows } from './rows.ts';
import { UnreadableSheet } from './sheet/grid.ts';
import type { Wording } from './wording.ts';

interface Reading {
  template: Template;
  update: boolean | undefined;
  wording: Wording;
}

function revisit(
  site: Site,
  file: SourceFile,
  row: PageRow,
  { template, update, wording }: Reading,
  isExport: boolean,
): Outcome {
  if (valueAt(file.value, ['template']) !== template.name)
    return { kind: 'refused', messages: [wording.otherPage(row.route, file, template.name)] };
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
  const keys = Object.entries(row.keys ?? {});
  const changes = [
    ...keys.flatMap(([key, value]) => differences(valueAt(file.value, [key]), value, [key])),
    ...differences(current, values),
  ];
  return revised(file, changes, update, () =>
    keys.reduce((text, [key, value]) => setValue(text, [key], value), setValue(file.text, ['values'], values)),
  );
}

function outcomeOf(site: Site, row: PageRow, reading: Reading, isExport: boolean): Outcome {
  const { route, line } = row;
  const existing = site.routes.files.get(route);
  const file = existing?.route === route && site.source.files.get(existing.file);
  if (file) return revisit(site, file, row, reading, isExport);
  const successor = existing?.route ?? site.routes.redirects.get(route);
  if (successor !== undefined) {
    const reason = existing ? 'is an alias of' : 'was moved or removed, and redirects to';
    return { kind: 'skipped', messages: [`Line ${line} is skipped: ${route} ${reason} ${successor}.`] };
  }
  const fault = routeFault(route);
  if (fault) return { kind: 'refused', messages: [reading.wording.badRoute(route, fault)] };
  const text = templatePageText(reading.template.name, filledValues({}, row.fillings), row.keys);
  return { kind: 'created', edit: { path: fileOfRoute(route), text }, messages: [] };
}

/** Says of a row what the compiler said of its page. */
function rowMessage({ code, path, subject, message, hint }: Problem, columns: readonly Column[]): string {
  if (code === 'limit-exceeded' && path.length === 0) return `This row is too long for one page. ${message}`;
  const touched = path[0] === 'values' ? columns.filter((column) => pathsOverlap(column.path, path.slice(1))) : [];
  if (code === 'missing-value' || code === 'missing-key') {
    const absent = touched.find((column) => subject !== undefined && column.path[path.length - 1] === subject);
    if (absent) return `${quote(absent.name)} is empty, and the template needs it. Fill it in.`;
  }
  const [only] = touched.length === 1 && path.length > 1 ? touched : [];
  return [only && `In column ${quote(only.name)}:`, message, hint].filter(Boolean).join(' ');
}

/** A list closes its gaps, so a column for any of its items will do for the first. */
function isForPart({ path }: Column, part: Slot): boolean {
  return pathsOverlap(
    path.map((key) => (typeof key === 'number' ? 0 : key)),
    part.path,
  );
}

function requireColumns(template: Template, columns: readonly Column[], line: number, notes: readonly string[]): void {
  const missing = Object.entries(template.params)
    .filter(([, param]) => isRequired(param))
    .flatMap(([key, schema]) => requiredParts({ path: [key], schema }))
    .filter((part) => !columns.some((column) => isForPart(column, part)))
    .map(({ path }) => quote(columnName(template, path)));
  if (missing.length === 0) return;
  const needs =
    missing.length === 1
      ? [`The ${template.name} template needs a column called ${missing.join()}.`]
      : [`The ${template.name} template needs these columns:`, ...missing.map((name) => `  ${name}`)];
  throw new UnreadableSheet([...needs, ...notes].join('\n'), line);
}

/** What becomes of each row's page. `headerLine` is where a missing column is reported. */
export function pageOutcomes(
  site: Site,
  { rows, columns, notes, isExport }: PageRows,
  headerLine: number,
  reading: Reading,
): RowOutcome[] {
  const explain = (problem: Problem): string => rowMessage(problem, columns);
  const outcomes = rows.map((row): RowOutcome => {
    return { ...outcomeOf(site, row, reading, isExport), line: row.line, among: 'routes', name: row.route, explain };
  });
  if (outcomes.some(({ kind }) => kind === 'created')) requireColumns(reading.template, columns, headerLine, notes);
  return outcomes;
}
