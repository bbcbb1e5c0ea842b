import { stemmer } from 'stemmer';
import { engineFolderName } from './route.ts';

/** The files of the search index, which the build writes and the browser reads. See docs/search.md. */
export const searchFolder = `${engineFolderName}/search`;
export const searchFolderOf = (languageCode = ''): string => searchFolder + (languageCode && `/${languageCode}`);
export const overviewName = 'index.json';
export const wordFileName = (number: number): string => `words-${number}.json`;
export const textFileName = (number: number): string => `texts-${number}.json`;

/** Raise this when the files change shape, so that a tab with the old app does not misread them. */
export const searchFormat = 3;

/** These bound what one search downloads, whatever the size of the site. */
export const searchLimits = { wordFileBytes: 96_000, textFileBytes: 32_000, queryWords: 8, synonyms: 8, results: 8 };

export interface SearchFile {
  /** Files agree on what an entry's id means only if they agree on this. */
  version: string;
}

/** What a page is for. A part has the kind of its page. Entries are numbered in this order. */
export const entryKinds = ['offer', 'page', 'place', 'article'] as const;
export type EntryKind = (typeof entryKinds)[number];

/** What the settings say of the business, and a search shows without a page. */
export type Fact = 'hours' | 'phone' | 'address' | 'email';

/** Words as `wordsOf` gives them, joined by spaces. */
export type Phrase = string;

/** How customers speak, in the site's language. */
export interface EverydayWords {
  businessName: Phrase;
  /** These say nothing of what is wanted. */
  fillers: Phrase[];
  /** These ask for something to buy. */
  buying: Phrase[];
  /** These ask for something to read. */
  learning: Phrase[];
  /** These name work for hire, unless the query asks how to do it. */
  work: Phrase[];
  /** Only the facts that the site has. */
  facts: Partial<Record<Fact, Phrase[]>>;
  /** Phrases of one meaning, parted into those that the site's text has, and the rest. */
  synonyms: [used: Phrase[], unused: Phrase[]][];
}

export interface Overview extends SearchFile {
  format: number;
  entryCount: number;
  wordFileCount: number;
  /** The id of the first entry of each kind that the site has, in order. */
  kinds: [kind: EntryKind, firstId: number][];
  contactId?: number | undefined;
  everyday: EverydayWords;
}

/** A word's weight in an entry is up to 100. From this weight up it names the entry's place. */
export const leastPlaceWeight = 90;
/** From this weight up it is in a title or a question. */
export const leastNameWeight = 41;

/** An amount of money, such as "$40" or "4,50 €". */
export const money = /\p{Sc}\s?\d|\d\s?\p{Sc}/u;

/** A word, how many entries have it, and for each that is listed its id's step from the last one and a weight. */
export type WordRow = [word: string, entryCount: number, stepsAndWeights: number[]];

export interface WordFile extends SearchFile {
  words: WordRow[];
}

/** What can be found: a page, or a part of one that has an anchor. */
export interface Entry {
  /** A route, with the #anchor of a part. */
  path: string;
  title: string;
  /** The title of the page that holds a part. */
  page?: string;
  /** Plain text. The first line is shown when no other matches better. */
  lines: string[];
}

export interface TextFile extends SearchFile {
  entries: Entry[];
}

/** An entry's id is the number of its text file times this, plus its position there. */
export const idsPerTextFile = 1024;

const longestWord = 32;

/** The scripts that put no space between words. */
const unspaced = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const spacedLetters = String.raw`(?:\p{M}|(?![${unspaced}])[\p{L}\p{N}])+`;

/** A run of text that is highlighted as one, such as "Wi-Fi" or "won't", or a single Chinese character. */
export const writtenWord = new RegExp(
  String.raw`(?<character>(?=[${unspaced}])[\p{L}\p{N}]\p{M}*)|${spacedLetters}(?:['’-]${spacedLetters})*`,
  'gu',
);

/** The pairs that an unspaced character makes with the one before it and the one after, where it has them. */
export function pairsAround(matches: readonly RegExpExecArray[], at: number): (string | undefined)[] {
  return [at - 1, at].map((first) => {
    const [a, b] = [matches[first], matches[first + 1]];
    const isPair = a?.groups?.['character'] && b?.groups?.['character'] && a.index + a[0].length === b.index;
    return isPair ? a[0] + b[0] : undefined;
  });
}

function singular(word: string): string {
  return (word.length > 3 ? word.replace(/([^s])s$/, '$1') : word).slice(0, longestWord);
}

/**
 * Words as they are compared: without case, accents or a plural s. "Wi-Fi" gives "wi", "fi" and "wifi". Text without
 * spaces gives each pair of neighbouring characters, which needs no dictionary; an index has each character too.
 */
export function wordsOf(text: string, { withJoined = true } = {}): string[] {
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '');
  const matches = [...folded.matchAll(writtenWord)];
  return matches.flatMap(({ 0: written, groups }, at) => {
    if (groups?.['character']) {
      const [before, after] = pairsAround(matches, at);
      return [withJoined || !(before ?? after) ? written : [], after ?? []].flat();
    }
    const parts = written.split('-');
    return (withJoined && parts.length > 1 ? [...parts, parts.join('')] : parts).map(singular);
  });
}

/** What "repairs", "repaired" and "repairing" share. The rules are English ones, and do little to other languages. */
export function stemOf(word: string): string {
  return singular(stemmer(word));
}

/**
 * A word is filed by its first two letters, so that a prefix or a later typo needs one file. A word of a
 * title or place is also filed by its last two, which a typo at the start leaves alone.
 */
export function wordFileOf(word: string, by: 'start' | 'end', fileCount: number): number {
  const letters = by === 'start' ? word.slice(0, 2) : word.slice(-2);
  const code = letters.charCodeAt(0) * 65_536 + (letters.charCodeAt(1) || 0) + (by === 'start' ? 0 : 32_768);
  return (Math.imul(code, 0x9e3779b1) >>> 12) % fileCount;
}
