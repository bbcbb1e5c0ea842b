import { isObject, own, type JsonPath } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';
import type { Report } from '../source/finding.ts';
import { child, itemsOf, type Traced } from '../source/traced.ts';
import { fieldKinds } from './kinds.ts';
import type { FieldNotes, Surroundings } from './rules.ts';

function childSchemas(schema: Schema): Schema[] {
  const rest = typeof schema.additionalProperties === 'object' ? [schema.additionalProperties] : [];
  return [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : []), ...rest];
}

function anywhereIn(matches: (schema: Schema) => boolean): (schema: Schema) => boolean {
  const answers = new WeakMap<Schema, boolean>();
  const search = (schema: Schema): boolean => {
    let answer = answers.get(schema);
    if (answer === undefined) answers.set(schema, (answer = matches(schema) || childSchemas(schema).some(search)));
    return answer;
  };
  return search;
}

/** Whether anything at or below a schema needs the compiler's attention. */
const hasFields = anywhereIn(({ field }) => field !== undefined);

/** Whether anything at or below a schema resolves differently from one page to another. */
export const isPageBound = anywhereIn(({ field }) => field !== undefined && fieldKinds[field].isPageBound === true);

export function schemaOfKey(schema: Schema, key: string): Schema | undefined {
  return (
    own(schema.properties ?? {}, key) ??
    (typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined)
  );
}

export function schemaAtPath(root: Schema, path: JsonPath): Schema {
  return path.reduce<Schema>((schema, key) => schema.items ?? schemaOfKey(schema, String(key)) ?? {}, root);
}

/** Calls `visit` with each key of an object that has a field at or below it. */
function visitKeys(
  schema: Schema,
  traced: Traced,
  visit: (key: string, keySchema: Schema, part: Traced) => void,
): void {
  if (!isObject(traced.value)) return;
  for (const key of Object.keys(traced.value)) {
    const keySchema = schemaOfKey(schema, key);
    const part = keySchema && hasFields(keySchema) ? child(traced, key) : undefined;
    if (keySchema && part) visit(key, keySchema, part);
  }
}

/** Collects what a value points at, and checks the fields that need no other page. The value need not be valid. */
export function noteFields(rootSchema: Schema, root: Traced, report: Report, paddedCells = 0): FieldNotes {
  const notes: FieldNotes = { references: [], queries: [], anchors: [], headings: [], paddedCells };
  const visit = (schema: Schema, traced: Traced): void => {
    if (traced.broken) return;
    if (schema.field) fieldKinds[schema.field].note?.(traced, notes, report, schema);
    if (schema.items && hasFields(schema.items)) for (const item of itemsOf(traced)) visit(schema.items, item);
    visitKeys(schema, traced, (_, keySchema, part) => visit(keySchema, part));
  };
  visit(rootSchema, root);
  return notes;
}

/** A part of a template that no value changes is one object for all pages, and is resolved once. */
function resolvePart(schema: Schema, parent: Traced, part: Traced, surroundings: Surroundings): unknown {
  const isShared =
    parent.varies &&
    !part.varies &&
    !part.via &&
    part.origin.file === parent.origin.file &&
    part.origin.path[0] === 'page';
  if (!isShared || isPageBound(schema)) return resolveFields(schema, part, surroundings);
  const { shared } = surroundings;
  if (!shared.has(part)) shared.set(part, resolveFields(schema, part, surroundings));
  return shared.get(part);
}

/** Turns a valid value into what a view receives; the `Resolved` type describes the result. */
export function resolveFields(schema: Schema, traced: Traced, surroundings: Surroundings): unknown {
  const { value } = traced;
  if (!hasFields(schema)) return value;
  const { field, items } = schema;
  const resolve = field && fieldKinds[field].resolve;
  if (resolve) return resolve(traced, surroundings, schema);
  if (items) return itemsOf(traced).map((item) => resolvePart(items, traced, item, surroundings));
  if (!isObject(value)) return value;
  const resolved: Record<string, unknown> = { ...value };
  visitKeys(schema, traced, (key, keySchema, part) => {
    resolved[key] = resolvePart(keySchema, traced, part, surroundings);
  });
  return resolved;
}
