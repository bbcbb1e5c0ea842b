import { expect, test } from 'vitest';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { shopSource, sourceOf } from '../../../tests/support/problems.ts';
import { tabOn } from '../../../tests/support/studio-tab.ts';
import { reachOf } from '../../edit/reach.ts';
import { ownCopyOf } from '../client/values/own-copy.ts';
import { markPattern } from '../protocol/rendering.ts';
import { renderPage } from './rendering.ts';

type Tab = Awaited<ReturnType<typeof tabOn>>;

const rendered = (tab: Tab, file: string) => renderPage(tab.drafted().site, file);
const htmlOf = (tab: Tab, file: string) => rendered(tab, file).html.replace(markPattern, '');

function towns() {
  const blocks = [
    { type: 'hero', eyebrow: '{{site.values.price}}', heading: '{{town}}', text: '{{intro}}', points: ['Fixed words'] },
    { $use: 'offer' },
  ];
  const params = { town: { type: 'string' }, intro: { type: 'string', default: 'Usual in {{town}}' } };
  return tabOn(
    sourceOf({
      '_site.json': { ...minimalSettings, values: { price: '$5', from: 'From {{site.values.price}}' } },
      '_shared/offer.json': { type: 'call-to-action', heading: 'Offer' },
      '_templates/town.json': { params, page: page(blocks, { title: '{{town}}' }) },
      'index.json': page([{ type: 'hero', heading: 'Home', eyebrow: 'Now {{site.values.from}}' }, { $use: 'offer' }]),
      'about.json': page(),
      'a.json': { template: 'town', values: { town: 'Ashby' } },
      'b.json': { template: 'town', values: { town: 'Barton' } },
    }),
  );
}

test('a mark leads to where its words were typed, through templates, shared parts and site values', async () => {
  const { marks } = rendered(await towns(), 'a.json');
  expect(marks.map(({ file, path }) => `${file} ${path.join('.')}`)).toEqual(
    expect.arrayContaining([
      '_site.json values.price',
      'a.json values.town',
      '_templates/town.json params.intro.default',
      '_templates/town.json page.blocks.0.points.0',
      '_shared/offer.json heading',
      '_site.json name',
    ]),
  );
});

test('every line on every page of the shop has a mark that leads to those words', { timeout: 120_000 }, async () => {
  const shop = await tabOn(shopSource());
  const marks = shop.drafted().site.pages.flatMap(({ file }) => rendered(shop, file).marks);
  const lines = marks.filter(({ kind }) => kind === 'line');
  expect(lines.length).toBeGreaterThan(3000);
  const misled = lines.filter(({ file, path, text }) => {
    const typed = JSON.stringify(shop.valueOf(file, ...path)) ?? '';
    return !typed.includes('{{') && typed.replace(/^"|"$/g, '') !== JSON.stringify(text).slice(1, -1);
  });
  expect(misled).toEqual([]);
});

test('the reach of a value counts the pages that show it, also by way of another value', async () => {
  const { site } = (await towns()).drafted();
  const reach = (file: string, ...path: string[]) => reachOf(site, { file, path });
  expect(reach('_site.json', 'values', 'price').files.toSorted()).toEqual(['a.json', 'b.json', 'index.json']);
  expect(reach('_site.json', 'values', 'from').files).toEqual(['index.json']);
  expect(reach('_templates/town.json', 'page').count).toBe(2);
  expect(reach('_site.json', 'name')).toMatchObject({ isEverywhere: true, count: 4 });
});

test.each([
  ['a.json', 'price'],
  ['a.json', 'default'],
  ['a.json', 0],
  ['index.json', 'heading', '_shared/offer.json'],
])('%s can have its own copy of the shared %s, and no other page changes', async (file, key, from = '_') => {
  const site = await towns();
  const pages = ['a.json', 'b.json', 'index.json'];
  const before = pages.map((other) => htmlOf(site, other));
  const { marks, params } = rendered(site, file);
  const mark = marks.find((found) => found.file.startsWith(from) && found.path.at(-1) === key);
  const { changes, at } = ownCopyOf({ mark, page: file, params, label: 'Own', sourceOf: (path) => site.valueOf(path) });
  await site.take(
    Object.fromEntries(Object.entries(changes).map(([path, change]) => [path, change(site.textOf(path))])),
  );
  expect(pages.map((other) => htmlOf(site, other))).toEqual(before);
  await site.set(at.file, at.path, 'Mine');
  expect(pages.filter((other, index) => htmlOf(site, other) !== before[index])).toEqual([file]);
  expect(htmlOf(site, file)).toContain('Mine');
});
