import { group } from 'd3-array';
import { nearestTo, pointOf, type Located, type Point } from '../../fields/geography.ts';
import { languageOfRoute, mainLanguage, routeIn, withoutLanguage } from '../../format/language.ts';
import { thisBranch, type PageQuery } from '../../format/page-query.ts';
import { notFoundRoute } from '../../format/route.ts';
import type { Pairs } from '../languages/pairs.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { RouteTable } from './routes.ts';

type Order = NonNullable<PageQuery['order']>;

/** The published pages, ready to be listed. Each ordering of each set of tags is worked out once. */
export interface PageIndex {
  all: readonly PageSummary[];
  tags: ReadonlySet<string>;
  /** The site's own language and each other that has a page, be it a draft. */
  languages: readonly string[];
  /** The pages that show a directory, drafts included. */
  withDirectories: readonly PageSummary[];
  /** The published page that a route, alias or redirect leads to. */
  find: (route: string) => PageSummary | undefined;
  /** The code of the language that a route is in. */
  languageOf: (route: string) => string;
  inLanguage: (code: string) => readonly PageSummary[];
  /** The published page that is this one in that language, which may be the page itself. */
  versionOf: (page: PageHeader, code: string) => PageSummary | undefined;
  /** The path of each language's feed, by code. A language without articles has none. */
  feeds: ReadonlyMap<string, string>;
  /** Each language has a home page and a not-found page of its own. */
  isHome: (route: string) => boolean;
  isNotFound: (route: string) => boolean;
  /** The first `count` pages that have all these tags and that branch, as seen from a page and in its language. */
  first: (selection: Selection, count: number, from: PageHeader) => readonly PageSummary[];
  /** The lists of the page that asked last. Each part of a paged list asks for all of it, which would be quadratic. */
  latest: { from?: PageHeader; lists: Map<string, readonly Listed[]> };
}

interface Selection extends Pick<PageQuery, 'branch'> {
  tags: readonly string[];
  order: Order;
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
  { codes, versions }: Pairs,
  doorOf: (branch: string | undefined) => Partial<Point> | undefined,
): PageIndex {
  const languageOf = (route: string): string => languageOfRoute(route, codes);
  const withinLanguage = (route: string): string => withoutLanguage(languageOf(route), route);
  const isNotFound = (route: string): boolean => withinLanguage(route) === notFoundRoute;
  const isListed = (page: PageSummary): boolean => !page.content.draft && !isNotFound(page.route);
  // Sorting is stable, so starting from this order makes every tie go by route.
  const all = pages.filter(isListed).toSorted((a, b) => compare(a.route, b.route));
  const byLanguage = group(all, ({ route }) => languageOf(route));
  const inLanguage = (code: string): PageSummary[] => byLanguage.get(code) ?? [];
  const rankings = new Map<string, Ranking>();

  const byBranch = group(all, ({ content }) => content.branch ?? '');

  /** `branch` is empty for the pages that have none. */
  const rank = (code: string, { tags, order, branch }: Selection): Ranking => {
    const candidates =
      branch === undefined
        ? inLanguage(code)
        : (byBranch.get(branch) ?? []).filter(({ route }) => languageOf(route) === code);
    const ranking: Ranking = {
      pages: ordered(
        candidates.filter(({ content }) => tags.every((tag) => content.tags?.includes(tag))),
        order,
      ),
      located: [],
      unlocated: [],
    };
    if (order !== 'nearest') return ranking;
    for (const [position, page] of ranking.pages.entries()) {
      const { place, branch: id } = page.content;
      const point = pointOf(place) ?? (id === undefined ? undefined : pointOf(doorOf(id)));
      if (point)
        ranking.located.push({ latitude: point.latitude, longitude: point.longitude, item: page, rank: position });
      else ranking.unlocated.push(page);
    }
    ranking.located.sort((a, b) => a.latitude - b.latitude);
    return ranking;
  };

  return {
    all,
    latest: { lists: new Map() },
    tags: new Set(pages.flatMap(({ content }) => content.tags ?? [])),
    languages: [...new Set([mainLanguage, ...pages.map(({ route }) => languageOf(route))])].toSorted(),
    withDirectories: pages.filter(({ directories }) => directories.length > 0),
    find: (route) => {
      const page = (
        routes.files.get(route) ?? routes.files.get(routes.redirects.get(route)?.replace(/[?#].*/, '') ?? route)
      )?.page;
      return page && isListed(page) ? page : undefined;
    },
    languageOf,
    inLanguage,
    versionOf: ({ file, route }, code) => {
      const { page } =
        (languageOf(route) === code ? routes.files.get(route) : versions.get(file)?.get(code)?.page) ?? {};
      return page && isListed(page) ? page : undefined;
    },
    feeds: new Map(
      [...byLanguage]
        .filter(([, listed]) => listed.some(({ content }) => content.article))
        .map(([code]) => [code, routeIn(code, '/feed.xml')]),
    ),
    isHome: (route) => withinLanguage(route) === '/',
    isNotFound,
    first: ({ tags, order, branch: wanted }, count, from) => {
      const code = languageOf(from.route);
      const branch = wanted === thisBranch ? (from.content.branch ?? '') : wanted;
      const key = JSON.stringify([code, order, tags, branch]);
      const ranking = rankings.get(key) ?? rank(code, { tags, order, branch });
      rankings.set(key, ranking);
      const centre =
        order === 'nearest' ? (pointOf(from.content.place) ?? pointOf(doorOf(from.content.branch))) : undefined;
      if (!centre) return ranking.pages.slice(0, count);
      const near = nearestTo(centre, ranking.located, count);
      return [...near, ...ranking.unlocated.slice(0, count - near.length)];
    },
  };
}
