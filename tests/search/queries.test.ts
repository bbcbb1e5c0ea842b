import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/compile.ts';
import { readSite } from '../../src/store/site-source.ts';
import { fixtureOf } from '../promises/published.ts';
import { searchOf } from '../support/search.ts';
import { gardenQueries, laterShopQueries, shopQueries, type Queries } from './queries.ts';

const searchIn = async (site: string) => searchOf(await compile(readSite(fixtureOf(site))));
const [shop, garden, bakery] = await Promise.all(['shop', 'garden', 'baeckerei'].map(searchIn));

/** The queries whose right result is not among the first so many. */
async function misses({ paths }: typeof shop, queries: Queries, count: number, reword = (query: string) => query) {
  const missed = [];
  for (const [query, right] of Object.entries(queries)) {
    const found = (await paths(reword(query))).slice(0, count).map((path) => path.replace(/#.*/, ''));
    if (!found.some((path) => [right].flat().includes(path))) missed.push(query);
  }
  return missed;
}

test.each([
  ['fifty on the shop', shop, shopQueries, 45, 50],
  ['twenty more on the shop', shop, laterShopQueries, 18, 19],
  ['ten on the garden', garden, gardenQueries, 8, 10],
])('%s: the right result is first, or in the first three', async (_, site, queries, first, inThree) => {
  const total = Object.keys(queries).length;
  const [notFirst, notInThree] = [await misses(site, queries, 1), await misses(site, queries, 3)];
  expect(total - notFirst.length, notFirst.join('; ')).toBeGreaterThanOrEqual(first);
  expect(total - notInThree.length, notInThree.join('; ')).toBeGreaterThanOrEqual(inThree);
});

test.each(['please', 'cheap', 'tomorrow', 'grandma', 'xqzzy', 'deltona', 'good', 'help', 'dell'])(
  'the word "%s" never removes the right result',
  async (word) => {
    expect(await misses(shop, shopQueries, 8, (query) => `${query} ${word}`)).toEqual([]);
    expect(await misses(shop, shopQueries, 8, (query) => `${word} ${query}`)).toEqual([]);
  },
);

test.each([
  ['opening hours', ['hours', '/contact']],
  ['phone number', ['phone', '/contact']],
  ['e-mail address', ['email', '/contact']],
  ['adress', ['address', '/contact']],
  ['direc', ['address', '/contact']],
  ['deltona hours', ['hours', '/contact']],
  ['hours and location', ['hours', 'address', '/contact']],
  ['DeLand Computer Shop phone', ['phone', '/contact']],
  ['email scam', ['/blog/spot-phishing-scams', 'email']],
  ['virus removal cost', ['/services/security-solutions']],
  ['laptop repair price', ['/laptop-repair']],
  ['de land', ['/locations/deland']],
  ['orangecity', ['/locations/orange-city']],
  ['book an appointment', ['/contact']],
  ['contact', ['/contact']],
  ['comuter repair', ['/services/maintenance']],
])('"%s" starts with %j', async (query, start) => {
  expect((await shop.paths(query)).slice(0, start.length)).toEqual(start);
});

test('a query that only happens to hold the word for a fact does not show it', async () => {
  expect(await shop.paths('laptop lid wont open')).not.toContain('hours');
});

test('a German site answers in German', async () => {
  expect(await bakery.paths('Wann habt ihr geöffnet?')).toEqual(['hours', '/kontakt']);
  expect(await bakery.paths('Telefonnummer')).toEqual(['phone', '/kontakt']);
});
