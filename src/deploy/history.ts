import type { Compilation } from '../compiler/compile.ts';
import { UsageError } from '../messages/usage-error.ts';
import { commitsOf, siteAt } from '../store/git/past.ts';
import { commitAt, findRepository, isAncestor } from '../store/git/repository.ts';
import type { SiteSource } from '../store/site-source.ts';
import type { Store } from '../store/store.ts';
import { describeChanges } from './changes.ts';
import { nameOf, type Changes } from './sentences.ts';

/** The site, or one page, as a commit left it. */
export interface Version {
  id: string;
  author: string;
  time: string;
  /** What its author wrote, unless that only repeats the changes. */
  note: string | undefined;
  changes: Changes;
  /** In a page's history, its file at the time. */
  file: string | undefined;
}

export interface History {
  /** False for a site that is in no repository. */
  isKept: boolean;
  versions: Version[];
  hasMore: boolean;
}

const mostChanges = 8;

/** The latest versions of a site, or of one of its files. `compilation` lends its names for pages and fields. */
export function historyOf(folder: string, compilation: Compilation, count: number, file?: string): History {
  const repository = findRepository(folder);
  const head = repository && commitAt(repository, 'HEAD');
  if (!repository || !head) return { isKept: repository !== undefined, versions: [], hasMore: false };
  const commits = commitsOf(repository, head, count + 1, file);
  const versions = commits
    .slice(0, count)
    .filter(({ differences }) => differences.length > 0)
    .map(({ id, author, time, subject, differences }): Version => {
      const changes = describeChanges(repository, differences, compilation, mostChanges);
      const [first] = changes.first;
      const isSummary = first && `${subject},`.startsWith(`${nameOf(first)},`);
      return { id, author, time, note: isSummary ? undefined : subject, changes, file: file && first?.file };
    });
  return { isKept: true, versions, hasMore: commits.length > count };
}

/** The site as it was. Only the past of the checked-out branch can be asked for. */
export function sourceAt(store: Store, id: string): SiteSource {
  const repository = findRepository(store.folder);
  if (!repository || !/^[\da-f]{40,64}$/.test(id) || !isAncestor(repository, id, 'HEAD'))
    throw new UsageError('That version is not in this site’s history.');
  return siteAt(repository, id, store);
}
