import { money, pairsAround, wordsOf, writtenWord } from '../../format/search.ts';

export interface Run {
  text: string;
  isMatch: boolean;
}

const excerptLength = 120;
/** A match further into its line than this would be out of sight on a phone. */
const longestLead = 40;
const shortestSentence = 40;

export function highlight(text: string, terms: ReadonlySet<string>): Run[] {
  const runs: Run[] = [];
  let position = 0;
  const matches = [...text.matchAll(writtenWord)];
  for (const [at, { 0: written, index }] of matches.entries()) {
    const spellings = [written, ...pairsAround(matches, at)].join(' ');
    const words = wordsOf(spellings, { withJoined: !matches[at]?.groups?.['character'] });
    if (!words.some((word) => terms.has(word))) continue;
    runs.push({ text: text.slice(position, index), isMatch: false }, { text: written, isMatch: true });
    position = index + written.length;
  }
  return [...runs, { text: text.slice(position), isMatch: false }];
}

/** The stretch of text that shows most of the matched words. A sentence is preferred to a label, and to a buyer one with a price. */
export function excerpt(lines: readonly string[], terms: ReadonlySet<string>, wantsPrice: boolean): Run[] {
  const merits = lines.map((line) => {
    const count = new Set(wordsOf(line).filter((word) => terms.has(word))).size;
    if (count === 0) return 0;
    return count + (line.length >= shortestSentence ? 0.5 : 0) + (wantsPrice && money.test(line) ? 2 : 0);
  });
  const line = (lines[merits.indexOf(Math.max(...merits))] ?? '').replace(/\s+/g, ' ');
  const [lead, match] = highlight(line, terms);
  const before = match && lead ? lead.text : '';
  const sentence = before.replace(/^.*[.!?] /, '');
  const kept = sentence.length > longestLead ? sentence.slice(-longestLead).replace(/^\S* /, '') : sentence;
  const rest = (kept === sentence ? kept : `…${kept}`) + line.slice(before.length);
  return highlight(rest.length > excerptLength ? `${rest.slice(0, excerptLength).replace(/ \S*$/, '')}…` : rest, terms);
}
