import { searchLimits, stemOf, type EverydayWords, type Fact, type Phrase } from '../../format/search.ts';

/** A word of a query that says what is wanted. */
export interface Term {
  word: string;
  /** What else may stand for it, or for a phrase that it is part of. */
  synonyms: Phrase[];
  /** It and a neighbour as one word, for "note book" and "wi-fi". */
  joined: string[];
  /** Such as "price" or "best": it says what kind of page is wanted more than what about. */
  isMinor: boolean;
  /** It is part of the business's name, or asks for one of its facts. */
  isAboutBusiness: boolean;
  isLast: boolean;
}

export interface Query {
  terms: Term[];
  intent: 'buying' | 'learning' | 'unknown';
  /** Each with the number of words that ask for it. */
  facts: { fact: Fact; wordCount: number }[];
}

/** The positions of a phrase's words in the query. */
type Span = number[];
type SpanFinder = (phrases: readonly Phrase[]) => Span[];

function spanFinder(words: readonly string[], formOf = (word: string) => word): SpanFinder {
  const text = words.map(formOf);
  return (phrases) =>
    phrases.flatMap((phrase) => {
      const wanted = phrase.split(' ').map(formOf);
      return text
        .map((_, start) => wanted.map((__, offset) => start + offset))
        .filter((span) => span.every((at, offset) => text[at] === wanted[offset]));
    });
}

function synonymsIn(spansOf: SpanFinder, { synonyms }: EverydayWords): { span: Span; others: Phrase[] }[] {
  let room = searchLimits.synonyms;
  return synonyms.flatMap(([used, unused]) =>
    spansOf([...used, ...unused]).map((span) => {
      const others = used.filter((phrase) => !spansOf([phrase]).some(([start]) => start === span[0])).slice(0, room);
      room -= others.length;
      return { span, others };
    }),
  );
}

function factsIn(spansOf: SpanFinder, { facts }: EverydayWords): { fact: Fact; positions: number[] }[] {
  const asked = Object.entries(facts).map(([fact, phrases]) => ({
    fact: fact as Fact,
    positions: [...new Set(spansOf(phrases).flat())],
  }));
  // "Email address" does not ask for the street.
  const isWithin = (inner: number[], outer: number[]): boolean =>
    inner.length < outer.length && inner.every((at) => outer.includes(at));
  return asked.filter(
    ({ positions }) => positions.length > 0 && !asked.some((other) => isWithin(positions, other.positions)),
  );
}

function intentOf(isBuying: boolean, isLearning: boolean, namesWork: boolean): Query['intent'] {
  if (isLearning) return isBuying ? 'unknown' : 'learning';
  return isBuying || namesWork ? 'buying' : 'unknown';
}

/** `meant` is `words` with the slips in everyday words put right. */
export function readQuery(words: readonly string[], meant: readonly string[], everyday: EverydayWords): Query {
  const spansOf = spanFinder(meant, stemOf);
  const synonyms = synonymsIn(spansOf, everyday);
  const facts = factsIn(spansOf, everyday);
  const [buying, learning] = [spansOf(everyday.buying).flat(), spansOf(everyday.learning).flat()];

  // Fillers are taken as written, since "uses" has the stem of "us".
  const fillers = new Set(spanFinder(words)(everyday.fillers).flat());
  // "How much" is two fillers, but means something.
  for (const { span } of synonyms) if (span.every((at) => fillers.has(at))) fillers.delete(Math.max(...span));
  if (fillers.size === words.length && facts.length === 0) fillers.clear();
  const telling = [...words.keys()].filter((at) => !fillers.has(at)).slice(0, searchLimits.queryWords);

  const joinedFrom = (at: number): string[] =>
    telling.includes(at) && at + 1 < words.length ? [words.slice(at, at + 2).join('')] : [];
  const aboutBusiness = new Set(
    [...spansOf([everyday.businessName]), ...facts.map(({ positions }) => positions)].flat(),
  );
  const terms = telling.map((at) => ({
    word: words[at] ?? '',
    synonyms: [meant[at] ?? '', ...synonyms.flatMap(({ span, others }) => (span.includes(at) ? others : []))],
    joined: [...joinedFrom(at - 1), ...joinedFrom(at)],
    isMinor: buying.includes(at) || learning.includes(at),
    isAboutBusiness: aboutBusiness.has(at),
    isLast: at === words.length - 1,
  }));
  return {
    terms,
    intent: intentOf(buying.length > 0, learning.length > 0, spansOf(everyday.work).length > 0),
    facts: facts.map(({ fact, positions }) => ({ fact, wordCount: positions.length })),
  };
}
