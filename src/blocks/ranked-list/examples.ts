import type { Examples } from 'mainstreet/block';
import { bookButton, longWord, markup, thirteen } from '../example-parts.ts';
import type { rankedList } from './schema.ts';

export const examples: Examples<typeof rankedList> = {
  typical: {
    type: 'ranked-list',
    heading: 'Locks, best first',
    sample: true,
    items: [
      {
        title: 'U-lock',
        text: 'For a bike left outside all day.',
        rating: 4.6,
        price: '$70',
        points: ['Hardened steel'],
        pros: ['Hard to cut'],
        cons: ['Heavy'],
      },
      {
        title: 'Folding lock',
        text: 'For short stops.',
        rating: 4,
        price: '$55',
        points: ['Fits a bottle mount'],
        pros: ['Compact'],
        cons: ['Weaker at the joints'],
      },
    ],
  },
  minimal: { type: 'ranked-list', items: [{ title: 'Name this product' }] },
  awkward: {
    type: 'ranked-list',
    items: thirteen(() => ({ title: longWord, text: markup, rating: 0, cons: [longWord], action: bookButton })),
  },
};
