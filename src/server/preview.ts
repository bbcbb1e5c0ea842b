import { readFile, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { UsageError } from '../messages/usage-error.ts';
import { readManifest } from '../publish/manifest.ts';
import { createHost } from './host.ts';
import { listen, type ListenOptions, type RunningServer } from './http.ts';
import { createInbox, inboxTag } from './inbox.ts';

async function readInside(folder: string, path: string): Promise<Buffer | undefined> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    return file.startsWith(root + sep) ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}

/** Serves a build as a static host would, with the inbox. */
export async function startPreview(folder: string, options: ListenOptions): Promise<RunningServer & { base: string }> {
  const first = readManifest(folder);
  if (!first) throw new UsageError(`There is no build in ${folder}. Run "mainstreet build" first.`);
  // The manifest is read each time, so that a new build shows without a restart.
  const site = createHost(() => ({
    manifest: readManifest(folder) ?? first,
    read: (path) => readInside(folder, path),
    headTags: inboxTag,
  }));
  return { ...(await listen([createInbox(), site], options, 4173)), base: first.base };
}
