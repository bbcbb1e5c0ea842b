import { codes, type CodeEntry } from '../format/codes.ts';
import { consentTranslations, consentWords } from '../format/consent-words.ts';
import { englishWordsIn } from '../format/direction.ts';
import type { Schema } from '../format/schema.ts';
import { settingsSchemaWith } from '../format/site.ts';
import { sharedTranslations } from '../format/translations.ts';
import { defaultWords, wordsIn } from '../format/words.ts';
import type { BlockDefinition } from '../kit/definition.ts';
import type { Finding } from '../source/finding.ts';
import { builtInBlocks } from './built-in.ts';
import type { BlockView } from './view-module.ts';

/** One of a site's own blocks. The built-in blocks' views are kept apart, so that `check` need not load React. */
export interface OwnBlock {
  definition: BlockDefinition;
  view: BlockView;
}

/** The blocks that a site can use: the built-in ones, and its own, which win. */
export interface Catalog {
  blocks: ReadonlyMap<string, BlockDefinition>;
  own: ReadonlyMap<string, OwnBlock>;
  /** The mistakes in the code of the site's own blocks, by type. In dev, `blocks` still has the last good version. */
  faults: ReadonlyMap<string, readonly Finding[]>;
  /** Every word that `words` in _site.json can replace. */
  words: Readonly<Record<string, string>>;
  /** Those of them that are written otherwise on a page in this language. */
  translatedInto: (language: string) => Record<string, string>;
  settingsSchema: Schema;
  codes: Readonly<Record<string, CodeEntry>>;
}

export function createCatalog(own: Catalog['own'], faults: Catalog['faults']): Catalog {
  // A replaced block's words and codes stay known, since the site's files may name them.
  const all = [...builtInBlocks, ...[...own.values()].map(({ definition }) => definition)];
  const gathered = <Value>(
    tableOf: (block: BlockDefinition) => Record<string, Value> | undefined,
  ): Record<string, Value> => Object.fromEntries(all.flatMap((block) => Object.entries(tableOf(block) ?? {})));
  const words = { ...defaultWords, ...consentWords, ...gathered((block) => block.words) };
  const translatedInto = (language: string): Record<string, string> => {
    const translated = new Map(
      Object.entries({ ...wordsIn(language, sharedTranslations), ...wordsIn(language, consentTranslations) }),
    );
    for (const block of all) {
      // A site's own block may give another meaning to the name of a built-in word.
      for (const key of Object.keys(block.words ?? {})) translated.delete(key);
      for (const [key, word] of Object.entries(wordsIn(language, block.translations ?? {}))) translated.set(key, word);
    }
    return { ...englishWordsIn(language, words), ...Object.fromEntries(translated) };
  };
  return {
    blocks: new Map(all.filter(({ type }) => own.has(type) || !faults.has(type)).map((block) => [block.type, block])),
    own,
    faults,
    words,
    translatedInto,
    settingsSchema: settingsSchemaWith(words),
    codes: { ...gathered((block) => block.problems), ...codes },
  };
}

export const builtInCatalog = createCatalog(new Map(), new Map());
