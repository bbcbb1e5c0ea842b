import { defaultLanguage, type SiteSettings } from '../../format/site.ts';
import { sharedTranslations } from '../../format/translations.ts';
import { defaultWords, wordsIn, type Words } from '../../format/words.ts';
import type { Traced } from '../../source/traced.ts';

/** Names a context. It is plain data, from which any thread that has the site's files can make it. */
export interface ContextKey {
  /** The name of a file in _languages. Absent in the site's own language. */
  languageCode?: string | undefined;
  /** The name of a file in _branches. */
  branch?: string | undefined;
}

/** What a branch says of itself, in one language. Its phone, address and hours are in the context's settings. */
export interface Branch {
  id: string;
  name: string;
  page: string | undefined;
  code: string | undefined;
  /** Only the keys that it gives itself. */
  mail: NonNullable<SiteSettings['mail']>;
}

/** The settings that one page sees. Whatever is shown on a page takes them from here, and never from the site. */
export interface Context {
  settings: SiteSettings;
  /** The same, with the place where each was typed. */
  traced: Traced;
  language: string;
  words: Words;
  languageCode?: ContextKey['languageCode'];
  branch?: Branch | undefined;
  /** For a branch: the context of its language alone. */
  withoutBranch?: Context | undefined;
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
