import type { Examples } from 'mainstreet/block';
import { bookButton, longWord, markup, shopPicture, thirteen } from '../example-parts.ts';
import type { hero } from './schema.ts';

export const examples: Examples<typeof hero> = {
  typical: {
    type: 'hero',
    eyebrow: 'On Main Street',
    heading: 'Back on your bike by Friday.',
    text: 'Repairs, parts and **honest advice** for every kind of rider.',
    actions: [bookButton, { label: 'Call us', href: 'tel:{{site.phone}}', icon: 'phone' }],
    points: ['Free estimates', 'Loan bikes'],
    image: shopPicture,
  },
  minimal: { type: 'hero', heading: 'Write the main heading here' },
  cover: {
    type: 'hero',
    layout: 'cover',
    eyebrow: 'On Main Street',
    heading: 'Come in and look around.',
    text: 'The picture fills the section, shaded so that the words can be read.',
    actions: [bookButton],
    image: shopPicture,
  },
  light: {
    type: 'hero',
    layout: 'light',
    heading: 'Take your time.',
    text: 'A pale opening, for a calmer site.',
    actions: [bookButton],
    image: shopPicture,
  },
  awkward: {
    type: 'hero',
    heading: `${longWord} ${markup}`,
    text: longWord,
    actions: [{ label: longWord, href: '/contact' }],
    points: thirteen((number) => `Point ${number}`),
  },
};
