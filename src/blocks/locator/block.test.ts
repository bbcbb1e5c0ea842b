import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';
import { compileFiles, errorsIn, publishFiles } from '../../../tests/support/compile.ts';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { createFinder } from './finder.ts';

const locator = { type: 'locator', heading: 'Find us' };
const branch = (number: number, keys: object = {}) => ({
  name: `Town ${String(number).padStart(2, '0')}`,
  phone: `(813) 555-01${String(number).padStart(2, '0')}`,
  address: {
    street: `${number} Oak Street`,
    city: `Town ${number}`,
    country: 'US',
    latitude: 28 + number / 10,
    longitude: -82,
  },
  ...keys,
});
const branches = (length: number) =>
  Object.fromEntries(Array.from({ length }, (_, number) => [`_branches/b${length - number}.json`, branch(number)]));

function finderOf({ paths, read }: { paths: string[]; read: (path: string) => Promise<string> }) {
  const folder = paths.find((path) => /lists\/.*index\.json$/.test(path))?.replace('index.json', '');
  return createFinder(async (name) => JSON.parse(await read(folder + name)));
}

test('without a script it lists each branch by name, with its own door and phone', async () => {
  const files = {
    ...branches(1),
    '_branches/a.json': branch(1, { page: '/one' }),
    'one.json': page([], { branch: 'a' }),
  };
  const { texts, values } = await shown(locator, { files });
  expect(texts('li h2')).toEqual(['Town 00', 'Town 01']);
  expect(values('li a', 'href')).toEqual([
    'tel:+18135550100',
    expect.stringContaining('query=0+Oak+Street'),
    '/one',
    'tel:+18135550101',
    expect.stringContaining('query=1+Oak+Street'),
  ]);
  const { problems } = await compileFiles({ ...files, 'index.json': page([locator]) });
  expect(problems.filter(({ code }) => code === 'unlinked-page')).toEqual([]);
});

test('a long list continues on one page only, to which the others lead', async () => {
  const files = { ...branches(50), 'find.json': page([locator]), '404.json': page([locator]) };
  const { values, paths, read } = await shown(locator, { files });
  expect(values('a[rel="next"]', 'href')).toEqual(['/find/page/2']);
  const parts = paths.filter((path) => path.includes('page/'));
  expect(parts).toEqual(['find/page/2.html', 'find/page/3.html']);
  const listed = (await Promise.all(['find.html', ...parts].map(read))).join().match(/href="tel:\+1813\d+/g);
  expect([listed?.length, new Set(listed).size]).toEqual([50, 50]);
  expect(paths.filter((path) => /lists\/.*index\.json$/.test(path))).toHaveLength(1);
});

test('a link to a later page of the list is sound where that page is written', async () => {
  const text = ['/find/page/2', '/find/page/3', '/find/page/4', '/page/2'].map((href) => `[More](${href})`).join(' ');
  const files = { ...branches(50), 'find.json': page([locator]), 'index.json': page([{ ...locator, text }]) };
  const errors = await errorsIn(files);
  expect(errors.map(({ message }) => message)).toEqual(['No page at /page/2.', 'No page at /find/page/4.']);
  const withBrokenSettings = await errorsIn({ ...files, '_site.json': { ...minimalSettings, phone: 'soon' } });
  expect(withBrokenSettings.map(({ file }) => file)).toEqual(['_site.json']);
});

test('a search knows the towns that are served, and reads on into later files', async () => {
  const files = {
    ...branches(50),
    'ocala.json': page([], { place: { name: 'Ocala', latitude: 30.36, longitude: -82 } }),
  };
  const answer = await finderOf(await shown(locator, { files })).find('ocala', 3);
  expect(answer).toMatchObject({
    hasMore: true,
    entries: [{ name: 'Town 24' }, { name: 'Town 23' }, { name: 'Town 25' }],
  });
});

test('with pages it lists those, its own page too, each with the branch that serves it', async () => {
  const town = (name: string, latitude: number) => ({
    title: name,
    tags: ['town'],
    place: { name, latitude, longitude: -82 },
  });
  const files = {
    '_site.json': { ...minimalSettings, phone: '+1 202 555 0100' },
    '_branches/a.json': branch(1),
    'lutz.json': page([], { ...town('Lutz', 28.15), branch: 'a' }),
  };
  const result = await shown(
    { ...locator, pages: { tags: ['town'] } },
    { files, route: '/ocala', keys: town('Ocala', 29.2) },
  );
  expect(result.texts('li p')[0]).toBe('Served by Town 01');
  expect(result.values('li a', 'href')).toEqual([
    '/lutz',
    'tel:+18135550101',
    expect.stringContaining('Oak'),
    '/ocala',
    'tel:+12025550100',
  ]);
  expect(await finderOf(result).find('Town 1', 1)).toMatchObject({ entries: [{ name: 'Lutz' }] });
});

test("each language has its own list, in the country's own unit", async () => {
  const files = {
    '_site.json': { ...minimalSettings, address: { street: 'Ring 1', city: 'Köln', country: 'DE' } },
    '_languages/es.json': {},
    '_branches/a.json': branch(1, { name: 'Cologne', languages: { es: { name: 'Colonia' } } }),
    'es.json': page([locator]),
  };
  const { texts, read } = await shown(locator, { files });
  const spanish = await read('es.html');
  expect(texts('li h2')).toEqual(['Cologne']);
  expect(spanish).toMatch(/Cerca de mí.*Colonia.*"unit":"kilometer"/s);
  expect(spanish).not.toContain('Cologne');
});

test('with no coordinates there is no map, and no position to ask for', async () => {
  const files = { '_branches/a.json': branch(1, { address: { street: '1 Oak Street', city: 'Lutz' } }) };
  const result = await shown(locator, { files });
  expect([result.all('use').length, result.texts('button')]).toEqual([0, ['Search']]);
  expect(await finderOf(result).find('Lutz', 5)).toMatchObject({ entries: [{ name: 'Town 01' }] });
});

test('the hosts allow a position to be asked for only on a site that has one', async () => {
  const policyWith = async (keys: object) => {
    const { read } = await publishFiles({ 'index.json': page(), 'find.json': page([locator], keys) });
    return /Permissions-Policy: (.*)/.exec(await read('_headers'))?.[1];
  };
  expect(await policyWith({})).toBe('camera=(), geolocation=(self), microphone=()');
  expect(await policyWith({ draft: true })).toBe('camera=(), geolocation=(), microphone=()');
});

test("each branch's page can list the towns that it alone serves", async () => {
  const served = (id: string, title: string) => page([], { title, tags: ['town'], branch: id });
  const own = (id: string) => page([{ ...locator, pages: { tags: ['town'], branch: 'this' } }], { branch: id });
  const { read } = await publishFiles({
    ...branches(2),
    'lutz.json': served('b1', 'Lutz'),
    'ocala.json': served('b2', 'Ocala'),
    'one.json': own('b1'),
    'two.json': own('b2'),
  });
  const townsOn = async (path: string) => (await read(path)).match(/(?<=>)(Lutz|Ocala)/g);
  expect([await townsOn('one.html'), await townsOn('two.html')]).toEqual([['Lutz'], ['Ocala']]);
});
