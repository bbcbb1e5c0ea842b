import { chmodSync, existsSync, mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, isSystemError } from '../messages/system-error.ts';
import { UsageError } from '../messages/usage-error.ts';
import { digest } from './cache.ts';
import { placeOf, removeEmptyFolders } from './places.ts';
import { exists } from './project-files.ts';
import { rename } from './rename.ts';
import { awaitWriters, discard, takeTurn } from './turns.ts';

// A write stages each file's new and old content, lists them in a journal, renames them into place, and deletes the
// journal. Whoever finds a journal undoes it, by renames alone, which work on a full disk.

export interface FileWrite {
  path: string;
  /** What the file must hold until it is written. Nothing, for a new one. */
  before: Uint8Array | undefined;
  /** Nothing, to remove the file. */
  after: Uint8Array | undefined;
  mode?: number | undefined;
}

/** A line of the journal. Its place in the list names its staged files. */
interface Entry {
  path: string;
  isNew: boolean;
  /** The hash of what is written, unless the file is removed. */
  written: string | undefined;
}

/** Someone else changed a file between its reading and its writing. */
export class EditConflict extends UsageError {}

export function changedSinceRead(path: string): EditConflict {
  return new EditConflict(`${path} has changed since it was read, so nothing was written. Try again.`);
}

export function contentOf(file: string): Buffer | undefined {
  return existsSync(file) ? readFileSync(file) : undefined;
}

function hashOf(content: Uint8Array | undefined): string | undefined {
  return content && digest(content).toString('hex');
}

function journalIn(stage: string): string {
  return join(stage, 'journal.json');
}

function stagedIn(stage: string, index: number): { fresh: string; old: string } {
  return { fresh: join(stage, `${index}.new`), old: join(stage, `${index}.old`) };
}

function entriesIn(stage: string): Entry[] {
  const text = readFileSync(journalIn(stage), 'utf8');
  try {
    return JSON.parse(text) as Entry[];
  } catch {
    // A kill cannot tear a journal, but a power cut can.
    throw new UsageError(
      `An earlier change was cut short, and its record is damaged. Look over the site, then delete ${stage}.`,
    );
  }
}

/** It can itself be killed, and run again. A file that someone has saved since is kept. */
function undo(root: string, stage: string): void {
  if (!exists(journalIn(stage))) return;
  for (const [index, { path, isNew, written }] of [...entriesIn(stage).entries()].toReversed()) {
    const { fresh, old } = stagedIn(stage, index);
    const file = placeOf(root, path);
    const isAsWritten = !exists(fresh) && hashOf(contentOf(file)) === written;
    if (isAsWritten && exists(old)) {
      mkdirSync(dirname(file), { recursive: true });
      rename(old, file);
    } else if (isAsWritten && isNew && written) unlinkSync(file);
    if (isNew) removeEmptyFolders(root, file);
  }
  unlinkSync(journalIn(stage));
}

function takeCleanTurn(root: string): string {
  return takeTurn(root, (stage) => {
    if (!exists(journalIn(stage))) return;
    undo(root, stage);
    console.warn(`An earlier change to ${root} was cut short, and has been undone. Make it again.`);
  });
}

/** Runs a step, and says which file it failed on and why. */
function writing<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const hint = error.code === 'EPERM' || error.code === 'EBUSY' ? ' Close any program that has it open.' : '';
    throw new UsageError(`Cannot write ${path}: ${causeOf(error)}. Nothing was changed.${hint}`, { cause: error });
  }
}

function stageFile(stage: string, index: number, { before, after, mode }: FileWrite): void {
  const { fresh, old } = stagedIn(stage, index);
  const put = (file: string, content: Uint8Array): void => {
    writeFileSync(file, content);
    if (mode !== undefined) chmodSync(file, mode);
  };
  if (after) put(fresh, after);
  if (after && before) put(old, before);
}

function writeJournal(stage: string, writes: readonly FileWrite[]): void {
  const entries = writes.map(({ path, before, after }): Entry => ({ path, isNew: !before, written: hashOf(after) }));
  writeFileSync(join(stage, 'journal.part'), JSON.stringify(entries));
  rename(join(stage, 'journal.part'), journalIn(stage));
}

function swapFile(root: string, stage: string, index: number, { path, before, after }: FileWrite): void {
  const { fresh, old } = stagedIn(stage, index);
  const file = join(root, path);
  if (after) mkdirSync(dirname(file), { recursive: true });
  // A text editor takes no turn, so each file is looked at again at the last moment.
  if (hashOf(contentOf(file)) !== hashOf(before)) throw changedSinceRead(path);
  if (after) rename(fresh, file);
  else if (before) {
    rename(file, old);
    removeEmptyFolders(root, file);
  }
}

/** Makes all of these writes, in order, or none of them, even if the process is killed. `root` is a real path. */
export function writeWhole(root: string, writes: readonly FileWrite[], onFile?: () => void): void {
  const stage = writing(root, () => takeCleanTurn(root));
  try {
    for (const [index, write] of writes.entries()) {
      writing(write.path, () => stageFile(stage, index, write));
      onFile?.();
    }
    writing(root, () => writeJournal(stage, writes));
    for (const [index, write] of writes.entries()) writing(write.path, () => swapFile(root, stage, index, write));
    writing(root, () => unlinkSync(journalIn(stage)));
  } finally {
    // If even this fails, the stage stays for the next command.
    undo(root, stage);
    discard(stage);
  }
}

/** Waits for a write that is under way, and undoes one that was killed. With neither, it touches nothing. */
export function settle(root: string): void {
  const abandoned = awaitWriters(root);
  if (abandoned.length === 0) return;
  try {
    discard(takeCleanTurn(root));
  } catch (error) {
    // A site that may only be read can still be checked and built.
    if (!isSystemError(error)) throw error;
    if (abandoned.some((name) => exists(journalIn(join(root, name)))))
      console.warn(`An earlier change to ${root} was cut short, and cannot be undone: ${causeOf(error)}.`);
  }
}

/** Keeps other writers and readers waiting while `work` changes the folder by means of its own. */
export function whileOthersWait(root: string, work: () => void): void {
  const stage = writing(root, () => takeCleanTurn(root));
  try {
    work();
  } finally {
    discard(stage);
  }
}
