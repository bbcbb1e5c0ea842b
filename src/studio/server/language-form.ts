import type { Language } from '../../edit/translate/language.ts';
import { isObject, valueAt, type Json } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { languageSchemaOf } from '../../format/language.ts';
import { inWords } from '../../format/words.ts';
import { settingsPath } from '../../store/paths.ts';
import type { Drafted } from './drafted.ts';

/** A field for each of the site's values, in which that value stands until the language is given its own. */
function overridesOf(value: Json | undefined): Schema {
  if (isObject(value) && !('$use' in value)) {
    const properties = Object.entries(value).map(([key, inner]) => [key, overridesOf(inner)] as const);
    return { type: 'object', properties: Object.fromEntries(properties) };
  }
  const type = Array.isArray(value) ? 'array' : typeof value;
  return { type, default: value } as Schema;
}

/** The schema of a language's file, with what its pages show for as long as a field is left empty. */
export function languageFormSchema({ source, catalog, site, saved }: Drafted, { tag }: Language): Schema {
  const { properties = {}, ...rest } = languageSchemaOf(catalog.settingsSchema);
  const typed = source.files.get(settingsPath)?.value;
  const settings = (site ?? saved.site)?.context.settings;
  const shipped = catalog.translatedInto(tag);
  const words = Object.entries(catalog.words).map(([key, english]): [string, Schema] => [
    key,
    {
      type: 'string',
      title: inWords(key),
      help: shipped[key] ? `In English: ${english}` : '',
      default: settings?.words?.[key] ?? shipped[key] ?? english,
    },
  ]);
  const holidays = (settings?.hours?.exceptions ?? []).flatMap(({ label }): [string, Schema][] =>
    label ? [[label, { type: 'string', title: label, default: label }]] : [],
  );
  return {
    ...rest,
    properties: {
      ...properties,
      words: { ...properties['words'], properties: Object.fromEntries(words) },
      values: { ...properties['values'], ...overridesOf(valueAt(typed, ['values']) ?? {}) },
      holidays: { ...properties['holidays'], properties: Object.fromEntries(holidays), hidden: holidays.length === 0 },
    },
  };
}
