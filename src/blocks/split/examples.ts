import type { Examples } from 'mainstreet/block';
import { bookButton, longWord, markup, shopPicture, streetPicture } from '../example-parts.ts';
import type { split } from './schema.ts';

export const examples: Examples<typeof split> = {
  typical: {
    type: 'split',
    heading: 'A workshop you can watch',
    text: 'The stands are in the window, so you can see the work being done.',
    points: ['Three stands', 'Parts on the shelf'],
    actions: [bookButton],
    image: shopPicture,
  },
  minimal: { type: 'split', image: streetPicture },
  awkward: {
    type: 'split',
    heading: longWord,
    text: markup,
    specs: [{ label: longWord, value: longWord }],
    image: streetPicture,
    imageSide: 'left',
    note: longWord,
  },
};
