import { leastNameWeight, leastPlaceWeight, type EntryKind, type Fact, type Overview } from '../../format/search.ts';
import type { Matches } from './matches.ts';
import type { Query } from './query.ts';

/** A page about a place counts as an offer for someone who names that place. */
const standing: Record<Query['intent'], Record<EntryKind, number>> = {
  buying: { offer: 1.25, page: 1, place: 0.75, article: 0.35 },
  unknown: { offer: 1.25, page: 1, place: 0.75, article: 0.85 },
  learning: { offer: 0.8, page: 1, place: 0.7, article: 1.1 },
};
/** What a word such as "price" counts for, beside the thing itself. */
const minorShare = 0.4;
/** A word in the text covers this much of what it would in a title. */
const textCover = 0.5;
/** For a title or a question that has every word. */
const wholeBonus = 1.3;

/** Orders the ids of the entries that have any of the terms. A word that an entry lacks lowers it, and never removes it. */
export function rank({ terms, intent }: Query, matches: readonly Matches[], { entryCount, kinds }: Overview): number[] {
  const found = new Map<number, { sum: number; covered: number; heaviest: number }>();
  let total = 0;
  for (const [index, { hits, entryCount: count }] of matches.entries()) {
    const share = terms[index]?.isMinor ? minorShare : 1;
    // The root keeps one rare word, such as the "coffee" that was spilled, from outweighing the rest.
    const importance = Math.sqrt(Math.log(1 + entryCount / Math.max(count, 1))) * share;
    if (hits.size > 0) total += importance;
    for (const [id, { weight, strength }] of hits) {
      const { sum = 0, covered = 0, heaviest = 0 } = found.get(id) ?? {};
      found.set(id, {
        sum: sum + strength * importance,
        covered: covered + importance * (weight >= leastNameWeight ? 1 : textCover),
        heaviest: Math.max(heaviest, weight),
      });
    }
  }
  return [...found]
    .map(([id, { sum, covered, heaviest }]) => {
      const kind = heaviest >= leastPlaceWeight ? 'offer' : kinds.filter(([, firstId]) => firstId <= id).pop()?.[0];
      const score =
        sum * standing[intent][kind ?? 'page'] * (1 + covered / total) * (covered === total ? wholeBonus : 1);
      return { id, score };
    })
    .sort((a, b) => b.score - a.score || a.id - b.id)
    .map(({ id }) => id);
}

/**
 * The facts to show. They lead when more words ask for them than for anything else; on a tie, as in "email scam",
 * they follow the best page. A town, or a word that the site lacks, asks for nothing else.
 */
export function chooseFacts({ terms, facts }: Query, matches: readonly Matches[]): { facts: Fact[]; lead: boolean } {
  const otherCount = matches.filter(({ hits }, index) => {
    const isPlace = [...hits.values()].some(({ weight }) => weight >= leastPlaceWeight);
    return hits.size > 0 && !isPlace && !terms[index]?.isAboutBusiness;
  }).length;
  return {
    facts: facts.filter(({ wordCount }) => wordCount >= otherCount).map(({ fact }) => fact),
    lead: facts.some(({ wordCount }) => wordCount > otherCount),
  };
}
