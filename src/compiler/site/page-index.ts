import { nearestTo, pointOf, type Located, type Point } from '../../fields/geography.ts';
import type { PageQuery } from '../../format/page-query.ts';
import { notFoundRoute } from '../../format/route.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { RouteTable } from './routes.ts';

export type Order = NonNullable<PageQuery['order']>;

/** The published pages, ready to be listed. Each ordering of each set of tags is worked out once. */
export interface PageIndex {
  all: readonly PageSummary[];
  tags: ReadonlySet<string>;
  /** The published page that a route, alias or redirect leads to. */
  find: (route: string) => PageSummary | undefined;
  /** The first `count` pages that have all these tags, as seen from a page. */
  first: (tags: readonly string[], order: Order, count: number, from: PageHeader) => readonly PageSummary[];
  /** The lists of the page that asked last. Each part of a paged list asks for all of it, which would be quadratic. */
  latest: { from?: PageHeader; lists: Map<string, readonly Listed[]> };
}

export interface Listed {
  page: PageSummary;
  /** Its place among the query's groups. */
  group: number;
}

export function cardTitle({ content }: PageHeader): string {
  return content.card?.title ?? content.title;
}

function compare<Key extends string | number>(a: Key, b: Key): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Compared by code point, since a collator would order differently from one machine to the next. */
function sortableTitle(page: PageSummary): string {
  return cardTitle(page).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function ordered(pages: readonly PageSummary[], order: Order): readonly PageSummary[] {
  if (order === 'nearest') return pages;
  if (order === 'newest')
    return pages.toSorted((a, b) => compare(b.content.article?.published ?? '', a.content.article?.published ?? ''));
  if (order === 'order')
    return pages.toSorted((a, b) => compare(a.content.card?.order ?? Infinity, b.content.card?.order ?? Infinity));
  return pages
    .map((page) => ({ page, title: sortableTitle(page) }))
    .toSorted((a, b) => compare(a.title, b.title))
    .map(({ page }) => page);
}

interface Ranking {
  pages: readonly PageSummary[];
  located: Located<PageSummary>[];
  unlocated: PageSummary[];
}

export function createPageIndex(
  pages: readonly PageSummary[],
  routes: RouteTable,
  home: Partial<Point> | undefined,
): PageIndex {
  const isListed = (page: PageSummary): boolean => !page.content.draft && page.route !== notFoundRoute;
  // Sorting is stable, so starting from this order makes every tie go by route.
  const all = pages.filter(isListed).toSorted((a, b) => compare(a.route, b.route));
  const rankings = new Map<string, Ranking>();

  const rank = (tags: readonly string[], order: Order): Ranking => {
    const ranking: Ranking = {
      pages: ordered(
        all.filter(({ content }) => tags.every((tag) => content.tags?.includes(tag))),
        order,
      ),
      located: [],
      unlocated: [],
    };
    if (order !== 'nearest') return ranking;
    for (const [position, page] of ranking.pages.entries()) {
      const point = pointOf(page.content.place);
      if (point) ranking.located.push({ ...point, item: page, rank: position });
      else ranking.unlocated.push(page);
    }
    ranking.located.sort((a, b) => a.latitude - b.latitude);
    return ranking;
  };

  return {
    all,
    latest: { lists: new Map() },
    tags: new Set(pages.flatMap(({ content }) => content.tags ?? [])),
    find: (route) => {
      const page = (
        routes.files.get(route) ?? routes.files.get(routes.redirects.get(route)?.replace(/[?#].*/, '') ?? route)
      )?.page;
      return page && isListed(page) ? page : undefined;
    },
    first: (tags, order, count, from) => {
      const key = `${order} ${tags.join(' ')}`;
      const ranking = rankings.get(key) ?? rank(tags, order);
      rankings.set(key, ranking);
      const centre = order === 'nearest' ? (pointOf(from.content.place) ?? pointOf(home)) : undefined;
      if (!centre) return ranking.pages.slice(0, count);
      const near = nearestTo(centre, ranking.located, count);
      return [...near, ...ranking.unlocated.slice(0, count - near.length)];
    },
  };
}
