import type SearchableMap from 'minisearch/SearchableMap';
import { leastNameWeight, leastPlaceWeight, stemOf, type Phrase, type WordRow } from '../../format/search.ts';
import type { IndexFiles } from './index-files.ts';

interface Hit {
  /** As the index has it. */
  weight: number;
  /** The weight, less for a word that is not quite the one typed. */
  strength: number;
}

/** Where a site has a word or a phrase. */
export interface Matches {
  /** By the id of the entry. */
  hits: Map<number, Hit>;
  /** More than there are hits, if the index lists only some. */
  entryCount: number;
  words: string[];
}

/** How far each way of matching is trusted. */
const trust = { otherForm: 0.9, synonym: 0.85, typo: 0.7, scattered: 0.5, start: 0.45 };

function matchesOfRow([word, entryCount, stepsAndWeights]: WordRow, share: number): Matches {
  const hits = new Map<number, Hit>();
  for (let at = 0, id = 0; at < stepsAndWeights.length; at += 2) {
    const weight = stepsAndWeights[at + 1] ?? 0;
    hits.set((id += stepsAndWeights[at] ?? 0), { weight, strength: weight * share });
  }
  return { hits, entryCount, words: [word] };
}

/** Each entry with its best hit. */
export function anyOf(all: readonly Matches[]): Matches {
  const hits = new Map<number, Hit>();
  for (const matches of all)
    for (const [id, hit] of matches.hits) if (hit.strength > (hits.get(id)?.strength ?? 0)) hits.set(id, hit);
  return {
    hits,
    entryCount: Math.max(hits.size, ...all.map(({ entryCount }) => entryCount)),
    words: all.flatMap(({ words }) => words),
  };
}

/** The entries that have all, each with its worst hit. Outside a title, the words may stand far apart. */
function allOf([first = anyOf([]), ...rest]: readonly Matches[]): Matches {
  if (rest.length === 0) return first;
  const others = allOf(rest);
  const hits = new Map<number, Hit>();
  for (const [id, hit] of first.hits) {
    const other = others.hits.get(id);
    if (!other) continue;
    const { weight, strength } = other.strength < hit.strength ? other : hit;
    hits.set(id, { weight, strength: weight < leastNameWeight ? strength * trust.scattered : strength });
  }
  return { hits, entryCount: hits.size, words: [...first.words, ...others.words] };
}

function anyRow(rows: Iterable<WordRow>, share: number): Matches {
  return anyOf([...rows].map((row) => matchesOfRow(row, share)));
}

async function formsOf(word: string, share: number, files: IndexFiles): Promise<Matches> {
  const stem = stemOf(word);
  // A stem's last letter may be its own, as in "batteri".
  const start = stem.slice(0, Math.max(stem.length - 1, 2));
  const rows = [...(await files.vocabulary(word, 'start')).atPrefix(start).values()];
  return anyOf(
    rows
      .filter(([other]) => other === word || stemOf(other) === stem)
      .map((row) => matchesOfRow(row, row[0] === word ? share : share * trust.otherForm)),
  );
}

/** The entries that have each word of a phrase, in any of its forms. */
export async function matchesOf(phrase: Phrase, files: IndexFiles, share = 1): Promise<Matches> {
  return allOf(await Promise.all(phrase.split(' ').map((word) => formsOf(word, share, files))));
}

/** A synonym names no place: "towns" does not ask for Kansas City. */
export async function matchesOfSynonym(phrase: Phrase, files: IndexFiles): Promise<Matches> {
  const matches = await matchesOf(phrase, files, trust.synonym);
  return { ...matches, hits: new Map([...matches.hits].filter(([, { weight }]) => weight < leastPlaceWeight)) };
}

export async function completionsOf(start: string, files: IndexFiles): Promise<Matches> {
  return anyRow(start.length > 1 ? (await files.vocabulary(start, 'start')).atPrefix(start).values() : [], trust.start);
}

/** Values whose key is within so many typos. Swapping two neighbouring letters is one. */
export function near<Value>(known: SearchableMap<Value>, word: string, typos: number): Value[] {
  const swaps = Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
  return [...known.fuzzyGet(word, typos).keys(), ...swaps]
    .map((key) => known.get(key))
    .filter((value) => value !== undefined);
}

/** For a word that the site lacks: one typo, or else two words run together, or else two typos. */
export async function guessesAt(word: string, files: IndexFiles): Promise<Matches> {
  if (word.length < 4 || /^\d+$/.test(word)) return anyOf([]);
  const [byStart, byEnd] = await Promise.all([files.vocabulary(word, 'start'), files.vocabulary(word, 'end')]);
  const within = (typos: number): Matches =>
    anyRow([...near(byStart, word, typos), ...near(byEnd, word, typos)], trust.typo ** typos);
  const mistyped = within(1);
  if (mistyped.hits.size > 0 || word.length < 7) return mistyped;
  for (let end = word.length - 3; end >= 3; end--) {
    const [head, tail] = [byStart.get(word.slice(0, end)), byEnd.get(word.slice(end))];
    if (head && tail) return allOf([head, tail].map((row) => matchesOfRow(row, trust.typo)));
  }
  return within(2);
}
