import { describe, expect, test } from 'vitest';
import { compileFiles } from '../../../tests/support/compile.ts';
import { minimalSettings, page, shopFolder, type Files } from '../../../tests/support/folders.ts';
import { searchOf } from '../../../tests/support/search.ts';
import { createFinder } from '../../app/search/find.ts';
import { compile } from '../../compiler/compile.ts';
import type { Site } from '../../compiler/site/site.ts';
import { searchFolder, searchLimits, wordsOf } from '../../format/search.ts';
import { readSite } from '../../store/site-source.ts';
import { createEntryMaker } from './entries.ts';
import { searchFiles } from './files.ts';
import { createPageReader } from './reading.ts';
import { dealEntries, textFile } from './text-files.ts';
import { dealWords, wordFile } from './word-files.ts';

async function searchIn(files: Files) {
  const compilation = await compileFiles(files);
  expect(compilation.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return searchOf(compilation);
}

const saying = (text: string, keys: object = {}) => page([{ type: 'hero', heading: 'Welcome', text }], keys);
const town = (values: object) => ({ template: 'town', values });
const townTemplate = {
  params: { city: { type: 'string' }, sight: { type: 'string', default: 'the square' } },
  page: {
    title: 'Repair in {{city}}',
    description: 'Repairs for {{city}}.',
    blocks: [
      { type: 'hero', heading: 'Repair in {{city}}', text: 'Our van passes {{sight}} in {{city}}.' },
      { $use: 'offer' },
      { type: 'faq', items: [{ question: 'Is {{city}} covered?', answer: 'Yes, under warranty.' }] },
    ],
  },
};
const townParts = {
  '_templates/town.json': townTemplate,
  '_shared/offer.json': { type: 'call-to-action', heading: 'Financing' },
};

test('the shop puts the right page in the first three', async () => {
  const { paths } = searchOf(await compile(readSite(shopFolder)));
  expect((await paths('ssd')).slice(0, 3)).toContain('/blog/ssd-vs-hdd');
  expect((await paths('ransomwear')).slice(0, 3)).toContain('/blog/ransomware-protection');
  expect((await paths('deltona repair'))[0]).toBe('/locations/deltona/computer-repair');
});

describe('what is indexed', () => {
  test('leaves out drafts, noindex pages, aliases, the not-found page, samples and addresses', async () => {
    const { paths } = await searchIn({
      'index.json': saying('A zebra by [the gate](https://example.com/giraffe).', { aliases: ['/start'] }),
      'draft.json': saying('zebra', { draft: true }),
      'hidden.json': saying('zebra', { noindex: true }),
      '404.json': saying('zebra'),
      'praise.json': page([
        { type: 'testimonials', items: [{ quote: 'zebra', sample: true }, { quote: 'Splendid' }] },
        { type: 'faq', sample: true, items: [{ question: 'zebra', answer: 'zebra' }] },
      ]),
    });
    expect(await paths('zebra')).toEqual(['/']);
    expect(await paths('splendid')).toEqual(['/praise']);
    expect(await paths('giraffe')).toEqual([]);
    expect(await paths('testimonials')).toEqual([]);
  });

  test("has a template's text once, and each page's own", async () => {
    const { paths } = await searchIn({
      ...townParts,
      'alton.json': town({ city: 'Alton' }),
      'bexley.json': town({ city: 'Bexley', sight: 'the lighthouse' }),
      'corby.json': town({ city: 'Corby' }),
    });
    expect(await paths('van')).toEqual(['/alton']);
    expect(await paths('square')).toEqual(['/alton']);
    expect(await paths('financing')).toEqual(['/alton']);
    expect(await paths('warranty')).toEqual(['/alton#faq1']);
    expect(await paths('lighthouse')).toEqual(['/bexley']);
    expect(await paths('corby')).toEqual(['/corby']);
  });

  test('reads no page until a file is asked for', async () => {
    const site = (await compileFiles({ 'index.json': page() })).site as Site;
    const files = searchFiles({ ...site, open: () => expect.unreachable('read') });
    expect(() => files.get(`${searchFolder}/index.json`)?.()).toThrow(/read/);
  });
});

describe('a search', () => {
  test('ignores case, accents and plurals, and forgives a typo', async () => {
    const { paths } = await searchIn({ 'index.json': saying('The café mends Wi-Fi routers, a constructor says.') });
    for (const query of ['CAFE', 'wifi', 'wi fi', 'router', 'rout', 'ruoter', 'mands', 'constructor'])
      expect(await paths(query), query).toEqual(['/']);
    for (const query of ['', '?!', '__proto__']) expect(await paths(query), query).toEqual([]);
  });

  test('shows the matching sentence as plain text', async () => {
    const paragraphs = ['## Costs', 'We open early. A **new** screen is $1,599 at AT&T </script>.'];
    const { find } = await searchIn({ 'index.json': page([{ type: 'prose', paragraphs }]) });
    expect((await find('screens'))[0]?.line).toEqual([
      { text: 'A new ', isMatch: false },
      { text: 'screen', isMatch: true },
      { text: ' is $1,599 at AT&T </script>.', isMatch: false },
    ]);
  });

  test('puts a page that sells a thing before an article, unless asked how to do it', async () => {
    const { paths } = await searchIn({
      'index.json': page(),
      'diy.json': saying('Gutters, gutters.', { title: 'Cleaning gutters', article: { published: '2024-01-01' } }),
      'roofs.json': page([{ type: 'pricing-table', items: [{ title: 'Gutter cleaning', price: '$90' }] }], {
        title: 'Roofs',
        service: { name: 'Roof care' },
      }),
    });
    for (const query of ['how much to clean gutters', 'gutter cleaning service', 'prices'])
      expect((await paths(query))[0], query).toBe('/roofs');
    expect(await paths('how to clean gutters')).toEqual(['/diy', '/roofs']);
  });

  test("takes a site's own synonyms, also for a fact, and offers no fact that the site lacks", async () => {
    const search = { synonyms: ['Mow,cut the grass; strim,', 'hotline, phone number', ', ?'] };
    const { paths } = await searchIn({
      '_site.json': { ...minimalSettings, phone: '(202) 555-0143', search },
      'index.json': saying('Mowing and repairs.'),
    });
    for (const query of ['cut the grass', 'strimming', 'fix']) expect(await paths(query), query).toEqual(['/']);
    expect(await paths('hotline')).toEqual(['phone']);
    expect(await paths('opening hours')).toEqual([]);
  });

  test('shows a buyer the sentence with the price', async () => {
    const paragraphs = ['A new screen is fitted while you wait, on most days of the week.', 'Screens are 80 €.'];
    const { find } = await searchIn({ 'index.json': page([{ type: 'prose', paragraphs }]) });
    expect(JSON.stringify(await find('screen cost'))).toContain('80 €');
    expect(JSON.stringify(await find('screen'))).toContain('while you wait');
  });

  test('never mixes the files of two builds', async () => {
    let deployed = await searchIn({ 'pears.json': saying('pears') });
    const find = createFinder((name) => deployed.read(name));
    await find('nothing');
    deployed = await searchIn({ 'apples.json': saying('apples'), 'pears.json': saying('pears') });
    expect((await find('pears')).map(({ path }) => path)).toEqual(['/pears']);
  });
});

describe('a large site', () => {
  const syllables = ['bar', 'cot', 'dun', 'fel', 'gim', 'hop', 'lux', 'mer', 'nov', 'pyr'];
  const nameOf = (number: number) =>
    String(number)
      .padStart(3, '0')
      .replace(/\d/g, (digit) => syllables[+digit] ?? '');

  test('finds a town by name, also beside a common word or with a typo anywhere', async () => {
    const names = Array.from({ length: 1000 }, (_, number) => nameOf(number));
    const { paths, read } = await searchIn({
      ...townParts,
      ...Object.fromEntries(names.map((city) => [`${city}.json`, town({ city, sight: 'a lake, '.repeat(100) })])),
    });
    expect((await read('index.json')).wordFileCount).toBeGreaterThan(4);
    for (const name of names.filter((_, number) => number % 37 === 0))
      for (const query of [name, `${name} repair lake`, `z${name.slice(1)}`, `${name.slice(0, -1)}z`])
        expect((await paths(query))[0], query).toBe(`/${name}`);
  });

  test('lists a general page for a word that every town uses more', async () => {
    const towns = Array.from({ length: 250 }, (_, number) => [
      `${nameOf(number)}.json`,
      saying('Gutters, gutters and gutters.', { title: nameOf(number), place: { name: nameOf(number) } }),
    ]);
    const { paths } = await searchIn({
      ...Object.fromEntries(towns),
      'roofs.json': saying('Gutters and gutters.', { service: { name: 'Roofs' } }),
    });
    expect((await paths('gutters'))[0]).toBe('/roofs');
  });

  test('keeps every file within its limit, and names before other words', async () => {
    const site = (await compileFiles({ 'index.json': page() })).site as Site;
    const [first] = site.index.all;
    const [home] = createEntryMaker('price')(first, createPageReader(site.source)(site.open(first)));
    const findables = Array.from({ length: 150 }, (_, number) => {
      const body = [Array.from({ length: 120 }, (__, word) => `é${number}x${word} often`).join(' ')];
      return { ...home, entry: { ...home.entry, lines: body }, names: [nameOf(number)], headings: [], body };
    });
    const entries = findables.map(({ entry }) => entry);
    const { files, ids } = dealEntries(entries, 1);
    const [texts, words] = [textFile(files[0], 'v'), wordFile(dealWords(findables, ids, 1, new Set())[0], 'v')];
    expect(Buffer.byteLength(texts)).toBeLessThanOrEqual(searchLimits.textFileBytes);
    expect(Buffer.byteLength(words)).toBeLessThanOrEqual(searchLimits.wordFileBytes);
    expect(JSON.parse(texts).entries).toHaveLength(150);
    for (const { names } of findables) expect(words).toContain(`"${wordsOf(names[0])[0]}"`);
  });
});
