import type { BlockPlace, PageInfo } from '../../kit/definition.ts';
import type { Page, PageBlock, PageHeader } from '../page/page.ts';
import { cardTitle } from '../site/page-index.ts';
import { selectPages } from '../site/select.ts';
import { addressOf, urlOf, type Site } from '../site/site.ts';
import { resolveHref } from './addresses.ts';
import { ancestorsOf } from './breadcrumbs.ts';
import { bylineOf } from './dates.ts';

export function infoOf(site: Site, page: PageHeader): PageInfo {
  const { route, content } = page;
  return { route, href: addressOf(site, route), url: urlOf(site, route), name: cardTitle(page), keys: content };
}

/** What a block's `resolve` is told. */
export function placeOf(site: Site, page: Page, block: PageBlock): BlockPlace {
  const context = site.contextOf(page);
  return {
    page: infoOf(site, page),
    settings: context.settings,
    position: page.blocks.indexOf(block),
    ordinal: page.blocks.filter(({ definition }) => definition === block.definition).indexOf(block),
    anchors: block.anchors,
    ancestors: () => ancestorsOf(site, page).map(({ label, route }) => ({ label, href: addressOf(site, route) })),
    byline: () => bylineOf(page, context),
    select: (query) =>
      [...new Set(selectPages(query, page, site.index).map((listed) => listed.page))].map((listed) =>
        infoOf(site, listed),
      ),
    branches: () =>
      [...site.branches(context.languageCode).values()].map(({ branch: { id, name, page: route }, settings }) => ({
        id,
        name,
        href: route === undefined ? undefined : resolveHref(site, context, route),
        settings,
      })),
  };
}
