import { fileOfRoute, notFoundRoute } from '../../format/route.ts';
import { defaultWords } from '../../format/words.ts';
import { parseSource } from '../../source/source-file.ts';
import { child, itemsOf, traceFile } from '../../source/traced.ts';
import { assignAnchors } from '../page/anchors.ts';
import type { Page } from '../page/page.ts';
import type { Site } from './site.ts';

/** The site's own not-found page, or else a plain one. */
export function notFoundPage(site: Site): Page {
  const ownPage = site.routes.files.get(notFoundRoute)?.page;
  if (ownPage && !ownPage.content.draft) return ownPage;
  const { notFoundTitle, notFoundText, home } = { ...defaultWords, ...site.settings.words };
  const actions = site.index.find('/') ? [{ label: home, href: '/' }] : [];
  const content = {
    title: notFoundTitle,
    description: notFoundText,
    blocks: [{ type: 'hero', eyebrow: '404', heading: notFoundTitle, text: notFoundText, actions }],
  };
  const file = parseSource(fileOfRoute(notFoundRoute), JSON.stringify(content));
  const traced = traceFile(file);
  const blocks = itemsOf(child(traced, 'blocks'));
  return { file, route: notFoundRoute, traced, content, blocks, anchors: assignAnchors(blocks, () => undefined) };
}
