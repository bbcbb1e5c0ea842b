import { describe, expect, test } from 'vitest';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { brief, problemsIn, sourceOf, shopSource } from '../../../tests/support/problems.ts';
import { compile } from '../compile.ts';

const shop = shopSource();
const inShop = async (files: Files) => (await compile(sourceOf(files, shop))).problems;
const only = async (code: string, files: Files) =>
  (await problemsIn(files)).filter((problem) => problem.code === code).map(brief);
const named = (name: string, blocks?: unknown[], keys = {}) =>
  page(blocks, { title: name, description: `All about ${name}.`, ...keys });
const saying = (text: string) => [{ type: 'hero', heading: 'Hello', text }];
const town = (name: string, text = 'Come and see us.', keys = {}) =>
  named(name, saying(text), { place: { name }, ...keys });
const bare = (city: string, values = {}) => ({ template: 'local-repair', values: { city, ...values } });

describe('the shop', () => {
  test('has no problems, and allows none', async () => {
    const { problems, site } = await compile(shop);
    expect(problems).toEqual([]);
    expect(site?.pages.filter(({ content }) => content.allow).map(({ route }) => route)).toEqual([]);
  });

  test('takes a town with only a name, and asks for local detail', async () => {
    const problems = await inShop({ 'locations/debary/computer-repair.json': bare('DeBary') });
    expect(problems).toMatchObject([
      { severity: 'warning', code: 'missing-detail', line: 3, message: 'This page gives no "intro".' },
    ]);
  });

  test('puts the warnings about a copied page on the copy', async () => {
    const copy = shop.files.get('locations/deltona.json')?.text.replace('"city": "Deltona"', '"city": "Osteen"');
    const problems = await inShop({ 'locations/osteen.json': copy });
    expect(new Set(problems.map(({ file }) => file))).toEqual(new Set(['locations/osteen.json']));
    expect(problems.map(({ code }) => code)).toEqual(expect.arrayContaining(['near-duplicate', 'leftover-place']));
  });

  test('folds the warnings about 300 towns into two', async () => {
    const towns = Array.from({ length: 300 }, (_, n) => [`t/t${n + 100}.json`, bare(`Town ${n}`)]);
    const problems = await inShop(Object.fromEntries(towns));
    expect(problems.map(({ message }) => message)).toEqual([
      'This page gives no "intro". The same goes for t/t101.json, t/t102.json, t/t103.json and 296 more.',
      'This page differs from t/t101.json, t/t102.json, t/t103.json and 296 more by little more than the place name.',
    ]);
  });
});

describe('repeated titles and descriptions', () => {
  test('are reported on the page that they suit less, whatever their case', async () => {
    const files = { 'apples.json': named('PEARS', undefined, { description: 'Red.' }), 'pears.json': named('Pears') };
    expect(await only('duplicate-title', files)).toEqual([
      'apples.json title: duplicate-title: This page has the same title as pears.json. Give it a "title" of its own, so that people can tell the two apart in search results.',
    ]);
    expect(await only('duplicate-description', { 'a.json': page(), 'b.json': page() })).toHaveLength(1);
  });

  test.each([{ draft: true }, { noindex: true }, { allow: { 'duplicate-title': 'On purpose.' } }])(
    'do not count with %j',
    async (keys) => {
      expect(await only('duplicate-title', { 'a.json': page(), 'b.json': page(undefined, keys) })).toEqual([]);
    },
  );

  test('are one warning when one value makes both', async () => {
    const problems = await inShop({ 'a/debary.json': bare('DeBary'), 'b/osteen.json': bare('DeBary') });
    expect(problems.filter(({ code }) => code.startsWith('duplicate'))).toMatchObject([
      { file: 'b/osteen.json', path: ['values', 'city'] },
    ]);
  });
});

describe('a page that nothing links to', () => {
  const list = (pages: object) => [{ type: 'page-list', pages }];
  const site = { 'index.json': named('Home', saying('[Map](/sitemap)')), 'sitemap.json': named('Map', list({})) };
  const lonely = named('Lonely', saying('[Top](/a/lonely)'), { tags: ['x'], aliases: ['/alone'] });

  test('is reported, whether or not the sitemap page lists it', async () => {
    expect(await only('unlinked-page', { ...site, 'a/lonely.json': lonely })).toEqual([
      expect.stringContaining('a/lonely.json title: unlinked-page: Only the sitemap page links to /a/lonely.'),
    ]);
    const draft = named('Draft', saying('[x](/a/lonely)'), { draft: true });
    expect(await only('unlinked-page', { 'index.json': page(), 'a/lonely.json': lonely, 'd.json': draft })).toEqual([
      expect.stringContaining('No page links to /a/lonely.'),
    ]);
  });

  test.each<[string, Files]>([
    ['the menu', { '_site.json': { ...minimalSettings, menu: [{ label: 'L', href: '/a/lonely' }] } }],
    ['a link to its alias', { 'b.json': named('B', saying('[x](/alone#top)'), { noindex: true }) }],
    ['a list', { 'b.json': named('B', list({ tags: ['x'] }), { noindex: true }) }],
    ['a pin', { 'b.json': named('B', list({ pin: ['/a/lonely'] }), { noindex: true }) }],
    ['a breadcrumb', { 'a/lonely/b.json': named('B', undefined, { noindex: true }) }],
    ['a page with errors, perhaps', { 'b.json': '{' }],
  ])('is linked by %s', async (_, files) => {
    expect(await only('unlinked-page', { ...site, 'a/lonely.json': lonely, ...files })).toEqual([]);
  });
});

