import { publishFiles } from './compile.ts';
import { page, type Files } from './folders.ts';
import { find, parse, textOf } from './html.ts';
import { errorLines } from './problems.ts';

export const picture = { src: '/shop.svg', alt: 'The shop' };
const drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"></svg>';

interface Around {
  /** The rest of the site. */
  files?: Files;
  /** The page's own keys. */
  keys?: object;
  route?: string;
}

/** Publishes a page of these blocks, and gives its first section with ways to read it. */
export async function shown(blocks: object | object[], { files, keys, route = '/index' }: Around = {}) {
  const { read, paths } = await publishFiles({
    '_public/shop.svg': drawing,
    ...files,
    [`${route.slice(1)}.json`]: page([blocks].flat(), keys),
  });
  const html = await read(`${route.slice(1)}.html`);
  const root = parse(html);
  const [section = root] = find(root, 'section');
  const all = (selector: string) => section.querySelectorAll(selector);
  const data = JSON.parse(root.querySelector('#ms-data')?.textContent ?? '');
  return {
    html,
    root,
    read,
    paths,
    all,
    text: textOf(section),
    texts: (selector: string) => all(selector).map(textOf),
    values: (selector: string, name: string) => all(selector).map((element) => element.getAttributeValue(name)),
    needsScript: data.page.sections[0].props !== undefined,
    records: root
      .querySelectorAll('script[type="application/ld+json"]')
      .map(({ textContent }) => JSON.parse(textContent)),
  };
}

/** The errors of a page of these blocks, each on one line. */
export function faultsOf(blocks: object | object[], files: Files = {}) {
  return errorLines({ ...files, 'index.json': page([blocks].flat()) });
}
