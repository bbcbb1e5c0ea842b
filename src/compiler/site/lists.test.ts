import { describe, expect, test } from 'vitest';
import { publishFiles } from '../../../tests/support/compile.ts';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import type { PageQuery } from '../../format/page-query.ts';
import type { Page } from '../page/page.ts';
import { resolveListing } from '../resolve/listing.ts';
import { pagerNumbers } from './paging.ts';

const entry = (keys: object) => page(undefined, keys);
const at = (latitude: number) => ({ name: 'Town', latitude, longitude: -81 });

async function siteOf(files: Files) {
  const published = await publishFiles({ 'index.json': page(), ...files });
  const { site } = published;
  const listing = (query: PageQuery, from = '/', number = 1) =>
    resolveListing(site, { query, isPaged: true, isShared: false }, site.index.find(from) as Page, { number });
  const routes = (query: PageQuery, from?: string) =>
    listing(query, from)
      .groups.map(({ cards }) => cards.map(({ href }) => href).join(' '))
      .join(' | ');
  return { ...published, listing, routes };
}

describe('a query', async () => {
  const address = { street: '1 Main Street', city: 'Town', latitude: 31.9, longitude: -81 };
  const { routes, listing } = await siteOf({
    '_site.json': { ...minimalSettings, address, redirects: { '/old': '/c' } },
    'a.json': entry({ title: 'zebra', tags: ['x'], place: at(30), aliases: ['/alias'] }),
    'b.json': entry({
      title: 'Éclair',
      tags: ['x', 'y'],
      card: { order: 2 },
      place: at(32),
      article: { published: '2024-01-01' },
    }),
    'c.json': entry({
      title: 'Yak',
      tags: ['x', 'y'],
      card: { order: 1, title: 'apple' },
      place: at(30.5),
      article: { published: '2025-01-01' },
    }),
    'd.json': entry({ title: 'Fig', tags: ['x'] }),
    'e.json': entry({ tags: ['y'] }),
    'draft.json': entry({ tags: ['x'], draft: true }),
    '404.json': entry({ tags: ['x'] }),
  });

  test.each<[string, PageQuery, string]>([
    ['leaves out itself, drafts, aliases and the not-found page', {}, '/c /b /a /d /e'],
    ['wants all of its tags', { tags: ['x', 'y'] }, '/c /b'],
    ['orders by card title, whatever the case or accent', { tags: ['x'], order: 'title' }, '/c /b /d /a'],
    ['orders by date, and then by route', { order: 'newest' }, '/c /b /a /d /e'],
    ['measures from the business, with placeless pages last', { tags: ['x'], order: 'nearest' }, '/b /c /a /d'],
    ['puts pinned pages first, once', { tags: ['x'], pin: ['/e', '/a'] }, '/e /a /c /b /d'],
    ['lists only the pins when it has no tags', { pin: ['/d', '/', '/d'] }, '/d /'],
    ['follows an alias or a redirect to its page', { pin: ['/alias', '/old', '/draft'] }, '/a /c'],
    ['excludes before it limits', { tags: ['x'], exclude: ['/c', '/b'], limit: 2 }, '/a /d'],
    ['excludes even a pin', { pin: ['/a', '/b'], exclude: ['/a'] }, '/b'],
    ['counts pins toward the limit', { tags: ['x'], pin: ['/d'], limit: 2 }, '/d /c'],
    [
      'narrows each group, and drops an empty one',
      {
        tags: ['x'],
        groups: [
          { title: 'Y', tags: ['y'], limit: 1 },
          { title: 'None', tags: ['z'] },
          { title: 'Rest', exclude: ['/c'] },
        ],
      },
      '/c | /b /a /d',
    ],
    [
      "puts the list's pins first in each group that they fit",
      { tags: ['x'], pin: ['/d', '/b'], groups: [{ title: 'Y', tags: ['y'] }, { title: 'All' }] },
      '/b /c | /d /b /c /a',
    ],
    [
      'puts a pin that fits no group above them all, and keeps the groups whole',
      {
        pin: ['/d', '/a'],
        groups: [
          { title: 'Y', tags: ['y'] },
          { title: 'Picked', pin: ['/e', '/a'] },
        ],
      },
      '/d | /c /b /e | /a /e',
    ],
    [
      "gives the list's limit to each group without one",
      {
        limit: 1,
        groups: [
          { title: 'X', tags: ['x'] },
          { title: 'Y', tags: ['y'], limit: 2 },
        ],
      },
      '/c | /c /b',
    ],
  ])('%s', (_, query, expected) => expect(routes(query)).toBe(expected));

  test("measures from the page's own place, and still fills its limit", () => {
    expect(routes({ tags: ['x'], order: 'nearest', limit: 2 }, '/a')).toBe('/c /b');
    expect(routes({ tags: ['x'], order: 'nearest', limit: 2 }, '/b')).toBe('/c /a');
  });

  test('highlights without reordering', () => {
    const [{ cards }] = listing({ tags: ['y'], highlight: ['/b'] }).groups;
    expect(cards.map(({ featured }) => featured)).toEqual([undefined, true, undefined]);
  });
});

describe('a long list', async () => {
  const towns = Array.from({ length: 450 }, (_, number) => `/towns/t${1000 + number}`);
  const { paths, read, listing } = await siteOf({
    'list.json': page([{ type: 'page-list', pages: { tags: ['town'] } }], { aliases: ['/alias'] }),
    ...Object.fromEntries(
      towns.map((route, number) => [`${route}.json`, entry({ tags: ['town'], place: at(26 + number / 100) })]),
    ),
  });

  test('continues on real pages of 200, which together link to every page once', async () => {
    const files = ['list.html', 'list/page/2.html', 'list/page/3.html'];
    expect(paths.filter((path) => path.includes('/page/'))).toEqual(files.slice(1));
    const pages = await Promise.all(files.map(read));
    const links = pages.map((html) => [...html.matchAll(/<a href="(\/towns\/\w+)"/g)].map((match) => match[1]));
    expect(links.map(({ length }) => length)).toEqual([200, 200, 50]);
    expect(links.flat()).toEqual(towns);
    expect(pages[0]).toContain('href="/list/page/2"');
  });

  test('shows its last page where a longer list on the same page goes on', () => {
    const { groups, pager } = listing({ tags: ['town'], limit: 5, pageSize: 2 }, '/list', 9);
    expect(groups[0].cards.map(({ href }) => href)).toEqual([towns[4]]);
    expect(pager).toMatchObject({ page: 3, pages: 3 });
  });
});

test('a pager has at most seven numbers, with both neighbours among them', () => {
  expect(pagerNumbers(1, 2)).toEqual([1, 2]);
  expect(pagerNumbers(25, 5000)).toEqual([1, 15, 24, 25, 26, 35, 5000]);
});
