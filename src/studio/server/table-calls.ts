import { Type, type Static } from '@sinclair/typebox';
import type { Template } from '../../compiler/expand/template.ts';
import { requireTemplate } from '../../edit/new.ts';
import type { EditableSite } from '../../edit/plan.ts';
import { routeOfFile } from '../../format/route.ts';
import { planBranchImport } from '../../import/branches/import.ts';
import { exportSheet } from '../../import/export.ts';
import { planImport } from '../../import/import.ts';
import type { ImportPlan } from '../../import/outcome.ts';
import { UnreadableSheet } from '../../import/sheet/grid.ts';
import { SeveralSheets } from '../../import/sheet/table.ts';
import { suggestRoute } from '../../import/suggest-route.ts';
import type { Wording } from '../../import/wording.ts';
import { UsageError } from '../../messages/usage-error.ts';
import type { ImportPreview, Some } from '../protocol/table.ts';
import { defineCall, editable, planned } from './define-call.ts';

const mostShown = 200;

const wording: Wording = {
  route: 'address',
  pattern: 'the address pattern',
  usePattern: (pattern) => `make the address pattern ${pattern}`,
  badRoute: (route) =>
    `No page can have the address ${route}. Choose another, of lower-case letters and digits joined by hyphens.`,
  shapeless: 'holds more than a cell can. Delete the column, and fill it in on the page.',
  otherPage: (route) => `A page of another kind is already at ${route}. Delete the row, or move that page.`,
};

const sheetInput = Type.Object({
  /** Each row is a branch, and with a template its page too. */
  ofBranches: Type.Optional(Type.Boolean()),
  template: Type.Optional(Type.String()),
  base64: Type.String(),
  pattern: Type.Optional(Type.String()),
  sheet: Type.Optional(Type.String()),
});

function soundTemplate({ site }: EditableSite, name: string): Template {
  const template = requireTemplate(site, name);
  if (!template) throw new UsageError('Something in this template needs mending first.');
  return template;
}

function patternFor(drafted: EditableSite, { template, pattern }: Static<typeof sheetInput>): string {
  if (template === undefined) return '';
  return pattern ?? suggestRoute(drafted.site, soundTemplate(drafted, template));
}

function planSheet(drafted: EditableSite, input: Static<typeof sheetInput>): Promise<ImportPlan> {
  const { ofBranches, template, base64, sheet } = input;
  const pattern = patternFor(drafted, input).trim();
  const route = pattern === '' ? undefined : `/${pattern.replace(/^\/|\/$/g, '')}`;
  const [bytes, options] = [Buffer.from(base64, 'base64'), { route, sheet, update: true, wording, countsRows: true }];
  return ofBranches || template === undefined
    ? planBranchImport(drafted, bytes, { ...options, template })
    : planImport(drafted, bytes, { ...options, template });
}

function some<Item>(items: readonly Item[]): Some<Item> {
  return { count: items.length, first: items.slice(0, mostShown) };
}

export const tableCalls = {
  exportSheet: defineCall(Type.Object({ template: Type.String() }), ({ template }, drafted) =>
    exportSheet(editable(drafted).site, soundTemplate(editable(drafted), template)),
  ),

  previewImport: defineCall(sheetInput, async (input, drafted): Promise<ImportPreview> => {
    const pattern = patternFor(editable(drafted), input);
    try {
      const { routes, branches, changes, sheetErrors, errors, sheetNotes, after } = await planSheet(editable(drafted), {
        ...input,
        pattern,
      });
      const rows = input.ofBranches ? branches : routes;
      const named = input.ofBranches ? after?.site?.branches() : undefined;
      const nameOf = (row: string): string => named?.get(row)?.branch.name ?? row;
      const faulty = new Set(sheetErrors.map(({ problem }) => problem && routeOfFile(problem.file)));
      return {
        pattern,
        created: some(rows.created.filter((route) => !faulty.has(route)).map(nameOf)),
        updated: some(rows.updated.map((route) => ({ route: nameOf(route), changes: changes.get(route) ?? [] }))),
        unchanged: some(rows.unchanged.map(nameOf)),
        pages: input.ofBranches ? some([...routes.created, ...routes.updated]) : undefined,
        errors: some([...sheetErrors, ...errors.map((problem) => ({ message: problem.message, problem }))]),
        notes: sheetNotes.slice(0, mostShown),
      };
    } catch (error) {
      const none = some([]);
      const nothing = { pattern, created: none, updated: none, unchanged: none, errors: none, notes: [] };
      if (error instanceof SeveralSheets) return { ...nothing, sheets: error.sheets };
      if (!(error instanceof UnreadableSheet || error instanceof UsageError)) throw error;
      const line = error instanceof UnreadableSheet ? error.line : undefined;
      return { ...nothing, errors: some([{ line, message: error.message }]) };
    }
  }),

  importSheet: defineCall(sheetInput, async (input, drafted) => {
    const plan = await planSheet(editable(drafted), input).catch((error: unknown) => {
      throw error instanceof UnreadableSheet ? new UsageError(error.message) : error;
    });
    if (plan.sheetErrors.length > 0) throw new UsageError('Some rows have errors, so nothing was imported.');
    return planned({ ...plan, notes: plan.sheetNotes });
  }),
};
