import type { Catalog } from '../../blocks/catalog.ts';
import { iconNames } from '../../fields/icon-set.ts';
import { branchSchema } from '../../format/branch.ts';
import { isObject, type Json, type JsonObject } from '../../format/json.ts';
import { ownKeywords, type Schema } from '../../format/schema.ts';
import { languageSchemaOf } from '../../format/language.ts';
import { pageSchema } from '../../format/page.ts';
import { pairingKeys, paramKeywords } from '../../format/template.ts';

/**
 * JSON Schemas for files as people write them, where a placeholder or a "$use" may stand for any value.
 * They use standard draft-07 keywords only, so that ajv accepts them in its default strict mode.
 */

const draft = 'http://json-schema.org/draft-07/schema#';
const schemaKey = { $schema: { type: 'string', description: 'Tells your editor where to find help for this file.' } };
const guards = { when: ref('when'), unless: ref('unless') };

export function ref(name: string, file = ''): JsonObject {
  return { $ref: `${file}#/definitions/${name}` };
}

export function provided(condition: JsonObject, schema: JsonObject): JsonObject {
  // oxlint-disable-next-line unicorn/no-thenable -- "then" is a JSON Schema keyword here
  return { if: condition, then: schema };
}

function unless(exception: JsonObject, schema: JsonObject): JsonObject {
  // With if/else an editor reports only the real fault, where anyOf would guess at a branch.
  return { if: exception, else: schema };
}

