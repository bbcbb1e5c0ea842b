import { isContentPath, isIgnored, isInBlocksFolder } from '../paths.ts';
import { readStore, type SiteSource } from '../site-source.ts';
import type { Store } from '../store.ts';
import { pathspec, type Repository } from './repository.ts';
import { readBlobs, takeDifferences, type Difference, type Entry } from './trees.ts';

interface Commit {
  id: string;
  author: string;
  /** As ISO 8601 writes it. */
  time: string;
  subject: string;
  differences: Difference[];
}

/** The latest commits that changed the site, or one of its files through its moves. A merge may bring no change. */
export function commitsOf(repository: Repository, head: string, count: number, file?: string): Commit[] {
  const shape = [
    '-z',
    '--raw',
    '--no-abbrev',
    '--format=%H%x00%P%x00%aN%x00%aI%x00%s',
    '--encoding=UTF-8',
    '--no-show-signature',
  ];
  const choice = ['--root', '--full-history', '--diff-merges=first-parent', '--date-order', `--max-count=${count}`];
  const moves = ['-M', file === undefined ? '--no-follow' : '--follow'];
  const fields = repository.git.list(['log', ...shape, ...choice, ...moves, head, '--', pathspec(repository, file)]);
  const commits: Commit[] = [];
  while (fields.length > 0) {
    const [id = '', parents = '', author = '', time = '', subject = ''] = fields.splice(0, 5);
    const differences = takeDifferences(fields);
    commits.push({ id, author, time, subject, differences });
    // Git would go on into the past of the file that this one was copied from.
    if (file !== undefined && !parents.includes(' ') && differences.some(({ before }) => !before)) break;
  }
  return commits;
}

function isListed(path: string): boolean {
  const names = path.split('/');
  return !isInBlocksFolder(path) && !names.some((_, index) => isIgnored(names.slice(0, index + 1).join('/')));
}

/** The site as a commit has it, without its code: nothing that was there can be run from this. */
export function siteAt(repository: Repository, commit: string, disk: Store): SiteSource {
  const files = new Map<string, Entry & { size: number }>();
  for (const line of repository.git.list(['ls-tree', '-r', '-z', '--long', commit, '--', pathspec(repository)])) {
    const [, mode = '', id = '', size, fullPath] = /^(100\d+) blob (\w+) +(\d+)\t([^]+)$/.exec(line) ?? [];
    const path = fullPath?.slice(repository.prefix.length);
    if (path !== undefined && isListed(path)) files.set(path, { mode, id, size: Number(size) });
  }
  const texts = readBlobs(
    repository,
    [...files].map(([path, entry]) => (isContentPath(path) ? entry : undefined)),
  );
  const entryOf = (path: string): Entry & { size: number } => {
    const entry = files.get(path);
    if (!entry) throw Object.assign(new Error(`${path} is not in this version.`), { code: 'ENOENT' });
    return entry;
  };
  return readStore({
    ...disk,
    list: () => ({ files: [...files.keys()].toSorted(), links: [], unreadable: [] }),
    describe: (path) => ({ size: entryOf(path).size, version: entryOf(path).id }),
    read: (path) => texts.get(entryOf(path).id) ?? repository.git.bytes(['cat-file', 'blob', entryOf(path).id]),
  });
}
