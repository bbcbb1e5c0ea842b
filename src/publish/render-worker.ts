import { parentPort } from 'node:worker_threads';
import { builtInViews } from '../blocks/views.ts';
import type { ResolvedBlock } from '../format/page-data.ts';
import { abridger, restorer, type Abridged } from './abridge.ts';
import { createHtmlWriter, type Frame, type FramedPage, type HtmlWriter } from './html-writer.ts';

// The thread that render-thread.ts starts. It is sent frames, and pages as JSON, and answers each page with its HTML.

export type SentPage = Omit<FramedPage, 'blocks'> & { frameNumber: number; blocks: Abridged<ResolvedBlock> };

const restoreBlocks = restorer<ResolvedBlock>();
const abridgeParts = abridger<string>((part, earlier) => part === earlier);
const writers: HtmlWriter[] = [];

parentPort?.on('message', (message: Frame | string) => {
  if (typeof message !== 'string') {
    writers.push(createHtmlWriter(message, builtInViews));
    return;
  }
  const { frameNumber, blocks, ...page } = JSON.parse(message) as SentPage;
  const write = writers[frameNumber];
  if (!write) throw new Error('A page came before its frame.');
  parentPort?.postMessage(abridgeParts(write({ ...page, blocks: restoreBlocks(blocks) })));
});