function mapValues<From, To>(record: Readonly<Record<string, From>>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

function hasKey(key: string): JsonObject {
  return { type: 'object', properties: { [key]: true }, required: [key] };
}

/** The schema itself, with its parts loosened. */
function shape(schema: Schema, partial = false): JsonObject {
  const { properties, items, additionalProperties, required, ...rest } = schema;
  if (schema.field === 'icon') return ref('icon');
  const standard = Object.entries(rest).filter(([keyword]) => !ownKeywords.includes(keyword));
  return {
    ...(JSON.parse(JSON.stringify(Object.fromEntries(standard))) as JsonObject),
    ...(properties && { properties: { ...mapValues(properties, (property) => loosen(property, partial)), ...guards } }),
    ...(isObject(items) && { items: loosen(items) }),
    ...(additionalProperties !== undefined && {
      additionalProperties:
        typeof additionalProperties === 'object' ? loosen(additionalProperties) : additionalProperties,
    }),
    ...(required && !partial && { required }),
  };
}

/** A schema that also admits what expansion replaces. `partial` drops `required`, for keys that merge with a template's. */
export function loosen(schema: Schema, partial = false): JsonObject {
  const { description, ...rest } = shape(schema, partial && schema.field !== 'image');
  const text = description ?? schema.description;
  return {
    ...(text !== undefined && { description: text }),
    ...unless(ref(schema.type === 'string' ? 'textReference' : 'reference'), rest),
  };
}

function sharedDefinitions(): JsonObject {
  return {
    when: { type: 'string', description: 'In a template: keeps this only if the named value is given.' },
    unless: { type: 'string', description: 'In a template: keeps this only if the named value is not given.' },
    use: {
      type: 'object',
      properties: { $use: { type: 'string', description: 'The name of a file in _shared, without .json.' }, ...guards },
      required: ['$use'],
      additionalProperties: false,
    },
    reference: { anyOf: [{ type: 'string', pattern: '^\\{\\{[^{}]+\\}\\}$' }, ref('use')] },
    textReference: { anyOf: [{ type: 'string', pattern: '\\{\\{' }, ref('use')] },
  };
}

function blockDefinitions({ blocks, own }: Catalog): JsonObject {
  const types = [...blocks.keys()];
  // A site may call its block "page" or "icon", which are definitions already.
  const nameOf = (type: string): string => (own.has(type) ? `own.${type}` : type);
  const byType = types.map((type): Json => {
    const isType = { properties: { type: { const: type } }, required: ['type'] };
    return provided(isType, ref(nameOf(type)));
  });
  const anyBlock = {
    type: 'object',
    properties: { type: { description: 'What the block shows.', enum: types } },
    required: ['type'],
    allOf: byType,
  };
  return {
    icon: { type: 'string', enum: iconNames() },
    block: unless(ref('reference'), anyBlock),
    ...Object.fromEntries([...blocks].map(([type, { schema }]) => [nameOf(type), shape(schema)])),
  };
}

function pageShape(partial: boolean, extra: JsonObject): JsonObject {
  const page = shape(pageSchema, partial);
  const { when: _when, unless: _unless, ...properties } = page['properties'] as JsonObject;
  const blocks = {
    description: pageSchema.properties.blocks.description ?? '',
    ...unless(ref('reference'), { type: 'array', items: ref('block') }),
  };
  return { ...page, properties: { ...schemaKey, ...extra, ...properties, blocks } };
}

function pageFileSchema(catalog: Catalog): JsonObject {
  const templateKeys = {
    template: { type: 'string', description: 'The name of a file in _templates, without .json.' },
    values: {
      description: "The values for the template's parameters.",
      ...unless(ref('reference'), { type: 'object' }),
    },
  };
  return {
    $schema: draft,
    title: 'A Mainstreet page',
    type: 'object',
    ...provided(hasKey('template'), ref('templatePage')),
    else: unless(ref('use'), ref('page')),
    definitions: {
      page: pageShape(false, { template: templateKeys.template }),
      templatePage: pageShape(true, templateKeys),
      ...sharedDefinitions(),
      ...blockDefinitions(catalog),
    },
  };
}

function settingsFileSchema(title: string, schema: Schema): JsonObject {
  const site = shape(schema);
  const { when: _when, unless: _unless, ...properties } = site['properties'] as JsonObject;
  return {
    $schema: draft,
    title,
    ...site,
    properties: { ...schemaKey, ...properties },
    definitions: sharedDefinitions(),
  };
}

function templateFileSchema(): JsonObject {
  const keywords = mapValues(paramKeywords, (keyword) => shape(keyword));
  const param = {
    type: 'object',
    properties: {
      type: {
        description: 'The kind of value.',
        examples: ['string', 'number', 'integer', 'boolean', 'array', 'object'],
      },
      description: { type: 'string', description: 'Tells whoever makes a page what to write here.' },
      default: { description: 'Used when a page gives no value.' },
      ...keywords,
    },
  };
  return {
    $schema: draft,
    title: 'A Mainstreet template',
    type: 'object',
    properties: {
      ...schemaKey,
      description: { type: 'string', description: 'What kind of page this template makes.' },
      ...mapValues(pairingKeys, (key) => shape(key)),
      params: {
        type: 'object',
        description: 'The values that a page gives, each described as a JSON Schema.',
        additionalProperties: param,
      },
      page: ref('templatePage', 'page.schema.json'),
    },
    required: ['page'],
    additionalProperties: false,
  };
}

/** The files of the schema folder, by name. */
export function writtenSchemas(catalog: Catalog): Record<string, JsonObject> {
  return {
    'page.schema.json': { $id: 'page.schema.json', ...pageFileSchema(catalog) },
    'site.schema.json': {
      $id: 'site.schema.json',
      ...settingsFileSchema('The settings of a Mainstreet site', catalog.settingsSchema),
    },
    'branch.schema.json': {
      $id: 'branch.schema.json',
      ...settingsFileSchema('A branch of a Mainstreet site', branchSchema),
    },
    'language.schema.json': {
      $id: 'language.schema.json',
      ...settingsFileSchema('A language of a Mainstreet site', languageSchemaOf(catalog.settingsSchema)),
    },
    'template.schema.json': { $id: 'template.schema.json', ...templateFileSchema() },
  };
}
