import { isObject, own, type Json, type JsonPath } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import type { BlockDefinition } from '../../kit/definition.ts';
import { quote } from '../../messages/phrases.ts';
import type { Report } from '../../source/finding.ts';
import { blame, nearest, type Traced } from '../../source/traced.ts';

/** A few words may be part of anyone's sentence. More were typed around, and not over. */
function isLeftIn(text: string, starter: string): boolean {
  return starter !== '' && (text === starter || (starter.split(' ').length > 3 && text.includes(starter)));
}

/** A choice, an address or a picture may well stay as the example has it, unlike a video. */
function holdsWords({ field, pattern, enum: choices, const: only }: Schema): boolean {
  if (field !== undefined) return field === 'text' || field === 'paragraphs' || field === 'footage';
  return choices === undefined && only === undefined && (pattern === undefined || pattern === '\\S');
}

/** Reports each field that still has the words that a new block starts with. */
export function checkStarterText(block: Traced, { schema, examples }: BlockDefinition, report: Report): void {
  const compare = (example: Json | undefined, value: Json | undefined, inner: Schema, path: JsonPath): void => {
    if (!holdsWords(inner)) return;
    if (Array.isArray(example) && Array.isArray(value)) {
      for (const [index, item] of value.entries())
        for (const start of example) compare(start, item, inner.items ?? {}, [...path, index]);
    } else if (isObject(example) && isObject(value)) {
      for (const [key, start] of Object.entries(example))
        compare(start, own(value, key), own(inner.properties ?? {}, key) ?? {}, [...path, key]);
    } else if (typeof value === 'string' && typeof example === 'string' && isLeftIn(value, example)) {
      report({
        code: 'starter-text',
        at: blame(nearest(block, path)),
        message: `${quote(example)} is the text that a new block starts with.`,
        hint: 'Write your own words, or remove it.',
      });
    }
  };
  compare(examples['minimal'], block.value, schema, []);
}
