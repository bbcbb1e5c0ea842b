import { searchLimits, wordFileOf, type WordFile, type WordRow } from '../../format/search.ts';
import type { Findable } from './entries.ts';
import { createNumbering } from './numbering.ts';

/** What one use of a word adds to its weight in an entry. No amount of other text outweighs a name. */
const weights = { name: 32, part: 16, heading: 4, body: 1 };
const mostFromText = 20;
/** A listing packs an entry's id and the word's weight there into one number. */
const weightRange = 64;
/** How many entries are listed for a word, besides those that have it in their name. */
const mostInText = 100;

export interface Word {
  text: string;
  entryCount: number;
  inNames: number[];
  inText: number[];
}

function heaviest(listings: readonly number[], count: number): number[] {
  return listings.toSorted((a, b) => (b % weightRange) - (a % weightRange) || a - b).slice(0, count);
}

function collectWords(findables: readonly Findable[], ids: readonly number[]): Word[] {
  const { words, scan } = createNumbering();
  // These are by word number: plain arrays of numbers are much quicker to visit than an object for each word.
  const entryCounts: number[] = [];
  const inNames: number[][] = [];
  const inText: number[][] = [];
  /** Once a word's list is full, the weight that an entry must beat to join it. */
  const floors: number[] = [];
  /** Weights in the entry that is being read. */
  const sums: number[] = [];
  let used: number[] = [];
  let weight = 0;

  const add = (number: number): void => {
    if (number === sums.length) {
      for (const numbers of [sums, floors, entryCounts]) numbers.push(0);
      for (const lists of [inNames, inText]) lists.push([]);
    }
    const sum = sums[number] ?? 0;
    if (sum === 0) used.push(number);
    // Names are read last, and count once.
    if (weight !== weights.name) sums[number] = Math.min(sum + weight, mostFromText);
    else if (sum < weights.name) sums[number] = sum + weight;
  };
  const read = (texts: readonly string[], kind: keyof typeof weights): void => {
    weight = weights[kind];
    for (const text of texts) scan(text, add);
  };
  const list = (number: number, id: number): void => {
    const sum = sums[number] ?? 0;
    sums[number] = 0;
    entryCounts[number] = (entryCounts[number] ?? 0) + 1;
    if (sum <= (floors[number] ?? 0)) return;
    const listings = (sum >= weights.name ? inNames : inText)[number] ?? [];
    if (listings.push(id * weightRange + sum) < 2 * mostInText || sum >= weights.name) return;
    // Trimming on the way keeps memory from growing with the length of the site's text.
    const kept = (inText[number] = heaviest(listings, mostInText));
    floors[number] = (kept.at(-1) ?? 0) % weightRange;
  };

  for (const [index, { entry, names, headings, body }] of findables.entries()) {
    const id = ids[index];
    if (id === undefined) break;
    read(body, 'body');
    read(headings, 'heading');
    if (entry.page) read([entry.title], 'part');
    read(names, 'name');
    for (const number of used) list(number, id);
    used = [];
  }
  return words.map((text, number) => ({
    text,
    entryCount: entryCounts[number] ?? 0,
    inNames: inNames[number] ?? [],
    inText: inText[number] ?? [],
  }));
}

/** The words of these entries, dealt into files. */
export function dealWords(findables: readonly Findable[], ids: readonly number[], fileCount: number): Word[][] {
  const files = Array.from({ length: fileCount }, (): Word[] => []);
  for (const word of collectWords(findables, ids)) {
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
    const id = Math.floor(listing / weightRange);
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
