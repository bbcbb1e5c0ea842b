import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test('a price reads with its words before and after, and the featured plan has the main button', async () => {
  const plan = {
    title: 'Basic',
    price: '$9',
    pricePrefix: 'From',
    period: '/month',
    action: { label: 'Order', href: '/' },
  };
  const featured = { ...plan, title: 'Plus', featured: true, action: { label: 'Order Plus', href: '/' } };
  const { text, texts } = await shown({ type: 'pricing-table', items: [plan, featured] });
  expect(text).toContain('Basic From $9/month Order');
  expect(texts('a[data-main]')).toEqual(['Order Plus']);
});
