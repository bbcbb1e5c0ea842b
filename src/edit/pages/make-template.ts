import type { PageSummary } from '../../compiler/page/summary.ts';
import { schemaOfKey } from '../../fields/walk.ts';
import { isObject, own, type Json, type JsonObject } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { pageSchema } from '../../format/page.ts';
import { latinSlug } from '../../format/latin.ts';
import { literalPattern } from '../../format/pattern.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { laidOut } from '../json-layout.ts';
import { checkedPlan, Edits, type EditableSite, type Plan } from '../plan.ts';

/** What is true of one page only, and so stays in its file. */
const ownKeys = new Set(['$schema', 'aliases', 'draft', 'article', 'translates', 'follows']);

function holdsWords({ field, enum: choices, const: constant, pattern }: Schema): boolean {
  if (field) return field === 'text';
  return !choices && constant === undefined && (pattern === undefined || pattern === '\\S');
}

/** Turns a page into a template and its first page. Each occurrence of `words` becomes a value. */
export function planTemplate(editable: EditableSite, page: PageSummary, name: string, words: string): Promise<Plan> {
  const { source, foundation } = editable.site;
  const [template, written] = [latinSlug(name), source.files.get(page.file)?.value];
  if (!isObject(written) || page.template) throw new UsageError('This page already comes from a template.');
  if (template === '' || foundation.templates.has(template))
    throw new UsageError('Give the template a name that no other has.');
  if (words === '' || /[\\`*_[\]<>{}]/.test(words))
    throw new UsageError('Type the words that differ, without brackets or stars.');

  // Placeholders and the addresses of links are matched first, and so passed over.
  const pattern = new RegExp(
    `\\{\\{\\{\\{|\\{\\{.*?\\}\\}|\\]\\([^)]*\\)|(?<![\\p{L}\\p{N}{/])${literalPattern(words)}(?![\\p{L}\\p{N}])`,
    'gu',
  );
  const fill = (value: Json, schema: Schema | undefined): Json => {
    if (!schema) return value;
    if (typeof value === 'string')
      return holdsWords(schema) ? value.replace(pattern, (found) => (found === words ? '{{name}}' : found)) : value;
    if (Array.isArray(value)) return value.map((item) => fill(item, schema.items));
    if (!isObject(value)) return value;
    const type = schema === pageSchema.properties.blocks.items ? own(value, 'type') : undefined;
    const keys = (typeof type === 'string' ? foundation.catalog.blocks.get(type)?.schema : undefined) ?? schema;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner, schemaOfKey(keys, key))]));
  };
  const entries = Object.entries(written);
  const shared = fill(Object.fromEntries(entries.filter(([key]) => !ownKeys.has(key))), pageSchema) as JsonObject;
  if (!JSON.stringify(shared).includes('{{name}}'))
    throw new UsageError('Those words are not on this page. Capitals count.');

  const params: JsonObject = { name: { type: 'string', description: `What the page is about, such as ${words}.` } };
  const values: JsonObject = { name: words };
  const { place } = shared;
  if (isObject(place)) {
    shared['place'] = { ...place, region: '{{region}}', latitude: '{{latitude}}', longitude: '{{longitude}}' };
    for (const key of ['region', 'latitude', 'longitude']) {
      params[key] = { type: key === 'region' ? 'string' : 'number', optional: true };
      if (place[key] !== undefined) values[key] = place[key];
    }
  }
  const edits = new Edits(source)
    .set(`_templates/${template}.json`, `${laidOut({ params, page: shared })}\n`)
    .set(
      page.file,
      `${laidOut({ template, ...Object.fromEntries(entries.filter(([key]) => ownKeys.has(key))), values })}\n`,
    );
  return checkedPlan(editable, { edits, notes: [] });
}
