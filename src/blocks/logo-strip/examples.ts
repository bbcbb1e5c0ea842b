import type { Examples } from 'mainstreet/block';
import { longWord, markup, streetPicture, thirteen } from '../example-parts.ts';
import type { logoStrip } from './schema.ts';

export const examples: Examples<typeof logoStrip> = {
  typical: {
    type: 'logo-strip',
    heading: 'We work with',
    sample: true,
    items: [
      { title: 'Frame maker', icon: 'bike' },
      { title: 'Trail club', icon: 'trees', href: 'https://example.com' },
      { title: 'Town market', image: streetPicture },
    ],
  },
  minimal: { type: 'logo-strip', items: [{ title: 'Name a partner here' }] },
  awkward: {
    type: 'logo-strip',
    heading: markup,
    items: thirteen((number) => ({ title: number === 1 ? longWord : `Partner ${number}` })),
  },
};
