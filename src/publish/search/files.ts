import { createHash } from 'node:crypto';
import { contextIn } from '../../compiler/languages/site-languages.ts';
import type { PageSummary } from '../../compiler/page/summary.ts';
import type { Context } from '../../compiler/read/context.ts';
import type { Site } from '../../compiler/site/site.ts';
import { mainLanguage } from '../../format/language.ts';
import {
  entryKinds,
  overviewName,
  searchFolderOf,
  searchFormat,
  textFileName,
  wordFileName,
  type Entry,
  type Overview,
} from '../../format/search.ts';
import type { Output } from '../output.ts';
import { createEntryMaker } from './entries.ts';
import { everydayWords, keyWords } from './everyday-words.ts';
import { byRank, rankOf } from './order.ts';
import { createPageReader, type Reading } from './reading.ts';
import { dealEntries, textFile } from './text-files.ts';
import { dealWords, wordFile, type Word } from './word-files.ts';

interface SearchIndex {
  overview: Overview;
  words: Word[][];
  texts: Entry[][];
}

/** What search needs of some pages, by file. */
export type Readings = ReadonlyMap<string, Reading>;

function generalFirst(pages: readonly PageSummary[]): PageSummary[] {
  return pages
    .map((page) => ({ page, rank: rankOf(page) }))
    .toSorted((a, b) => byRank(a.rank, b.rank))
    .map(({ page }) => page);
}

/** The page whose address says so, or else the shortest with a form. */
function contactPage(pages: readonly PageSummary[], contactWord: string): PageSummary | undefined {
  const named = new RegExp(`/(contact|${contactWord})(-[^/]*)?$`);
  return (
    pages.find(({ route }) => named.test(route)) ??
    pages
      .filter(({ sendsMail, content }) => sendsMail && !content.article && !content.place)
      .toSorted((a, b) => a.length - b.length)[0]
  );
}

function buildIndex(
  site: Site,
  context: Context,
  pages: readonly PageSummary[],
  wordFileCount: number,
  textFileCount: number,
  readings: Readings,
): SearchIndex {
  const { price, contact, fillers } = keyWords(context);
  const ordered = generalFirst(pages);
  const [read, entriesOf] = [createPageReader(site.source), createEntryMaker(price)];
  const findables = ordered
    .flatMap((page) => entriesOf(page, readings.get(page.file) ?? read(site.open(page))))
    .toSorted((a, b) => entryKinds.indexOf(a.kind) - entryKinds.indexOf(b.kind));
  const entries = findables.map(({ entry }) => entry);
  const { files: texts, ids } = dealEntries(entries, textFileCount);
  const version = createHash('sha256')
    .update(JSON.stringify([searchFormat, wordFileCount, ids, entries.map(({ path }) => path)]))
    .digest('hex')
    .slice(0, 12);
  const words = dealWords(findables, ids, wordFileCount, fillers);
  const contactRoute = contactPage(ordered, contact)?.route;
  const overview: Overview = {
    format: searchFormat,
    version,
    entryCount: ids.length,
    wordFileCount,
    kinds: findables.flatMap(({ kind }, index) =>
      kind === findables[index - 1]?.kind ? [] : [[kind, ids[index] ?? 0]],
    ),
    contactId: ids[entries.findIndex(({ path }) => path === contactRoute)],
    everyday: everydayWords(
      context,
      words.flatMap((file) => file.map(({ text }) => text)),
      pages.map(site.contextOf).filter(({ branch }) => branch),
    ),
  };
  return { overview, words, texts };
}

/** The search index of a language. How many files it has follows from the size of the source, so listing them reads no page. */
export function searchFiles(site: Site, code = mainLanguage, readings: Readings = new Map()): Output {
  const folder = searchFolderOf(code);
  const pages = site.index.inLanguage(code).filter(({ content }) => !content.noindex);
  // A template adds a title and a description to even the shortest file.
  const size = pages.reduce((sum, { length }) => sum + length + 300, 1);
  const wordFileCount = Math.min(Math.ceil(size / 200_000), 128);
  const textFileCount = Math.min(Math.ceil(size / 16_000), 1024);
  let built: SearchIndex | undefined;
  const index = (): SearchIndex =>
    (built ??= buildIndex(site, contextIn(site, code), pages, wordFileCount, textFileCount, readings));

  const files: Output = new Map([[`${folder}/${overviewName}`, () => JSON.stringify(index().overview)]]);
  for (let number = 0; number < wordFileCount; number++)
    files.set(`${folder}/${wordFileName(number)}`, () =>
      wordFile(index().words[number] ?? [], index().overview.version),
    );
  for (let number = 0; number < textFileCount; number++)
    files.set(`${folder}/${textFileName(number)}`, () =>
      textFile(index().texts[number] ?? [], index().overview.version),
    );
  return files;
}
