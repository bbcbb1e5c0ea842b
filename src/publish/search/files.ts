import { createHash } from 'node:crypto';
import type { PageSummary } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import {
  overviewName,
  searchFolder,
  searchFormat,
  textFileName,
  wordFileName,
  type Entry,
  type Overview,
} from '../../format/search.ts';
import type { Output } from '../output.ts';
import { createEntryReader } from './entries.ts';
import { dealEntries, textFile } from './text-files.ts';
import { dealWords, wordFile, type Word } from './word-files.ts';

interface SearchIndex {
  overview: Overview;
  words: Word[][];
  texts: Entry[][];
}

/** Shared text goes to the first page that shows it, which should be the most general one. */
function generalFirst(pages: readonly PageSummary[]): PageSummary[] {
  return pages
    .map((page) => ({ page, depth: page.route.split('/').length, order: page.content.card?.order ?? 1e7 }))
    .toSorted((a, b) => a.depth - b.depth || a.order - b.order)
    .map(({ page }) => page);
}

function buildIndex(
  site: Site,
  pages: readonly PageSummary[],
  wordFileCount: number,
  textFileCount: number,
): SearchIndex {
  const findables = generalFirst(pages).map(site.open).flatMap(createEntryReader(site.source));
  const entries = findables.map(({ entry }) => entry);
  const { files: texts, ids } = dealEntries(entries, textFileCount);
  const version = createHash('sha256')
    .update(JSON.stringify([searchFormat, wordFileCount, ids, entries.map(({ path }) => path)]))
    .digest('hex')
    .slice(0, 12);
  return {
    overview: { format: searchFormat, version, entryCount: ids.length, wordFileCount },
    words: dealWords(findables, ids, wordFileCount),
    texts,
  };
}

/** The search index. How many files it has follows from the size of the source, so listing them reads no page. */
export function searchFiles(site: Site): Output {
  const pages = site.index.all.filter(({ content }) => !content.noindex);
  // A template adds a title and a description to even the shortest file.
  const size = pages.reduce((sum, { length }) => sum + length + 300, 1);
  const wordFileCount = Math.min(Math.ceil(size / 200_000), 128);
  const textFileCount = Math.min(Math.ceil(size / 32_000), 512);
  let built: SearchIndex | undefined;
  const index = (): SearchIndex => (built ??= buildIndex(site, pages, wordFileCount, textFileCount));

  const files: Output = new Map([[`${searchFolder}/${overviewName}`, () => JSON.stringify(index().overview)]]);
  for (let number = 0; number < wordFileCount; number++)
    files.set(`${searchFolder}/${wordFileName(number)}`, () =>
      wordFile(index().words[number] ?? [], index().overview.version),
    );
  for (let number = 0; number < textFileCount; number++)
    files.set(`${searchFolder}/${textFileName(number)}`, () =>
      textFile(index().texts[number] ?? [], index().overview.version),
    );
  return files;
}
