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

export interface Workspace {
  current: () => Promise<Snapshot>;
  /** Says that files have changed, for a writer that cannot wait for the watcher to notice. */
  touch: (paths: readonly string[]) => void;
  onChange: (listener: (snapshot: Snapshot) => void) => void;
  close: () => Promise<void>;
}

/** Editors often save in two steps, a few milliseconds apart. */
const settleTime = 15;
/** The watcher drops a change that follows another to the same file within 50 ms. */
const recheckTime = 80;

/** Keeps a site compiled while its files change. Only the files that changed are read again. */
export async function openWorkspace(folder: string): Promise<Workspace> {
  const listeners: ((snapshot: Snapshot) => void)[] = [];
  const changed = new Set<string>();
  let latest: Promise<Snapshot>;
  let isQueued = false;
  let count = 0;

  const load = async (previous?: Snapshot, stale: ReadonlySet<string> = new Set()): Promise<Snapshot> => {
    const source = readSite(folder, (path) => (stale.has(path) ? undefined : previous?.source.files.get(path)));
    const compilation = await compileSite(source, { previous });
    const publication = compilation.site && publish(compilation.site, { withDrafts: true });
    return { ...compilation, source, publication, version: `${Date.now()}-${count++}` };
  };

  const reload = async (before: Promise<Snapshot>): Promise<Snapshot> => {
    const [previous] = await Promise.all([before, new Promise((resolve) => setTimeout(resolve, settleTime))]);
    isQueued = false;
    const stale = new Set(changed);
    changed.clear();
    try {
      const snapshot = await load(previous, stale);
      for (const listener of listeners) listener(snapshot);
      return snapshot;
    } catch (error) {
      // The folder may be half-way through a checkout. The next change tries again, with these files too.
      for (const path of stale) changed.add(path);
      console.error(error);
      return previous;
    }
  };

  const touch = (paths: readonly string[]): void => {
    for (const path of paths) changed.add(path);
    if (!isQueued) latest = reload(latest);
    isQueued = true;
  };

  const recheck = async (path: string): Promise<void> => {
    const { source, loaded } = await latest;
    const known = source.files.get(path)?.text ?? loaded?.files.get(path);
    if (known !== undefined && known !== readSourceFile(source.store, path).text) touch([path]);
  };

  const close = await watchFolder(folder, (path) => {
    touch([path]);
    setTimeout(() => void recheck(path), recheckTime).unref();
  });
  latest = load();
  await latest;
  // A new day may bring out a scheduled page.
  const clock = setInterval(
    () => void latest.then(({ foundation: laid }) => laid && laid.today !== todayIn(laid.context) && touch([])),
    60_000,
  ).unref();
  return {
    current: () => latest,
    touch,
    onChange: (listener) => listeners.push(listener),
    close() {
      clearInterval(clock);
      return close();
    },
  };
}
