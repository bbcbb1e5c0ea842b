import { limits } from '../../format/limits.ts';
import type { PageQuery } from '../../format/page-query.ts';
import { notFoundRoute } from '../../format/route.ts';
import type { PageSummary } from '../page/summary.ts';
import type { PageIndex } from './page-index.ts';
import { selectPages } from './select.ts';

export function pageSizeOf(query: PageQuery): number {
  return query.pageSize ?? limits.listLength;
}

/** How many pages the longest list on a page runs to. */
export function pageCountOf(page: PageSummary, index: PageIndex): number {
  let count = 1;
  if (page.route === notFoundRoute) return count;
  for (const { query, isPaged } of page.queries) {
    if (!isPaged || (!query.groups && (query.limit ?? Infinity) <= pageSizeOf(query))) continue;
    count = Math.max(count, Math.ceil(selectPages(query, page, index).length / pageSizeOf(query)));
  }
  return count;
}

/** The page numbers worth a link: the ends, the neighbours, and strides of ten, so that a long list is a few clicks deep. */
export function pagerNumbers(page: number, pages: number): number[] {
  return [...new Set([1, page - 10, page - 1, page, page + 1, page + 10, pages])]
    .filter((number) => number >= 1 && number <= pages)
    .toSorted((a, b) => a - b);
}
