import type { Schema } from '../../src/format/schema.ts';

const fieldKinds = {
  text: 'body text',
  paragraphs: 'list of Markdown',
  link: 'link',
  route: 'route',
  icon: 'icon',
  image: 'picture',
  file: 'file',
  footage: 'video',
  captions: 'file',
  anchor: 'anchor',
  pages: 'query',
  date: 'date',
  font: 'font file',
  color: 'colour',
};
const plainKinds: Record<string, string> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
  array: 'list',
  object: 'keys',
};

function kindOf(schema: Schema): string {
  if (schema.field) return fieldKinds[schema.field];
  if (schema.enum) return schema.enum.map((option) => `\`${JSON.stringify(option)}\``).join(', ');
  if (schema.const !== undefined) return `\`${JSON.stringify(schema.const)}\``;
  return plainKinds[String(schema.type)] ?? String(schema.type);
}

/** What every field of a kind says about itself is explained once, at the top of the page. */
function meaningOf({ description = '' }: Schema): string {
  return description.replace(/ May use \*\*bold.*| A route, a file in.*/, '').replace(/[|*\\]|(?<=\s)_/g, '\\$&');
}

function rows(
  schema: Schema,
  prefix: string,
  skip: (key: string, schema: Schema) => 'row' | 'inside' | undefined,
): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => {
    const skipped = skip(prefix + key, inner);
    if (skipped === 'row') return [];
    const row = `| \`${prefix}${key}\`${schema.required?.includes(key) ? ' (required)' : ''} | ${kindOf(inner)} | ${meaningOf(inner)} |`;
    return skipped || inner.field
      ? [row]
      : [row, ...rows(inner.items ?? inner, `${prefix}${key}${inner.items ? '[]' : ''}.`, skip)];
  });
}

/** A Markdown table of a schema's keys, nested ones included. `skip` leaves out a key, or what is inside it. */
export function keyTable(schema: Schema, skip: Parameters<typeof rows>[2] = () => undefined): string {
  return ['| Key | Kind | Meaning |', '|---|---|---|', ...rows(schema, '', skip)].join('\n');
}
