import { sum } from 'd3-array';
import { resolveFields } from '../../fields/walk.ts';
import { mainLanguage, routeIn } from '../../format/language.ts';
import { menu as menuSchema, mostPagesInDropDown, type TypedMenuItem } from '../../format/menu.ts';
import type { Look, MenuItem } from '../../format/page-data.ts';
import { thisBranch } from '../../format/page-query.ts';
import { notFoundRoute } from '../../format/route.ts';
import { child } from '../../source/traced.ts';
import { settingsPath } from '../../store/paths.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Context } from '../read/context.ts';
import { surroundingsOf } from '../resolve/addresses.ts';
import { cardTitle } from '../site/page-index.ts';
import { selectPages } from '../site/select.ts';
import { addressOf, type Site } from '../site/site.ts';

/** The pages that an item's `pages` lists. */
export function pagesUnder(site: Site, context: Context, { pages }: TypedMenuItem): PageSummary[] {
  if (!pages) return [];
  // A list leaves out the page that it stands on, and no list shows this one anyway.
  const route = routeIn(context.languageCode ?? mainLanguage, notFoundRoute);
  const from = {
    file: settingsPath,
    route,
    content: { title: context.settings.name, description: '', branch: context.branch?.id },
  };
  return selectPages({ limit: mostPagesInDropDown, ...pages }, from, site.index).map(({ page }) => page);
}

/** Whether the menu lists other pages at each branch. */
export function listsOwnBranch({ settings }: Context): boolean {
  return settings.menu?.some(({ pages }) => pages?.branch === thisBranch) === true;
}

export function resolveMenu(site: Site, context: Context): MenuItem[] {
  const traced = child(context.traced, 'menu');
  const resolved = (traced ? resolveFields(menuSchema, traced, surroundingsOf(site, context)) : []) as MenuItem[];
  return resolved.map(({ label, href, links = [], button }, index) => {
    const listed = pagesUnder(site, context, context.settings.menu?.[index] ?? { label })
      .map((page) => ({ label: cardTitle(page), href: addressOf(site, page.route) }))
      .filter((page) => !links.some((link) => link.href === page.href));
    const all = [...links, ...listed];
    return { label, href, links: all.length > 0 ? all : undefined, button };
  });
}

/** A menu with more characters than this needs a wide screen to stand in one row. */
const longMenu = 40;

/** Widths are estimates for a wide font, in pixels of a full column: the page must be laid out before any script could measure it. */
export function menuLength(
  { pairs, theme }: Site,
  { settings }: Context,
  menu: readonly MenuItem[],
): Look['menuLength'] {
  const { header, labels } = theme;
  const letter = labels === 'capitals' ? 10 : 8.3;
  const widthOf = ({ label, links, button }: MenuItem): number =>
    label.length * letter + (button ? 56 : links ? 40 : 22);
  const [row, buttons] = [false, true].map((wanted) =>
    sum(
      menu.filter(({ button = false }) => button === wanted),
      widthOf,
    ),
  ) as [number, number];
  const brand = settings.showName === false ? 220 : settings.name.length * 11 + (settings.logo ? 46 : 0);
  const languageSwitch = pairs.codes.size > 0 ? 100 : 0;
  const tools = buttons + languageSwitch + (header !== 'bar' && (settings.phone ?? settings.hours) ? 170 : 0);
  if (header === 'centered') return Math.max(row, tools + 44) <= (1120 - brand * 1.4) / 2 ? 'long' : 'own-row';
  const room = 1150 - brand - tools;
  if (row > room) return row * 0.9 > room ? 'own-row' : 'crowded';
  return sum(menu, ({ label }) => label.length) > longMenu || row > room - 380 ? 'long' : 'short';
}
