import { notFoundBlock } from '../../blocks/built-in-pages.ts';
import { mainLanguage, routeIn } from '../../format/language.ts';
import { escapePlaceholders } from '../../format/placeholder-syntax.ts';
import { fileOfRoute, notFoundRoute } from '../../format/route.ts';
import { parseSource } from '../../source/source-file.ts';
import { contextIn, homeRouteIn } from '../languages/site-languages.ts';
import type { Page } from '../page/page.ts';
import type { Site } from './site.ts';

/** The not-found page of a language that has none of its own. */
export function builtInNotFoundPage(site: Site, code = mainLanguage): Page {
  const { foundation } = site;
  const { words } = contextIn(site, code);
  const block = notFoundBlock(words, homeRouteIn(site, code));
  // The site may have replaced that block with one that has other keys.
  const { properties = {} } = foundation.catalog.blocks.get(block['type'] as string)?.schema ?? {};
  const fitted = Object.fromEntries(Object.entries(block).filter(([key]) => key in properties));
  const content = { title: words.notFoundTitle, description: words.notFoundText, blocks: [fitted] };
  const page = foundation.pages.salvage(
    parseSource(fileOfRoute(routeIn(code, notFoundRoute)), escapePlaceholders(JSON.stringify(content))),
  );
  if (!page) throw new Error('The built-in not-found page cannot be expanded.');
  return page;
}
