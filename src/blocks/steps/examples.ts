import type { Examples } from 'mainstreet/block';
import { longWord, markup, thirteen } from '../example-parts.ts';
import type { steps } from './schema.ts';

export const examples: Examples<typeof steps> = {
  typical: {
    type: 'steps',
    heading: 'How it works',
    items: [
      { title: 'Drop it off', text: 'No booking needed.' },
      { title: 'Agree the price', text: 'We call the same day.' },
      { title: 'Ride it home', text: 'After a test ride of ours.' },
    ],
  },
  minimal: { type: 'steps', items: [{ title: 'Name this step' }] },
  awkward: {
    type: 'steps',
    heading: longWord,
    items: thirteen((number) => ({ title: `Step ${number}`, text: markup, points: [longWord] })),
  },
};
