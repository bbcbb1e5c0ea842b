import { rollups } from 'd3-array';
import type { Problem } from '../../compiler/problems/problem.ts';
import { laidOut } from '../../edit/json-layout.ts';
import { setValue } from '../../edit/json-text.ts';
import { requireTemplate, templateErrors } from '../../edit/new.ts';
import type { EditableSite } from '../../edit/plan.ts';
import { valueAt, type JsonObject } from '../../format/json.ts';
import { capitalised } from '../../format/words.ts';
import { plural } from '../../messages/counts.ts';
import { listWords, quote } from '../../messages/phrases.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { branchPath } from '../../store/paths.ts';
import { weekdays } from '../../theme/opening-hours.ts';
import { BadCell } from '../cell-value.ts';
import { slotOf } from '../columns.ts';
import type { ImportOptions } from '../import.ts';
import {
  checkedImport,
  differences,
  refusedImport,
  revised,
  type ImportPlan,
  type Outcome,
  type RowOutcome,
} from '../outcome.ts';
import { parseRoutePattern } from '../route-pattern.ts';
import { unusedNotes } from '../rows.ts';
import { UnreadableSheet, type SheetError } from '../sheet/grid.ts';
import { readTable, requireRows, type Table } from '../sheet/table.ts';
import { commandLineWording } from '../wording.ts';
import { detailsOf, type Details } from './details.ts';
import { absentHeadings, columnsOf, headingOf, isBranchColumn, type Columns, type Field } from './headings.ts';
import { nameRows, type NamedRow } from './identity.ts';
import { branchPages } from './pages.ts';
import { branchRowsOf } from './rows.ts';

export type BranchImportOptions = Omit<ImportOptions, 'template'> & { template?: string | undefined };

type Branch = NamedRow & Details;

const mostLinesNamed = 5;

function linesOf(branches: readonly Branch[]): string {
  const lines = branches.map(({ line }) => String(line));
  return `${lines.length === 1 ? 'line' : 'lines'} ${listWords(lines, 'and', mostLinesNamed)}`;
}

/** Says what was assumed, and what the new branches lack. */
function gapNotes(branches: readonly Branch[], columns: Columns): string[] {
  const unlisted = weekdays.filter((day) => !columns.has(day)).map(capitalised);
  const shortWeeks = unlisted.length > 0 ? branches.filter(({ file, weekly }) => !file && weekly) : [];
  const note = (some: readonly Branch[], words: (lines: string) => string): string[] =>
    some.length > 0 ? [words(linesOf(some))] : [];
  const lacking = (...path: string[]): Branch[] =>
    branches.filter(({ file, value }) => !file && valueAt(value, path) === undefined);
  const zonesFrom = (source: string): Branch[] => branches.filter(({ assumed }) => assumed?.from === source);
  const zones = rollups(
    zonesFrom('coordinates'),
    ({ length }) => length,
    ({ assumed }) => assumed?.zone,
  );
  const homeZone = zonesFrom('site')[0]?.assumed?.zone;
  return [
    ...note(
      zonesFrom('coordinates'),
      () =>
        `Time zones, from the coordinates: ${zones.map(([zone, count]) => `${zone} (${plural(count, 'row')})`).join(', ')}.`,
    ),
    ...note(
      zonesFrom('site'),
      (lines) => `The site's time zone, ${homeZone}, is assumed for ${lines}. For another, add a column "Time zone".`,
    ),
    ...note(
      lacking('address', 'latitude'),
      (lines) =>
        `No coordinates on ${lines}: visitors find such a branch by its town or postal code, but not by distance.`,
    ),
    ...note(shortWeeks, () => `No column has hours for ${listWords(unlisted)}, so the new branches are closed then.`),
    ...note(lacking('hours'), (lines) => `No hours on ${lines}: the site's own apply.`),
    ...note(lacking('phone'), (lines) => `No phone number on ${lines}: the site's own applies.`),
  ];
}

