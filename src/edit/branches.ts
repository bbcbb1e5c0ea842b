import type { Template } from '../compiler/expand/template.ts';
import type { PageFile } from '../compiler/page/summary.ts';
import type { Site } from '../compiler/site/site.ts';
import { isObject, valueAt, type Json, type JsonObject } from '../format/json.ts';
import { latinSlug } from '../format/latin.ts';
import { thisBranch } from '../format/page-query.ts';
import { escapePlaceholders } from '../format/placeholder-syntax.ts';
import { UsageError } from '../messages/usage-error.ts';
import { branchPath } from '../store/paths.ts';
import { laidOut } from './json-layout.ts';
import { removeValue, setValue } from './json-text.ts';
import { planWithdrawal } from './pages/withdraw.ts';
import { checkedPlan, Edits, routeFault, type EditableSite, type Plan } from './plan.ts';

const longestId = 60;

/** The parameter from which a template fills its page's `branch`. */
export function branchParam({ page }: Template): string | undefined {
  const written = valueAt(page.value, ['branch']);
  return typeof written === 'string' ? /^\{\{\s*([\w-]+)\s*\}\}$/.exec(written)?.[1] : undefined;
}

/** Its pages, also drafts and those with mistakes. */
function pagesOfBranch({ routes }: Site, id: string): PageFile[] {
  return [...new Set(routes.files.values())].filter(({ contextKey }) => contextKey.branch === id);
}

export function freeBranchId({ source }: Site, name: string): string {
  const slug = latinSlug(name.slice(0, longestId)).slice(0, longestId).replace(/-$/, '');
  const stem = slug === '' || slug === thisBranch || routeFault(`/${slug}`) ? `branch-${slug}`.replace(/-$/, '') : slug;
  let id = stem;
  for (let count = 2; source.files.has(branchPath(id)); count++) id = `${stem}-${count}`;
  return id;
}

/** Words stay words, and what was left empty is left out, so that it comes from the business. */
function asWritten(typed: JsonObject): JsonObject {
  const written = (value: Json): Json =>
    typeof value === 'string' ? escapePlaceholders(value.trim()) : isObject(value) ? asWritten(value) : value;
  const entries = Object.entries(typed).map(([key, value]) => [key, written(value)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}

export async function planBranch(editable: EditableSite, id: string, typed: JsonObject): Promise<Plan> {
  const edits = new Map([[branchPath(id), `${laidOut(asWritten(typed))}\n`]]);
  const plan = await checkedPlan(editable, { edits, notes: [] });
  // A build only warns of a faulty branch that no page uses yet.
  const faults = plan.warnings.filter(({ code }) => code === 'unusable-branch');
  return faults.length > 0 ? { ...plan, edits: new Map(), errors: faults } : plan;
}

/** Makes a page that is about to be added its branch's own, unless that has one. */
export function withOwnPage({ source }: Site, plan: Plan, id: string, route: string): Plan {
  const file = source.files.get(branchPath(id));
  if (!file || plan.errors.length > 0 || valueAt(file.value, ['page']) !== undefined) return plan;
  return { ...plan, edits: new Map([...plan.edits, [file.path, setValue(file.text, ['page'], route)]]) };
}

function detached(editable: EditableSite, pages: readonly PageFile[]): Edits {
  const { source, foundation } = editable.site;
  const edits = new Edits(source);
  for (const { file } of pages) {
    const name = valueAt(source.files.get(file)?.value, ['template']);
    const template = typeof name === 'string' ? foundation.templates.get(name) : undefined;
    const param = template && branchParam(template);
    if (param !== undefined && template?.valuesSchema.required?.includes(param))
      throw new UsageError(
        'A page from a template for branches needs one. Delete those pages, or give them another branch first.',
      );
    edits.update(file, (text) =>
      removeValue(param === undefined ? text : removeValue(text, ['values', param]), ['branch']),
    );
  }
  return edits;
}

/** Its pages are deleted and their visitors sent `to` another. Without that they stay, as pages of the business. */
export async function planBranchRemoval(editable: EditableSite, id: string, to: string | undefined): Promise<Plan> {
  const pages = pagesOfBranch(editable.site, id);
  const withdrawal = to !== undefined && pages.length > 0 && (await planWithdrawal(editable, pages, to, 'delete'));
  if (withdrawal && withdrawal.errors.length > 0) return withdrawal;
  const edits = new Map(withdrawal ? withdrawal.edits : detached(editable, pages)).set(branchPath(id), null);
  return checkedPlan(editable, { edits, notes: [] });
}
