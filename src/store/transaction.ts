import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { UsageError } from '../messages/usage-error.ts';
import { lineAt } from '../source/position.ts';
import type { SiteSource } from './site-source.ts';
import { decodeText, encodeLike, strayLetterIn } from './text-encoding.ts';

export interface Change {
  /** New content by path within the site folder; `null` removes the file. */
  edits: ReadonlyMap<string, string | Uint8Array | null>;
  /** The earlier path of each file that moves, whose encoding it keeps. */
  movedFrom?: ReadonlyMap<string, string>;
}

/** Someone else changed a file between its reading and its writing. */
export class EditConflict extends UsageError {}

interface Step {
  target: string;
  before: Buffer | undefined;
  /** The staged content, unless the file is to be removed. */
  staged: string | undefined;
}

/** Where a path really is, once links are followed. */
function placeOf(root: string, path: string): string {
  const outside = new UsageError(`${path} is not inside the site folder.`);
  if (path.split('/').some((name) => /^\.{0,2}$|[\\:\p{Cc}]/u.test(name))) throw outside;
  const full = join(root, path);
  let existing = full;
  while (!existsSync(existing)) existing = dirname(existing);
  const real = join(realpathSync(existing), relative(existing, full));
  if (!real.startsWith(root + sep)) throw outside;
  return real;
}

function readUnchanged(source: SiteSource, path: string, place: string): Buffer | undefined {
  const bytes = existsSync(place) ? readFileSync(place) : undefined;
  const isKnownPublicFile = path.startsWith('_public/') && source.publicFiles.has(path.slice('_public'.length));
  if (isKnownPublicFile || (bytes && decodeText(bytes)) === source.files.get(path)?.text) return bytes;
  throw new EditConflict(`${path} has changed since it was read, so nothing was written. Try again.`);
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

function removeEmptyFolders(root: string, file: string): void {
  for (let folder = dirname(file); folder !== root; folder = dirname(folder)) {
    if (!existsSync(folder)) continue;
    if (!lstatSync(folder).isDirectory() || readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

function takeSteps(root: string, steps: readonly Step[]): void {
  const taken: Step[] = [];
  try {
    for (const step of steps) {
      if (step.staged === undefined) rmSync(step.target, { force: true });
      else {
        mkdirSync(dirname(step.target), { recursive: true });
        renameSync(step.staged, step.target);
      }
      taken.push(step);
    }
  } catch (error) {
    for (const { target, before } of taken.toReversed()) {
      if (before) writeFileSync(target, before);
      else {
        rmSync(target, { force: true });
        removeEmptyFolders(root, target);
      }
    }
    throw error;
  }
  for (const { target, staged } of steps) if (staged === undefined) removeEmptyFolders(root, target);
}

/**
 * Writes all of a change or none of it. `source` is the site as it was read: if a file to be written differs
 * from it, or has appeared since, this throws an `EditConflict`. Text keeps its file's encoding and byte-order mark.
 */
export function applyChange(source: SiteSource, { edits, movedFrom }: Change, onFile?: () => void): void {
  if (edits.size === 0) return;
  const root = source.store.realFolder();
  // Inside the site, so that a rename is atomic; hidden, so that the site's reader passes over it.
  const stage = mkdtempSync(join(root, '.mainstreet-'));
  try {
    const steps = [...edits].map(([path, content], index): Step => {
      const target = placeOf(root, path);
      const before = readUnchanged(source, path, target);
      onFile?.();
      // Removing a link must leave the file that it points at.
      if (content === null) return { target: join(root, path), before, staged: undefined };
      const earlierPath = movedFrom?.get(path);
      const model = earlierPath === undefined ? target : placeOf(root, earlierPath);
      const original = earlierPath === undefined ? before : readUnchanged(source, earlierPath, model);
      if (typeof content === 'string') requireNoLostLetter(earlierPath ?? path, original, content);
      const staged = join(stage, String(index));
      writeFileSync(staged, typeof content === 'string' ? encodeLike(original, content) : content);
      if (original) chmodSync(staged, statSync(model).mode);
      return { target, before, staged };
    });
    // New files go first and removals last, so that even a power cut loses no page.
    const rank = ({ before, staged }: Step): number => (staged === undefined ? 2 : before ? 1 : 0);
    takeSteps(
      root,
      steps.toSorted((a, b) => rank(a) - rank(b)),
    );
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
