import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test('a linked card has one link, named by its title', async () => {
  const items = [{ title: 'Tyres', href: '/', linkLabel: 'See tyres' }, { title: 'Chains' }];
  const { texts } = await shown({ type: 'card-grid', heading: 'Parts', items });
  expect(texts('h2')).toEqual(['Tyres', 'Chains']);
  expect(texts('a')).toEqual(['Tyres']);
  expect(texts('p[aria-hidden]')).toEqual(['See tyres']);
});

test('search reads its cards, but not the words on their links', async () => {
  const items = [{ title: 'Tyres', href: '/', linkLabel: 'Onward', links: [{ label: 'Elsewhere', href: '/' }] }];
  const texts = await (await shown({ type: 'card-grid', items })).read('_mainstreet/search/texts-0.json');
  expect(texts.match(/Tyres|Onward|Elsewhere/g)).toEqual(['Tyres']);
});
