import { expect, test } from 'vitest';
import { picture, shown } from '../../../tests/support/blocks.ts';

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

test('the number abreast follows from the count, unless it is given', async () => {
  const abreast = async (count: number, more = {}) => {
    const items = Array.from({ length: count }, () => ({ title: 'Tyres', image: picture }));
    const { values } = await shown({ type: 'card-grid', items, ...more });
    return [values('ul', 'data-columns')[0], values('picture', 'data-crop')[0]].join(' ').trim();
  };
  const counts = [1, 2, 3, 4, 5, 6, 7, 8, 10];
  expect(await Promise.all(counts.map((count) => abreast(count)))).toEqual('1 2 3 4 3 3 4 4 4'.split(' '));
  expect(await abreast(4, { perRow: 2, pictureShape: 'square' })).toBe('2 square');
});
