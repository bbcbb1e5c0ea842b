import { Type } from '@sinclair/typebox';
import { openingBlock } from '../../blocks/built-in-pages.ts';
import { laidOut } from '../../edit/json-layout.ts';
import { removeValue, setValue } from '../../edit/json-text.ts';
import { linksTo } from '../../edit/links.ts';
import { planMove, planRemove } from '../../edit/move.ts';
import { requireTemplate } from '../../edit/new.ts';
import { checkedPlan, Edits, requireFreeRoute, requirePage, type EditableSite, type Plan } from '../../edit/plan.ts';
import { dropRedirectsFrom } from '../../edit/redirects.ts';
import { fileOfRoute } from '../../format/route.ts';
import { UsageError } from '../../messages/usage-error.ts';
import type { PageChange } from '../protocol/pages.ts';
import { defineCall, editable, planned } from './define-call.ts';

function textOfNewPage({ site }: EditableSite, change: PageChange): string {
  if ('from' in change) {
    const { file: path } = requirePage(site, change.from);
    const file = site.source.files.get(path);
    if (file?.value === undefined) throw new UsageError(`${path} is not valid JSON. Mend it before you copy it.`);
    // An alias can belong to only one page.
    return setValue(removeValue(file.text, ['aliases']), ['draft'], true);
  }
  const draft = change.isDraft && { draft: true };
  if (change.kind === 'template') {
    requireTemplate(site, change.template);
    return `${laidOut({ template: change.template, ...draft, values: change.values })}\n`;
  }
  const { title, description } = change;
  if (title.trim() === '' || description.trim() === '') throw new UsageError('A page needs a title and a description.');
  return `${laidOut({ title, description, ...draft, blocks: [openingBlock(title)] })}\n`;
}

function planPageChange(before: EditableSite, change: PageChange): Promise<Plan> {
  if (change.kind === 'move') return planMove(before, change.from, change.route);
  if (change.kind === 'remove') return planRemove(before, change.from, change.route);
  const { site } = before;
  requireFreeRoute(site, change.route);
  const edits = new Edits(site.source).set(fileOfRoute(change.route), textOfNewPage(before, change));
  return checkedPlan(before, { edits, notes: dropRedirectsFrom(site, edits, change.route) });
}

const string = Type.String();
const newPage = { route: string, isDraft: Type.Boolean() };

export const pageCalls = {
  links: defineCall(Type.Object({ route: string }), ({ route }, drafted) => linksTo(editable(drafted), route)),
  page: defineCall(
    Type.Union([
      Type.Object({ kind: Type.Literal('blank'), ...newPage, title: string, description: string }),
      Type.Object({ kind: Type.Literal('template'), ...newPage, template: string, values: Type.Object({}) }),
      Type.Object({ kind: Type.String({ pattern: '^(duplicate|move|remove)$' }), route: string, from: string }),
    ]),
    async (change, drafted) => {
      const plan = await planPageChange(editable(drafted), change as PageChange);
      return {
        ...planned(plan),
        file: plan.after?.site?.routes.files.get(change.route)?.file ?? fileOfRoute(change.route),
      };
    },
  ),
};
