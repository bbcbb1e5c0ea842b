import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isRunning } from '../processes.ts';
import { settleAdvance, settleSending } from './checkout.ts';
import { branchOf, commitAt, destinationOf, type Repository } from './repository.ts';
import { ownFile } from './trees.ts';

/** No publish lasts this long, so an older claim is from before a restart, whoever has its process's number now. */
const longestTurn = 45 * 60_000;
/** A lock of git's that appeared this soon after a publish began is taken to be that publish's. */
const usualTurn = 2 * 60_000;
/** Time for a git that outlived its publish to finish. */
const grace = 1000;

function modifiedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN;
}

/** Git leaves its locks behind when it is killed outright, and then refuses all work until they are removed. */
async function removeLocksSince(repository: Repository, start: number): Promise<void> {
  const names = ['index', 'HEAD', `refs/heads/${branchOf(repository)}`, destinationOf(repository)?.tracking ?? 'HEAD'];
  const paths = repository.git.text(['rev-parse', ...names.flatMap((name) => ['--git-path', name])]).split('\n');
  const left = (): string[] =>
    paths
      .map((path) => resolve(repository.top, `${path}.lock`))
      .filter((lock) => modifiedAt(lock) >= start && modifiedAt(lock) < start + usualTurn);
  if (left().length > 0) await setTimeout(grace);
  for (const lock of left()) rmSync(lock, { force: true });
}

/** Clears up after processes that have died, and says whether a living one is publishing. */
async function isTakenByOther(repository: Repository): Promise<boolean> {
  for (const name of readdirSync(ownFile(repository))) {
    const [, kind, owner] = /^([a-z]+)-(\d+)/.exec(name) ?? [];
    if (!owner || Number(owner) === process.pid) continue;
    const path = ownFile(repository, name);
    const isAlive = isRunning(Number(owner)) && Date.now() - modifiedAt(path) < longestTurn;
    if (kind === 'turn' && isAlive) return true;
    if (kind === 'turn') await removeLocksSince(repository, modifiedAt(path));
    if (!isAlive) rmSync(path, { force: true });
  }
  return false;
}

/** Whether a publish is under way, or was cut short. */
export function isUnsettled(repository: Repository): boolean {
  return readdirSync(ownFile(repository)).some((name) => /^(turn-|advancing)/.test(name));
}

/**
 * Runs `work` while no other process publishes, after settling what an interrupted one left. Resolves to nothing if
 * another is at work. Calls within one process must wait for each other.
 */
export async function takeTurn<Result>(
  repository: Repository,
  work: () => Promise<Result> | Result,
): Promise<Result | undefined> {
  const claim = ownFile(repository, `turn-${process.pid}`);
  // In a container, a restarted server has the number of the one that died.
  const earlier = modifiedAt(claim);
  writeFileSync(claim, '');
  try {
    if (await isTakenByOther(repository)) return undefined;
    if (!Number.isNaN(earlier)) await removeLocksSince(repository, earlier);
    settleAdvance(repository);
    const destination = destinationOf(repository);
    settleSending(repository, destination && commitAt(repository, destination.tracking));
    return await work();
  } finally {
    rmSync(claim, { force: true });
  }
}
