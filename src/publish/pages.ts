import type { Page } from '../compiler/page/page.ts';
import type { PageSummary } from '../compiler/page/summary.ts';
import { builtInNotFoundPage } from '../compiler/site/not-found.ts';
import { pageCountOf } from '../compiler/site/paging.ts';
import type { Site } from '../compiler/site/site.ts';
import type { Head } from '../format/page-data.ts';
import { fileOfRoute, notFoundRoute, pagedRoute } from '../format/route.ts';
import type { Output, Parts } from './output.ts';
import type { SharePictures } from './pictures/share-pictures.ts';

/** An HTML file for every route, alias and later page of a list, and the not-found page; and their share pictures. */
export function pageFiles(
  site: Site,
  writePage: (page: Page, pageNumber: number, image: Head['image']) => Parts | Promise<Parts>,
  sharePictures: SharePictures,
  withDrafts: boolean,
): Output {
  const files: Output = new Map();
  const add = (route: string, page: PageSummary, pageNumber: number): void => {
    const image = sharePictures.of(page);
    files.set(fileOfRoute(pagedRoute(route, pageNumber), 'html'), () => writePage(site.open(page), pageNumber, image));
  };
  for (const [route, { page }] of site.routes.files) {
    if (!page || (page.content.draft && !withDrafts)) continue;
    const count = route === page.route ? pageCountOf(page, site.index) : 1;
    for (let pageNumber = 1; pageNumber <= count; pageNumber++) add(route, page, pageNumber);
  }
  const ownNotFound = site.routes.files.get(notFoundRoute);
  if (!ownNotFound?.page || ownNotFound.isDraft) {
    const image = sharePictures.of(undefined);
    files.set(fileOfRoute(notFoundRoute, 'html'), () => writePage(builtInNotFoundPage(site), 1, image));
  }
  return new Map([...sharePictures.files, ...files]);
}
