import { group } from 'd3-array';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Site } from '../compiler/site/site.ts';
import { literalPattern } from '../format/pattern.ts';
import { plural } from '../messages/counts.ts';
import type { Origin } from '../source/finding.ts';
import { visitStrings } from '../source/strings.ts';
import { spliced, type Splice } from './json-text.ts';
import { characterOffsets } from './mentions.ts';
import { checkedPlan, type EditableSite, type Plan } from './plan.ts';
import { wordingIn, type Wording } from './replace-places.ts';
import { readingOf, type Range, type Reading } from './replace-reading.ts';
import { casedLike, replacementSplices } from './replace-text.ts';

interface Search {
  phrase: string;
  matchCase?: boolean | undefined;
  wholeWord?: boolean | undefined;
}

/** One place where a phrase is read. The range is in its string's reading. */
export interface Match extends Range {
  /** The same in each search, for as long as the string stands. */
  id: string;
  /** The phrase as it was looked for. */
  phrase: string;
  at: Origin;
  typed: string;
  reading: Reading;
  wording: Wording;
}

const wordCharacter = '[\\p{L}\\p{N}\\p{M}]';

/** Any gap stands for any other, and a straight quotation mark for a curly one. */
function patternOf({ phrase, matchCase, wholeWord }: Search): RegExp {
  const body = literalPattern(phrase).replace(/\s+/g, '\\s+').replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]');
  const edge = `(?:(?<!${wordCharacter})|(?!${wordCharacter}))`;
  return new RegExp(wholeWord ? edge + body + edge : body, matchCase ? 'gu' : 'giu');
}

/** Every place where visitors read a phrase, in the order of the files. */
export function findPhrase(site: Site, search: Search): Match[] {
  if (search.phrase.trim() === '' || /\p{Co}/u.test(search.phrase)) return [];
  const pattern = patternOf(search);
  const loose = patternOf({ phrase: search.phrase });
  const candidates: { typed: string; at: Origin }[] = [];
  for (const { path, value } of site.source.files.values())
    visitStrings(value, { file: path, path: [] }, (typed, at) => {
      const hasMarks = /[*_`[\\>]|\{{4}/.test(typed);
      const readings = hasMarks
        ? (['inline', 'full', 'plain'] as const).map((manner) => readingOf(typed, manner).text)
        : [typed];
      if (readings.some((text) => text.search(loose) >= 0)) candidates.push({ typed, at });
    });
  if (candidates.length === 0) return [];

  const wordingAt = wordingIn(site, new Set(candidates.map(({ at }) => at.file)));
  return candidates.flatMap(({ typed, at }) => {
    const wording = wordingAt(at);
    if (!wording) return [];
    const reading = readingOf(typed, wording.manner);
    return [...reading.text.matchAll(pattern)].map(({ 0: found, index: start }) => {
      const id = JSON.stringify([at.file, at.path, start]);
      return { id, phrase: search.phrase, at, typed, reading, wording, start, end: start + found.length };
    });
  });
}

/** Applies changes to a string as JSON quotes it, so that the escapes in the rest of it stay as they were typed. */
function splicedQuoted(quoted: string, splices: readonly Splice[]): string {
  const offsets = characterOffsets(quoted);
  const inQuoted = ({ start, end, text }: Splice): Splice => ({
    start: offsets[start] ?? 0,
    end: offsets[end] ?? 0,
    text: JSON.stringify(text).slice(1, -1),
  });
  return spliced(quoted, splices.map(inQuoted));
}

interface ReplacePlan extends Plan {
  replaced: number;
}

/** Puts the replacement, as text, in the place of each of these matches. */
export async function planReplace(
  editable: EditableSite,
  matches: readonly Match[],
  replacement: string,
): Promise<ReplacePlan> {
  const edits = new Map<string, string>();
  let replaced = 0;
  for (const [file, inFile] of group(matches, ({ at }) => at.file)) {
    const text = editable.site.source.files.get(file)?.text ?? '';
    const tree = parseTree(text, [], { allowTrailingComma: true });
    const changes = [...group(inFile, ({ at }) => at)].flatMap(([at, inString]): Splice[] => {
      const node = tree && findNodeAtLocation(tree, [...at.path]);
      if (!node) return [];
      const [start, end] = [node.offset, node.offset + node.length];
      let [typed, quoted] = [String(node.value), text.slice(start, end)];
      // From the end, so that the ranges of those before stay true.
      for (const match of inString.toReversed()) {
        const words = casedLike(match.reading.text.slice(match.start, match.end), match.phrase, replacement);
        const splices = replacementSplices(typed, match.wording.manner, match, words);
        if (!splices) continue;
        [typed, quoted] = [spliced(typed, splices), splicedQuoted(quoted, splices)];
        replaced++;
      }
      return typed === node.value ? [] : [{ start, end, text: quoted }];
    });
    if (changes.length > 0) edits.set(file, spliced(text, changes));
  }
  const left = matches.length - replaced;
  const notes =
    left > 0 ? [`In ${plural(left, 'place')} the new words would not read as typed, so the old ones stay.`] : [];
  return { ...(await checkedPlan(editable, { edits, notes })), replaced };
}
