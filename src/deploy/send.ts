import { join } from 'node:path';
import type { Problem } from '../compiler/problems/problem.ts';
import { advance, noteSending, settleSending } from '../store/git/checkout.ts';
import { siteAt } from '../store/git/past.ts';
import { fetchTip, push, type Connection } from '../store/git/remote.ts';
import {
  commitAt,
  commonAncestor,
  createCommit,
  type Destination,
  type Person,
  type Repository,
} from '../store/git/repository.ts';
import { GitFailure } from '../store/git/run.ts';
import { differences, snapshot, treeOf } from '../store/git/trees.ts';
import type { SiteSource } from '../store/site-source.ts';
import { diskStore } from '../store/store.ts';
import { describeChanges, withReach } from './changes.ts';
import type { Checked, CheckedTree } from './checked.ts';
import { joinTrees, type Choices, type Clash } from './join.ts';
import { messageOf } from './message.ts';
import { Obstructed, remoteObstruction, type Obstacle } from './obstacles.ts';

// The branch moves to a new commit only once the remote has it. So a refused push leaves no commit that an owner
// could never be rid of, and others' commits are usually taken in with no merge commit.

/** The site as each party to a join has it, and as it would come out. */
export type JoinedSources = (side: 'base' | 'mine' | 'theirs' | 'joined') => SiteSource;

export interface Request {
  /** The first line of the commit's message. */
  note?: string | undefined;
  author?: Person | undefined;
  choices?: Choices;
  /** Whether git may ask for a password on the terminal. */
  mayAsk?: boolean;
  /** Throws to refuse a join, before anything is changed. */
  vetJoin?: ((sourceOf: JoinedSources) => void) | undefined;
  /** Hears of the site's files that others' commits changed. */
  onTakenIn?: (files: string[]) => void;
}

export type Outcome =
  | { kind: 'sent' | 'up-to-date' | 'stale' }
  | { kind: 'errors'; problems: Problem[] }
  | { kind: 'clashes'; clashes: Clash[] }
  | { kind: 'stopped'; obstacle: Obstacle };

export interface Sending extends Request {
  repository: Repository;
  check: () => Promise<CheckedTree>;
}

const mostInMessage = 30;
const mostPushes = 4;

/** A commit of the site folder as `tree` has it, or `head` itself if nothing differs. */
function commitOf(
  { repository, note, author }: Sending,
  head: string | undefined,
  tree: string,
  names: Checked,
): string {
  const changed = differences(repository, treeOf(repository, head), tree, { inSite: true, withMoves: true });
  if (head && changed.length === 0) return head;
  const message = messageOf(
    withReach(describeChanges(repository, changed, names, mostInMessage), names),
    note?.trim() || (head ? '' : 'Add the site'),
  );
  return createCommit(repository, { tree, parents: head ? [head] : [], message, author });
}

/** Lays the commits up to `tip` under the saved changes. If it returns clashes, it has changed nothing. */
function takeIn(sending: Sending, tip: string | undefined, names: Checked): Clash[] {
  const { repository, choices = () => undefined, author } = sending;
  const head = commitAt(repository, 'HEAD');
  const base = head && tip && commonAncestor(repository, head, tip);
  if (!tip || base === tip) return [];
  if (head && !base) throw new Obstructed('unrelated');

  const mine = snapshot(repository, head);
  const trees = { base: treeOf(repository, base), mine, theirs: treeOf(repository, tip) };
  const { tree, open, hadClashes } = joinTrees(repository, trees, names, choices);
  if (open.length > 0) return open;
  if (tree !== trees.theirs)
    sending.vetJoin?.((side) =>
      siteAt(repository, { ...trees, joined: tree }[side], diskStore(join(repository.top, repository.prefix))),
    );
  // After a clash, the version that was not chosen stays in the history.
  const needsMerge = head !== undefined && (base !== head || hadClashes);
  const parents = needsMerge ? [tip, commitOf(sending, head, mine, names)] : undefined;
  const to = parents
    ? createCommit(repository, { tree, parents, message: 'Join changes made elsewhere', author })
    : tip;
  try {
    advance(repository, { from: head, to, files: { from: mine, to: tree } });
  } catch (error) {
    const isInTheWay = error instanceof GitFailure && /not uptodate|would be (overwritten|removed)/.test(error.detail);
    throw isInTheWay ? new Obstructed('needs-git', error.detail) : error;
  }
  const written = differences(repository, mine, tree, { inSite: true });
  sending.onTakenIn?.(written.map(({ path }) => path.slice(repository.prefix.length)));
  return [];
}

async function latestOf({ repository }: Sending, connection: Connection): Promise<string | undefined> {
  const tip = await fetchTip(repository, connection).catch((error: unknown) => {
    throw error instanceof GitFailure ? remoteObstruction(error) : error;
  });
  settleSending(repository, tip);
  return tip;
}

/** Takes in others' commits, and sends nothing. The site may have errors, which those may well mend. */
export async function update(sending: Sending, destination: Destination): Promise<Outcome> {
  const tip = await latestOf(sending, { ...destination, mayAsk: sending.mayAsk ?? false });
  const clashes = takeIn(sending, tip, await sending.check());
  return clashes.length > 0 ? { kind: 'clashes', clashes } : { kind: 'up-to-date' };
}

/** With nowhere to send a site, its history is still kept. */
export function commitHere(sending: Sending, checked: CheckedTree): void {
  const from = commitAt(sending.repository, 'HEAD');
  const to = commitOf(sending, from, checked.tree, checked);
  if (to !== from) advance(sending.repository, { from, to });
}

export async function send(sending: Sending, destination: Destination, first: Checked): Promise<Outcome> {
  const { repository, check, mayAsk = false } = sending;
  const connection = { ...destination, mayAsk };
  let failed: { tip: string | undefined; refusal: Obstructed } | undefined;
  for (let pushes = 0; ; pushes++) {
    const tip = await latestOf(sending, connection);
    // Only a push that someone else's overtook is worth another try.
    if (failed && (failed.tip === tip || pushes === mostPushes)) throw failed.refusal;
    const clashes = takeIn(sending, tip, first);
    if (clashes.length > 0) return { kind: 'clashes', clashes };
    const head = commitAt(repository, 'HEAD');
    const checked = await check();
    if (checked.errors.length > 0) return { kind: 'errors', problems: checked.errors };
    // Someone has used git in this folder meanwhile, so the tree may not be built on `head`.
    if (commitAt(repository, 'HEAD') !== head) throw new Obstructed('busy');

    const commit = commitOf(sending, head, checked.tree, checked);
    // A push can arrive although its answer does not.
    if (commit === tip) return { kind: failed ? 'sent' : 'up-to-date' };
    noteSending(repository, { from: head, to: commit });
    try {
      await push(repository, connection, commit);
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      failed = { tip, refusal: remoteObstruction(error) };
      continue;
    }
    settleSending(repository, commit);
    return { kind: 'sent' };
  }
}
