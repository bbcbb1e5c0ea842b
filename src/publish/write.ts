import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { causeOf, isSystemError } from '../messages/system-error.ts';
import { UsageError } from '../messages/usage-error.ts';
import { isRunning } from '../store/processes.ts';
import { rename } from '../store/rename.ts';
import { readManifest } from './manifest.ts';
import type { Output, Parts } from './output.ts';

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

function holds(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The real path of `out`, if a build may replace it: it must be new, empty, or an earlier build. */
export function claimOutFolder(out: string, siteFolder: string): string {
  const [folder, site] = [realPath(resolve(out)), realPath(resolve(siteFolder))];
  const refuse = (reason: string): never => {
    throw new UsageError(`Cannot build into ${out}: ${reason}. Give --out a new or empty folder. Nothing was changed.`);
  };
  if (holds(folder, site) || holds(site, folder)) refuse('it overlaps the site folder');
  if (holds(folder, realPath(process.cwd()))) refuse('the command is running inside it');
  if (!existsSync(folder)) return folder;
  if (!statSync(folder).isDirectory()) refuse('it is a file');
  if (readdirSync(folder).some((name) => name !== '.DS_Store') && !readManifest(folder))
    refuse('it holds files that are not a Mainstreet build');
  return folder;
}

/** Deploy tools keep their state in the folder that they publish: .git, .netlify, .vercel. */
function carryToolState(from: string, to: string): void {
  for (const name of readdirSync(from)) {
    if (name.startsWith('.') && name !== '.well-known' && !existsSync(join(to, name)))
      rename(join(from, name), join(to, name));
  }
}

function beside(folder: string, kind: 'building' | 'previous' | 'discarded', number = process.pid): string {
  return join(dirname(folder), `.${basename(folder)}.${kind}-${number}`);
}

/** It is renamed first, so that what a failure leaves of it is never taken for a build, nor in a later one's way. */
function discard(folder: string, path: string, isSetAside: boolean): void {
  let left = path;
  try {
    if (!isSetAside) {
      const aside = beside(folder, 'discarded', randomInt(1e9));
      rename(path, aside);
      left = aside;
    }
    rmSync(left, { recursive: true, force: true, maxRetries: isSetAside ? 0 : 3 });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    console.warn(`Warning: an old build cannot be deleted: ${causeOf(error)}. Delete ${left} yourself.`);
  }
}

/** Finishes or undoes the swap of a build that is over: this one, or one that was killed at any point. */
function settle(folder: string, kinds: readonly string[]): void {
  for (const name of readdirSync(dirname(folder))) {
    const [, owner, kind = '', number] = /^\.(.+)\.(\w+)-(\d+)$/.exec(name) ?? [];
    if (owner !== basename(folder) || !kinds.includes(kind)) continue;
    const path = join(dirname(folder), name);
    if (kind !== 'discarded' && Number(number) !== process.pid && isRunning(Number(number))) continue;
    if (kind === 'previous' && !existsSync(folder)) rename(path, folder);
    else {
      if (kind === 'previous') carryToolState(path, folder);
      discard(folder, path, kind === 'discarded');
    }
  }
}

/** Runs a step that needs the folder around the output, and says what to do where that is not allowed. */
function replacing(folder: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!isSystemError(error) || !['EBUSY', 'EPERM', 'EACCES', 'EXDEV', 'EROFS'].includes(error.code ?? ''))
      throw error;
    const cause = `Cannot replace ${folder}: ${causeOf(error)}. Nothing was changed.`;
    const mounted = `If it is a mount point, or the folder around it may not be written, use --out ${join(folder, 'site')}.`;
    throw new UsageError(`${cause}\nClose any program that is using it. ${mounted}`, { cause: error });
  }
}

let scratch = Buffer.alloc(0);

/** The bytes are good only until the next call. A new buffer for each page would pile up faster than it is freed. */
function encode(parts: Parts): Buffer {
  const mostBytes = parts.reduce((sum, { length }) => sum + length * 3, 0);
  if (scratch.length < mostBytes) scratch = Buffer.allocUnsafe(mostBytes * 2);
  return scratch.subarray(
    0,
    parts.reduce((offset, part) => offset + scratch.write(part, offset), 0),
  );
}

/** Pictures are drawn off this thread. This is enough to keep that going, and few enough to bound memory. */
const filesAtOnce = 16;

/** The length of each file, by path. */
export type Sizes = Map<string, number>;

export async function writeFiles(files: Output, folder: string): Promise<Sizes> {
  const sizes: Sizes = new Map();
  const folders = new Set<string>();
  const queue = files.entries();
  const faults: unknown[] = [];
  const work = async (): Promise<void> => {
    for (const [path, make] of queue) {
      if (faults.length > 0) return;
      const made = make();
      // A page is written at once, so that it is gone before the next is made.
      const content = made instanceof Promise ? await made : made;
      const bytes = content instanceof Uint8Array ? content : encode(typeof content === 'string' ? [content] : content);
      const target = join(folder, path);
      if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      writeFileSync(target, bytes);
      sizes.set(path, bytes.length);
    }
  };
  // All must have stopped before the folder of a failed build is removed.
  await Promise.all(Array.from({ length: filesAtOnce }, () => work().catch((fault: unknown) => faults.push(fault))));
  if (faults.length > 0) throw faults[0];
  return sizes;
}

/**
 * Writes a build beside `folder` and then swaps it in, so that a failure leaves the last good output whole.
 * `write` fills the folder that it is given, and must have stopped when it fails.
 */
export async function writeOutput(write: (into: string) => Promise<Sizes>, folder: string): Promise<Sizes> {
  const building = beside(folder, 'building');
  mkdirSync(dirname(folder), { recursive: true });
  settle(folder, ['building', 'previous', 'discarded']);
  try {
    replacing(folder, () => mkdirSync(building));
    const sizes = await write(building);
    replacing(folder, () => {
      if (existsSync(folder)) rename(folder, beside(folder, 'previous'));
      rename(building, folder);
    });
    return sizes;
  } finally {
    settle(folder, ['building', 'previous']);
  }
}
