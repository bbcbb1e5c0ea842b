import { expect, test } from 'vitest';
import { picture, shown } from '../../../tests/support/blocks.ts';
import { page } from '../../../tests/support/folders.ts';
import { errorLines } from '../../../tests/support/problems.ts';

const items = [{ quote: 'Quick.' }, { quote: 'Kind.' }];

test('it needs script only as a carousel', async () => {
  expect((await shown({ type: 'testimonials', items, pageSize: 2 })).needsScript).toBe(false);
  expect((await shown({ type: 'testimonials', items, pageSize: 1 })).needsScript).toBe(true);
});

test('a block of samples labels each quotation', async () => {
  expect((await shown({ type: 'testimonials', items, sample: true })).texts('li')).toEqual([
    'Sample Quick.',
    'Sample Kind.',
  ]);
});

test("a real quotation may not change with a template's values", async () => {
  const errorsWith = (item: object) =>
    errorLines({
      '_templates/t.json': { params: { city: {} }, page: page([{ type: 'testimonials', items: [item] }]) },
      'index.json': { template: 't', values: { city: 'Milton' } },
    });
  const item = { quote: 'Quick.', location: '{{city}}' };
  expect(await errorsWith(item)).toEqual([
    expect.stringContaining('_templates/t.json page blocks 0 items 0 location: templated-testimonial'),
  ]);
  expect(await errorsWith({ ...item, sample: true })).toEqual([]);
});

test('4.8 fills most of the fifth star, unless only whole stars are wanted', async () => {
  const block = { type: 'testimonials', items: [{ quote: 'Quick.', rating: 4.8 }], summary: { rating: 4.5 } };
  const fills = async (more: object) => (await shown({ ...block, ...more })).values('[data-filled]', 'style');
  expect(await fills({})).toEqual(['background-size:90%', 'background-size:96%']);
  expect(await fills({ wholeStars: true })).toEqual(['background-size:80%', 'background-size:80%']);
});

test('a portrait stands with the name', async () => {
  const { values } = await shown({ type: 'testimonials', items: [{ quote: 'Quick.', image: picture }] });
  expect(values('figcaption img', 'alt')).toEqual(['The shop']);
});
