import { setTimeout as sleep } from 'node:timers/promises';
import { givingWay } from '../compiler/giving-way.ts';
import { todayIn } from '../compiler/page/schedule.ts';
import { compileSite, type SiteCompilation } from '../own-blocks/compile-site.ts';
import { publish, type Publication } from '../publish/publish.ts';
import { readSite, readSourceFile, type SiteSource } from '../store/site-source.ts';
import { watchFolder } from '../store/watch.ts';

/** A site folder as it was at one moment, compiled. */
export interface Snapshot extends SiteCompilation {
  /** Differs for every snapshot, also from one run of the server to the next. */
  version: string;
  source: SiteSource;
  publication?: Publication;
}

/** A site folder as it was last read. Its snapshot will have the same version. */
export interface Reading extends Pick<Snapshot, 'version' | 'source'> {
  /** The latest snapshot, which may be of an earlier reading. */
  checked: Snapshot;
  /** Whether the check will take a while, and only pages and what they draw on have changed since `checked`. */
  invitesSketch: boolean;
}

export interface Workspace {
  current: () => Promise<Snapshot>;
  /** Unlike `current`, this waits for no check. */
  reading: () => Reading;
  /** Says that files have changed, for a writer that cannot wait for the watcher to notice. */
  touch: (paths: readonly string[]) => void;
  onRead: (listener: (reading: Reading) => void) => void;
  onChange: (listener: (snapshot: Snapshot) => void) => void;
  close: () => Promise<void>;
}

/** Editors often save in two steps, a few milliseconds apart. */
const settleTime = 15;
/** The watcher drops a change that follows another to the same file within 50 ms. */
const recheckTime = 80;
/** A site with fewer files is checked before anyone would notice. */
export const manyFiles = 500;
/** The time that a browser gets to fetch and draw a sketch, before the check competes with it. */
const headStart = 250;

async function check(
  source: SiteSource,
  version: string,
  previous?: Snapshot,
  signal?: AbortSignal,
): Promise<Snapshot> {
  const pause = givingWay(signal);
  const compilation = await compileSite(source, { previous, pause });
  await pause();
  const publication = compilation.site && publish(compilation.site, { withDrafts: true });
  return { ...compilation, source, publication, version };
}

function readingOf(checked: Snapshot): Reading {
  return { version: checked.version, source: checked.source, checked, invitesSketch: false };
}

/** Keeps a site compiled while its files change. Only the files that changed are read again. */
export async function openWorkspace(folder: string): Promise<Workspace> {
  const readers: ((reading: Reading) => void)[] = [];
  const listeners: ((snapshot: Snapshot) => void)[] = [];
  /** The paths that have changed since the latest snapshot. */
  const changed = new Set<string>();
  let reading: Reading;
  let latest: Promise<void>;
  let isQueued = false;
  let underWay: AbortController | undefined;
  let count = 0;
  const nextVersion = (): string => `${Date.now()}-${count++}`;

  const announce = (next: Reading): void => {
    reading = next;
    for (const reader of readers) reader(next);
  };

  const reload = async (before: Promise<void>): Promise<void> => {
    await Promise.all([before, sleep(settleTime)]);
    isQueued = false;
    const { checked } = reading;
    const stale = new Set(changed);
    changed.clear();
    const controller = new AbortController();
    const { signal } = controller;
    try {
      const source = readSite(folder, (path) => (stale.has(path) ? undefined : checked.source.files.get(path)));
      const { files } = checked.source;
      const invitesSketch =
        files.size >= manyFiles &&
        files.size === source.files.size &&
        [...stale].every((path) => files.has(path) && source.files.has(path));
      announce({ version: nextVersion(), source, checked, invitesSketch });
      // Nobody is kept waiting by giving up a check for the next one, as long as sketches stand in for both.
      underWay = invitesSketch ? controller : undefined;
      if (invitesSketch) await sleep(headStart, undefined, { signal });
      const snapshot = await check(source, reading.version, checked, signal);
      reading = readingOf(snapshot);
      for (const listener of listeners) listener(snapshot);
    } catch (error) {
      // The folder may be half-way through a checkout. The next change tries again, with these files too.
      for (const path of stale) changed.add(path);
      if (signal.aborted) return;
      console.error(error);
      announce(readingOf(reading.checked));
    }
  };

  const touch = (paths: readonly string[]): void => {
    for (const path of paths) changed.add(path);
    underWay?.abort();
    if (!isQueued) latest = reload(latest);
    isQueued = true;
  };

  const current = async (): Promise<Snapshot> => {
    // A check that was given up is followed by another.
    do await latest;
    while (reading.version !== reading.checked.version);
    return reading.checked;
  };

  const recheck = async (path: string): Promise<void> => {
    const { source, loaded } = await current();
    const known = source.files.get(path)?.text ?? loaded?.files.get(path);
    if (known !== undefined && known !== readSourceFile(source.store, path).text) touch([path]);
  };

  const close = await watchFolder(folder, (path) => {
    touch([path]);
    setTimeout(() => void recheck(path), recheckTime).unref();
  });
  latest = check(readSite(folder), nextVersion()).then((snapshot) => announce(readingOf(snapshot)));
  await latest;
  // A new day may bring out a scheduled page.
  const clock = setInterval(() => {
    const { foundation } = reading.checked;
    if (foundation && foundation.today !== todayIn(foundation.context)) touch([]);
  }, 60_000).unref();
  return {
    current,
    reading: () => reading,
    touch,
    onRead: (reader) => readers.push(reader),
    onChange: (listener) => listeners.push(listener),
    close() {
      clearInterval(clock);
      return close();
    },
  };
}
