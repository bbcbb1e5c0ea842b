import { existsSync, lstatSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whileOthersWait } from '../journal.ts';
import { commitAt, isAncestor, pathspec, type Repository } from './repository.ts';
import { asInput } from './run.ts';
import { differences, ownFile, setEntries, treeOf, withIndex } from './trees.ts';

// The only code that changes a branch, an index or a working tree. Each change is written down before it starts, so
// that the next run can finish or undo one that was cut short.

/** A move of the checked-out branch. It has happened once the branch is at `to`. */
interface Advance {
  from: string | undefined;
  to: string;
  /** The trees that the working tree goes from and to, if it changes. */
  files?: { from: string; to: string };
}

type Note = 'advancing' | 'pushing';

function writeNote(repository: Repository, name: Note, move: Advance): void {
  const path = ownFile(repository, name);
  writeFileSync(`${path}-${process.pid}`, JSON.stringify(move), { flush: true });
  renameSync(`${path}-${process.pid}`, path);
}

function readNote(repository: Repository, name: Note): Advance | undefined {
  const path = ownFile(repository, name);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Advance) : undefined;
}

/** What someone has staged outside the site folder stays staged. */
function updateIndex(repository: Repository, { from, to }: Advance): void {
  const changed = differences(repository, treeOf(repository, from), to);
  setEntries(
    repository,
    changed.map(({ path, after }) => [path, after]),
    to,
  );
  repository.git.bytes(['reset', '--quiet', to, '--', pathspec(repository)]);
}

/** Puts back the files that a checkout wrote or was writing. One that was edited since is left as it is. */
function undoFiles(repository: Repository, { from, to }: NonNullable<Advance['files']>): void {
  const { git, top } = repository;
  const unlike = withIndex(repository, to, (index) => new Set(git.list(['ls-files', '-z', '--modified'], index)));
  const written = differences(repository, from, to).filter(
    ({ path, after }) => !lstatSync(join(top, path), { throwIfNoEntry: false })?.size || (after && !unlike.has(path)),
  );
  for (const { path, before } of written) if (!before) rmSync(join(top, path), { force: true });
  const input = asInput(written.filter(({ before }) => before).map(({ path }) => path));
  withIndex(repository, from, (index) => git.bytes(['checkout-index', '-f', '-z', '--stdin'], { ...index, input }));
}

/** Finishes an advance whose branch has moved, and undoes one whose branch has not. */
export function settleAdvance(repository: Repository): void {
  const move = readNote(repository, 'advancing');
  if (!move) return;
  const head = commitAt(repository, 'HEAD');
  // After some weeks, git has cleared away trees that no commit has.
  const isKept = (tree: string): boolean => repository.git.ask(['cat-file', '-e', tree]) !== undefined;
  if (head === move.to) updateIndex(repository, move);
  else if (head === move.from && move.files && Object.values(move.files).every(isKept))
    undoFiles(repository, move.files);
  rmSync(ownFile(repository, 'advancing'));
}

/**
 * The files change before the branch does. The other way round, a folder that had not caught up would look like
 * edits that undo the new commits. Git refuses if a file to be written is not as `files.from` has it.
 */
export function advance(repository: Repository, move: Advance): void {
  const { git, top, prefix } = repository;
  const { from = '', to, files } = move;
  const checkOut = (before: string, after: string): void =>
    withIndex(repository, before, (index) => {
      git.ask(['update-index', '-q', '--refresh'], index);
      git.bytes(['read-tree', '-m', '-u', '--dry-run', before, after], index);
      writeNote(repository, 'advancing', move);
      git.bytes(['read-tree', '-m', '-u', before, after], index);
    });
  try {
    if (files) whileOthersWait(join(top, prefix, '.'), () => checkOut(files.from, files.to));
    else writeNote(repository, 'advancing', move);
    git.bytes(['update-ref', '-m', 'mainstreet publish', 'HEAD', to, from]);
  } finally {
    settleAdvance(repository);
  }
}

/** Notes a commit that is about to be pushed. The branch moves to it only once the remote is known to have it. */
export function noteSending(repository: Repository, move: Advance): void {
  writeNote(repository, 'pushing', move);
}

export function settleSending(repository: Repository, remoteTip: string | undefined): void {
  const move = readNote(repository, 'pushing');
  if (!move || !remoteTip || !isAncestor(repository, move.to, remoteTip)) return;
  if (commitAt(repository, 'HEAD') === move.from && move.from !== move.to) advance(repository, move);
  rmSync(ownFile(repository, 'pushing'));
}
