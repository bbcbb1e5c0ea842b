import { requireTemplate, templateErrors } from '../edit/new.ts';
import type { EditableSite } from '../edit/plan.ts';
import { bareName, slotOf } from './columns.ts';
import { isAddressColumn } from './exported-cells.ts';
import { checkedImport, refusedImport, type ImportPlan } from './outcome.ts';
import { pageOutcomes } from './page-outcomes.ts';
import { parseRoutePattern } from './route-pattern.ts';
import { pageRowsOf } from './rows.ts';
import { readTable, requireRows } from './sheet/table.ts';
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
  const { route, update, sheet, countsRows, wording = commandLineWording } = options;
  const pattern = route === undefined ? undefined : parseRoutePattern(route, wording);
  const brokenTemplate = templateErrors(editable, options.template);
  if (!template || brokenTemplate.length > 0) return refusedImport(brokenTemplate);

  const inRoute = new Set(pattern?.columns.map(bareName));
  const isWanted = (name: string): boolean =>
    inRoute.has(bareName(name)) || isAddressColumn(name) || slotOf(template, name) !== undefined;
  const table = await readTable(bytes, { isWanted, sheet, countsRows, language: site.context.language });
  const pages = pageRowsOf(site, table, template, pattern, wording);
  requireRows(table);
  const reading = {
    outcomes: pageOutcomes(site, pages, table.header.line, { template, update, wording }),
    errors: [...table.errors, ...pages.errors],
    columnNotes: pages.notes,
    rowNotes: table.notes,
  };
  return checkedImport(editable, reading, options.onProgress);
}
