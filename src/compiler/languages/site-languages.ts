import { mainLanguage, routeIn } from '../../format/language.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Context } from '../read/context.ts';
import type { Site } from '../site/site.ts';

/** The site's own language, and each other that some of these pages are in. */
export function languagesOf({ index }: Site, pages: readonly PageHeader[]): string[] {
  return [...new Set([mainLanguage, ...pages.map(({ route }) => index.languageOf(route)).toSorted()])];
}

/** The settings of what belongs to a language and to no one page: its feed, its search and its not-found page. */
export function contextIn(site: Site, code: string): Context {
  return site.foundation.contexts.load({ languageCode: code }).context ?? site.context;
}

/** The home page of a language, or the site's where it has none. */
export function homeRouteIn({ index }: Site, code: string): string | undefined {
  return [routeIn(code, '/'), '/'].find((route) => index.find(route));
}

/** Where someone starts who switches to a language: at its home page, or else at its most general one. */
export function entranceTo({ index }: Site, code: string): PageSummary | undefined {
  return index.find(routeIn(code, '/')) ?? index.inLanguage(code).find(({ content }) => !content.noindex);
}
