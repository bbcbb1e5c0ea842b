import { mainLanguage } from '../../format/language.ts';
import type { Theme } from '../../format/theme.ts';
import type { PictureFacts } from '../../pictures/inspect.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { completeTheme } from '../../theme/palette.ts';
import type { Pairs } from '../languages/pairs.ts';
import type { ThemeFiles } from '../look/theme-files.ts';
import type { Page, PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Branch, Context } from '../read/context.ts';
import type { Foundation } from '../read/foundation.ts';
import type { PageIndex } from './page-index.ts';
import type { RouteTable } from './routes.ts';

export type BranchContext = Context & { branch: Branch };

/** A compiled site: what publishing, editing and serving work from. */
export interface Site {
  source: SiteSource;
  foundation: Foundation;
  /** _site.json as it stands, for what belongs to no one page: the address, the theme, the feed. */
  context: Context;
  contextOf: (page: PageHeader) => Context;
  /** The context of every branch without errors, by ID, in a language or in the site's own. */
  branches: (languageCode?: string) => ReadonlyMap<string, BranchContext>;
  /** Such as "https://example.com". */
  origin: string;
  /** The path that the site lives under, with a slash at each end. */
  base: string;
  /** Every page without errors, drafts included. */
  pages: readonly PageSummary[];
  /** A page with its blocks, in order to render or index it. */
  open: (page: PageSummary) => Page;
  routes: RouteTable;
  index: PageIndex;
  pairs: Pairs;
  pictures: ReadonlyMap<string, PictureFacts>;
  theme: Theme;
  themeFiles: ThemeFiles;
}

/** Only the preview of a page with errors falls back, to its language's context or to `usual`. */
export function contextFinder({ contexts: { languages, load } }: Foundation, usual: Context): Site['contextOf'] {
  return ({ route, content: { branch } }) => {
    const loaded = load({ languageCode: languages.codeOf(route), branch });
    return loaded.context ?? loaded.below?.context ?? usual;
  };
}

/** `base` replaces the path in the site's `url`. */
export function assembleSite(
  parts: Omit<Site, 'origin' | 'base' | 'theme' | 'contextOf' | 'branches'>,
  base?: string,
): Site {
  const { foundation, context } = parts;
  const { origin, pathname } = new URL(context.settings.url);
  const { branches: ids, load } = foundation.contexts;
  const lists = new Map<string | undefined, ReadonlyMap<string, BranchContext>>();
  const branches: Site['branches'] = (languageCode) => {
    const list =
      lists.get(languageCode) ??
      new Map(
        [...ids.keys()].flatMap((branch) => {
          const found = load({ languageCode, branch }).context;
          return found?.branch ? [[branch, found as BranchContext] as const] : [];
        }),
      );
    lists.set(languageCode, list);
    return list;
  };
  return {
    ...parts,
    theme: completeTheme(context.settings.theme),
    origin,
    base: `/${base ?? pathname}/`.replace(/\/+/g, '/'),
    contextOf: contextFinder(foundation, context),
    branches,
  };
}

/** The published page of a context's branch, in its language if it has been translated. */
export function pageOfBranch(
  { index }: Site,
  { branch, languageCode = mainLanguage }: Context,
): PageSummary | undefined {
  const page = branch?.page === undefined ? undefined : index.find(branch.page);
  return page && (index.versionOf(page, languageCode) ?? page);
}

export function branchHrefOf(site: Site, context: Context): string | undefined {
  const page = pageOfBranch(site, context);
  return page && addressOf(site, page.route);
}

/** The address of a route or file as a browser asks for it. */
export function addressOf(site: Pick<Site, 'base'>, path: string): string {
  const rest = path.slice(1);
  return site.base + (/[^\w./-]/.test(rest) ? rest.split('/').map(encodeURIComponent).join('/') : rest);
}

export function urlOf(site: Pick<Site, 'base' | 'origin'>, path: string): string {
  return site.origin + addressOf(site, path);
}
