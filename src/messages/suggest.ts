import { distance } from 'fastest-levenshtein';
import { listWords, quote } from './phrases.ts';

function bare(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

function sortedLetters(word: string): string {
  return word.split('').toSorted().join('');
}

/** The known word that a person most likely meant, if any is near. */
export function closest(typed: string, known: Iterable<string>): string | undefined {
  const wanted = bare(typed.slice(0, 200));
  let best: string | undefined;
  let bestScore = Math.max(1, Math.floor(wanted.length / 3)) + 0.75;
  for (const word of known) {
    const candidate = bare(word);
    let score = distance(wanted, candidate);
    // Two swapped letters are one slip, and so is a word cut short or run on.
    if (score === 2 && sortedLetters(wanted) === sortedLetters(candidate)) score = 1;
    if (
      Math.min(wanted.length, candidate.length) >= 4 &&
      (candidate.startsWith(wanted) || wanted.startsWith(candidate))
    ) {
      score = Math.min(score, Math.max(1, Math.floor(wanted.length / 3)) + 0.5 + score / 1000);
    }
    if (score < bestScore) [best, bestScore] = [word, score];
  }
  return best;
}

/** A hint that names the likely word, or else the words to choose from. */
export function didYouMean(typed: string, known: readonly string[], otherwise?: string): string {
  const likely = closest(typed, known);
  if (likely !== undefined) return `Did you mean ${quote(likely)}?`;
  return (
    otherwise ??
    (known.length > 0 ? `Choose from ${listWords(known.map(quote), 'or')}.` : 'There are none to choose from yet.')
  );
}
