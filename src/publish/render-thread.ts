import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { ResolvedBlock } from '../format/page-data.ts';
import { packageRoot } from '../store/engine-files.ts';
import type { SiteSource } from '../store/site-source.ts';
import { abridger, restorer, type Abridged } from './abridge.ts';
import type { Frame, FramedPage } from './html-writer.ts';
import type { Parts } from './output.ts';
import type { SentPage } from './render-worker.ts';

/** Renders pages on a second core, while the first resolves the next ones and writes the last. */
export interface RenderThread {
  writerFor: (frame: Frame) => (page: FramedPage) => Promise<Parts>;
  stop: () => Promise<unknown>;
}

/** Below this many pages, starting a thread costs more than it saves. */
const fewestPages = 300;

/** The thread has the built-in views only. */
export function isWorthAThread({ files, blockFiles }: SiteSource): boolean {
  return files.size >= fewestPages && blockFiles.length === 0 && availableParallelism() > 1;
}

function isSame(a: ResolvedBlock, b: ResolvedBlock): boolean {
  return a.props === b.props && a.tone === b.tone && a.level === b.level;
}

/** Start it before compiling, so that it has loaded React by the time there are pages. */
export function startRenderThread(): RenderThread {
  const worker = new Worker(new URL('engine/node/render-worker.js', packageRoot), {
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const waiting: { resolve: (parts: Parts) => void; reject: (error: Error) => void }[] = [];
  let failure: Error | undefined;
  const restoreParts = restorer<string>();
  worker.on('message', (parts: Abridged<string>) => waiting.shift()?.resolve(restoreParts(parts)));
  worker.on('error', (error) => {
    failure = error;
    for (const { reject } of waiting.splice(0)) reject(error);
  });

  const abridgeBlocks = abridger(isSame);
  let frameCount = 0;
  const writerFor: RenderThread['writerFor'] = (frame) => {
    const frameNumber = frameCount++;
    worker.postMessage(frame);
    return (page) => {
      if (failure) return Promise.reject(failure);
      const sent: SentPage = { ...page, frameNumber, blocks: abridgeBlocks(page.blocks) };
      worker.postMessage(JSON.stringify(sent));
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    };
  };
  return { writerFor, stop: () => worker.terminate() };
}
