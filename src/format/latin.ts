import { createRequire } from 'node:module';
import type * as AnyAscii from 'any-ascii';
import { slugify } from './route.ts';

const load = createRequire(import.meta.url);

/** Its tables are half a megabyte, so they load with the first letter that needs them. */
function anyAscii(letter: string): string {
  return (load('any-ascii') as typeof AnyAscii).default(letter);
}

/** Spells in Latin the letters and digits that `slugify` would drop, and leaves the others to it. */
export function inLatin(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{L}\p{N}]\p{M}*/gu, (letter) => (slugify(letter) === '' ? anyAscii(letter) : letter));
}

/** "София" becomes "sofiya". For new names only: anchors and routes that exist were made by `slugify` alone. */
export function latinSlug(text: string): string {
  return slugify(inLatin(text));
}
