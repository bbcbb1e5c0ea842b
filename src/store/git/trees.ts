import { copyFileSync, mkdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { isLeftover } from '../paths.ts';
import { pathspec, type Repository } from './repository.ts';
import { asInput, type RunOptions } from './run.ts';

// Versions of a repository's files, made and compared without touching its branch, its index or its working tree.

export interface Entry {
  mode: string;
  id: string;
}

/** One file that differs between two trees. A side without an entry has no such file. */
export interface Difference {
  path: string;
  before: Entry | undefined;
  after: Entry | undefined;
  /** Its earlier path, if it seems to have moved. */
  movedFrom?: string;
}

/** A file of Mainstreet's own, kept where git commits nothing. */
export function ownFile({ gitFolder }: Repository, name = ''): string {
  mkdirSync(join(gitFolder, 'mainstreet'), { recursive: true });
  return join(gitFolder, 'mainstreet', name);
}

/** The tree of a commit, or the empty one for a branch that has no commit yet. */
export function treeOf({ git }: Repository, commit: string | undefined): string {
  return commit ? git.text(['rev-parse', `${commit}^{tree}`]) : git.text(['mktree'], { input: '' });
}

/** Runs `work` with an index of its own that holds `tree`. */
export function withIndex<Result>(repository: Repository, tree: string, work: (index: RunOptions) => Result): Result {
  const [real, path] = [join(repository.gitFolder, 'index'), ownFile(repository, `index-${process.pid}`)];
  const index = { env: { GIT_INDEX_FILE: path } };
  const written = statSync(real, { throwIfNoEntry: false })?.mtimeMs;
  try {
    // The real index knows which files need no second reading. Git doubts those that are as new as the index itself.
    if (written !== undefined) {
      copyFileSync(real, path);
      utimesSync(path, new Date(), new Date(written - 1000));
    }
    repository.git.bytes(['read-tree', '--reset', tree], index);
    return work(index);
  } finally {
    for (const leftover of [path, `${path}.lock`]) rmSync(leftover, { force: true });
  }
}

/** The tree of `head`, with the site folder as it is on disk. New dot files, backups and ignored files stay out. */
export function snapshot(repository: Repository, head: string | undefined): string {
  const { git, prefix } = repository;
  return withIndex(repository, treeOf(repository, head), (index) => {
    const list = (...which: string[]): string[] => git.list(['ls-files', '-z', ...which, pathspec(repository)], index);
    const added = list('--others', '--exclude-standard').filter(
      (path) => !path.endsWith('/') && !path.slice(prefix.length).split('/').some(isLeftover),
    );
    const input = asInput([...list('--modified'), ...added]);
    git.bytes(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { ...index, input });
    return git.text(['write-tree'], index);
  });
}

/** The paths in the site folder that git is told to ignore. */
export function ignoredFiles(repository: Repository): Set<string> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', pathspec(repository)];
  return new Set(repository.git.list(args).map((path) => path.slice(repository.prefix.length)));
}

/** Reads git's raw differences from the front of `fields`, for as long as there are any. */
export function takeDifferences(fields: string[]): Difference[] {
  const entry = (mode = '', id = ''): Entry | undefined => (/^0+$/.test(mode) ? undefined : { mode, id });
  const found: Difference[] = [];
  let at = 0;
  while (fields[at]?.trimStart().startsWith(':')) {
    const [oldMode, newMode, oldId, newId, status = ''] = (fields[at++] ?? '').trimStart().slice(1).split(' ');
    const source = /^[RC]/.test(status) ? fields[at++] : undefined;
    const [path = '', before, after] = [fields[at++], entry(oldMode, oldId), entry(newMode, newId)];
    if (status.startsWith('R')) found.push({ path, before, after, movedFrom: source });
    else found.push({ path, before: source === undefined ? before : undefined, after });
  }
  fields.splice(0, at);
  return found;
}

export function differences(
  repository: Repository,
  from: string,
  to: string,
  { inSite = false, withMoves = false } = {},
): Difference[] {
  const args = ['diff-tree', '-r', '-z', withMoves ? '-M' : '--no-renames', from, to];
  return takeDifferences(repository.git.list([...args, '--', ...(inSite ? [pathspec(repository)] : [])]));
}

/** Reads many files' contents with one run of git. */
export function readBlobs({ git }: Repository, entries: readonly (Entry | undefined)[]): Map<string, Buffer> {
  const ids = [...new Set(entries.flatMap((entry) => entry?.id ?? []))];
  if (ids.length === 0) return new Map();
  const output = git.bytes(['cat-file', '--batch=%(objectsize)'], { input: `${ids.join('\n')}\n` });
  let at = 0;
  return new Map(
    ids.flatMap((id): [string, Buffer][] => {
      const start = output.indexOf('\n', at) + 1;
      const size = Number(output.toString('latin1', at, start));
      at = Number.isNaN(size) ? start : start + size + 1;
      return Number.isNaN(size) ? [] : [[id, output.subarray(start, start + size)]];
    }),
  );
}

export function writeBlob({ git }: Repository, content: Uint8Array): string {
  return git.text(['hash-object', '-w', '--stdin'], { input: content });
}

/** Sets these entries in an index, and removes the paths that have none. */
export function setEntries(
  { git }: Repository,
  entries: Iterable<readonly [string, Entry | undefined]>,
  anyId: string,
  index: RunOptions = {},
): void {
  const lines = [...entries].map(([path, entry]) => `${entry?.mode ?? 0} ${entry?.id ?? anyId}\t${path}`);
  git.bytes(['update-index', '-z', '--index-info'], { ...index, input: asInput(lines) });
}

export function treeWith(
  repository: Repository,
  tree: string,
  entries: ReadonlyMap<string, Entry | undefined>,
): string {
  return withIndex(repository, tree, (index) => {
    setEntries(repository, entries, tree, index);
    return repository.git.text(['write-tree'], index);
  });
}
