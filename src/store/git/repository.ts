import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSystemError } from '../../messages/system-error.ts';
import { settingsPath } from '../paths.ts';
import { GitFailure, gitIn, type Git } from './run.ts';

/** The repository that holds a site. Paths in it start at its top, not at the site folder. */
export interface Repository {
  git: Git;
  top: string;
  gitFolder: string;
  /** The site folder's path with a slash at its end, or nothing if the site is at the top. */
  prefix: string;
}

/** Where the checked-out branch is sent. */
export interface Destination {
  remote: string;
  branch: string;
  /** The ref in which this repository remembers where that branch stood. */
  tracking: string;
}

export interface Person {
  name: string;
  email: string;
}

/** Nothing, if git is not installed, the folder is in no repository, or the repository ignores it. */
export function findRepository(siteFolder: string): Repository | undefined {
  const inSite = gitIn(siteFolder);
  try {
    const answer = inSite.text(['rev-parse', '--show-toplevel', '--absolute-git-dir', '--show-prefix']);
    const [top = '', gitFolder = '', prefix = ''] = answer.split('\n');
    if (inSite.ask(['check-ignore', '--', settingsPath]) !== undefined) return undefined;
    return { git: gitIn(top), top, gitFolder, prefix };
  } catch (error) {
    if (isSystemError(error) || (error instanceof GitFailure && error.detail.includes('not a git repository')))
      return undefined;
    throw error;
  }
}

/** Names the site folder, or a file in it, so that no letter of the name is taken for a pattern. */
export function pathspec({ prefix }: Repository, file = ''): string {
  return `:(top,literal)${prefix}${file}`;
}

export function commitAt({ git }: Repository, name: string): string | undefined {
  return git.ask(['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`]);
}

export function isAncestor({ git }: Repository, earlier: string, later: string): boolean {
  return git.ask(['merge-base', '--is-ancestor', earlier, later]) !== undefined;
}

export function commonAncestor({ git }: Repository, one: string, other: string): string | undefined {
  return git.ask(['merge-base', one, other]);
}

export function branchOf({ git }: Repository): string | undefined {
  return git.ask(['symbolic-ref', '--quiet', 'HEAD'])?.replace('refs/heads/', '');
}

/** The branch's upstream, or else the branch of the same name on `origin` or on the only remote. */
export function destinationOf(repository: Repository): Destination | undefined {
  const { git } = repository;
  const local = branchOf(repository);
  if (local === undefined) return undefined;
  const remotes = git.text(['remote']).split('\n').filter(Boolean);
  const tracked = remotes.find((name) => name === git.ask(['config', `branch.${local}.remote`]));
  const remote = tracked ?? (remotes.length === 1 ? remotes[0] : remotes.find((name) => name === 'origin'));
  if (remote === undefined) return undefined;
  const branch = (tracked && git.ask(['config', `branch.${local}.merge`])?.replace('refs/heads/', '')) ?? local;
  return { remote, branch, tracking: `refs/remotes/${remote}/${branch}` };
}

/** Whether someone is in the middle of a merge or the like, which is theirs to finish. */
export function isMidOperation({ git, gitFolder }: Repository): boolean {
  const marks = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];
  return marks.some((name) => existsSync(join(gitFolder, name))) || git.text(['ls-files', '--unmerged']) !== '';
}

export function hasIdentity({ git }: Repository): boolean {
  return git.ask(['var', 'GIT_COMMITTER_IDENT']) !== undefined;
}

/** Makes a commit that no branch has yet. Without an `author` it is git's own user. */
export function createCommit(
  repository: Repository,
  { tree, parents, message, author }: { tree: string; parents: readonly string[]; message: string; author?: Person },
): string {
  const { git } = repository;
  const roles = hasIdentity(repository) ? ['AUTHOR'] : ['AUTHOR', 'COMMITTER'];
  const plain = (text: string): string => text.replace(/[\p{Cc}<>]/gu, ' ');
  const identity = ({ name, email }: Person): [string, string][] =>
    roles.flatMap((role): [string, string][] => [
      // Git refuses a name that is all punctuation.
      [`GIT_${role}_NAME`, plain(/[\p{L}\p{N}]/u.test(name) ? name : email)],
      [`GIT_${role}_EMAIL`, plain(email)],
    ]);
  const signing = git.ask(['config', '--type=bool', 'commit.gpgSign']) === 'true' ? ['-S'] : [];
  return git.text(['commit-tree', ...signing, ...parents.flatMap((parent) => ['-p', parent]), tree], {
    input: `${message}\n`,
    env: Object.fromEntries(author ? identity(author) : []),
  });
}
