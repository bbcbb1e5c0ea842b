import { defaultLanguage, type SiteSettings } from '../../format/site.ts';
import { sharedTranslations } from '../../format/translations.ts';
import { defaultWords, wordsIn, type Words } from '../../format/words.ts';
import type { Traced } from '../../source/traced.ts';

/** The settings that one page sees. Whatever is shown on a page takes them from here, and never from the site. */
export interface Context {
  settings: SiteSettings;
  /** The same, with the place where each was typed. */
  traced: Traced;
  language: string;
  words: Words;
}

/** `traced` must be valid settings. */
export function createContext(traced: Traced): Context {
  const settings = traced.value as SiteSettings;
  const language = settings.language ?? defaultLanguage;
  return {
    settings,
    traced,
    language,
    words: { ...defaultWords, ...wordsIn(language, sharedTranslations), ...settings.words },
  };
}

/** Makes something once for each context that asks for it. */
export function perContext<Made>(make: (context: Context) => Made): (context: Context) => Made {
  const made = new Map<Context, Made>();
  return (context) => {
    const known = made.get(context) ?? make(context);
    made.set(context, known);
    return known;
  };
}