describe('a leftover place name', () => {
  test('is found in a copied sentence', async () => {
    const text = 'We open at nine. Deltona families trust us.';
    expect(
      await only('leftover-place', { 'debary.json': town('DeBary', text), 'deltona.json': town('Deltona', text) }),
    ).toEqual([
      'debary.json blocks 0 text: leftover-place: This sentence about Deltona is also in deltona.json, but this page is about DeBary. Rewrite it for DeBary.',
    ]);
  });

  test('is not found in a longer sentence that ends like the copied one', async () => {
    const text = 'Deltona families trust us.';
    const debary = town('DeBary', text, { description: `DeBary and ${text}` });
    expect(await only('leftover-place', { 'debary.json': debary, 'deltona.json': town('Deltona', text) })).toEqual([
      expect.stringContaining('debary.json blocks 0 text:'),
    ]);
  });

  test.each(['Deltona', 'Mobile', 'St. Cloud', "Land O' Lakes"])('is found in a title about %s', async (name) => {
    const files = { 'a.json': town('DeBary', 'Hi.', { title: `Repairs in ${name}` }), 'b.json': town(name) };
    expect(await only('leftover-place', files)).toEqual([
      `a.json title: leftover-place: This names ${name}, but the page is about DeBary. Rewrite it for DeBary.`,
    ]);
  });

  test('is not an ordinary word, a neighbour or a longer name', async () => {
    const text = 'Mobile repairs are quick. Power comes first. Price is what you pay.';
    const towns = ['Mobile', 'Price', 'Power', 'Orange'].map((name) => [
      `${name.toLowerCase()}.json`,
      town(name, text),
    ]);
    const debary = town('DeBary', `${text} Drive north through Deltona.`, {
      title: 'Repairs for Mobile Phones, the Best of Price',
      description: 'Repairs in Orange County, ten minutes from Deltona.',
    });
    const files = { ...Object.fromEntries(towns), 'deltona.json': town('Deltona'), 'debary.json': debary };
    expect(await only('leftover-place', files)).toEqual([]);
  });
});

describe('near-duplicate pages', () => {
  const pitch = (name: string) =>
    saying(
      `People in ${name} bring us laptops that will not start, desktops that have grown slow and printers that sulk. We look at each one on the day it arrives, tell you what the repair would cost, and wait for your word before we begin. Most go home to ${name} within two days.`,
    );

  test('are found among hand-written pages without a place', async () => {
    const files = { 'a.json': named('A', pitch('Osteen')), 'b.json': named('B', pitch('Port Orange')) };
    expect(await only('near-duplicate', files)).toEqual([
      'a.json title: near-duplicate: This page differs from b.json by little more than names and numbers. Search engines treat such pages as doorway pages. Write more that is true of each one alone, or keep fewer of them.',
    ]);
    const allow = { 'near-duplicate': 'Two branches.' };
    expect(await only('near-duplicate', { ...files, 'b.json': named('B', pitch('Ocoee'), { allow }) })).toEqual([]);
  });

  test('are not told apart by names, numbers or a short line', async () => {
    const problems = await inShop({
      'a.json': bare('Ponce de Leon', { county: 'Holmes', miles: 300, intro: 'A quiet town.' }),
      'b.json': bare('Osteen', { county: 'Volusia', miles: 15, intro: 'Known for its horses.' }),
    });
    expect(problems.map(({ code }) => code)).toEqual(['near-duplicate']);
  });
});

test('"allow" takes warnings only', async () => {
  const allow = { 'duplicate-titel': 'Because.', 'broken-link': 'Because.' };
  expect((await problemsIn({ 'index.json': page(saying('[x](/nowhere)'), { allow }) })).map(brief)).toEqual([
    expect.stringContaining('broken-link: No page at /nowhere.'),
    'index.json allow duplicate-titel: unknown-warning: There is no warning called "duplicate-titel". Did you mean "duplicate-title"?',
    'index.json allow broken-link: unknown-warning: "broken-link" is an error, and only a warning can be allowed. Remove this entry, and correct the error itself.',
  ]);
});

test('advice follows an edit when earlier work is reused', async () => {
  const source = sourceOf({ 'index.json': named('Home', saying('[a](/a)')), 'a.json': named('A') });
  const previous = await compile(source);
  expect(previous.problems).toEqual([]);
  const { problems } = await compile(sourceOf({ 'index.json': named('Home') }, source), { previous });
  expect(problems).toMatchObject([{ code: 'unlinked-page', file: 'a.json' }]);
});

describe('coordinates far from the business', () => {
  const settings = {
    ...minimalSettings,
    address: { street: '1 Main Street', city: 'Salem', latitude: 44.9, longitude: -73 },
  };
  const hints = async (latitude: number, longitude: number) =>
    (
      await problemsIn({
        '_site.json': settings,
        'index.json': named('Milton', undefined, { place: { name: 'Milton', latitude, longitude } }),
      })
    )
      .filter(({ code }) => code === 'distant-place')
      .map(({ path, hint }) => `${path.join('.')}: ${hint}`);

  test('draw a warning when one slip explains them', async () => {
    expect(await hints(44.6, 73.1)).toEqual(['place.longitude: Did you mean -73.1?']);
    expect(await hints(-73.1, 44.6)).toEqual(['place.latitude: Are the latitude and longitude swapped?']);
  });

  test('draw none for a place that is really far', async () => {
    expect(await hints(21.3, -157.8)).toEqual([]);
  });
});
