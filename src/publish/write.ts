import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { UsageError } from '../messages/usage-error.ts';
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

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Deploy tools keep their state in the folder that they publish: .git, .netlify, .vercel. */
function carryToolState(from: string, to: string): void {
  for (const name of readdirSync(from)) {
    if (name.startsWith('.') && name !== '.well-known' && !existsSync(join(to, name)))
      renameSync(join(from, name), join(to, name));
  }
}

/** Finishes or undoes the swap of a build that is over: this one, or one that was killed at any point. */
function settle(folder: string): void {
  for (const name of readdirSync(dirname(folder))) {
    const [, owner, kind, processId] = /^\.(.+)\.(building|previous)-(\d+)$/.exec(name) ?? [];
    if (owner !== basename(folder) || (Number(processId) !== process.pid && isRunning(Number(processId)))) continue;
    const path = join(dirname(folder), name);
    if (kind === 'previous' && existsSync(folder)) carryToolState(path, folder);
    else if (kind === 'previous') renameSync(path, folder);
    rmSync(path, { recursive: true, force: true });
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

/** Enough to keep the render thread busy, and few enough that memory does not grow with the site. */
const filesAtOnce = 16;

async function writeFiles(files: Output, folder: string): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  const folders = new Set<string>();
  const queue = files.entries();
  const faults: unknown[] = [];
  const work = async (): Promise<void> => {
    for (const [path, make] of queue) {
      if (faults.length > 0) return;
      const content = await make();
      const bytes = content instanceof Uint8Array ? content : encode([content].flat());
      const target = join(folder, path);
      if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      writeFileSync(target, bytes);
      sizes.set(path, bytes.length);
    }
  };
  // Every worker must have stopped before the folder of a failed build is removed.
  await Promise.all(Array.from({ length: filesAtOnce }, () => work().catch((fault: unknown) => faults.push(fault))));
  if (faults.length > 0) throw faults[0];
  return sizes;
}

/**
 * Writes a build beside `folder` and then swaps it in, so that a failure leaves the last good output whole.
 * Resolves to the length of each file.
 */
export async function writeOutput(files: Output, folder: string): Promise<Map<string, number>> {
  const beside = (kind: string): string => join(dirname(folder), `.${basename(folder)}.${kind}-${process.pid}`);
  const [building, previous] = [beside('building'), beside('previous')];
  mkdirSync(dirname(folder), { recursive: true });
  settle(folder);
  try {
    const sizes = await writeFiles(files, building);
    if (existsSync(folder)) renameSync(folder, previous);
    renameSync(building, folder);
    return sizes;
  } finally {
    settle(folder);
  }
}
