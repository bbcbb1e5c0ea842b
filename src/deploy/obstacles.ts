import { UsageError } from '../messages/usage-error.ts';
import type { GitFailure } from '../store/git/run.ts';

/** For each: what an owner is told, and what someone who knows git can do about it. */
const advice = {
  'no-repository': [
    'This site is not connected to a place where it is published.',
    'Install git, run "git init" in the project, and add the remote that your host builds from. Or upload a build.',
  ],
  'no-remote': [
    'This site is not connected to a place where it is published. Its history is kept here.',
    'Run "git remote add origin ADDRESS" with the repository that your host builds from, and publish again.',
  ],
  'no-branch': [
    'The site’s folder has been set to an earlier version, from which nothing can be published.',
    'No branch is checked out. Run "git switch BRANCH", and publish again.',
  ],
  'no-identity': [
    'Mainstreet does not know in whose name to publish.',
    'Run "git config --global user.name NAME" and "git config --global user.email ADDRESS", and publish again.',
  ],
  'mid-operation': [
    'Someone is in the middle of other work in the site’s folder.',
    'A merge, rebase, revert or cherry-pick is unfinished. "git status" says how to finish or abort it.',
  ],
  busy: ['Someone else is publishing right now. Try again in a moment.', ''],
  'no-network': [
    'The place where the site is published cannot be reached. Check the internet connection, and try again.',
    'If the connection is fine, check the address that "git remote -v" shows.',
  ],
  'no-permission': [
    'This computer is not allowed to publish the site.',
    'Check the address that "git remote -v" shows, and give this computer a key or a token that may push to it.',
  ],
  refused: [
    'The place where the site is published did not accept these changes.',
    'The remote refused the push. It may protect this branch, or have a hook that objects.',
  ],
  unrelated: [
    'The place where the site is published holds something else.',
    'The remote branch has no commit in common with this one. Check the address that "git remote -v" shows.',
  ],
  'needs-git': [
    'Someone else’s changes touch the site’s code, and cannot be joined here.',
    'Commit or stash your changes outside the pages, run "git pull", and publish again.',
  ],
  'ignored-files': [
    'The site needs files that would be left behind.',
    'Git is told to ignore these. Take them out of .gitignore, and publish again.',
  ],
  failed: ['Publishing did not work.', 'Put right what git reports, and publish again.'],
} as const;

type ObstacleKind = keyof typeof advice;

/** Why nothing can be published, other than a mistake in the content. */
export interface Obstacle {
  kind: ObstacleKind;
  message: string;
  remedy: string;
  /** What git said, or the files concerned. */
  detail: string;
}

export function obstacle(kind: ObstacleKind, detail = ''): Obstacle {
  const [message, remedy] = advice[kind];
  return { kind, message, remedy, detail };
}

export class Obstructed extends UsageError {
  obstacle: Obstacle;

  constructor(kind: ObstacleKind, detail?: string) {
    super(advice[kind][0]);
    this.obstacle = obstacle(kind, detail);
  }
}

/** Git ends with the same status for all of these, so its words are all there is to go by. The first match counts. */
const signs: [ObstacleKind, RegExp][] = [
  ['refused', /hook declined|protected branch|refusing to update/i],
  [
    'no-permission',
    /permission|denied|authentication|could not read (username|password)|error: 40[134]|not found|host key|unable to create temporary|not appear to be a git/i,
  ],
  ['no-network', /resolve host|connect|timed out|unreachable|unable to access|hung up|early eof/i],
  ['refused', /rejected|failed to push/i],
];

export function remoteObstruction({ detail }: GitFailure): Obstructed {
  return new Obstructed(signs.find(([, sign]) => sign.test(detail))?.[0] ?? 'failed', detail);
}
