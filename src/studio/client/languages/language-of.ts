import { languageOfRoute } from '../../../format/language.ts';
import type { Language, Overview } from '../../protocol/calls.ts';

/** The language of a page, a template, a shared part or a language's settings. Nothing for the site's own. */
export function languageOf({ languages }: Overview, file: string | undefined): Language | undefined {
  const [, folder, name] = /^(?:_(\w+)\/)?(.*)\.json$/.exec(file ?? '') ?? [];
  if (folder !== undefined && folder !== 'languages' && !name?.includes('/')) return undefined;
  const code = languageOfRoute(`/${name}`, new Set(languages.map((language) => language.code)));
  return languages.slice(1).find((language) => language.code === code);
}

export function nameOfLanguage(overview: Overview, file: string | undefined): string {
  return (languageOf(overview, file) ?? overview.languages[0])?.name ?? '';
}

export function isLanguageFile(file: string): boolean {
  return file.startsWith('_languages/');
}
