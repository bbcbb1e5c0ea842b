import { isUtf8 } from 'node:buffer';
import { decodeText } from './decode.ts';

const mark = '\uFEFF';

function asWindows1252(text: string): Buffer {
  const alphabet = decodeText(Uint8Array.from({ length: 128 }, (_, index) => 128 + index));
  return Buffer.from(
    text.split('').map((letter) => (letter < '\x80' ? letter.charCodeAt(0) : 128 + alphabet.indexOf(letter))),
  );
}

const encodings: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(mark + text),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(mark + text, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
  (text) => Buffer.from(mark + text, 'utf16le').swap16(),
];

/** Encodes text as the original was. Text that Windows-1252 cannot hold is saved as UTF-8, so that no letter is lost. */
export function encodeLike(original: Uint8Array | undefined, text: string): Buffer {
  if (!original) return Buffer.from(text);
  const originalText = decodeText(original);
  const encode =
    encodings.find((candidate) => candidate(originalText).equals(original)) ??
    (isUtf8(original) ? undefined : asWindows1252);
  const bytes = encode?.(text);
  return bytes && decodeText(bytes) === text ? bytes : Buffer.from(text);
}
