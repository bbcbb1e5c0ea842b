import {
  leastNameWeight,
  leastPlaceWeight,
  searchLimits,
  wordFileOf,
  type EntryKind,
  type WordFile,
  type WordRow,
} from '../../format/search.ts';
import type { Findable } from './entries.ts';
import { createNumbering } from './numbering.ts';

const usesPerHeading = 4;
const usualLength = 400;
/** On the page of a service, a heading of up to three words names something that is sold. */
const itemName = /^\S+( \S+){0,2}$/;

/** Each further use adds less, and less again in a long text. No amount of text outweighs a name. */
function textWeight(uses: number, length: number): number {
  return Math.ceil(((leastNameWeight - 1) * uses) / (uses + 2 + (2 * length) / usualLength));
}

/** A word says more of a short name than of a long one. With its weight in the text, it stays below a place's. */
const nameWeights = {
  item: (): number => leastNameWeight,
  question: (length: number): number => leastNameWeight + Math.round(36 / (length + 1)),
  name: (length: number): number => leastNameWeight + 8 + Math.round(40 / (length + 1)),
  place: (length: number): number => Math.max(102 - 2 * length, leastPlaceWeight),
};

/**
 * A listing packs into one number an entry's id and its claim to stay on a list that is cut. The claim is the word's
 * weight there, plus `weightRange` except on a place's page, since a thousand towns must not crowd out the rest.
 */
const weightRange = 128;
const claimRange = 2 * weightRange;
/** How many entries are listed for a word, besides those that have it in their name. */
const mostInText = 100;

export interface Word {
  text: string;
  entryCount: number;
  inNames: number[];
  inText: number[];
}

function heaviest(listings: readonly number[], count: number): number[] {
  return listings.toSorted((a, b) => (b % claimRange) - (a % claimRange) || a - b).slice(0, count);
}

function collectWords(findables: readonly Findable[], ids: readonly number[], fillers: ReadonlySet<string>): Word[] {
  const { words, scan } = createNumbering();
  // These are by word number: plain arrays of numbers are much quicker to visit than an object for each word.
  const entryCounts: number[] = [];
  const inNames: number[][] = [];
  const inText: number[][] = [];
  /** Once a word's list is full, the claim that an entry must beat to join it. */
  const floors: number[] = [];
  /** Of the entry that is being read. */
  const uses: number[] = [];
  const asName: number[] = [];
  let used: number[] = [];
  let length = 0;

  const count = (number: number, times: number): void => {
    if (number === uses.length) {
      for (const numbers of [uses, asName, floors, entryCounts]) numbers.push(0);
      for (const lists of [inNames, inText]) lists.push([]);
    }
    if (uses[number] === 0) used.push(number);
    uses[number] = (uses[number] ?? 0) + times;
    length++;
  };
  const countInBody = (number: number): void => count(number, 1);
  const countInHeading = (number: number): void => count(number, usesPerHeading);
  const readName = (name: string, kind: keyof typeof nameWeights): void => {
    const numbers: number[] = [];
    scan(name, (number) => numbers.push(number));
    const telling = numbers.filter((number) => !fillers.has(words[number] ?? '')).length || 1;
    for (const number of numbers) {
      count(number, 1);
      asName[number] = Math.max(asName[number] ?? 0, nameWeights[kind](telling));
    }
  };
  const list = (number: number, id: number, kind: EntryKind): void => {
    const named = asName[number] ?? 0;
    const written = textWeight(uses[number] ?? 0, length);
    uses[number] = asName[number] = 0;
    entryCounts[number] = (entryCounts[number] ?? 0) + 1;
    const isPlaceName = named >= leastPlaceWeight;
    const weight = named === 0 ? written : named + (isPlaceName ? 0 : Math.floor(written / 2));
    const claim = weight + (kind !== 'place' || isPlaceName ? weightRange : 0);
    if (named === 0 && claim <= (floors[number] ?? 0)) return;
    const listings = (named > 0 ? inNames : inText)[number] ?? [];
    if (listings.push(id * claimRange + claim) < 2 * mostInText || named > 0) return;
    // Trimming on the way keeps memory from growing with the length of the site's text.
    const kept = (inText[number] = heaviest(listings, mostInText));
    floors[number] = (kept.at(-1) ?? 0) % claimRange;
  };

  for (const [index, { entry, kind, place, names, headings, body }] of findables.entries()) {
    const id = ids[index];
    if (id === undefined) break;
    for (const text of body) scan(text, countInBody);
    for (const text of headings) scan(text, countInHeading);
    if (kind === 'offer') for (const text of headings) if (itemName.test(text)) readName(text, 'item');
    for (const name of names) readName(name, 'name');
    if (entry.page) readName(entry.title, 'question');
    if (place) readName(place, 'place');
    for (const number of used) list(number, id, kind);
    used = [];
    length = 0;
  }
  return words.map((text, number) => ({
    text,
    entryCount: entryCounts[number] ?? 0,
    inNames: inNames[number] ?? [],
    inText: inText[number] ?? [],
  }));
}

/** The words of these entries, dealt into files. */
export function dealWords(
  findables: readonly Findable[],
  ids: readonly number[],
  fileCount: number,
  fillers: ReadonlySet<string>,
): Word[][] {
  const files = Array.from({ length: fileCount }, (): Word[] => []);
  for (const word of collectWords(findables, ids, fillers)) {
    const [start, end] = [wordFileOf(word.text, 'start', fileCount), wordFileOf(word.text, 'end', fileCount)];
    files[start]?.push(word);
    if (end !== start && word.inNames.length > 0) files[end]?.push({ ...word, inText: [] });
  }
  return files;
}

function rowOf({ text, entryCount, inNames, inText }: Word, share: number): WordRow {
  const keep = (listings: number[], most: number): number[] =>
    listings.length > most ? heaviest(listings, most) : listings;
  // Names are cut last: a place shares its name with a few dozen others at most.
  const kept = [...keep(inNames, Math.ceil(5000 * share)), ...keep(inText, Math.ceil(mostInText * share))];
  const stepsAndWeights: number[] = [];
  let previous = 0;
  for (const listing of Uint32Array.from(kept).toSorted()) {
    const id = Math.floor(listing / claimRange);
    stepsAndWeights.push(id - previous, listing % weightRange);
    previous = id;
  }
  return [text, entryCount, stepsAndWeights];
}

/** A file over the limit lists fewer entries for its commonest words, and at last drops words that name nothing. */
export function wordFile(words: readonly Word[], version: string): string {
  let kept = words.toSorted((a, b) => Math.sign(b.inNames.length) - Math.sign(a.inNames.length));
  for (let share = 1; ;) {
    const rows = kept.map((word) => rowOf(word, share)).filter(([, , listed]) => listed.length > 0);
    const json = JSON.stringify({ version, words: rows } satisfies WordFile);
    const fit = searchLimits.wordFileBytes / Buffer.byteLength(json);
    if (fit >= 1) return json;
    if (share > 1 / mostInText) share = Math.max(share * fit * 0.7, 1 / mostInText);
    else kept = kept.slice(0, Math.floor(kept.length * fit * 0.95));
  }
}
