import type { BlockPlace, BranchInfo, PageInfo } from '../../kit/definition.ts';
import type { Page, PageBlock, PageHeader } from '../page/page.ts';
import type { Context } from '../read/context.ts';
import { cardTitle } from '../site/page-index.ts';
import { selectPages } from '../site/select.ts';
import { addressOf, branchHrefOf, urlOf, type BranchContext, type Site } from '../site/site.ts';
import { ancestorsOf } from './breadcrumbs.ts';
import { bylineOf } from './dates.ts';
import { recipientOf, type Environment } from './recipient.ts';
import { replacedWordsIn } from './shell.ts';

export function infoOf(site: Site, page: PageHeader): PageInfo {
  const { route, content } = page;
  const [href, url] = [addressOf(site, route), urlOf(site, route)];
  return { route, href, url, name: cardTitle(page), isHome: site.index.isHome(route), keys: content };
}

function branchInfo(site: Site, context: BranchContext, environment: Environment): BranchInfo {
  const { id, name } = context.branch;
  const href = branchHrefOf(site, context);
  return { id, name, href, settings: context.settings, recipient: recipientOf(site, context, environment) };
}

/** Every branch, in a context's language. */
export function branchesIn(site: Site, { languageCode }: Context, environment: Environment): BranchInfo[] {
  return [...site.branches(languageCode).values()].map((each) => branchInfo(site, each, environment));
}

/** What a block's `resolve` is told. */
export function placeOf(
  site: Site,
  page: Page,
  block: PageBlock,
  branchesOf: (context: Context) => BranchInfo[],
): BlockPlace {
  const context = site.contextOf(page);
  return {
    page: infoOf(site, page),
    settings: context.settings,
    position: page.blocks.indexOf(block),
    ordinal: page.blocks.filter(({ definition }) => definition === block.definition).indexOf(block),
    anchors: block.anchors,
    ancestors: () => ancestorsOf(site, page).map(({ label, route }) => ({ label, href: addressOf(site, route) })),
    replacedWords: () => replacedWordsIn(site, context),
    byline: () => bylineOf(page, context),
    select: (query) =>
      [...new Set(selectPages(query, page, site.index).map((listed) => listed.page))].map((listed) =>
        infoOf(site, listed),
      ),
    branches: () => [...branchesOf(context.withoutBranch ?? context)],
  };
}
