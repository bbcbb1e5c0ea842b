import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { limits } from '../format/limits.ts';
import { UsageError } from '../messages/usage-error.ts';
import { lineAt } from '../source/position.ts';
import { changedSinceRead, contentOf, writeWhole, type FileWrite } from './journal.ts';
import { isContentPath } from './paths.ts';
import { placeOf } from './places.ts';
import type { SiteSource } from './site-source.ts';
import { decodeText, encodeLike, strayLetterIn } from './text-encoding.ts';

export { EditConflict } from './journal.ts';

export interface Change {
  /** New content by path within the site folder; `null` removes the file. */
  edits: ReadonlyMap<string, string | Uint8Array | null>;
  /** The earlier path of each file that moves, whose encoding it keeps. */
  movedFrom?: ReadonlyMap<string, string>;
}

function readUnchanged(source: SiteSource, path: string, place: string): Buffer | undefined {
  const bytes = contentOf(place);
  const isKnownPublicFile = path.startsWith('_public/') && source.publicFiles.has(path.slice('_public'.length));
  if (isKnownPublicFile || (bytes && decodeText(bytes)) === source.files.get(path)?.text) return bytes;
  throw changedSinceRead(path);
}

/** A letter that could not be read is still there in the bytes, until they are written over. */
function requireNoLostLetter(path: string, original: Buffer | undefined, text: string): void {
  const offset = original && text.includes('\uFFFD') ? strayLetterIn(original) : undefined;
  if (!original || offset === undefined) return;
  const place = `${path}:${lineAt(decodeText(original), offset)}`;
  throw new UsageError(
    `${place} has a letter in another encoding, so nothing was written. Type that letter again first.`,
  );
}

/** A plan's check cannot know that a file is in UTF-16, and twice the size. */
function requireReadableSize(path: string, { length }: Uint8Array): void {
  if (isContentPath(path) && length > limits.fileBytes)
    throw new UsageError(`${path} would be larger than ${limits.fileBytes / 1e6} MB, so nothing was written.`);
}

/**
 * Writes all of a change or none of it. `source` is the site as it was read: if a file to be written differs
 * from it, or has appeared since, this throws an `EditConflict`. Text keeps its file's encoding and byte-order mark.
 */
export function applyChange(source: SiteSource, { edits, movedFrom }: Change, onFile?: () => void): void {
  if (edits.size === 0) return;
  const root = source.store.realFolder();
  const writes = [...edits].map(([path, content]): FileWrite => {
    const target = placeOf(root, path);
    const before = readUnchanged(source, path, target);
    // Removing a link must leave the file that it points at.
    if (content === null) return { path, before, after: undefined };
    const earlierPath = movedFrom?.get(path);
    const model = earlierPath === undefined ? target : placeOf(root, earlierPath);
    const original = earlierPath === undefined ? before : readUnchanged(source, earlierPath, model);
    if (typeof content === 'string') requireNoLostLetter(earlierPath ?? path, original, content);
    const after = typeof content === 'string' ? encodeLike(original, content) : content;
    requireReadableSize(path, after);
    return { path: relative(root, target).replaceAll(sep, '/'), before, after, mode: original && statSync(model).mode };
  });
  // A file and a link to it are one file.
  const distinct = [...new Map(writes.map((write) => [write.path, write])).values()];
  // New files go first and removals last, so that no page is ever in neither place.
  const rank = ({ before, after }: FileWrite): number => (after ? (before ? 1 : 0) : 2);
  writeWhole(
    root,
    distinct.toSorted((a, b) => rank(a) - rank(b)),
    onFile,
  );
}
