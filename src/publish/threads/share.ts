import type { PageFile } from '../../compiler/page/summary.ts';
import type { Foundation } from '../../compiler/read/foundation.ts';
import { mainLanguage, routeIn } from '../../format/language.ts';
import { remembering } from '../../format/remember.ts';
import { notFoundRoute } from '../../format/route.ts';
import { isPagePath } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { createPageReader, type Reading } from '../search/reading.ts';

export type Job = 'check' | 'build';

/** All that the rest of a site needs of one thread's pages. */
export interface Share {
  summaries: PageFile[];
  /** By file. A check has none. */
  readings: Map<string, Reading>;
}

/** Compiles the pages among these files, and lets go of each before the next. */
export function compileShare(files: SiteSource['files'], foundation: Foundation, job: Job): Share {
  const share: Share = { summaries: [], readings: new Map() };
  const readerIn = remembering(() => createPageReader(foundation));
  for (const file of files.values()) {
    if (!isPagePath(file.path)) continue;
    const { summary, page } = foundation.pages.compileAfresh(file);
    share.summaries.push(summary);
    const code = summary.contextKey.languageCode ?? mainLanguage;
    // A page that is not in the index must not take a shared text from those that are.
    const isSearched = page && !summary.isDraft && !page.content.noindex && page.route !== routeIn(code, notFoundRoute);
    if (job === 'build' && isSearched) share.readings.set(file.path, readerIn(code)(page));
  }
  return share;
}
