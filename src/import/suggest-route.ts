import { greatest, rollups } from 'd3-array';
import type { Template } from '../compiler/expand/template.ts';
import type { Site } from '../compiler/site/site.ts';
import { valueAt } from '../format/json.ts';
import { latinSlug } from '../format/latin.ts';
import { columnName } from './columns.ts';
import { pagesOfTemplate, type TemplatePage } from './export.ts';

/** A page's route with the names of its values in the place of their words. */
function patternOf(template: Template, { route, file }: TemplatePage, keys: readonly string[]): string {
  return keys.reduce((pattern, key) => {
    const value = valueAt(file.value, ['values', key]);
    const slug = typeof value === 'string' ? latinSlug(value) : '';
    const last = [...pattern.matchAll(new RegExp(`(?<=[/-])${slug}(?=[/-]|$)`, 'g'))].at(-1);
    if (slug === '' || !last) return pattern;
    return `${pattern.slice(0, last.index)}{{${columnName(template, [key])}}}${pattern.slice(last.index + slug.length)}`;
  }, route);
}

/** The pattern that most of a template's pages follow, or a plain one for its first pages. */
export function suggestRoute(site: Site, template: Template): string {
  const keys = [...new Set([...(template.valuesSchema.required ?? []), ...Object.keys(template.params)])];
  const patterns = pagesOfTemplate(site, template.name)
    .map((page) => patternOf(template, page, keys))
    .filter((pattern) => pattern.includes('{{'));
  const counts = rollups(
    patterns,
    ({ length }) => length,
    (pattern) => pattern,
  );
  const [usual] = greatest(counts, ([, count]) => count) ?? [];
  return usual ?? `/${latinSlug(template.name) || 'pages'}/{{${columnName(template, [keys[0] ?? 'name'])}}}`;
}
