import anyAscii from 'any-ascii';
import { slugify } from './route.ts';

// For Node only: the tables are half a megabyte.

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
