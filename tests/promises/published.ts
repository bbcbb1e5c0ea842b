import { join } from 'node:path';
import { NodeType, type DOMNode, type HtmlElement } from 'html-validate';
import { readFiles, repository } from '../support/folders.ts';
import { attribute, find, linksIn, parse, textOf } from '../support/html.ts';

/** The sites whose output at the release is on record. None of them is ever edited. */
export const guardedSites = ['format-1', 'garden', 'shop', 'baeckerei'];

export const fixtureOf = (site: string) => join(repository, 'tests/fixtures', site);
export const recordOf = (site: string) => join(repository, 'tests/promises/released', `${site}.json`);

/** Lines by "address aspect", such as "/contact links". */
export type Published = Record<string, string[]>;

const startsLine = /^(p|h\d|li|summary|dt|dd|th|td|label|option|button|blockquote|figcaption|address|pre)$/;

function linesIn(node: DOMNode): string[] {
  if (node.nodeType === NodeType.TEXT_NODE || startsLine.test(node.nodeName))
    return [textOf(node as HtmlElement)].filter(Boolean);
  return ['script', 'noscript'].includes(node.nodeName) ? [] : node.childNodes.flatMap(linesIn);
}

function aspectsOf(html: string): Published {
  const root = parse(html);
  const [main = root] = find(root, 'main');
  const layout = find(root, 'header', 'aside', 'footer');
  const named = find(root, 'meta').filter((tag) => /^(description|robots)$/.test(attribute(tag, 'name')));
  const canonical = find(root, 'link').filter((tag) => attribute(tag, 'rel') === 'canonical');
  return {
    head: [
      attribute(find(root, 'html')[0], 'lang'),
      textOf(find(root, 'title')[0]),
      ...named.map((tag) => attribute(tag, 'content')),
      ...canonical.map((tag) => attribute(tag, 'href')),
    ],
    text: linesIn(main),
    links: linksIn(main),
    anchors: root.querySelectorAll('body [id]').map((element) => attribute(element, 'id')),
    data: root.querySelectorAll('script[type="application/ld+json"]').map(({ textContent }) => textContent),
    'layout-text': layout.flatMap(linesIn).map((line) => line.replace(/© \d{4}/, '© YEAR')),
    'layout-links': layout.flatMap(linksIn),
  };
}

/** What a build gives its visitors, leaving out markup, styles and scripts, which are free to change. */
export function publishedIn(folder: string): Published {
  const files = readFiles(folder);
  const { redirects } = JSON.parse(files['_mainstreet/build.json'] ?? '{}');
  const paths = Object.keys(files).filter((path) => !path.startsWith('_mainstreet/'));
  const pages = paths.flatMap((path) =>
    Object.entries(path.endsWith('.html') ? aspectsOf(files[path] ?? '') : {}).map(([aspect, lines]) => [
      `/${path} ${aspect}`,
      lines,
    ]),
  );
  return {
    '* routes': paths,
    '* redirects': Object.entries<string>(redirects).map(([from, to]) => `${from} → ${to}`),
    '* sitemap': files['sitemap.xml']?.match(/(?<=<loc>)[^<]+/g) ?? [],
    ...Object.fromEntries(pages),
  };
}

/** A record names an earlier key in place of lines that it already holds, as every page's footer would be. */
export function packed(published: Published) {
  const firstKeys = new Map<string, string>();
  return Object.fromEntries(
    Object.entries(published).map(([key, lines]) => {
      const earlier = lines.length > 0 ? firstKeys.get(JSON.stringify(lines)) : undefined;
      if (!earlier) firstKeys.set(JSON.stringify(lines), key);
      return [key, earlier ?? lines];
    }),
  );
}

export function unpacked(record: Record<string, string | string[]>) {
  return Object.fromEntries(
    Object.entries(record).map(([key, lines]) => [key, typeof lines === 'string' ? record[lines] : lines]),
  ) as Published;
}
