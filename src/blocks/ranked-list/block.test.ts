import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test('products are numbered, and only the lists that they have are labelled', async () => {
  const items = [
    { title: 'Best', rating: 4.5, pros: ['Light'] },
    { title: 'Next', cons: ['Heavy'] },
  ];
  const { texts } = await shown({ type: 'ranked-list', items });
  expect(texts('ol > li')).toEqual(['1. Best 4.5 out of 5 Pros Light', '2. Next Cons Heavy']);
});
