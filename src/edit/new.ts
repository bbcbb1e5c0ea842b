import type { Template } from '../compiler/expand/template.ts';
import type { Problem } from '../compiler/problems/problem.ts';
import type { Site } from '../compiler/site/site.ts';
import type { JsonObject } from '../format/json.ts';
import { fileOfRoute } from '../format/route.ts';
import { quote } from '../messages/phrases.ts';
import { didYouMean } from '../messages/suggest.ts';
import { UsageError } from '../messages/usage-error.ts';
import { laidOut } from './json-layout.ts';
import { checkedPlan, Edits, errorsOf, refusedPlan, requireFreeRoute, type EditableSite, type Plan } from './plan.ts';
import { dropRedirectsFrom } from './redirects.ts';

/** A template by name. One that exists but cannot be read gives nothing. */
export function requireTemplate({ foundation: { templates } }: Site, name: string): Template | undefined {
  if (templates.has(name)) return templates.get(name);
  throw new UsageError(`There is no template called ${quote(name)}. ${didYouMean(name, [...templates.keys()])}`);
}

/** The errors in a template itself, which would hide those in a new page's values. */
export function templateErrors(compilation: { problems: Problem[] }, name: string): Problem[] {
  return errorsOf(compilation).filter(({ file }) => file === `_templates/${name}.json`);
}

export function templatePageText(template: string, values: JsonObject, keys: JsonObject = {}): string {
  return `${laidOut({ template, ...keys, values })}\n`;
}

/**
 * Makes a page from a template. `values` are written as given, so they may hold {{site.*}}: pass typed text through
 * `escapePlaceholders`. A wrong route or template name is a `UsageError`.
 */
export async function planNew(
  editable: EditableSite,
  template: string,
  route: string,
  values: JsonObject,
): Promise<Plan> {
  const { site } = editable;
  requireTemplate(site, template);
  requireFreeRoute(site, route);
  const errors = templateErrors(editable, template);
  if (errors.length > 0) return refusedPlan(errors);
  const edits = new Edits(site.source).set(fileOfRoute(route), templatePageText(template, values));
  return checkedPlan(editable, { edits, notes: dropRedirectsFrom(site, edits, route) });
}