function outcomeOf({ id, file }: NamedRow, value: JsonObject, update: boolean | undefined): Outcome {
  if (!file) return { kind: 'created', edit: { path: branchPath(id), text: `${laidOut(value)}\n` }, messages: [] };
  return revised(file, differences(file.value, value), update, () => setValue(file.text, [], value));
}

/** Names the column behind what the compiler said of a branch's file. */
function rowMessage({ path, message, hint }: Problem, table: Table, columns: Columns): string {
  const aliases: Record<string, Field> = { exceptions: 'special', street: 'line1' };
  const field = path.map((key) => aliases[key] ?? (key as Field)).find((key) => columns.has(key));
  return [field && `In column ${quote(headingOf(table, columns, field))}:`, message, hint].filter(Boolean).join(' ');
}

/**
 * Makes a branch of each row of a Google Business Profile spreadsheet, and with a template its page too; or nothing,
 * if any row is wrong. It throws as `planImport` does.
 */
export async function planBranchImport(
  editable: EditableSite,
  bytes: Uint8Array,
  options: BranchImportOptions,
): Promise<ImportPlan> {
  const { site } = editable;
  const { settings, language } = site.context;
  const { route, update, sheet, countsRows, wording = commandLineWording } = options;
  if (route !== undefined && options.template === undefined)
    throw new UsageError('Pages need a template. Add --template, or leave out --route.');
  const template = options.template === undefined ? undefined : requireTemplate(site, options.template);
  const pattern = route === undefined ? undefined : parseRoutePattern(route, wording);
  if (options.template !== undefined && !template) return refusedImport(templateErrors(editable, options.template));

  const isWanted = (name: string): boolean => isBranchColumn(name) || Boolean(template && slotOf(template, name));
  const table = await readTable(bytes, { isWanted, sheet, countsRows, language });
  const columns = columnsOf(table);
  if (!columns.has('code') && !columns.has('line1')) {
    const message = `Branches need the columns "Store code", "Address line 1" and "Locality", but the names seem to be ${listWords(table.names.filter(Boolean).map(quote))}.`;
    throw new UnreadableSheet(message, table.header.line);
  }
  requireRows(table);
  const read = branchRowsOf(table, columns, settings.address?.country);
  const named = nameRows(site, read.rows);
  const errors: SheetError[] = [...table.errors, ...read.errors, ...named.errors];
  const branches = named.rows.flatMap((row): Branch | [] => {
    try {
      return { ...row, ...detailsOf(row, columns, settings) };
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      errors.push({ line: row.line, message: error.message });
      return [];
    }
  });

  const used = [...columns.values()];
  const pages = template && branchPages(site, table, branches, used, { template, pattern, update, wording });
  const pageOutcomes = pages?.outcomes ?? [];
  const ownPages = new Map(
    pageOutcomes.filter(({ kind }) => kind !== 'skipped' && kind !== 'refused').map(({ line, name }) => [line, name]),
  );
  const explain = (problem: Problem): string => rowMessage(problem, table, columns);
  const outcomes = branches.map((branch): RowOutcome => {
    const { line, id, value } = branch;
    const page = value['page'] ?? ownPages.get(line);
    return {
      ...outcomeOf(branch, page ? { ...value, page } : value, update),
      line,
      among: 'branches',
      name: id,
      explain,
    };
  });
  const reading = {
    outcomes: [...outcomes, ...pageOutcomes],
    errors: [...errors, ...(pages?.errors ?? [])],
    columnNotes: pages?.notes ?? unusedNotes(table, new Set(used), absentHeadings(columns)),
    rowNotes: [...table.notes, ...gapNotes(branches, columns)],
  };
  const plan = await checkedImport(editable, reading, options.onProgress);
  // The template is judged last, since it may use a phone number or hours that only these branches bring.
  const brokenTemplate = template && plan.after ? templateErrors(plan.after, template.name) : [];
  return brokenTemplate.length > 0 ? refusedImport(brokenTemplate) : plan;
}
