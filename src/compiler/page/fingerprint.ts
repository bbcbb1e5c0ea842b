import { isObject, type Json } from '../../format/json.ts';
import type { Page } from './page.ts';

/**
 * A one-permutation MinHash of a text's pairs of words: each pair falls into one slot, which keeps its smallest hash.
 * The share of slots on which two texts agree estimates the share of wording that they have in common.
 * Names and numbers are left out, so that swapping one town for another changes nothing.
 */
export interface Fingerprint {
  slots: Int32Array;
  words: number;
}

export const slotCount = 128;
const empty = 0x7fffffff;
const tolerance = 0.1;
const space = 32;

function blank(): Fingerprint {
  return { slots: new Int32Array(slotCount).fill(empty), words: 0 };
}

export function mix(hash: number, next: number): number {
  const mixed = Math.imul(hash ^ next, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function startsOrdinaryWord(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  if (code < 128) return code >= 97 && code <= 122;
  return /[\p{Ll}\p{Lo}]/u.test(text.charAt(index));
}

function addText(print: Fingerprint, text: string): void {
  let previous = 0;
  for (let index = 0; index < text.length; index++) {
    const counts = startsOrdinaryWord(text, index);
    let word = 1;
    for (let code; (code = text.charCodeAt(index)) > space; index++) word = (Math.imul(word, 31) + code) | 0;
    if (!counts) continue;
    const pair = mix(mix(mix(0, previous), word), 0);
    const slot = pair & (slotCount - 1);
    print.slots[slot] = Math.min(print.slots[slot] ?? empty, pair >>> 7);
    print.words++;
    previous = word;
  }
}

function addValue(print: Fingerprint, value: Json | undefined, placeName: string | undefined): void {
  if (Array.isArray(value)) for (const item of value) addValue(print, item, placeName);
  else if (isObject(value)) for (const key in value) addValue(print, value[key], placeName);
  // A string without a space is an option, an icon or an address.
  else if (typeof value === 'string' && value.includes(' '))
    addText(print, placeName ? value.replaceAll(placeName, 'X') : value);
}

/** `shared` keeps the fingerprints of the blocks that many pages have. */
export function fingerprintOf({ blocks, content, file }: Page, shared: WeakMap<object, Fingerprint>): Fingerprint {
  const print = blank();
  // Only a name such as "Ponce de Leon" has parts that would pass for ordinary words.
  const placeName = content.place && /(^| )\p{Ll}/u.test(content.place.name) ? content.place.name : undefined;
  for (const { traced, value } of blocks) {
    if (traced.varies || traced.origin.file === file) {
      addValue(print, value, placeName);
      continue;
    }
    let known = shared.get(value);
    if (!known) {
      shared.set(value, (known = blank()));
      addValue(known, value, undefined);
    }
    print.words += known.words;
    for (let slot = 0; slot < slotCount; slot++)
      print.slots[slot] = Math.min(print.slots[slot] ?? empty, known.slots[slot] ?? empty);
  }
  return print;
}

/** Whether two texts share about nine tenths of their wording. */
export function areAlike(a: Fingerprint, b: Fingerprint): boolean {
  // Texts can be no more alike than their lengths, which are known exactly.
  if (Math.min(a.words, b.words) < Math.max(a.words, b.words) * (1 - tolerance)) return false;
  let different = 0;
  let used = 0;
  for (let slot = 0; slot < slotCount; slot++) {
    const same = a.slots[slot] === b.slots[slot];
    if (!same && ++different > slotCount * tolerance) return false;
    if (!same || a.slots[slot] !== empty) used++;
  }
  return different <= used * tolerance;
}
