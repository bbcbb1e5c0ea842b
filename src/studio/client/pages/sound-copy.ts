import { isObject, own, type Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';

/** A copy that can stand on the same page as its original, where no anchor may occur twice. */
export function withoutAnchors(block: Json, schema: Schema): Json {
  if (Array.isArray(block)) return block.map((item) => withoutAnchors(item, schema.items ?? {}));
  if (!isObject(block)) return block;
  return Object.fromEntries(
    Object.entries(block).flatMap(([key, value]): [string, Json][] => {
      const keySchema = own(schema.properties ?? {}, key) ?? {};
      if (keySchema.field !== 'anchor') return [[key, withoutAnchors(value, keySchema)]];
      return schema.required?.includes(key) && typeof value === 'string' ? [[key, `${value}-copy`]] : [];
    }),
  );
}
