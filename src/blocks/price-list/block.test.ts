import { expect, test } from 'vitest';
import { faultsOf, shown } from '../../../tests/support/blocks.ts';

const soup = { title: 'Soup', text: 'With **bread**.', price: '8 €', labels: ['vegan'] };
const wine = {
  title: 'Riesling',
  prices: [
    { label: 'Glass', price: '6 €' },
    { label: 'Bottle', price: '24 €' },
  ],
};
const menu = {
  type: 'price-list',
  heading: 'Menu',
  showContents: true,
  groups: [
    { title: 'Food', items: [soup] },
    { title: 'Drinks', id: 'drinks', items: [wine] },
  ],
};

test('each price is read straight after what it is for, with no script', async () => {
  const { texts, needsScript } = await shown(menu);
  expect(texts('h2')).toEqual(['Food', 'Drinks']);
  expect(texts('li[id]')).toEqual(['Soup 8 € With bread. vegan', 'Riesling Glass 6 € Bottle 24 €']);
  expect(needsScript).toBe(false);
});

test('the words around a price stay with it, and an item without one has no dots', async () => {
  const items = [{ title: 'Room', pricePrefix: 'From', price: '$90', period: '/night' }, { title: 'Parking' }];
  const { text, texts } = await shown({ type: 'price-list', groups: [{ items }] });
  expect(text).toMatch(/^Room From \$90 ?\/night Parking$/);
  expect(texts('[data-leads]')).toEqual(['Room']);
});

test('the links at the top lead to the groups, and two lists on a page share no anchor', async () => {
  const { values, html } = await shown([menu, { type: 'price-list', groups: [{ items: [soup] }] }]);
  expect(values('a', 'href')).toEqual(['#prices1', '#drinks']);
  expect(html.match(/(?<= id=")(prices|item|drinks)\d*/g)).toEqual([
    'prices1',
    'item1',
    'drinks',
    'item2',
    'prices2',
    'item3',
  ]);
});

test('each item is a search result of its own, with its prices and notes', async () => {
  const { entries } = JSON.parse(await (await shown(menu)).read('_mainstreet/search/texts-0.json'));
  expect(entries).toMatchObject([
    { path: '/', lines: ['A page for a test.', 'Menu', 'Food', 'Drinks'] },
    { path: '/#item1', title: 'Soup', lines: ['With bread.', '8 €', 'vegan'] },
    { path: '/#item2', title: 'Riesling', lines: ['Glass', '6 €', 'Bottle', '24 €'] },
  ]);
});

test('"name" and "description" are taken for "title" and "text"', async () => {
  const faults = await faultsOf({ type: 'price-list', groups: [{ items: [{ name: 'Soup', description: 'Hot.' }] }] });
  expect(faults.map((line) => line.split('Did you mean ')[1])).toEqual(['"title"?', '"text"?']);
});
