import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { version } from '../../package.json';
import { isSystemError } from '../messages/system-error.ts';

const unusedLifetime = 30 * 24 * 3_600_000;
const checksumLength = 32;

/** In the user's own cache folder, so that it is in no site, build or repository. */
function cacheFolder(kind: string): string {
  const { MAINSTREET_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = (): string => join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(MAINSTREET_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual(), 'mainstreet'), kind);
}

export function digest(content: string | Uint8Array): Buffer {
  return createHash('sha256').update(content).digest();
}

/** The cache only saves time: a folder that is missing, full or read-only must not stop a build. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}

function readEntry(path: string): Buffer | undefined {
  const entry = readFileSync(path);
  const content = entry.subarray(checksumLength);
  attempt(() => utimesSync(path, new Date(), new Date()));
  return digest(content).equals(entry.subarray(0, checksumLength)) ? content : undefined;
}

const pruned = new Set<string>();

function prune(folder: string): void {
  pruned.add(folder);
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (/^[0-9a-f]{64}\.(entry|[\w-]+\.part)$/.test(name) && Date.now() - statSync(path).mtimeMs > unusedLifetime)
      rmSync(path);
  }
}

function writeEntry(path: string, content: Buffer): void {
  const folder = dirname(path);
  const part = path.replace(/entry$/, `${randomUUID()}.part`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(part, Buffer.concat([digest(content), content]));
  renameSync(part, path);
  if (!pruned.has(folder)) prune(folder);
}

/** Tells apart the releases of a package, whose results may differ, without loading it. */
export function releaseOf(name: 'sharp' | 'rolldown'): string | undefined {
  const entry = createRequire(import.meta.url).resolve(name);
  return attempt(() => digest(readFileSync(join(entry, '../../package.json'))).toString('hex'));
}

/**
 * The result of `make`, kept between runs. `recipe` must hold all that the result depends on, but for what
 * `isFresh` can tell from the result itself.
 */
export async function cached(
  kind: 'pictures' | 'blocks',
  recipe: object,
  make: () => Promise<Buffer>,
  isFresh: (kept: Buffer) => boolean = () => true,
): Promise<Buffer> {
  const path = join(cacheFolder(kind), `${digest(JSON.stringify([version, recipe])).toString('hex')}.entry`);
  const kept = attempt(() => readEntry(path));
  if (kept && isFresh(kept)) return kept;
  const content = await make();
  attempt(() => writeEntry(path, content));
  return content;
}
