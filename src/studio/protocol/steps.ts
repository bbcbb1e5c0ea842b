import { isObject, own, valueAt, type Json, type JsonPath } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { branchOfFile } from './branches.ts';
import type { BlockEntry, Overview } from './calls.ts';

type Schemas = Pick<Overview, 'pageSchema' | 'parts' | 'templates' | 'blocks' | 'branchSchema'>;

/** A value on the way from a file's root to one of its fields. */
export interface Step {
  value: Json | undefined;
  schema: Schema;
  /** Present when the value is a section. */
  block?: BlockEntry | undefined;
}

function rootSchema(
  { pageSchema, parts, templates, branchSchema }: Schemas,
  file: string,
  source: Json | undefined,
): Schema {
  if (branchOfFile(file) !== undefined) return branchSchema;
  if (file.startsWith('_templates/')) {
    const { properties = {} } = templates.find(({ name }) => file === `_templates/${name}.json`)?.schema ?? {};
    const params = Object.entries(properties).map(
      ([key, param]) =>
        [
          key,
          { title: param.title, properties: { default: { ...param, title: 'Unless a page gives its own' } } },
        ] as const,
    );
    return {
      properties: { page: pageSchema, params: { title: 'What differs', properties: Object.fromEntries(params) } },
      required: ['page'],
    };
  }
  const part = parts.find((entry) => entry.file === file);
  if (part) return part.schema;
  const template = templates.find(({ name }) => name === valueAt(source, ['template']));
  if (!template) return pageSchema;
  return { properties: { ...pageSchema.properties, values: { ...template.schema, title: 'Details' } } };
}

/** The root, and then one step for each key of the path. */
export function stepsAlong(schemas: Schemas, file: string, source: Json | undefined, path: JsonPath): Step[] {
  const stepAt = (value: Json | undefined, schema: Schema): Step => {
    const block =
      isObject(value) && !schema.properties ? schemas.blocks.find(({ type }) => type === value['type']) : undefined;
    return { value, schema: block?.schema ?? schema, block };
  };
  let step = stepAt(source, rootSchema(schemas, file, source));
  const inner = path.map((key) => {
    const { items, properties = {}, additionalProperties: others } = step.schema;
    const schema = items ?? own(properties, String(key)) ?? (typeof others === 'object' ? others : {});
    return (step = stepAt(valueAt(step.value, [key]), schema));
  });
  return [stepAt(source, rootSchema(schemas, file, source)), ...inner];
}
