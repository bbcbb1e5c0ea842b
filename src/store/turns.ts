import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { isSystemError } from '../messages/system-error.ts';
import { digest } from './cache.ts';
import { isRunning } from './processes.ts';
import { rename } from './rename.ts';

// Writers take turns. Each makes a stage, a hidden folder named after its process, and goes on only if it then sees no
// other in use. A lock library would do less: its lock outlives a killed process, and needs timers to stay fresh.

const stageName = /^\.mainstreet-writing-([\da-f]{8})-(\d+)-[\da-f]{8}$/;
const machine = digest(hostname()).toString('hex', 0, 4);
/** A writer changes its stage with every file. This ends the wait where a process number is reused, or another machine's. */
const longestSilence = 15_000;

export function isStage(name: string): boolean {
  return stageName.test(name);
}

export function stagesIn(root: string): string[] {
  return readdirSync(root).filter(isStage);
}

function newStageName(): string {
  return `.mainstreet-writing-${machine}-${process.pid}-${randomBytes(4).toString('hex')}`;
}

function isInUse(root: string, name: string): boolean {
  const [, owner, processId] = stageName.exec(name) ?? [];
  // A turn is synchronous, so an earlier one of this process is over.
  if (owner === machine && (Number(processId) === process.pid || !isRunning(Number(processId)))) return false;
  const stats = statSync(join(root, name), { throwIfNoEntry: false });
  // One that has just gone may be there under a new name, so the folder must be listed again.
  return !stats || Math.abs(Date.now() - stats.mtimeMs) < longestSilence;
}

/** Returns once no one is writing, with the stages that were abandoned. */
export function awaitWriters(root: string): string[] {
  for (;;) {
    const stages = stagesIn(root);
    if (!stages.some((name) => isInUse(root, name))) return stages;
    // Two that wake together would give way to each other for ever.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 40);
  }
}

/** One that cannot be deleted now is deleted at a later turn. */
export function discard(stage: string): void {
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    for (const name of readdirSync(stage)) if (name !== '.gitignore') remove(join(stage, name));
    remove(stage);
  } catch (error) {
    if (!isSystemError(error)) throw error;
  }
}

/**
 * Waits for the turn to write in a folder, which lasts until the stage that it returns is discarded. Each abandoned
 * stage goes to `undo` first, under a new name, so that a writer that was only paused can take no further step.
 */
export function takeTurn(root: string, undo: (stage: string) => void): string {
  const own = newStageName();
  const stage = join(root, own);
  const others = (): string[] => stagesIn(root).filter((name) => name !== own);
  for (;;) {
    awaitWriters(root);
    mkdirSync(stage);
    if (!others().some((name) => isInUse(root, name))) break;
    rmdirSync(stage);
  }
  try {
    for (const name of others().filter((other) => !isInUse(root, other))) {
      const taken = join(root, newStageName());
      rename(join(root, name), taken);
      undo(taken);
      discard(taken);
    }
    writeFileSync(join(stage, '.gitignore'), '*\n');
    return stage;
  } catch (error) {
    discard(stage);
    throw error;
  }
}
