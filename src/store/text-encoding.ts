import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';

/** An accented letter, a typographer's mark, or a word of another script. Windows-1252 never spells one by chance. */
const utf8Text = /[\xa0-\xff\u2000-\u20ff]|[^\p{ASCII}\uFFFD]{2}/u;

/** Format 1 keeps a file in the encoding that it came in, and these four have no mark to tell them by. */
function unmarkedEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] === 0 ? 'utf-16be' : 'utf-16le';
  return isUtf8(bytes) || utf8Text.test(legacyHookDecode(bytes)) ? 'utf-8' : 'windows-1252';
}

function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? unmarkedEncoding(bytes);
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, unmarkedEncoding(bytes));
}

/** Where in the text of a UTF-8 file a letter of another encoding stands, if one does. */
export function strayLetterIn(bytes: Uint8Array): number | undefined {
  return isUtf8(bytes) || encodingOf(bytes) !== 'utf-8' ? undefined : decodeText(bytes).indexOf('\uFFFD');
}

/** Encodes text as the original was. A new file is UTF-8, and so is one that Windows-1252 can no longer hold. */
export function encodeLike(original: Uint8Array | undefined, text: string): Uint8Array {
  const encoding = original ? encodingOf(original) : 'utf-8';
  const marked = original && getBOMEncoding(original) ? `\uFEFF${text}` : text;
  if (encoding === 'utf-8') return Buffer.from(marked);
  if (encoding === 'utf-16le') return Buffer.from(marked, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(marked, 'utf16le').swap16();
  try {
    const bytes = createSinglebyteEncoder(encoding)(text);
    return decodeText(bytes) === text ? bytes : Buffer.from(text);
  } catch {
    return Buffer.from(text);
  }
}
