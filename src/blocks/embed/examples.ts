import type { Examples } from 'mainstreet/block';
import { longWord, markup } from '../example-parts.ts';
import type { embed } from './schema.ts';

export const examples: Examples<typeof embed> = {
  typical: {
    type: 'embed',
    heading: 'Find us',
    text: 'On Main Street, across from the park.',
    title: 'map of the shop',
    src: 'https://www.google.com/maps?q=Burlington+Vermont&output=embed',
  },
  minimal: { type: 'embed', title: 'say here what it shows', src: 'https://example.com/video' },
  booking: { type: 'embed', title: 'free appointments', src: 'https://example.com/booking', height: 720 },
  awkward: { type: 'embed', heading: markup, title: longWord, src: 'https://example.com/calendar', load: 'scroll' },
};
