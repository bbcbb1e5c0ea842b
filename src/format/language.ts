import { Type } from '@sinclair/typebox';
import { object, optional, plain, titled } from './fields.ts';
import type { Schema } from './schema.ts';
import { follows } from './page.ts';
import { pairingKeys } from './template.ts';

/** The settings that a language's file puts in place of the site's. */
export const replacedByLanguage = [
  'language',
  'description',
  'titleSuffix',
  'menu',
  'footer',
  'announcement',
  'search',
] as const;

/** The settings to which a language's file adds, name by name. */
export const mergedByLanguage = ['words', 'values'] as const;

/** The keys of a file in _languages that are no settings. */
const ownKeys = object({
  holidays: optional(
    titled(
      'Names of holidays',
      Type.Unsafe<Record<string, string>>({
        type: 'object',
        additionalProperties: plain('What it is called in this language.'),
        description: 'Each "label" of the holidays in the opening hours, with its translation.',
      }),
      { help: 'What the holidays in your opening hours are called in this language.' },
    ),
  ),
  follows: optional(follows),
  // A shared part may be a list or a sentence, which has no room for keys of its own.
  shared: optional(
    titled(
      'Translated shared parts',
      Type.Unsafe({
        type: 'object',
        additionalProperties: object(pairingKeys),
        description: 'The shared parts in this language, such as "es/offer", each with its original.',
      }),
      { help: '', hidden: true },
    ),
  ),
});

/** The schema of a file in _languages. Its settings are written as in _site.json, whose schema this takes. */
export function languageSchemaOf({ properties = {} }: Schema): Schema {
  const settings = Object.fromEntries(
    [...replacedByLanguage, ...mergedByLanguage].map((key) => [key, properties[key] ?? {}]),
  );
  const language = {
    ...properties['language'],
    description: "The full tag of the language, such as es-MX. Defaults to the file's name.",
  };
  return { ...ownKeys, properties: { ...settings, language, ...ownKeys.properties } };
}

/** The code of the site's own language, which has no folder. */
export const mainLanguage = '';

/** Which of these languages a route is in: "es" for /es and all under it. */
export function languageOfRoute(route: string, languages: { has: (code: string) => boolean }): string {
  const end = route.indexOf('/', 1);
  const code = route.slice(1, end < 0 ? undefined : end);
  return languages.has(code) ? code : mainLanguage;
}

/** The reverse of `routeIn`: "/" for /es. */
export function withoutLanguage(code: string, route: string): string {
  return code === mainLanguage ? route : route.slice(code.length + 1) || '/';
}

/** Where a language keeps what the site has at `route`: "/" is /es, and "/404" is /es/404. */
export function routeIn(code: string, route: string): string {
  return code === mainLanguage ? route : `/${code}${route === '/' ? '' : route}`;
}
