import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { CompileOptions } from '../../compiler/compile.ts';
import type { PageFile } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { isInBlocksFolder, isPagePath } from '../../store/paths.ts';
import { readSite, type SiteSource } from '../../store/site-source.ts';
import { diskStore } from '../../store/store.ts';
import type { Manifest } from '../manifest.ts';
import type { Readings } from '../search/files.ts';
import { writeFiles, type Sizes } from '../write.ts';
import { startHelper } from './helper.ts';
import { byFile, outlineOf } from './protocol.ts';
import { compileShare, type Job } from './share.ts';

/** The main thread and its helpers, of which there may be none. Each keeps the same pages from first to last. */
export interface Team {
  source: SiteSource;
  /** Makes `compile` share out the pages. */
  compiling: Required<Pick<CompileOptions, 'summarise' | 'now'>>;
  /** Makes ready to write a site that was compiled in that way. */
  publish: (site: Site) => Promise<{ manifest: Manifest; write: (folder: string) => Promise<Sizes> }>;
}

/** A thread loads and warms up an engine of its own, which fewer pages do not repay. */
const pagesPerThread: Record<Job, number> = { check: 1500, build: 400 };
/** More gain little, since the site-wide checks and the search index stay on one. */
const mostThreads = 8;
/**
 * The main thread's pages against a helper's. In a build it makes the search index while helpers write pages.
 * In a check, helpers must hand over their summaries before it can go on.
 */
const mainShares: Record<Job, number> = { check: 1.2, build: 0.8 };

/**
 * V8 is tuned for programs that run for long. Here its optimiser took a third of all processor time, mostly to inline
 * large functions, and each heap grew to several times what it held, in its old space and its young one alike.
 */
const engineFlags = '--max-inlined-bytecode-size=60 --heap-growing-percent=30 --semi-space-growth-factor=1';

function threadCount(paths: readonly string[], job: Job): number {
  const asked = process.env['MAINSTREET_THREADS'];
  if (asked && !/^([1-9]|[1-5]\d|6[0-4])$/.test(asked))
    throw new UsageError(`MAINSTREET_THREADS should be a whole number from 1 to 64, not "${asked}".`);
  // A helper has the built-in blocks only.
  if (paths.some(isInBlocksFolder)) return 1;
  const repaid = Math.floor(paths.filter(isPagePath).length / pagesPerThread[job]);
  return asked ? Number(asked) : Math.max(1, Math.min(repaid, availableParallelism(), mostThreads));
}

/** The thread of each page, where 0 is the main one. Short runs keep like pages together and spread each kind. */
function deal(paths: readonly string[], threads: number, mainShare: number): Map<string, number> {
  const round = Math.min(paths.length, 50 * threads);
  const shares = threads - 1 + mainShare;
  const threadAt = (index: number): number =>
    Math.max(0, Math.floor(((index % round) / round) * shares + 1 - mainShare));
  return new Map(paths.map((path, index) => [path, threadAt(index)]));
}

/** Reads a site, and lends threads to `work` until that ends. */
export async function withTeam(folder: string, job: Job, work: (team: Team) => Promise<void>): Promise<void> {
  setFlagsFromString(engineFlags);
  // Helpers load while the site is being read.
  const helpers = Array.from({ length: threadCount(diskStore(folder).list().files, job) - 1 }, startHelper);
  const stop = (): Promise<unknown> => Promise.all(helpers.map((helper) => helper.stop()));
  try {
    const source = readSite(folder);
    const now = new Date();
    const threadOf = deal([...source.files.keys()].filter(isPagePath), helpers.length + 1, mainShares[job]);
    const filesOf = (thread: number): SiteSource['files'] =>
      new Map([...source.files].filter(([path]) => (threadOf.get(path) ?? thread) === thread));
    const shares = helpers.map((helper, index) => {
      const files = [...filesOf(index + 1).values()];
      return helper.ask('summarise', { folder: source.store.folder, files, publicFiles: source.publicFiles, now, job });
    });

    const link = (pageFiles: readonly PageFile[]): void => {
      for (const [index, helper] of helpers.entries()) {
        const others = pageFiles.filter(({ file }) => threadOf.get(file) !== index + 1);
        // A directory is made from one of the pages that show it, which must be the same one on every thread.
        const files = others.flatMap(({ file, page }) => (page?.directories.length && source.files.get(file)) || []);
        void helper.ask('link', { outlines: others.map(outlineOf), files });
      }
    };

    let readings: Readings;
    const summarise: Team['compiling']['summarise'] = async (_, foundation) => {
      const all = [compileShare(filesOf(0), foundation, job), ...(await Promise.all(shares))];
      const pageFiles = all.flatMap(({ summaries }) => summaries).toSorted(byFile);
      if (job === 'build') link(pageFiles);
      readings = new Map(all.flatMap((share) => [...share.readings]));
      return pageFiles;
    };

    const publish: Team['publish'] = async (site) => {
      // React and the views load only for a command that renders.
      const publisher = await import('../publish.ts');
      const { files, manifest, madeFrom } = publisher.publish(site, { readings });
      const write = async (into: string): Promise<Sizes> => {
        const { base, pictures, themeFiles } = site;
        const theirs = helpers.map((helper) => helper.ask('write', { folder: into, base, pictures, themeFiles }));
        const mine = writeFiles(new Map([...files].filter(([path]) => !threadOf.get(madeFrom.get(path) ?? ''))), into);
        // Nothing may still be writing when the folder of a failed build is removed.
        const written = await Promise.all([mine, ...theirs]).finally(() => Promise.allSettled([mine, stop()]));
        const sizes = new Map(written.flatMap((some) => [...some]));
        return new Map([...files.keys()].map((path) => [path, sizes.get(path) ?? 0]));
      };
      return { manifest, write };
    };

    await work({ source, compiling: { summarise, now }, publish });
  } finally {
    await stop();
  }
}
