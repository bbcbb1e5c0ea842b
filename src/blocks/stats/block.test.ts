import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test('each figure reads with its label, and an invented one says so', async () => {
  const items = [
    { value: '20+', label: 'years' },
    { value: '900', label: 'repairs', sample: true },
  ];
  expect((await shown({ type: 'stats', items })).texts('li')).toEqual(['20+ years', '900 repairs Sample']);
});
