import SearchableMap from 'minisearch/SearchableMap';
import { searchLimits, wordsOf, type Entry, type Fact } from '../../format/search.ts';
import { excerpt, highlight, type Run } from './excerpt.ts';
import { openIndex, type IndexFiles, type ReadFile } from './index-files.ts';
import { anyOf, completionsOf, guessesAt, matchesOf, matchesOfSynonym, near, type Matches } from './matches.ts';
import { readQuery, type Term } from './query.ts';
import { chooseFacts, rank } from './rank.ts';

interface PageResult extends Pick<Entry, 'path' | 'page'> {
  title: Run[];
  line: Run[];
}

export interface FactResult {
  fact: Fact;
  /** The contact page, if the site has one. */
  path: string | undefined;
}

export type Result = PageResult | FactResult;

const longestQuery = 24;

/** The everyday word that was meant by a slip or a start, such as "adress" or "direc", unless the site has it as it is. */
async function meantBy(word: string, isLast: boolean, files: IndexFiles): Promise<string> {
  const { fillers, facts, synonyms } = files.overview.everyday;
  const words = [...Object.values(facts), ...synonyms.flat()].flat().flatMap((phrase) => phrase.split(' '));
  if (word.length < 3 || words.includes(word) || fillers.includes(word)) return word;
  const known = SearchableMap.from(words.map((other) => [other, other])) as SearchableMap<string>;
  const guesses = [...(isLast ? known.atPrefix(word).keys() : []), ...(word.length > 4 ? near(known, word, 1) : [])];
  const guess = words.find((other) => guesses.includes(other));
  return guess && (await matchesOf(word, files)).hits.size === 0 ? guess : word;
}

async function matchesOfTerm({ word, synonyms, joined, isLast }: Term, files: IndexFiles): Promise<Matches> {
  const whole = await Promise.all([
    ...[word, ...joined].map((phrase) => matchesOf(phrase, files)),
    ...synonyms.map((phrase) => matchesOfSynonym(phrase, files)),
  ]);
  const isKnown = whole.some(({ hits }) => hits.size > 0);
  const matches = anyOf(isKnown && !isLast ? whole : [...whole, await completionsOf(word, files)]);
  return matches.hits.size > 0 ? matches : guessesAt(word, files);
}

async function findIn(files: IndexFiles, typed: string): Promise<Result[]> {
  const { everyday, contactId } = files.overview;
  const words = wordsOf(typed, { withJoined: false }).slice(0, longestQuery);
  const meant = await Promise.all(words.map((word, at) => meantBy(word, at === words.length - 1, files)));
  const query = readQuery(words, meant, everyday);
  const matches = await Promise.all(query.terms.map((term) => matchesOfTerm(term, files)));
  const { facts, lead } = chooseFacts(query, matches);

  const contact = facts.length > 0 && contactId !== undefined ? [contactId] : [];
  const ids = new Set([...(lead ? contact : []), ...rank(query, matches, files.overview)]);
  const shown = [...ids].slice(0, searchLimits.results - facts.length);
  const [[contactPage], entries] = await Promise.all([
    Promise.all(contact.map(files.entry)),
    Promise.all(shown.map(files.entry)),
  ]);

  const fillers = new Set(everyday.fillers);
  const terms = new Set(matches.flatMap((match) => match.words).filter((word) => !fillers.has(word)));
  const results = entries.flatMap((entry): Result[] => {
    if (!entry) return [];
    const { path, page, title, lines } = entry;
    return [{ path, page, title: highlight(title, terms), line: excerpt(lines, terms, query.intent === 'buying') }];
  });
  results.splice(lead ? 0 : 1, 0, ...facts.map((fact) => ({ fact, path: contactPage?.path })));
  return results;
}

/** Returns a function that searches the site. It fails only if the index cannot be read afresh. */
export function createFinder(read: ReadFile): (query: string) => Promise<Result[]> {
  let opened: Promise<IndexFiles> | undefined;
  const attempt = async (query: string): Promise<Result[]> => {
    const files = (opened ??= openIndex(read));
    try {
      return await findIn(await files, query);
    } catch (error) {
      if (opened === files) opened = undefined;
      throw error;
    }
  };
  // The site may have been deployed again since the first files were read.
  return (query) => attempt(query).catch(() => attempt(query));
}
