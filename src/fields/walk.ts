import { isObject, own, type FieldKind, type Schema } from '../format/json.ts';
import { child, itemsOf, type Traced } from '../source/traced.ts';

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
export const hasFields = anywhereIn(({ field }) => field !== undefined);

/** Whether anything at or below a schema resolves differently from one page to another. */
export const hasPageFields = anywhereIn(({ field }) => field === 'pages' || field === 'paragraphs');

export function schemaOfKey(schema: Schema, key: string): Schema | undefined {
  return (
    own(schema.properties ?? {}, key) ??
    (typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined)
  );
}

export type FieldVisitor = (kind: FieldKind, traced: Traced, schema: Schema) => void;

/** Visits each link, text, picture and other marked field. The value need not be valid. */
export function visitFields(schema: Schema, traced: Traced, visit: FieldVisitor): void {
  if (traced.broken) return;
  if (schema.field) visit(schema.field, traced, schema);
  if (schema.items && hasFields(schema.items))
    for (const item of itemsOf(traced)) visitFields(schema.items, item, visit);
  if (!isObject(traced.value)) return;
  for (const key of Object.keys(traced.value)) {
    const keySchema = schemaOfKey(schema, key);
    const inner = keySchema && hasFields(keySchema) ? child(traced, key) : undefined;
    if (keySchema && inner) visitFields(keySchema, inner, visit);
  }
}
