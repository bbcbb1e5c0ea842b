const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Accented letters, punctuation and emoji in UTF-8. As Windows-1252, these bytes would spell nothing. */
const utf8Run = /((?:[\xc2\xc3\xc5][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xf0\x9f[\x80-\xbf]{2})+)/;

/** A file that two programs have written to may hold UTF-8 as well. */
function decodeWindows1252(bytes: Uint8Array): string {
  const decoder = new TextDecoder('windows-1252');
  const runs = Buffer.from(bytes)
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .split(utf8Run);
  // Without `stream`, some Node releases take a Latin-1 short cut that loses curly quotes and the euro sign.
  return runs
    .map((run, index) =>
      (index % 2 === 1 ? utf8 : decoder).decode(Buffer.from(run, 'latin1'), { stream: index % 2 === 0 }),
    )
    .join('');
}

/** Decodes text as Windows and other systems save it: UTF-8, UTF-16 with or without a mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return utf8.decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}
