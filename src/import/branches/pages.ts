import type { Template } from '../../compiler/expand/template.ts';
import type { Site } from '../../compiler/site/site.ts';
import { branchParam } from '../../edit/branches.ts';
import { valueAt, type JsonObject, type JsonPath } from '../../format/json.ts';
import { bareName } from '../columns.ts';
import type { RowOutcome } from '../outcome.ts';
import { pageOutcomes } from '../page-outcomes.ts';
import type { RoutePattern } from '../route-pattern.ts';
import { pageRowsOf, type PageRows } from '../rows.ts';
import type { Cell } from '../sheet/grid.ts';
import type { Table } from '../sheet/table.ts';
import type { Wording } from '../wording.ts';

// A page for each branch. It is made as any row's page is, from a sheet that has the branch's own details added.

interface ImportedBranch {
  line: number;
  id: string;
  value: JsonObject;
}

interface PageOptions {
  template: Template;
  pattern: RoutePattern | undefined;
  update: boolean | undefined;
  wording: Wording;
}

/** What a template's parameters and the pattern may ask for, whatever the sheet calls them. */
const detailPaths: Readonly<Record<string, JsonPath>> = {
  name: ['name'],
  code: ['code'],
  phone: ['phone'],
  ...Object.fromEntries(['street', 'city', 'region', 'postalCode'].map((key) => [key, ['address', key]])),
};

function withDetails(
  table: Table,
  branches: ReadonlyMap<number, ImportedBranch>,
  idName: string,
): { table: Table; added: number[] } {
  const names = [...table.names];
  const added = [...Object.keys(detailPaths), idName].map((name) => {
    const index = names.findIndex((other) => bareName(other) === bareName(name));
    return { name, index: index >= 0 ? index : names.push(name) - 1 };
  });
  const rows = table.rows.flatMap(({ line, cells }) => {
    const branch = branches.get(line);
    if (!branch) return [];
    const filled: Cell[] = [...cells];
    for (const { name, index } of added) {
      const detail = name === idName ? branch.id : valueAt(branch.value, detailPaths[name] ?? []);
      filled[index] = typeof detail === 'string' ? detail.replaceAll('{{{{', '{{') : '';
    }
    return { line, cells: filled };
  });
  return { table: { ...table, names, rows }, added: added.map(({ index }) => index) };
}

export function branchPages(
  site: Site,
  sheet: Table,
  branches: readonly ImportedBranch[],
  branchColumns: readonly number[],
  options: PageOptions,
): Pick<PageRows, 'errors' | 'notes'> & { outcomes: RowOutcome[] } {
  const { template, pattern, wording } = options;
  const byLine = new Map(branches.map((branch) => [branch.line, branch]));
  const param = branchParam(template);
  const { table, added } = withDetails(sheet, byLine, param ?? 'id');
  // A branch keeps its page, although the page was moved or the town's name was corrected.
  const routes = new Map(
    branches.flatMap(({ line, value: { page } }) => {
      const summary = typeof page === 'string' ? site.index.find(page) : undefined;
      return summary?.template === template.name ? [[line, summary.route] as const] : [];
    }),
  );
  const pages = pageRowsOf(site, table, template, pattern, wording, {
    usedColumns: [...branchColumns, ...added],
    routes,
  });
  const errors = [...pages.errors];
  const rows = pages.rows.flatMap((row) => {
    const id = byLine.get(row.line)?.id ?? '';
    const holder = site.routes.files.get(row.route)?.page?.content.branch ?? id;
    if (holder === id) return { ...row, keys: param ? undefined : { branch: id } };
    const message = `${row.route} is the page of another branch. Put something that tells them apart in ${wording.pattern}, such as {{street}} or {{code}}.`;
    errors.push({ line: row.line, message });
    return [];
  });
  return { outcomes: pageOutcomes(site, { ...pages, rows }, table.header.line, options), errors, notes: pages.notes };
}
