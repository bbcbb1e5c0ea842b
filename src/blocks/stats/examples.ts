import type { Examples } from 'mainstreet/block';
import { longWord, markup, thirteen } from '../example-parts.ts';
import type { stats } from './schema.ts';

export const examples: Examples<typeof stats> = {
  typical: {
    type: 'stats',
    items: [
      { value: '12', label: 'years open' },
      { value: '3', label: 'mechanics' },
      { value: '48 h', label: 'for most repairs' },
    ],
  },
  minimal: { type: 'stats', items: [{ value: '###', label: 'Say what it counts' }] },
  awkward: {
    type: 'stats',
    heading: markup,
    items: thirteen((number) => ({ value: `${number},000,000+`, label: longWord, icon: 'bike', sample: true })),
  },
};
