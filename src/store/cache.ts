import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { version } from '../../package.json';
import { isSystemError } from '../messages/system-error.ts';

const unusedLifetime = 30 * 24 * 3_600_000;
const checksumLength = 32;

/** In the user's own cache folder, so that it is in no site, build or repository. */
function cacheFolder(): string {
  const { MAINSTREET_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = (): string => join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(MAINSTREET_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual(), 'mainstreet'), 'pictures');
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

let sharpRelease: string | undefined;

/** Another release of sharp may draw other bytes. Its package file tells them apart without loading it. */
function releaseOfSharp(): string | undefined {
  const entry = createRequire(import.meta.url).resolve('sharp');
  return attempt(() => digest(readFileSync(join(entry, '../../package.json'))).toString('hex'));
}

function readEntry(name: string): Buffer | undefined {
  const path = join(cacheFolder(), name);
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

function writeEntry(name: string, content: Buffer): void {
  const folder = cacheFolder();
  const part = join(folder, name.replace(/entry$/, `${randomUUID()}.part`));
  mkdirSync(folder, { recursive: true });
  writeFileSync(part, Buffer.concat([digest(content), content]));
  renameSync(part, join(folder, name));
  if (!pruned.has(folder)) prune(folder);
}

/** The result of `make`, kept between runs. `recipe` must hold all that the result depends on. */
export async function cached(recipe: object, make: () => Promise<Buffer>): Promise<Buffer> {
  sharpRelease ??= releaseOfSharp();
  const name = `${digest(JSON.stringify([version, sharpRelease, recipe])).toString('hex')}.entry`;
  const kept = attempt(() => readEntry(name));
  if (kept) return kept;
  const content = await make();
  attempt(() => writeEntry(name, content));
  return content;
}
