import type { ThemeFiles } from '../../compiler/look/theme-files.ts';
import type { PageFile } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import type { SourceFile } from '../../source/source-file.ts';
import type { Sizes } from '../write.ts';
import type { Job, Share } from './share.ts';

/** What a helper thread is asked, in this order. No expanded page and no HTML crosses between threads. */
export interface Stages {
  /** Lays the foundation, and compiles the helper's own pages. */
  summarise: (given: {
    folder: string;
    files: SourceFile[];
    publicFiles: ReadonlySet<string>;
    now: Date;
    job: Job;
  }) => Share;
  /** Learns of all other pages, while the main thread checks the site. `files` are the other pages that it may have to open. */
  link: (given: { outlines: PageFile[]; files: SourceFile[] }) => Promise<void>;
  /** Renders and writes its own pages. */
  write: (given: {
    folder: string;
    base: string;
    pictures: Site['pictures'];
    themeFiles: ThemeFiles;
  }) => Promise<Sizes>;
}

export type Stage = keyof Stages;
export type Given<Name extends Stage> = Parameters<Stages[Name]>[0];
export type Answer<Name extends Stage> = Awaited<ReturnType<Stages[Name]>>;

const none: never[] = [];
const [noAnchors, noFingerprint] = [new Set<string>(), { slots: new Int32Array(), words: 0 }];
const nowhere = { file: '', path: none };
const noPlaces = { page: nowhere, title: nowhere, description: nowhere, latitude: nowhere, longitude: nowhere };

/** A summary without what only the checks read, which is most of it. */
export function outlineOf(pageFile: PageFile): PageFile {
  const page = pageFile.page && {
    ...pageFile.page,
    reads: none,
    anchors: noAnchors,
    fingerprint: noFingerprint,
    placeWording: undefined,
    omissions: none,
    samples: none,
    places: noPlaces,
  };
  return { ...pageFile, blockTypes: none, references: none, findings: none, page };
}

/** The order in which a site lists its files. */
export function byFile(a: PageFile, b: PageFile): number {
  return a.file < b.file ? -1 : 1;
}
