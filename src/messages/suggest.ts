import { distance } from 'fastest-levenshtein';
import { figure } from './counts.ts';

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

export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

export function listWords(words: readonly string[], joiner = 'and', most = 20): string {
  const shown = words.slice(0, most);
  if (words.length > shown.length) return `${shown.join(', ')} ${joiner} ${figure(words.length - shown.length)} more`;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1) ?? ''}`;
}

export function someOf(names: readonly string[]): string {
  return listWords(names, 'and', 3);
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
