import type { Reference } from '../../fields/rules.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import { isError, type Finding } from '../../source/finding.ts';
import { keyOrigin } from '../../source/traced.ts';
import type { PageFile } from '../page/summary.ts';
import type { Context, ContextKey } from '../read/context.ts';
import type { Contexts, LoadedContext } from '../read/contexts.ts';

interface UsedContexts {
  /** Those without errors, the site's own included. */
  contexts: Context[];
  findings: Finding[];
  references: Reference[];
}

/** A branch or a language that no page uses stops nothing, but its owner should hear of the first thing that would. */
function unusable({ findings }: LoadedContext, kind: 'branch' | 'language'): Finding[] {
  const first = findings.find(isError);
  if (!first) return [];
  const { at, subject, message, hint } = first;
  const detail = { ...first.detail, cause: first.code };
  return [
    {
      code: `unusable-${kind}` as const,
      at,
      subject,
      detail,
      message: `No page can use this ${kind} yet. ${message}`,
      hint,
    },
  ];
}

/** What a branch says in a language that the site does not have, which is most likely a slip. */
function strayTranslations({ branches, languages }: Contexts): Finding[] {
  return [...branches.values()].flatMap(({ inLanguage }) =>
    [...inLanguage].flatMap(([code, { written }]): Finding[] => {
      if (languages.layers.has(code)) return [];
      const message = `No page can use this yet: _languages has no file for ${quote(code)}.`;
      const hint = didYouMean(code, [...languages.layers.keys()], 'Add that file, or remove this.');
      return [{ code: 'unusable-language', at: keyOrigin(written), cause: `language ${code}`, message, hint }];
    }),
  );
}

/** What the branches and languages of these pages point at, and what is wrong with them. */
export function usedContexts(contexts: Contexts, pageFiles: readonly PageFile[]): UsedContexts {
  const isPublished = new Map<LoadedContext, boolean>();
  const usedBranches = new Set<string | undefined>();
  const note = (key: ContextKey, isDraft: boolean): void => {
    usedBranches.add(key.branch);
    for (let used: LoadedContext | undefined = contexts.load(key); used; used = used.below)
      isPublished.set(used, !isDraft || isPublished.get(used) === true);
  };
  note({}, false);
  const listed = new Set<string>();
  for (const { contextKey, isDraft, page } of pageFiles) {
    note(contextKey, isDraft);
    const list = JSON.stringify([contextKey.languageCode, isDraft]);
    if (!page?.listsBranches || listed.has(list)) continue;
    listed.add(list);
    for (const branch of contexts.branches.keys()) note({ ...contextKey, branch }, isDraft);
  }
  const unused = [...contexts.branches.keys()].filter((branch) => !usedBranches.has(branch));
  return {
    contexts: [...isPublished.keys()].flatMap(({ context }) => context ?? []),
    findings: [
      // A draft is not published, so its mistakes do not stop a build.
      ...[...isPublished].flatMap(([{ findings }, published]) =>
        published ? findings : findings.map((finding) => ({ ...finding, severity: 'warning' as const })),
      ),
      ...strayTranslations(contexts),
      ...unused.flatMap((branch) => unusable(contexts.load({ branch }), 'branch')),
      ...[...contexts.languages.layers.keys()]
        .map((languageCode) => contexts.load({ languageCode }))
        .flatMap((language) => (isPublished.has(language) ? [] : unusable(language, 'language'))),
    ],
    references: [...isPublished.keys()].flatMap(({ references }) => references),
  };
}
