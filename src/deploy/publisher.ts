import pLimit from 'p-limit';
import type { Problem } from '../compiler/problems/problem.ts';
import { urlOf } from '../compiler/site/site.ts';
import { versionOf } from '../publish/version.ts';
import {
  branchOf,
  commitAt,
  commonAncestor,
  destinationOf,
  findRepository,
  hasIdentity,
  isMidOperation,
  type Repository,
} from '../store/git/repository.ts';
import { GitFailure } from '../store/git/run.ts';
import { differences, snapshot, treeOf, type Difference } from '../store/git/trees.ts';
import { isUnsettled, takeTurn } from '../store/git/turn.ts';
import { readSite } from '../store/site-source.ts';
import { describeChanges, withReach } from './changes.ts';
import { checkSource, createChecker, type Checked } from './checked.ts';
import { hasOwnAddress, isServed } from './live.ts';
import { obstacle, Obstructed, type Obstacle } from './obstacles.ts';
import { commitHere, send, update, type Outcome, type Request, type Sending } from './send.ts';
import type { Changes } from './sentences.ts';

/** What publishing would do. It is worked out without the network. */
export interface Review {
  /** Stands for the saved site, so that no more is published than was shown. */
  id: string;
  changes: Changes;
  errors: Problem[];
  checklist: Problem[];
  obstacle?: Obstacle | undefined;
}

/**
 * `saved`: something is only here. `sent`: the remote has it all. `live`: the site's address was seen to serve it.
 * `unconnected`: there is no remote.
 */
export interface Status {
  stage: 'unconnected' | 'saved' | 'sent' | 'live';
  /** The address that is watched. Absent before anything is sent, and for a stand-in. */
  url?: string;
  /** Whether a host that builds with `--launch` will refuse this version. */
  isHeldByChecklist?: boolean;
}

export interface Publisher {
  review: () => Promise<Review>;
  status: () => Promise<Status>;
  /** With `reviewed`, it does nothing if the site has been saved since that review. */
  publish: (request: Request & { reviewed?: string | undefined }) => Promise<Outcome>;
  update: (request: Request) => Promise<Outcome>;
}

const mostReviewed = 60;
const noChanges: Changes = { first: [], more: 0 };

/** What the remote lacks, as far as this repository knows. Without a remote, what is not committed. */
function unsent(repository: Repository, tree: string): Difference[] {
  const [head, destination] = [commitAt(repository, 'HEAD'), destinationOf(repository)];
  const tip = destination ? commitAt(repository, destination.tracking) : head;
  const base = head && tip && commonAncestor(repository, head, tip);
  return differences(repository, treeOf(repository, base), tree, { inSite: true, withMoves: true });
}

function obstacleIn(repository: Repository): Obstacle | undefined {
  if (isMidOperation(repository)) return obstacle('mid-operation');
  if (branchOf(repository) === undefined) return obstacle('no-branch');
  return destinationOf(repository) ? undefined : obstacle('no-remote');
}

function asObstacle(error: unknown): Obstacle {
  if (error instanceof Obstructed) return error.obstacle;
  if (error instanceof GitFailure) return obstacle('failed', error.detail);
  throw error;
}

/** Publishes one site folder, for the studio and for the command line. */
export function createPublisher(folder: string): Publisher {
  const check = createChecker(folder);
  const inLine = pLimit(1);
  const versions = new WeakMap<Checked, string>();

  /** The repository, once what an interrupted publish left is settled. */
  const open = async (): Promise<Repository | undefined> => {
    const repository = findRepository(folder);
    if (repository && inLine.activeCount === 0 && isUnsettled(repository))
      await inLine(() => takeTurn(repository, () => undefined));
    return repository;
  };

  const inTurn = (request: Request, work: (sending: Sending) => Promise<Outcome>): Promise<Outcome> =>
    inLine(async () => {
      const repository = findRepository(folder);
      if (!repository) throw new Obstructed('no-repository');
      const standing = obstacleIn(repository);
      if (standing && standing.kind !== 'no-remote') throw new Obstructed(standing.kind);
      if (!request.author && !hasIdentity(repository)) throw new Obstructed('no-identity');
      const outcome = await takeTurn(repository, () =>
        work({ ...request, repository, check: () => check(repository) }),
      );
      if (!outcome) throw new Obstructed('busy');
      return outcome;
    }).catch((error: unknown): Outcome => ({ kind: 'stopped', obstacle: asObstacle(error) }));

  const reviewInGit = async (): Promise<Review> => {
    const repository = await open();
    if (!repository) throw new Obstructed('no-repository');
    const checked = await check(repository);
    const { tree, errors, checklist } = checked;
    const changes = withReach(describeChanges(repository, unsent(repository, tree), checked, mostReviewed), checked);
    return { id: tree, changes, errors, checklist, obstacle: obstacleIn(repository) };
  };

  return {
    review: () =>
      reviewInGit().catch(async (error: unknown) => {
        const found = asObstacle(error);
        const { errors, checklist } = await checkSource(readSite(folder));
        return { id: '', changes: noChanges, errors, checklist, obstacle: found };
      }),

    async status() {
      const repository = await open();
      if (!repository || !destinationOf(repository)) return { stage: 'unconnected' };
      const tree = snapshot(repository, commitAt(repository, 'HEAD'));
      if (unsent(repository, tree).length > 0) return { stage: 'saved' };
      const checked = await check(repository);
      const { site, checklist } = checked;
      // Only an address that has been sent is asked.
      if (checked.tree !== tree) return { stage: 'saved' };
      const isHeldByChecklist = checklist.length > 0;
      if (!site || !hasOwnAddress(site)) return { stage: 'sent', isHeldByChecklist };
      const version = versions.get(checked) ?? versionOf(site);
      versions.set(checked, version);
      const url = urlOf(site, '/');
      return (await isServed(site, version)) ? { stage: 'live', url } : { stage: 'sent', url, isHeldByChecklist };
    },

    publish: ({ reviewed, ...request }) =>
      inTurn(request, async (sending) => {
        const checked = await sending.check();
        if (checked.errors.length > 0) return { kind: 'errors', problems: checked.errors };
        if (reviewed !== undefined && reviewed !== checked.tree) return { kind: 'stale' };
        const destination = destinationOf(sending.repository);
        if (destination) return send(sending, destination, checked);
        commitHere(sending, checked);
        throw new Obstructed('no-remote');
      }),

    update: (request) =>
      inTurn(request, (sending) => {
        const destination = destinationOf(sending.repository);
        if (!destination) throw new Obstructed('no-remote');
        return update(sending, destination);
      }),
  };
}
