import type { Page } from '../compiler/page/page.ts';
import type { PageSummary } from '../compiler/page/summary.ts';
import type { Directories } from '../compiler/resolve/directories.ts';
import { builtInNotFoundPage } from '../compiler/site/not-found.ts';
import { partsOf } from '../compiler/site/paging.ts';
import type { Site } from '../compiler/site/site.ts';
import { routeIn } from '../format/language.ts';
import type { Head } from '../format/page-data.ts';
import { fileOfRoute, firstPart, notFoundRoute, routeOfPart, type ListPart } from '../format/route.ts';
import type { Output, Parts } from './output.ts';
import type { SharePictures } from './pictures/share-pictures.ts';

export type PageWriter = (page: Page, part: ListPart, image: Head['image']) => Parts;

/** An HTML file for every route, alias, chip and later page of a list, and each not-found page; and their share pictures. */
export function pageFiles(
  site: Site,
  writePage: PageWriter,
  sharePictures: SharePictures,
  directories: Directories,
  { withDrafts, languages }: { withDrafts: boolean; languages: readonly string[] },
): { files: Output; madeFrom: Map<string, string> } {
  const files: Output = new Map();
  const madeFrom = new Map<string, string>();
  const add = (route: string, page: PageSummary, part: ListPart): void => {
    const image = sharePictures.of(page);
    const path = fileOfRoute(routeOfPart(route, part), 'html');
    files.set(path, () => writePage(site.open(page), part, image));
    madeFrom.set(path, page.file);
  };
  for (const [route, { page }] of site.routes.files) {
    if (!page || (page.content.draft && !withDrafts)) continue;
    for (const part of route === page.route ? partsOf(page, site.index, directories.pageCountOf(page)) : [firstPart])
      add(route, page, part);
  }
  for (const code of languages) {
    const route = routeIn(code, notFoundRoute);
    const own = site.routes.files.get(route);
    if (own?.page && !own.isDraft) continue;
    const image = sharePictures.of(undefined);
    files.set(fileOfRoute(route, 'html'), () => writePage(builtInNotFoundPage(site, code), firstPart, image));
  }
  return { files: new Map([...sharePictures.files, ...files]), madeFrom };
}
