import { Type } from '@sinclair/typebox';
import { flag, object, optional, plain, titled } from './fields.ts';
import type { JsonObject } from './json.ts';
import type { Schema } from './schema.ts';
import { follows } from './page.ts';

/** A template parameter: a JSON Schema with three keywords of our own. */
export interface Param extends Schema {
  optional?: boolean;
  markdown?: boolean;
  advice?: string;
}

export const paramKeywords = {
  optional: optional(flag('Lets a page leave this value out.')),
  markdown: optional(flag('Reads the value as Markdown where it lands in body text.')),
  advice: optional(plain('Makes check warn, with these words, about a page that leaves this value out.')),
};

/** The keys that pair a template or a shared part with its original. */
export const pairingKeys = {
  translates: optional(
    titled('Translation of', plain('The name of the original that this is a translation of, without .json.'), {
      help: '',
      hidden: true,
    }),
  ),
  follows: optional(follows),
};

export const templateSchema = object({
  description: optional(plain('What kind of page this template makes.')),
  ...pairingKeys,
  params: optional(
    titled(
      'What differs by page',
      Type.Unsafe<Record<string, Param>>({
        type: 'object',
        propertyNames: {
          pattern: '^(?!site$)[A-Za-z][A-Za-z0-9_-]*$',
          expected: 'a name of letters and digits, other than "site"',
        },
        additionalProperties: Type.Object(paramKeywords),
        description: 'The values that a page gives, each described as a JSON Schema.',
      }),
      { help: '' },
    ),
  ),
  page: titled(
    'Page',
    Type.Unsafe<JsonObject>({ type: 'object', description: 'The page, with {{placeholders}} for the values.' }),
    { help: '' },
  ),
});
