import { parseLink } from '../../fields/address.ts';
import type { Reference } from '../../fields/rules.ts';
import { thisBranch, type PageQuery } from '../../format/page-query.ts';
import { canonicalPath } from '../../format/route.ts';
import { languagesOf } from '../languages/site-languages.ts';
import { listsOwnBranch, pagesUnder } from '../look/menu.ts';
import type { PageSummary } from '../page/summary.ts';
import { ancestorsOf } from '../resolve/breadcrumbs.ts';
import { chipsOf, queryUnder } from '../site/paging.ts';
import { selectPages } from '../site/select.ts';
import { pageOfBranch, type Site } from '../site/site.ts';
import type { Warning } from './warning.ts';

/** A convention that the manual states: links from a page with this route do not help a visitor along. */
const sitemapRoute = /\/site-?map$/;

function couldList(query: PageQuery, { content }: PageSummary): boolean {
  const hasPins = [query, ...(query.groups ?? [])].some(({ pin }) => pin);
  return hasPins || (query.tags ?? []).every((tag) => content.tags?.includes(tag));
}

/** Takes from `unlinked` each page that these pages, or the menu and footer, lead to. */
function follow(
  site: Site,
  from: readonly PageSummary[],
  everywhere: readonly Reference[],
  unlinked: Set<PageSummary>,
): void {
  const targets = new Map<string, PageSummary | undefined>();
  const followLinks = (references: readonly Reference[], page?: PageSummary): void => {
    for (const { kind, target } of references) {
      if (kind !== 'link') continue;
      if (!targets.has(target)) {
        const link = parseLink(target);
        targets.set(
          target,
          link.kind === 'internal' && link.path ? site.index.find(canonicalPath(link.path)) : undefined,
        );
      }
      const found = targets.get(target);
      if (found && found !== page) unlinked.delete(found);
    }
  };
  followLinks(everywhere);
  for (const page of from) followLinks(site.routes.files.get(page.route)?.references ?? [], page);

  // A "nearest" list differs on every page, so those come last, when there is usually nothing left to look for.
  const lists = from.flatMap((page) => page.queries.map((list) => ({ page, list, query: list.query })));
  const isNearest = ({ query }: { query: PageQuery }): number => Number(query.order === 'nearest');
  const runs = new Map<string, number>();
  for (const { page, list, query } of lists.toSorted((a, b) => isNearest(a) - isNearest(b))) {
    if (unlinked.size < 50 && ![...unlinked].some((other) => couldList(query, other))) continue;
    // Pages that share any other list see the same result, but for leaving themselves out.
    const key = JSON.stringify([
      site.index.languageOf(page.route),
      query.branch === thisBranch && page.content.branch,
      list,
    ]);
    runs.set(key, (runs.get(key) ?? 0) + 1);
    if (query.order !== 'nearest' && (runs.get(key) ?? 0) > 2) continue;
    for (const chip of chipsOf(list))
      for (const listed of selectPages(queryUnder(list, chip), page, site.index, chip))
        if (listed.page !== page) unlinked.delete(listed.page);
  }

  for (const page of unlinked.size > 0 ? from : []) {
    if (!page.showsBreadcrumbs) continue;
    for (const { route } of ancestorsOf(site, page)) unlinked.delete(site.index.find(route) as PageSummary);
  }
}

/** Pages that no link, list or breadcrumb leads to, the sitemap page's aside. */
export function unlinkedPages(site: Site): Warning[] {
  const { all } = site.index;
  const sitemaps = all.filter(({ route }) => sitemapRoute.test(route));
  const unlinked = new Set(all.filter(({ route, content }) => !site.index.isHome(route) && !content.noindex));
  const languages = languagesOf(site, all).map((languageCode) => site.foundation.contexts.load({ languageCode }));
  const ofBranches = [...new Set(all.map(site.contextOf))].filter(listsOwnBranch);
  for (const context of [...languages.map((language) => language.context ?? site.context), ...ofBranches])
    for (const item of context.settings.menu ?? [])
      for (const page of pagesUnder(site, context, item)) unlinked.delete(page);
  const listing = all.filter(({ listsBranches, directories }) => listsBranches && directories.length > 0);
  for (const code of new Set(listing.map((page) => site.contextOf(page).languageCode)))
    for (const context of site.branches(code).values()) unlinked.delete(pageOfBranch(site, context) as PageSummary);
  follow(
    site,
    all.filter((page) => !sitemaps.includes(page)),
    [site.foundation, ...languages].flatMap(({ references }) => references),
    unlinked,
  );
  // The language switch leads from a page to its translations.
  for (const page of unlinked) {
    const versions = [...(site.pairs.versions.get(page.file)?.keys() ?? [])];
    if (versions.flatMap((code) => site.index.versionOf(page, code) ?? []).some((other) => !unlinked.has(other)))
      unlinked.delete(page);
  }
  const unlisted = new Set(unlinked);
  follow(site, sitemaps, [], unlisted);
  return [...unlinked].map((page) => ({
    page,
    code: 'unlinked-page',
    at: page.places.page,
    message: unlisted.has(page) ? `No page links to ${page.route}.` : `Only the sitemap page links to ${page.route}.`,
    hint: 'Link to it from a related page or the menu, or give it a tag that a list of pages shows.',
  }));
}
