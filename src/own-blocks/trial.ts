import { renderBlock, viewsOf } from '../app/server.tsx';
import type { Page } from '../compiler/page/page.ts';
import { perContext } from '../compiler/read/context.ts';
import { createResolver } from '../compiler/resolve/page.ts';
import { resolveShell } from '../compiler/resolve/shell.ts';
import { builtInNotFoundPage } from '../compiler/site/not-found.ts';
import type { Site } from '../compiler/site/site.ts';
import { toSiteView } from '../theme/site-context.ts';

/**
 * Runs the site's own blocks on each published page that has one, so that what passes `check` also builds.
 * Throws their first `BlockFault`. A page that `earlier` had, with the same code, has passed already.
 */
export function tryOwnBlocks(site: Site, earlier: Site | undefined): void {
  const { catalog } = site.foundation;
  const [resolve, views] = [createResolver(site), viewsOf(catalog)];
  const siteViewIn = perContext((context) => toSiteView(resolveShell(site, context, {})));
  const tryOn = (page: Page): void => {
    if (!page.blocks.some(({ definition }) => catalog.own.has(definition.type))) return;
    for (const { definition, value, anchors } of page.blocks) definition.search?.(value, anchors);
    for (const block of resolve(page).blocks.filter(({ type }) => catalog.own.has(type))) {
      views.get(block.type)?.needsScript?.(block.props);
      renderBlock(block, siteViewIn(site.contextOf(page)), views);
    }
  };
  const passed = new Set(earlier?.pages);
  for (const page of site.pages) if (!page.content.draft && !passed.has(page)) tryOn(site.open(page));
  tryOn(builtInNotFoundPage(site));
}
