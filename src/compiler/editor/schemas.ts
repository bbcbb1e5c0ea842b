import { openingBlock } from '../../blocks/built-in-pages.ts';
import type { Catalog } from '../../blocks/catalog.ts';
import { iconNames } from '../../fields/icon-set.ts';
import { isObject, type Json, type JsonObject } from '../../format/json.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { namesIn } from '../expand/site-scope.ts';
import { isRequired, loadTemplate, type Template } from '../expand/template.ts';
import { loosen, provided, ref, writtenSchemas } from './written-schemas.ts';

/** One site's schemas for VS Code: the published ones, with its templates and with keywords that only an editor reads. */

const lenient = { allowComments: true, allowTrailingCommas: true };
const pageFile = 'page.schema.json';

function objectAt(schema: Json | undefined, ...keys: string[]): JsonObject {
  const found = keys.reduce<Json | undefined>((parent, key) => (isObject(parent) ? parent[key] : undefined), schema);
  return isObject(found) ? found : {};
}

/** VS Code does not look inside "else" for values to offer, so they are repeated beside it. */
function offerValues(schema: Json | undefined): void {
  if (typeof schema !== 'object' || schema === null) return;
  for (const part of Object.values(schema)) offerValues(part);
  if (!isObject(schema) || !isObject(schema['else'])) return;
  const { type, enum: choices, $ref } = schema['else'];
  if ($ref === ref('icon')['$ref']) schema['allOf'] = [ref('iconNames')];
  else if (choices || type === 'boolean') schema['examples'] = choices ?? [true, false];
  // The first type decides what is inserted after a completed key. A placeholder and a "$use" need the other two.
  if (typeof type === 'string') schema['type'] = [...new Set([type, 'string', 'object'])];
}

function blockSnippets({ blocks }: Catalog): Json[] {
  return [...blocks.values()].map(({ type, schema, examples }) => ({
    label: type,
    description: schema.description ?? '',
    // In a snippet, $ would start a tab stop.
    bodyText: JSON.stringify(examples['minimal'] ?? { type }, null, '\t').replace(/[$\\]/g, '\\$&'),
  }));
}

function pageSnippet({ name, description = '', params }: Template): Json {
  const required = Object.entries(params).filter(([, param]) => isRequired(param));
  const values = Object.fromEntries(required.map(([key], index) => [key, `$${index + 1}`]));
  return { label: `${name} page`, description, body: { template: name, values } };
}

function valuesRule({ name, valuesSchema, page }: Template): Json {
  const values = loosen(valuesSchema);
  // A parameter that stands among the template's blocks holds blocks, and gets the same help.
  const blocks = objectAt(page.value)['blocks'];
  for (const block of Array.isArray(blocks) ? blocks : []) {
    const key = typeof block === 'string' ? /^\{\{\s*([\w-]+)\s*\}\}$/.exec(block)?.[1] : undefined;
    const param = objectAt(values, 'else', 'properties', key ?? '', 'else');
    if (param['type'] === 'array') param['items'] = ref('block');
  }
  return provided({ properties: { template: { const: name } }, required: ['template'] }, { properties: { values } });
}

function pageSchemaOf(source: SiteSource, catalog: Catalog, page: JsonObject): JsonObject {
  const templates = namesIn(source, '_templates').flatMap((name) => {
    const file = source.files.get(`_templates/${name}.json`);
    return (file && loadTemplate(name, file, () => undefined)) ?? [];
  });
  const definition = (...keys: string[]): JsonObject => objectAt(page, 'definitions', ...keys);
  // Names are offered and not required, so that a file made since these schemas were written draws no false alarm.
  definition('use', 'properties', '$use')['examples'] = namesIn(source, '_shared');
  for (const kind of ['page', 'templatePage']) {
    definition(kind, 'properties', 'template')['examples'] = templates.map(({ name }) => name);
    definition(kind, 'properties', 'branch')['examples'] = namesIn(source, '_branches');
  }
  if (templates.length > 0) definition('templatePage')['allOf'] = templates.map(valuesRule);
  definition()['iconNames'] = { examples: iconNames() };
  definition('icon')['errorMessage'] = 'There is no icon of this name.';
  definition('block')['defaultSnippets'] = blockSnippets(catalog);
  definition('block', 'else', 'properties', 'type')['enumDescriptions'] = [...catalog.blocks.values()].map(
    ({ schema }) => schema.description ?? '',
  );
  const plainPage = { title: '$1', description: '$2', blocks: [openingBlock('$3')] };
  return { ...page, defaultSnippets: [...templates.map(pageSnippet), { label: 'page', body: plainPage }] };
}

function sharedPartSchema(catalog: Catalog): JsonObject {
  const types = [...catalog.blocks.keys()];
  // Only a known type makes something a block: a shared part may be any value.
  const isBlock = { type: 'object', properties: { type: { enum: types } }, required: ['type'] };
  const part = {
    ...provided(isBlock, ref('block', pageFile)),
    properties: { type: { examples: types } },
    defaultSnippets: blockSnippets(catalog),
  };
  return { title: 'A shared part of a Mainstreet site', ...part, items: part };
}

/** The schemas, by file name. */
export function editorSchemas(source: SiteSource, catalog: Catalog): Record<string, JsonObject> {
  // The published schemas share parts, which must not change with these.
  const published = JSON.parse(JSON.stringify(writtenSchemas(catalog))) as Record<string, JsonObject>;
  const schemas = {
    ...published,
    [pageFile]: pageSchemaOf(source, catalog, published[pageFile] ?? {}),
    'shared.schema.json': sharedPartSchema(catalog),
  };
  offerValues(schemas);
  return Object.fromEntries(
    Object.entries<JsonObject>(schemas).map(([name, { $id: _id, ...schema }]) => [name, { ...lenient, ...schema }]),
  );
}
