import type { Examples } from 'mainstreet/block';
import { longWord, markup, portraitPictures, thirteen } from '../example-parts.ts';
import type { testimonials } from './schema.ts';

export const examples: Examples<typeof testimonials> = {
  typical: {
    type: 'testimonials',
    heading: 'What riders say',
    sample: true,
    items: [
      { quote: 'Fixed while I had a coffee.', name: 'Commuter', service: 'Puncture', rating: 5 },
      { quote: 'They told me the chain had a year left in it.', name: 'Weekend rider', rating: 5 },
      { quote: 'The loan bike got me to work.', name: 'Teacher', location: 'Milton', rating: 4 },
    ],
  },
  minimal: { type: 'testimonials', items: [{ quote: 'Put a customer’s own words here.' }] },
  reviews: {
    type: 'testimonials',
    heading: 'Reviews',
    sample: true,
    summary: { rating: 4.5, label: 'Based on 2 reviews' },
    items: [
      { quote: 'Quick and fair.', rating: 5, date: '2026-05-02' },
      { quote: 'Busy on Saturdays.', rating: 4, date: '2026-04-18' },
    ],
  },
  portraits: {
    type: 'testimonials',
    sample: true,
    items: [{ quote: 'They had it ready before my train.', name: 'Commuter', image: portraitPictures[1], rating: 4.5 }],
  },
  awkward: {
    type: 'testimonials',
    sample: true,
    pageSize: 3,
    items: thirteen((number) => ({ quote: `${markup} ${longWord}`, name: `Rider ${number}` })),
  },
};
