import { createHash } from 'node:crypto';
import type { Catalog } from '../../blocks/catalog.ts';
import { fieldKinds } from '../../fields/kinds.ts';
import { schemaOfKey } from '../../fields/walk.ts';
import { isObject, type Json, type JsonPath } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { mergedByLanguage, replacedByLanguage } from '../../format/language.ts';
import { pageSchema } from '../../format/page.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { isPagePath, languagesFolder, settingsPath } from '../../store/paths.ts';
import type { Templates } from '../expand/page-file.ts';

/** A string as it was typed, with its placeholders. */
interface TypedWords {
  path: JsonPath;
  text: string;
}

/** What says which strings of a file are words. A `Foundation` is one. */
interface Schemas {
  catalog: Catalog;
  templates: Templates;
}

/** Keys that hold a name, also in a value that no schema describes. */
const namingKeys = new Set(['$schema', '$use', 'when', 'unless', 'icon']);
const addressOrPlaceholder = /^\s*((https?:|mailto:|tel:|sms:|[/#])\S*|\{\{[^{}]*\}\})?\s*$/;

function isName(schema: Schema): boolean {
  const { field, wording, pattern } = schema;
  if (field) return fieldKinds[field].dialect === undefined;
  return (
    wording === false || pattern?.startsWith('^') === true || ['enum', 'const', 'format'].some((key) => key in schema)
  );
}

function wordsIn(value: Json | undefined, path: JsonPath, schema: Schema, catalog: Catalog): TypedWords[] {
  if (typeof value === 'string')
    return isName(schema) || addressOrPlaceholder.test(value) ? [] : [{ path, text: value }];
  if (Array.isArray(value))
    return value.flatMap((item, index) => wordsIn(item, [...path, index], schema.items ?? {}, catalog));
  if (!isObject(value)) return [];
  const block = !schema.properties && typeof value['type'] === 'string' ? catalog.blocks.get(value['type']) : undefined;
  return Object.entries(value).flatMap(([key, inner]) =>
    namingKeys.has(key) ? [] : wordsIn(inner, [...path, key], schemaOfKey(block?.schema ?? schema, key) ?? {}, catalog),
  );
}

/**
 * The words that were typed in a page, a template, a shared part or _site.json: all that its translation must say.
 * What it takes from another file is that file's, and links, pictures and choices are no words.
 */
export function ownWords({ path: file, value }: SourceFile, { catalog, templates }: Schemas): TypedWords[] {
  const under = (
    parent: Json | undefined,
    path: JsonPath,
    schemaOf: (key: string) => Schema | undefined,
  ): TypedWords[] =>
    Object.entries(isObject(parent) ? parent : {}).flatMap(([key, inner]) => {
      const schema = schemaOf(key);
      return schema ? wordsIn(inner, [...path, key], schema, catalog) : [];
    });
  const ofPage = (key: string): Schema | undefined => (key === 'allow' ? undefined : schemaOfKey(pageSchema, key));
  if (!isObject(value) || file.startsWith('_shared/')) return wordsIn(value, [], {}, catalog);

  if (file === settingsPath || file.startsWith(`${languagesFolder}/`)) {
    const keys: readonly string[] = [...replacedByLanguage, ...mergedByLanguage];
    const translated = under(value, [], (key) =>
      keys.includes(key) ? schemaOfKey(catalog.settingsSchema, key) : undefined,
    );
    // A price or a count is inherited as it is.
    return translated.filter(({ text }) => /\p{L}/u.test(text));
  }
  if (isPagePath(file)) {
    const template = typeof value['template'] === 'string' ? templates.get(value['template']) : undefined;
    return under(value, [], (key) => (key === 'values' ? (template?.valuesSchema ?? {}) : ofPage(key)));
  }
  const defaults = Object.entries(isObject(value['params']) ? value['params'] : {}).flatMap(([name, param]) =>
    isObject(param) ? wordsIn(param['default'], ['params', name, 'default'], param, catalog) : [],
  );
  return [...defaults, ...under(value['page'], ['page'], ofPage)];
}

/** A text without what can change while its words stay: spacing, and where its links lead. */
function bareWords(text: string): string {
  return text
    .normalize()
    .replace(/\]\([^()]*\)/g, ']')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Which version of its own words a file has: what `follows` records. Their order does not count. */
export function wordsVersion(file: SourceFile, schemas: Schemas): string {
  const texts = ownWords(file, schemas).map(({ text }) => bareWords(text));
  return createHash('sha256').update(texts.toSorted().join('\n')).digest('hex').slice(0, 8);
}
