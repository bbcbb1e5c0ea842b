import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test.each([
  [5, 1],
  [6, 0],
])('%i short steps run across the page: %i', async (length, across) => {
  const items = Array.from({ length }, (_, index) => ({ title: `Step ${index}` }));
  const { all } = await shown({ type: 'steps', items });
  expect([all('ol > li').length, all('ol[data-across]').length]).toEqual([length, across]);
});
