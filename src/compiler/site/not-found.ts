import { notFoundBlock } from '../../blocks/built-in-pages.ts';
import { fileOfRoute, notFoundRoute } from '../../format/route.ts';
import { parseSource } from '../../source/source-file.ts';
import { escapePlaceholders } from '../expand/placeholders.ts';
import type { Page } from '../page/page.ts';
import type { Site } from './site.ts';

/** The not-found page of a site that has none of its own. */
export function builtInNotFoundPage({ context: { words }, foundation, index }: Site): Page {
  const block = notFoundBlock(words, index.find('/') !== undefined);
  // The site may have replaced that block with one that has other keys.
  const { properties = {} } = foundation.catalog.blocks.get(block['type'] as string)?.schema ?? {};
  const fitted = Object.fromEntries(Object.entries(block).filter(([key]) => key in properties));
  const content = { title: words.notFoundTitle, description: words.notFoundText, blocks: [fitted] };
  const page = foundation.pages.salvage(
    parseSource(fileOfRoute(notFoundRoute), escapePlaceholders(JSON.stringify(content))),
  );
  if (!page) throw new Error('The built-in not-found page cannot be expanded.');
  return page;
}
