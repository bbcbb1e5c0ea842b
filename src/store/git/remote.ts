import { commitAt, type Destination, type Repository } from './repository.ts';

const minute = 60_000;

export interface Connection extends Destination {
  mayAsk: boolean;
}

/** Brings in the remote branch's commits, and resolves to its latest. Nothing, if the remote has no such branch yet. */
export async function fetchTip(
  repository: Repository,
  { remote, branch, tracking, mayAsk }: Connection,
): Promise<string | undefined> {
  const { git } = repository;
  const ref = `refs/heads/${branch}`;
  const listed = await git.remote(['ls-remote', '--', remote, ref], { mayAsk, timeout: mayAsk ? 5 * minute : minute });
  const [tip] = listed.split('\n').flatMap((line) => (line.endsWith(`\t${ref}`) ? line.split('\t') : []));
  if (tip === undefined) git.ask(['update-ref', '-d', tracking]);
  else if (tip !== commitAt(repository, tracking)) {
    // The + is for this repository's memory of the branch, which must follow even a rewritten one.
    const args = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--', remote, `+${ref}:${tracking}`];
    await git.remote(args, { mayAsk, timeout: 5 * minute });
  }
  return commitAt(repository, tracking);
}

/** Never forced: the remote refuses a commit that does not continue its branch. */
export async function push(
  { git }: Repository,
  { remote, branch, tracking, mayAsk }: Connection,
  commit: string,
): Promise<void> {
  const args = ['push', '--quiet', '--no-follow-tags', '--', remote, `${commit}:refs/heads/${branch}`];
  await git.remote(args, { mayAsk, timeout: 10 * minute });
  // Git does this itself, except in a clone of one other branch.
  git.ask(['update-ref', tracking, commit]);
}
