import { escapePlaceholders } from '../format/placeholder-syntax.ts';
import { capitalised } from '../format/words.ts';
import { spliced, type Splice } from './json-text.ts';
import { boundary, readingOf, type Manner, type Marked, type Range, type Reading } from './replace-reading.ts';

/** A phrase typed in lower case also finds "Repair" and "REPAIR", whose capitals the replacement then takes. */
export function casedLike(found: string, phrase: string, replacement: string): string {
  if (phrase !== phrase.toLowerCase() || replacement !== replacement.toLowerCase()) return replacement;
  if (/^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(found)) return replacement.toUpperCase();
  if (/^\p{Lu}\S*(\s+\p{Lu}\S*)+$/u.test(found)) return replacement.replace(/\S+/g, capitalised);
  return /^\p{Lu}/u.test(found) ? capitalised(replacement) : replacement;
}

/** Narrows a replacement to the words that differ, so that the others keep their emphasis and links. */
function narrowed(text: string, { start, end }: Range, replacement: string): Range & { words: string } {
  const wordsOf = (some: string): string[] => some.match(/\s+|\S+/g) ?? [];
  const [old, fresh] = [wordsOf(text.slice(start, end)), wordsOf(replacement)];
  const range = { start, end };
  while (old.length > 1 && old[0] === fresh[0]) {
    range.start += old.shift()?.length ?? 0;
    fresh.shift();
  }
  while (old.length > 1 && old.at(-1) === fresh.at(-1)) {
    range.end -= old.pop()?.length ?? 0;
    fresh.pop();
  }
  return { ...range, words: fresh.join('') };
}

/** The spellings to try, the least escaped first. */
function spellingsOf(words: string, manner: Manner): string[] {
  const escapes = manner === 'inline' || manner === 'full' ? [/[\\*_`[\]]/g, /[!-/:-@[-`|~]/g] : [];
  return [...new Set([words, ...escapes.map((marks) => words.replace(marks, '\\$&'))])].map(escapePlaceholders);
}

/** Ways to put words in the place of a range, the most faithful first. */
function* attempts({ typedAt, marked }: Reading, range: Range, spellings: readonly string[]): Generator<Splice[]> {
  const { start, end } = range;
  const isCovered = (span: Marked): boolean => span.start >= start && span.end <= end;
  const link = marked.find((span) => span.isLink && isCovered(span));
  const places = new Set([link?.start ?? start, start, end - 1]);
  // Emphasis cannot begin or end at a space, so the last resort is to give it up.
  for (const keepsEmphasis of [true, false])
    for (const place of places)
      for (const spelling of spellings) {
        const isEmptied = (span: Marked): boolean =>
          isCovered(span) && (spelling === '' || place < span.start || place >= span.end);
        const isGivenUp = (span: Marked): boolean =>
          !keepsEmphasis && !span.isLink && span.start <= end && span.end >= start;
        const marks = marked.filter((span) => isEmptied(span) || isGivenUp(span)).flatMap((span) => span.marks);
        yield [
          ...typedAt.slice(start, end).map((at, index) => ({ ...at, text: start + index === place ? spelling : '' })),
          ...marks.map((at) => ({ ...at, text: '' })),
        ];
      }
}

function evenlySpaced(text: string): string {
  const parts = text.split(boundary).map((part) => part.replace(/\s+/g, ' ').trim());
  return parts.filter((part) => part !== '').join(boundary);
}

/** The changes to a typed string after which a range of its reading reads as the replacement, if there are any. */
export function replacementSplices(
  typed: string,
  manner: Manner,
  match: Range,
  replacement: string,
): Splice[] | undefined {
  const reading = readingOf(typed, manner);
  const { words, ...range } = narrowed(reading.text, match, replacement);
  const wanted = evenlySpaced(reading.text.slice(0, range.start) + words + reading.text.slice(range.end));
  for (const splices of attempts(reading, range, spellingsOf(words, manner)))
    if (evenlySpaced(readingOf(spliced(typed, splices), manner).text) === wanted) return splices;
  return undefined;
}
