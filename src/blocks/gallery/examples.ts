import type { Examples } from 'mainstreet/block';
import { longWord, markup, portraitPictures, shopPicture, streetPicture, thirteen } from '../example-parts.ts';
import type { gallery } from './schema.ts';

export const examples: Examples<typeof gallery> = {
  typical: {
    type: 'gallery',
    heading: 'Around the shop',
    items: [
      { image: shopPicture, caption: 'The shop' },
      { image: portraitPictures[0], caption: 'At the counter' },
      { image: streetPicture, caption: 'Main Street' },
    ],
  },
  minimal: { type: 'gallery', items: [{ image: shopPicture }] },
  pairs: {
    type: 'gallery',
    heading: 'Before and after',
    sample: true,
    items: [{ beforeImage: streetPicture, image: shopPicture, caption: 'A new awning' }],
  },
  awkward: {
    type: 'gallery',
    pictureShape: 'square',
    perRow: 6,
    items: thirteen((number) => ({ image: streetPicture, caption: number === 1 ? longWord : markup })),
  },
};
