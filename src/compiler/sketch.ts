import { isDeepStrictEqual } from 'node:util';
import type { Reference } from '../fields/rules.ts';
import type { SiteSource } from '../store/site-source.ts';
import { completeTheme } from '../theme/palette.ts';
import type { Context } from './read/context.ts';
import type { Foundation } from './read/foundation.ts';
import { contextFinder, type Site } from './site/site.ts';

/** The settings that decide which files a site has besides its pages, and where. */
function fileSettings({ settings: { url, theme } }: Context): unknown[] {
  return [url, theme?.fonts, theme?.stylesheet];
}

/**
 * A site from which to render the page at `path`, at a cost that does not grow with the site: that page and the
 * foundation are as in `source`, and all that it knows of other pages and branches is as in `last`. Nothing is checked
 * across pages. There is none when the settings have errors, or a picture or font would have to be examined first.
 */
export function sketchSite(last: Site, source: SiteSource, foundation: Foundation, path: string): Site | undefined {
  const { context, contexts } = foundation;
  const file = source.files.get(path);
  if (!file || !context || !isDeepStrictEqual(fileSettings(context), fileSettings(last.context))) return undefined;

  const { summary } = foundation.pages.compile(file);
  const layer = contexts.load(summary.contextKey);
  const isUnmeasured = ({ kind, target }: Reference): boolean =>
    kind === 'picture' && source.publicFiles.has(target) && !last.pictures.has(target);
  if ([foundation, layer, layer.below, summary].some((part) => part?.references.some(isUnmeasured))) return undefined;

  const theme = completeTheme(context.settings.theme);
  return { ...last, source, foundation, context, theme, contextOf: contextFinder(foundation, context) };
}
