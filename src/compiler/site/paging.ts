import type { ListQuery } from '../../fields/rules.ts';
import { limits } from '../../format/limits.ts';
import type { PageQuery } from '../../format/page-query.ts';
import type { ListPart } from '../../format/route.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { PageIndex } from './page-index.ts';
import { selectPages } from './select.ts';

export function pageSizeOf(query: PageQuery): number {
  return query.pageSize ?? limits.listLength;
}

/** Whether a list may go on in further files. The not-found page is shown at any address, so it has only one. */
export function hasParts({ isPaged }: ListQuery, from: PageHeader, index: PageIndex): boolean {
  return isPaged && !index.isNotFound(from.route);
}

/** The tags of a list's chips, after `undefined` for the list under no chip. */
export function chipsOf({ query }: ListQuery): (string | undefined)[] {
  return [...new Set([undefined, ...(query.filters ?? []).map(({ tag }) => tag)])];
}

/**
 * The query that a list runs under a chip. Chips promise a way to every page, so beside them `limit` is a page's size.
 * It stays a cap where `pageSize` is given too, and in a shared list, which would otherwise multiply a site's files.
 */
export function queryUnder({ query, isPaged, isShared }: ListQuery, chip: string | undefined): PageQuery {
  const { filters, groups, limit, pageSize } = query;
  if (!filters || !isPaged || isShared || (limit && pageSize) || (groups && chip === undefined)) return query;
  const uncapped = groups?.map((group) => ({ ...group, limit: undefined }));
  return { ...query, groups: uncapped, limit: undefined, pageSize: pageSize ?? limit };
}

/** The files of a page: under each chip and under none, as many as its longest list needs. */
export function partsOf(page: PageSummary, index: PageIndex, fewest = 1): ListPart[] {
  const counts = new Map<string | undefined, number>([[undefined, fewest]]);
  for (const list of page.queries.filter((candidate) => hasParts(candidate, page, index))) {
    for (const chip of chipsOf(list)) {
      const query = queryUnder(list, chip);
      const mayRunOver = query.groups ?? (query.limit ?? Infinity) > pageSizeOf(query);
      const count = mayRunOver ? Math.ceil(selectPages(query, page, index, chip).length / pageSizeOf(query)) : 1;
      counts.set(chip, Math.max(counts.get(chip) ?? 1, count));
    }
  }
  return [...counts].flatMap(([chip, length]) => Array.from({ length }, (_, before) => ({ chip, number: before + 1 })));
}

/** The page numbers worth a link: the ends, the neighbours, and strides of ten, so that a long list is a few clicks deep. */
export function pagerNumbers(page: number, pages: number): number[] {
  return [...new Set([1, page - 10, page - 1, page, page + 1, page + 10, pages])]
    .filter((number) => number >= 1 && number <= pages)
    .toSorted((a, b) => a - b);
}
