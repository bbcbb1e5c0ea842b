import type { Examples } from 'mainstreet/block';
import { bookButton, longWord, markup, thirteen } from '../example-parts.ts';
import type { pricingTable } from './schema.ts';

export const examples: Examples<typeof pricingTable> = {
  typical: {
    type: 'pricing-table',
    heading: 'Service plans',
    items: [
      { title: 'Check', price: '$39', points: ['Brakes and gears adjusted'], action: bookButton },
      {
        title: 'Tune-up',
        price: '$89',
        badge: 'Best value',
        featured: true,
        points: ['Everything in Check', 'Wheels trued'],
        action: bookButton,
      },
      {
        title: 'Season',
        pricePrefix: 'From',
        price: '$19',
        period: '/month',
        points: ['Any number of visits'],
        action: bookButton,
      },
    ],
  },
  minimal: { type: 'pricing-table', items: [{ title: 'Name this plan' }] },
  awkward: {
    type: 'pricing-table',
    items: thirteen((number) => ({
      title: longWord,
      price: `$${number},000,000.00`,
      text: markup,
      badge: longWord,
      specs: [{ label: longWord, value: markup }],
    })),
  },
};
