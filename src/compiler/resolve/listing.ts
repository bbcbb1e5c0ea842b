import { iconShapes } from '../../fields/icon-set.ts';
import type { ListQuery } from '../../fields/rules.ts';
import { limits } from '../../format/limits.ts';
import type { PageCard, PageListing } from '../../format/resolved.ts';
import { notFoundRoute, pagedRoute } from '../../format/route.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Context } from '../read/context.ts';
import { cardTitle } from '../site/page-index.ts';
import { pagerNumbers, pageSizeOf } from '../site/paging.ts';
import { selectPages } from '../site/select.ts';
import { addressOf, type Site } from '../site/site.ts';
import { resolvePicture } from './addresses.ts';
import { bylineOf } from './dates.ts';

function cardOf(site: Site, context: Context, page: PageSummary, featured: boolean): PageCard {
  const { description, card: { text = description, image, icon, points, badge } = {} } = page.content;
  return {
    href: addressOf(site, page.route),
    title: cardTitle(page),
    text,
    image: image && resolvePicture(site, image.src, image.alt, image.focus),
    icon: icon ? iconShapes(icon) : undefined,
    points,
    badge,
    featured: featured || undefined,
    byline: bylineOf(page, context),
  };
}

/** One page of a list. A list that is shorter than `pageNumber` pages shows its last. */
export function resolveListing(
  site: Site,
  { query, isPaged }: ListQuery,
  from: PageHeader,
  pageNumber: number,
): PageListing {
  const highlighted = new Set(query.highlight?.map(site.index.find));
  const toCard = (page: PageSummary): PageCard => cardOf(site, site.contextOf(from), page, highlighted.has(page));
  const size = pageSizeOf(query);
  const listed = selectPages(query, from, site.index);
  const pages = from.route === notFoundRoute || !isPaged ? 1 : Math.max(1, Math.ceil(listed.length / size));
  const current = Math.min(pageNumber, pages);
  const shown = listed.slice((current - 1) * size, current * size);

  const groups = (query.groups ?? [undefined]).map((group, position) => ({
    title: group?.title,
    description: group?.description,
    icon: group?.icon ? iconShapes(group.icon) : undefined,
    cards: shown.filter((entry) => entry.group === position).map(({ page }) => toCard(page)),
  }));
  const listing: PageListing = { groups: groups.filter(({ cards }) => cards.length > 0) };
  if (pages > 1) {
    const links = pagerNumbers(current, pages).map((page) => ({
      page,
      href: addressOf(site, pagedRoute(from.route, page)),
    }));
    listing.pager = { page: current, pages, links };
  }
  if (query.filters) {
    const revealed = new Set<PageSummary>();
    listing.filters = query.filters.map(({ label, tag }) => {
      const matches =
        tag === undefined
          ? []
          : [...new Set(selectPages(query, from, site.index, tag).map(({ page }) => page))].slice(0, limits.listLength);
      for (const page of matches) revealed.add(page);
      return { label, tag, hrefs: matches.map((page) => addressOf(site, page.route)) };
    });
    for (const { page } of shown) revealed.delete(page);
    listing.moreCards = [...revealed].map(toCard);
  }
  return listing;
}
