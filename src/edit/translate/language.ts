import { ownWords } from '../../compiler/languages/own-words.ts';
import { currentVersion } from '../../compiler/languages/translations.ts';
import { tagOf } from '../../compiler/read/languages.ts';
import type { Site } from '../../compiler/site/site.ts';
import { valueAt, type JsonPath } from '../../format/json.ts';
import { mainLanguage } from '../../format/language.ts';
import { escapePlaceholders } from '../../format/placeholder-syntax.ts';
import { quote } from '../../messages/phrases.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { child } from '../../source/traced.ts';
import { languagesFolder, settingsPath } from '../../store/paths.ts';
import { setValue } from '../json-text.ts';

export interface Language {
  /** As its addresses start: "pt-br". Empty for the site's own language. */
  code: string;
  /** "pt-BR" */
  tag: string;
  /** "Brazilian Portuguese" */
  name: string;
  /** Its settings. */
  file: string;
}

const englishNames = new Intl.DisplayNames('en', { type: 'language' });

/** A tag may be half typed. */
function nameOf(tag: string): string {
  return (tagOf(tag.toLowerCase()) && englishNames.of(tag)) || tag;
}

/** The site's own language, and then those in _languages. */
export function languagesOf({ foundation, context }: Site): Language[] {
  const others = [...foundation.contexts.languages.layers].map(([code, { written, gives }]) => {
    const given = child(gives, 'language')?.value;
    const tag = typeof given === 'string' ? given : code;
    return { code, tag, name: nameOf(tag), file: written.origin.file };
  });
  const tag = context.language;
  // "English" says enough, unless the site has two of them.
  const [short = tag] = tag.split('-');
  const name = nameOf(others.some((other) => other.tag.split('-')[0] === short) ? tag : short);
  return [{ code: mainLanguage, tag, name, file: settingsPath }, ...others];
}

/** The language that a typed code stands for, whether or not the site has it yet. */
export function languageCalled(site: Site, typed: string): Language {
  const code = typed.trim().toLowerCase().replaceAll('_', '-');
  const languages = languagesOf(site);
  const known =
    languages.find((language) => language.code === code && code !== mainLanguage) ??
    languages.find(({ tag }) => `${tag.toLowerCase()}-`.startsWith(`${code}-`));
  if (known) return known;
  const tag = tagOf(code);
  if (!tag)
    throw new UsageError(
      `${quote(typed)} is not the code of a language. Spanish is es, for example, and Brazilian Portuguese pt-BR.`,
    );
  return { code, tag, name: nameOf(tag), file: `${languagesFolder}/${code}.json` };
}

const copiedSettings = ['description', 'titleSuffix', 'menu', 'footer', 'announcement'];

/** A list is replaced whole, so one word in it brings all of it along. */
function upToList(path: JsonPath): JsonPath {
  const index = path.findIndex((key) => typeof key === 'number');
  return index < 0 ? path : path.slice(0, index);
}

/** A new language's file: a copy of the settings that have words, to be typed over. */
export function languageText(site: Site, { code, tag }: Language): string {
  const settings = site.source.files.get(settingsPath);
  const worded = settings ? ownWords(settings, site.foundation).map(({ path }) => upToList(path)) : [];
  const paths = [...copiedSettings.map((key) => [key]), ...worded.filter(([key]) => key === 'values')];
  let text = tag === code ? '{}\n' : setValue('{}\n', ['language'], tag);
  for (const path of paths) {
    const value = valueAt(settings?.value, path);
    if (value !== undefined) text = setValue(text, path, value);
  }
  // The site's own wording would be inherited, and hide what the engine has in this language.
  const shipped = site.foundation.catalog.translatedInto(tag);
  for (const [key, word] of Object.entries(site.context.settings.words ?? {}))
    text = setValue(text, ['words', key], shipped[key] ?? escapePlaceholders(word));
  return setValue(text, ['follows'], currentVersion(site, settingsPath) ?? '');
}
