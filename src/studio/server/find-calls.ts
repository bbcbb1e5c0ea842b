import { Type } from '@sinclair/typebox';
import type { Site } from '../../compiler/site/site.ts';
import { blank, boundary } from '../../edit/replace-reading.ts';
import { findPhrase, planReplace, type Match } from '../../edit/replace.ts';
import { keysInWords } from '../../import/columns.ts';
import type { Findings, Found } from '../protocol/find.ts';
import { defineCall, editable, planned } from './define-call.ts';

const mostShown = 500;
const contextLength = 60;

const search = Type.Object({ phrase: Type.String(), matchCase: Type.Boolean(), wholeWord: Type.Boolean() });

/** A part of a reading for the owner: a site value as its value, and a template's value by its name. */
function shownPart({ foundation }: Site, { reading, typed, at }: Match, start: number, end?: number): string {
  const shownValue = (name: string): string => {
    const found = name.startsWith('site.') && foundation.scope.site(name.slice('site.'.length), at, () => undefined);
    return found && typeof found.value !== 'object' ? String(found.value) : `[${keysInWords(name.split('.'))}]`;
  };
  return reading.text
    .slice(start, end)
    .replace(new RegExp(`${blank}+`, 'g'), (run, offset: number) => {
      const [first, last] = [reading.typedAt[start + offset], reading.typedAt[start + offset + run.length - 1]];
      return typed
        .slice(first?.start, last?.end)
        .replace(/\{+\s*([\w.-]+)\s*\}+/g, (_, name: string) => shownValue(name));
    })
    .replaceAll(boundary, ' ');
}

function foundOf(site: Site, match: Match): Found {
  const { id, at, start, end, wording } = match;
  const [before, after] = [shownPart(site, match, 0, start), shownPart(site, match, end).trimEnd()];
  return {
    id,
    file: at.file,
    path: at.path,
    before: before.length > contextLength ? `…${before.slice(-contextLength).replace(/^\S*\s/, '')}` : before,
    words: shownPart(site, match, start, end),
    after: after.length > contextLength ? `${after.slice(0, contextLength).replace(/\s\S*$/, '')}…` : after,
    pageCount: wording.isSiteWide ? undefined : wording.pages.size,
  };
}

export const findCalls = {
  find: defineCall(search, (input, drafted): Findings => {
    const { site } = editable(drafted);
    const matches = findPhrase(site, input);
    return { count: matches.length, first: matches.slice(0, mostShown).map((match) => foundOf(site, match)) };
  }),

  replace: defineCall(
    Type.Object({
      search,
      replacement: Type.String(),
      skipped: Type.Array(Type.String()),
      skipsUnlisted: Type.Boolean(),
    }),
    async (input, drafted) => {
      const skipped = new Set(input.skipped);
      const matches = findPhrase(editable(drafted).site, input.search)
        .slice(0, input.skipsUnlisted ? mostShown : undefined)
        .filter(({ id }) => !skipped.has(id));
      const plan = await planReplace(editable(drafted), matches, input.replacement);
      return { ...planned(plan), replaced: plan.replaced };
    },
  ),
};
