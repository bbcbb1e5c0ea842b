import { parentPort } from 'node:worker_threads';
import { builtInCatalog } from '../../blocks/catalog.ts';
import type { PageFile } from '../../compiler/page/summary.ts';
import { loadFoundation, type Foundation } from '../../compiler/read/foundation.ts';
import { linkPages, type Linked } from '../../compiler/site/link.ts';
import { assembleSite } from '../../compiler/site/site.ts';
import type { SourceFile } from '../../source/source-file.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { diskStore } from '../../store/store.ts';
import { writeFiles } from '../write.ts';
import { byFile, outlineOf, type Stage, type Stages } from './protocol.ts';
import { compileShare } from './share.ts';

// A helper thread. It runs the same stages as the main one, on a site that holds the text of its own pages only.

let source: SiteSource & { files: Map<string, SourceFile> };
let foundation: Foundation;
let own: Map<string, PageFile>;
let linked: Linked;

const stages: Stages = {
  summarise({ folder, files, publicFiles, now, job }) {
    const byPath = new Map(files.map((file) => [file.path, file]));
    source = { store: diskStore(folder), files: byPath, publicFiles, blockFiles: [], findings: [] };
    foundation = loadFoundation(source, builtInCatalog, undefined, now);
    const share = compileShare(byPath, foundation, job);
    own = new Map(share.summaries.map((summary) => [summary.file, outlineOf(summary)]));
    return share;
  },

  async link({ outlines, files }) {
    for (const file of files) source.files.set(file.path, file);
    // The main thread finds the same faults, and reports them.
    linked = linkPages(source, foundation, [...own.values(), ...outlines].toSorted(byFile), () => undefined);
    await import('../publish.ts');
  },

  async write({ folder, base, pictures, themeFiles }) {
    const { context } = foundation;
    if (!context) throw new Error('A site without settings cannot be written.');
    const { publish } = await import('../publish.ts');
    const { files, madeFrom } = publish(assembleSite({ ...linked, context, pictures, themeFiles }, base));
    return writeFiles(new Map([...files].filter(([path]) => own.has(madeFrom.get(path) ?? ''))), folder);
  },
};

// A fault is left uncaught, which ends the thread and hands the whole error to the main one.
let turn: Promise<unknown> = Promise.resolve();
parentPort?.on('message', ({ stage, given }: { stage: Stage; given: never }) => {
  turn = turn.then(async () => parentPort?.postMessage(await stages[stage](given)));
});
