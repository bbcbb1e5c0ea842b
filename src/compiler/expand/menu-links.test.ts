import { expect, test } from 'vitest';
import { errorsIn, publishFiles } from '../../../tests/support/compile.ts';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { attribute, parse, textOf } from '../../../tests/support/html.ts';
import { linksOfMenu } from '../../format/menu-links.ts';

const link = (label: string) => ({ label, href: `/${label}` });
const pages = Object.fromEntries(['index', 'a', 'b', 'c', 'd', 'e', 'es'].map((name) => [`${name}.json`, page()]));
const menu = [
  { ...link('a'), links: [link('b')] },
  { label: 'More', href: '/c', links: [link('c')] },
  { ...link('d'), pages: {} },
  { label: 'All', pages: {} },
  { ...link('e'), button: true },
];
const links = ['a', 'b', 'c', 'd', 'e'].map(link);

async function linksIn(files: object, path: string, selector: string) {
  const { read } = await publishFiles({ ...pages, ...files });
  const anchors = parse(await read(path)).querySelectorAll(`${selector} li a`);
  return anchors.map((anchor) => ({ label: textOf(anchor), href: attribute(anchor, 'href') }));
}

test.each([
  [{ links: '{{site.menu}}' }, links],
  [{ groups: [{ title: 'Pages', links: '{{site.menu}}' }] }, links],
  [{ links: ['{{site.menu.4}}', '{{site.menu.0}}'] }, ['e', 'a', 'b'].map(link)],
])('the footer %j takes buttons and drop-downs as plain links', async (footer, expected) => {
  const files = { '_site.json': { ...minimalSettings, menu, footer } };
  expect(await linksIn(files, 'a.html', 'footer')).toEqual(expected);
});

test("so does a block, and a language's menu is taken likewise", async () => {
  const cards = page([{ type: 'card-grid', items: [{ title: 'Pages', links: '{{site.menu}}' }] }]);
  const files = {
    '_site.json': { ...minimalSettings, menu: [link('a')], footer: { links: '{{site.menu}}' } },
    '_languages/es.json': { menu },
    'es.json': cards,
  };
  expect(await linksIn(files, 'es.html', 'main li')).toEqual(links);
  expect((await linksIn(files, 'es.html', 'footer')).slice(0, links.length)).toEqual(links);
});

test('a copy of the menu has the same links', () => {
  expect(linksOfMenu(menu)).toEqual(links);
});

test('a button that is typed in the footer is still refused', async () => {
  const footer = { links: [{ ...link('a'), button: true }] };
  const errors = await errorsIn({ ...pages, '_site.json': { ...minimalSettings, footer } });
  expect(errors).toMatchObject([{ code: 'unknown-key' }]);
});
