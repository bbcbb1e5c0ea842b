import type { Catalog } from '../../blocks/catalog.ts';
import { schemaOfKey } from '../../fields/walk.ts';
import { isObject, type Json } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { pageSchema } from '../../format/page.ts';

// A template's parameter or a shared part does not say that it is a link or a picture. The place where it lands does.

const anyBlock: Schema = { type: 'object', title: 'Section', isSection: true };
export const writtenPageSchema: Schema = {
  ...pageSchema,
  properties: { ...pageSchema.properties, blocks: { type: 'array', items: anyBlock } },
};

export interface Landing {
  schema: Schema;
  /** In a list, a value may be one item or several. */
  isInList: boolean;
}

/** Records where each "{{name}}" that is a whole value, and each "$use", first lands: under "{{name}}" or "_shared/name.json". */
export function findLandings(
  value: Json | undefined,
  schema: Schema,
  found: Map<string, Landing>,
  catalog: Catalog,
  isInList = false,
): void {
  const part = isObject(value) ? value['$use'] : undefined;
  const name = typeof part === 'string' ? `_shared/${part}.json` : value;
  if (typeof name === 'string') {
    if (/^(_shared\/|\{\{)/.test(name) && !found.has(name)) found.set(name, { schema, isInList });
  } else if (Array.isArray(value)) {
    for (const item of value) if (schema.items) findLandings(item, schema.items, found, catalog, true);
  } else if (isObject(value)) {
    const type = schema === anyBlock ? value['type'] : undefined;
    const keys = (typeof type === 'string' ? catalog.blocks.get(type)?.schema : undefined) ?? schema;
    for (const [key, inner] of Object.entries(value)) {
      const keySchema = schemaOfKey(keys, key);
      if (keySchema) findLandings(inner, keySchema, found, catalog);
    }
  }
}

export function schemaAt(landing: Landing | undefined, isList: boolean): Schema {
  if (!landing) return {};
  return landing.isInList && isList ? { type: 'array', items: landing.schema } : landing.schema;
}

/** A parameter's own schema, with the pickers of the place where it lands. */
export function withPickers(schema: Schema, landed: Schema | undefined): Schema {
  if (!landed) return schema;
  if (landed === anyBlock && !schema.properties) return anyBlock;
  const properties = Object.entries(schema.properties ?? {}).map(
    ([key, inner]) => [key, withPickers(inner, schemaOfKey(landed, key))] as const,
  );
  return {
    ...(schema.properties || schema.items
      ? {}
      : { properties: landed.properties, required: landed.required, items: landed.items }),
    field: landed.field,
    ...schema,
    ...(schema.properties ? { properties: Object.fromEntries(properties) } : {}),
    ...(schema.items ? { items: withPickers(schema.items, landed.items) } : {}),
  };
}
