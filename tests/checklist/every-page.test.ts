import { describe, expect, test } from 'vitest';
import { attribute, find, linksIn, textOf } from '../support/html.ts';
import { blockOf, files, findPage, ownPages, pages, type BuiltPage } from './built-shop.ts';
import { missingLinks } from './parts.ts';
import { footerLinks, menu } from './routes/main.ts';
import { call, outside, shop } from './shop-details.ts';

/** Runs a check on every page, and names the page beside each fault. */
function faultsOf(check: (page: BuiltPage) => string[]) {
  return pages.flatMap((page) => check(page).map((fault) => `${page.route}: ${fault}`));
}

function isDead(href: string, from: BuiltPage) {
  if (/^(https?|mailto|tel):./.test(href)) return false;
  const [address = '', anchor] = href.split('#');
  const path = address.replace(/\?.*/, '');
  const target = path === '' ? from : findPage(path);
  if (!target) return !(decodeURI(path).slice(1) in files);
  return anchor === undefined ? href === '' : !target.html.includes(` id="${anchor}"`);
}

describe('every page', () => {
  test('has the address, phone, e-mail and menu in its header', () => {
    const contacts = [outside.mapsListing, call, `mailto:${shop.email}`];
    expect(
      faultsOf(({ root }) => {
        const links = find(root, 'header').flatMap((header) => find(header, 'a'));
        const present = links.map((link) => `${textOf(link)} ${attribute(link, 'href')}`);
        return [
          ...missingLinks(
            links.map((link) => attribute(link, 'href')),
            contacts,
          ),
          ...Object.entries(menu)
            .map((entry) => entry.join(' '))
            .filter((entry) => !present.includes(entry)),
        ];
      }),
    ).toEqual([]);
  });

  test('has the footer links and this year in its copyright line', () => {
    const copyright = `© ${new Date().toLocaleDateString('en-US', { timeZone: 'America/New_York', year: 'numeric' })} ${shop.name}`;
    expect(
      faultsOf(({ root }) => {
        const footers = find(root, 'footer');
        return [
          ...missingLinks(footers.flatMap(linksIn), footerLinks),
          ...(textOf(footers.at(-1)).includes(copyright) ? [] : [copyright]),
        ];
      }),
    ).toEqual([]);
  });

  test('has a title and a description of its own', () => {
    expect(faultsOf((page) => (page.title && page.meta('name', 'description') ? [] : ['one is missing']))).toEqual([]);
    for (const texts of [ownPages.map(({ title }) => title), ownPages.map((page) => page.meta('name', 'description'))])
      expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
  });

  test('has no dead link, anchor or picture', () => {
    expect(
      faultsOf((page) => {
        const sources = find(page.root, 'img', 'script')
          .map((element) => attribute(element, 'src'))
          .filter(Boolean);
        const links = page.root.getElementsByTagName('a').map((link) => attribute(link, 'href'));
        return [...links, ...sources].filter((href) => isDead(href, page));
      }),
    ).toEqual([]);
  });

  test('opens other sites in a new tab', () => {
    expect(
      faultsOf(({ root }) =>
        find(root, 'a')
          .filter((link) => attribute(link, 'target') !== '_blank')
          .map((link) => attribute(link, 'href'))
          .filter((href) => /^https?:/.test(href)),
      ),
    ).toEqual([]);
  });

  test('dials only the shop', () => {
    expect(faultsOf(({ root }) => linksIn(root).filter((href) => href.startsWith('tel:') && href !== call))).toEqual(
      [],
    );
  });

  test('has no unfilled placeholder, stray Markdown or stand-in text', () => {
    expect(faultsOf(({ html }) => html.match(/\{\{[\w. ]+\}\}|%7B%7B/g) ?? [])).toEqual([]);
    const leftovers = /\{\w+\}|\*\*|\]\(|\[object |\b(undefined|NaN|TODO|TBD|[Ll]orem ipsum)\b/g;
    expect(faultsOf(({ root }) => textOf(root).match(leftovers) ?? [])).toEqual([]);
  });

  test('never has three card grids in a row', () => {
    expect(
      faultsOf(
        ({ sections }) =>
          sections
            .map(blockOf)
            .join(' ')
            .match(/card-grid card-grid card-grid/) ?? [],
      ),
    ).toEqual([]);
  });

  test('is linked from another', () => {
    const linked = new Set(pages.flatMap((page) => linksIn(page.root).filter((href) => href !== page.route)));
    const findable = ownPages.filter((page) => !page.meta('name', 'robots').includes('noindex'));
    expect(findable.map(({ route }) => route).filter((route) => !linked.has(route))).toEqual([]);
  });
});
