import type { Compilation } from '../compiler/compile.ts';
import type { Problem } from '../compiler/problems/problem.ts';
import { UsageError } from '../messages/usage-error.ts';
import { isPagePath, settingsPath } from '../store/paths.ts';
import type { SiteSource } from '../store/site-source.ts';
import { applyChange, EditConflict } from '../store/transaction.ts';
import { errorsOf } from './plan.ts';

/** A file as someone has edited it. */
export interface Revision {
  /** The text on disk when the editing began; null if there was no file. */
  base: string | null;
  text: string;
}

export function requireContentPath(path: string): void {
  if (path !== settingsPath && !isPagePath(path.replace(/^_(shared|templates)\//, '')))
    throw new UsageError(`${path} is not a page, a template, a shared part or ${settingsPath}.`);
}

/** The new text of each file that has changed. Throws an `EditConflict` if someone else changed one meanwhile. */
export function editsToSave(source: SiteSource, revisions: Readonly<Record<string, Revision>>): Map<string, string> {
  const edits = new Map<string, string>();
  for (const [path, { base, text }] of Object.entries(revisions)) {
    requireContentPath(path);
    const current = source.files.get(path)?.text ?? null;
    if (text === current) continue;
    if (base !== current) throw new EditConflict(`${path} changed on disk while you were editing it.`);
    edits.set(path, text);
  }
  return edits;
}

/** The errors that stop a save: any in an edited file, and any that the edits cause elsewhere. */
export function obstaclesToSaving(
  before: Compilation,
  after: Compilation,
  edits: ReadonlyMap<string, string>,
): Problem[] {
  const keyOf = ({ file, code, path }: Problem): string => JSON.stringify([file, code, path]);
  const known = new Set(errorsOf(before).map(keyOf));
  // Broken settings hide other errors, and mending them is not to blame for those.
  return errorsOf(after).filter(
    (error) => edits.has(error.file) || (before.site !== undefined && !known.has(keyOf(error))),
  );
}

/** Writes a version of a file beside it, under a name that the site's reader passes over. Returns that name. */
export function keepBackup(source: SiteSource, path: string, text: string, now: Date): string {
  requireContentPath(path);
  const backup = `${path}.${now.toISOString().replace(/\D/g, '')}.bak`;
  applyChange(source, { edits: new Map([[backup, text]]) });
  return backup;
}
