import { iconShapes } from '../../fields/icon-set.ts';
import type { ListQuery } from '../../fields/rules.ts';
import type { PageCard, PageListing } from '../../format/resolved.ts';
import { firstPart, routeOfPart, type ListPart } from '../../format/route.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Context } from '../read/context.ts';
import { cardTitle } from '../site/page-index.ts';
import { chipsOf, hasParts, pagerNumbers, pageSizeOf, queryUnder } from '../site/paging.ts';
import { namedPages, selectPages, ungrouped } from '../site/select.ts';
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

/** What a list shows in one part of its page: its last page if it is shorter, and its first under another list's chip. */
export function resolveListing(site: Site, list: ListQuery, from: PageHeader, part: ListPart): PageListing {
  const { chip, number }: ListPart = chipsOf(list).includes(part.chip) ? part : firstPart;
  const query = queryUnder(list, chip);
  const highlighted = new Set(namedPages(query.highlight, from, site.index));
  const hrefOf = (other: ListPart): string => addressOf(site, routeOfPart(from.route, other));
  const size = pageSizeOf(query);
  const listed = selectPages(query, from, site.index, chip);
  const pages = hasParts(list, from, site.index) ? Math.max(1, Math.ceil(listed.length / size)) : 1;
  const current = Math.min(number, pages);
  const shown = listed.slice((current - 1) * size, current * size);

  const groups = [ungrouped, ...(query.groups?.keys() ?? [0])].map((position) => {
    const { title, description, icon } = query.groups?.[position] ?? {};
    const cards = shown
      .filter(({ group }) => group === position)
      .map(({ page }) => cardOf(site, site.contextOf(from), page, highlighted.has(page)));
    return { title, description, icon: icon ? iconShapes(icon) : undefined, cards };
  });
  const listing: PageListing = { groups: groups.filter(({ cards }) => cards.length > 0) };
  if (pages > 1) {
    const links = pagerNumbers(current, pages).map((page) => ({ page, href: hrefOf({ chip, number: page }) }));
    listing.pager = { page: current, pages, links };
  }
  if (query.filters && hasParts(list, from, site.index))
    listing.filters = query.filters.map(({ label, tag }) => ({
      label,
      tag,
      href: hrefOf({ chip: tag, number: 1 }),
      isChosen: tag === chip,
    }));
  return listing;
}
