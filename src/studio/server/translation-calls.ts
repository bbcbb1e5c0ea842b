import { Type } from '@sinclair/typebox';
import type { Document } from '../../compiler/languages/documents.ts';
import { ownWords } from '../../compiler/languages/own-words.ts';
import { translationsOf } from '../../compiler/languages/translations.ts';
import type { Site } from '../../compiler/site/site.ts';
import { requireFreeAddress } from '../../edit/pages/add.ts';
import { languageCalled } from '../../edit/translate/language.ts';
import { planTranslation, planUpToDate } from '../../edit/translate/translate.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { settingsPath } from '../../store/paths.ts';
import type { Address } from '../protocol/rendering.ts';
import { defineCall, editable, planned } from './define-call.ts';
import { renderPage } from './rendering.ts';

function documentAt({ pairs }: Site, file: string): Document {
  const found = pairs.documents.find((document) => document.file === file);
  if (!found) throw new UsageError('That is no longer there.');
  return found;
}

/** How many texts a translation has, and which of them still read as in its original. */
function progressOf({ source, foundation, pairs }: Site, file: string): { count: number; unchanged: Address[] } {
  const [own = [], theirs = []] = [file, pairs.originals.get(file)?.file ?? ''].map((path) => {
    const found = source.files.get(path);
    // A price reads the same in every language.
    return found && ownWords(found, foundation).filter(({ text }) => /\p{L}/u.test(text.replace(/\{\{.*?\}\}/g, '')));
  });
  const originals = new Set(theirs.map(({ text }) => text));
  return {
    count: own.length,
    unchanged: own.filter(({ text }) => originals.has(text)).map(({ path }) => ({ file, path })),
  };
}

const string = Type.String();

export const translationCalls = {
  translations: defineCall(Type.Object({}), (_, { site }) =>
    site
      ? translationsOf(site).map(({ record: _record, ...translation }) => {
          const { count, unchanged } = progressOf(site, translation.file ?? '');
          return { ...translation, isMostlyUnchanged: unchanged.length > count / 2 };
        })
      : [],
  ),
  /** A page's count takes in its template and the shared parts on it. */
  unchangedWords: defineCall(Type.Object({ file: string }), ({ file }, { site }) => {
    const reads = site?.pages.find((page) => page.file === file)?.reads ?? [];
    const files = new Set([file, ...reads.filter((read) => /^_(templates|shared)\//.test(read))]);
    return { file, places: site ? [...files].flatMap((path) => progressOf(site, path).unchanged) : [] };
  }),
  drawOriginal: defineCall(Type.Object({ file: string }), ({ file }, { site }) => ({
    rendering: site && renderPage(site, file),
  })),
  addLanguage: defineCall(Type.Object({ code: string }), async ({ code }, drafted) => {
    const { site } = editable(drafted);
    const language = languageCalled(site, code);
    return { ...planned(await planTranslation(editable(drafted), documentAt(site, settingsPath), language)), language };
  }),
  translate: defineCall(
    Type.Object({ file: string, code: string, route: Type.Optional(string) }),
    async ({ file, code, route }, drafted) => {
      const { site } = editable(drafted);
      if (route !== undefined) requireFreeAddress(site, route);
      const language = languageCalled(site, code);
      const plan = await planTranslation(editable(drafted), documentAt(site, file), language, route);
      return { ...planned(plan), file: plan.after?.site?.pairs.versions.get(file)?.get(language.code)?.file };
    },
  ),
  markUpToDate: defineCall(Type.Object({ file: string }), async ({ file }, drafted) =>
    planned(await planUpToDate(editable(drafted), documentAt(editable(drafted).site, file))),
  ),
};
