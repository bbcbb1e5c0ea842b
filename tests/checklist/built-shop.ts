import { withoutPart } from '../../src/format/route.ts';
import { buildSite } from '../support/command-line.ts';
import { readFiles } from '../support/folders.ts';
import { attribute, find, parse, textOf } from '../support/html.ts';
import { urlOf } from './shop-details.ts';
import { checkedFolder } from './shop-folder.ts';

/** One build serves the whole checklist. It goes at the root, wherever the owner hosts the site. */
export const folder = buildSite(checkedFolder, ['--base', '/']);
export const files = readFiles(folder);

function readPage(file: string, html: string) {
  const root = parse(html);
  const meta = (key: string, value: string) =>
    attribute(
      find(root, 'meta').find((tag) => attribute(tag, key) === value),
      'content',
    );
  const main = find(root, 'main')[0] ?? root;
  const records = find(root, 'script')
    .filter((script) => attribute(script, 'type') === 'application/ld+json')
    .map((script) => JSON.parse(script.textContent));
  return {
    route: `/${file.replace(/(^index)?\.html$/, '')}`,
    html,
    root,
    main,
    meta,
    records,
    text: textOf(main),
    title: textOf(find(root, 'title')[0]),
    canonical: attribute(
      find(root, 'link').find((link) => attribute(link, 'rel') === 'canonical'),
      'href',
    ),
    isRedirect: meta('http-equiv', 'refresh') !== '',
    sections: find(main, 'section').filter((section) => section.hasAttribute('data-block')),
    record: (type: string) => records.find((record) => record['@type'] === type),
  };
}

export type BuiltPage = ReturnType<typeof readPage>;

const byRoute = new Map(
  Object.entries(files)
    .filter(([file]) => file.endsWith('.html'))
    .map(([file, html]) => readPage(file, html))
    .map((page) => [page.route, page]),
);

export const pages = [...byRoute.values()].filter(({ isRedirect }) => !isRedirect);
/** Each page once: no aliases, and no chips' or later pages of a list. */
export const ownPages = pages.filter(
  ({ route, canonical }) => canonical === urlOf(route) && withoutPart(route) === route,
);
export const articles = ownPages.filter((page) => page.record('Article'));

export function findPage(route: string) {
  return byRoute.get(route);
}

export function pageAt(route: string) {
  const page = findPage(route);
  if (!page) throw new Error(`The build has no page at ${route}.`);
  return page;
}

/** A link to an alias counts as a link to its page. */
export function destination(href: string) {
  return findPage(href)?.canonical || href;
}

export function blockOf(section: BuiltPage['main']) {
  return attribute(section, 'data-block');
}
