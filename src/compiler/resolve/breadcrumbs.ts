import type { PageHeader } from '../page/page.ts';
import { cardTitle } from '../site/page-index.ts';
import type { Site } from '../site/site.ts';

interface Crumb {
  label: string;
  route: string;
}

/** The published pages above a page, from its language's home page down. A step with no page of its own is skipped. */
export function ancestorsOf(site: Site, page: PageHeader): Crumb[] {
  const segments = page.route.split('/').slice(1, -1);
  const { languageOf, isHome } = site.index;
  const above =
    page.route === '/' ? [] : ['/', ...segments.map((_, index) => `/${segments.slice(0, index + 1).join('/')}`)];
  const routes = above.filter((route) => languageOf(route) === languageOf(page.route));
  return routes.flatMap((route) => {
    const ancestor = site.index.find(route);
    if (ancestor?.route !== route) return [];
    return [{ route, label: isHome(route) ? site.contextOf(page).words.home : cardTitle(ancestor) }];
  });
}
