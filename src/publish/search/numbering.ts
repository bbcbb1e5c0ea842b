import { wordsOf } from '../../format/search.ts';

interface Numbering {
  /** Every word met so far. Its position is its number. */
  words: readonly string[];
  /** Calls `visit` with the number of each word in a text. */
  scan: (text: string, visit: (number: number) => void) => void;
}

const space = 32;
/** A slot holds two hashes of a spelling, then its word's number, or the negative place of its list of numbers. */
const slotSize = 4;

function slotOf(table: Int32Array, first: number, second: number): number {
  const mask = table.length - slotSize;
  let slot = (first ^ (first >>> 15)) & mask;
  while (table[slot] !== 0 && (table[slot] !== first || table[slot + 1] !== second)) slot = (slot + slotSize) & mask;
  return slot;
}

function doubled(table: Int32Array): Int32Array {
  const larger = new Int32Array(table.length * 2);
  for (let slot = 0; slot < table.length; slot += slotSize) {
    const first = table[slot] ?? 0;
    if (first !== 0) larger.set(table.subarray(slot, slot + slotSize), slotOf(larger, first, table[slot + 1] ?? 0));
  }
  return larger;
}

/**
 * Numbers the words of a site. What stands between two spaces has nearly always been seen before, so it is
 * recognised by 63 bits of hash without being cut out: split() and a Map took most of the time of indexing.
 */
export function createNumbering(): Numbering {
  const words: string[] = [];
  const numbers = new Map<string, number>();
  const lists: number[][] = [];
  let table: Int32Array = new Int32Array(1024 * slotSize);
  let spellingCount = 0;

  const numberOf = (word: string): number => {
    const number = numbers.get(word) ?? words.push(word) - 1;
    numbers.set(word, number);
    return number;
  };
  const learn = (spelling: string, first: number, second: number): number => {
    if (++spellingCount * slotSize * 2 > table.length) table = doubled(table);
    const list = wordsOf(spelling).map(numberOf);
    const meaning = list.length === 1 ? (list[0] ?? 0) : -lists.push(list);
    table.set([first, second, meaning], slotOf(table, first, second));
    return meaning;
  };

  const scan: Numbering['scan'] = (text, visit) => {
    for (let end = 0; end < text.length; end++) {
      const start = end;
      let first = 0;
      let second = 0;
      for (; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code <= space) break;
        first = Math.imul(first ^ code, 0x01000193);
        second = Math.imul(second + code, 0x9e3779b1) ^ (second >>> 13);
      }
      // Zero marks an empty slot.
      first |= 1;
      const slot = slotOf(table, first, second);
      const meaning = table[slot] === 0 ? learn(text.slice(start, end), first, second) : (table[slot + 2] ?? 0);
      if (meaning >= 0) visit(meaning);
      else for (const number of lists[-meaning - 1] ?? []) visit(number);
    }
  };
  return { words, scan };
}
