import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test('its first button is the main one, and it is left off paper', async () => {
  const actions = [
    { label: 'Call', href: 'tel:202-555-0143' },
    { label: 'Home', href: '/' },
  ];
  const { texts, all } = await shown({ type: 'call-to-action', heading: 'Ask us', actions });
  expect(texts('a[data-main]')).toEqual(['Call']);
  expect(all('[data-print="no"] h1')).toHaveLength(1);
});
