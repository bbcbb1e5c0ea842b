import type { Examples } from 'mainstreet/block';
import { longWord, markup, portraitPictures, streetPicture, thirteen } from '../example-parts.ts';
import type { people } from './schema.ts';

const [first, second, third] = portraitPictures;

export const examples: Examples<typeof people> = {
  typical: {
    type: 'people',
    heading: 'Who will work on your bike',
    sample: true,
    items: [
      {
        name: 'The owner',
        role: 'Wheel builder',
        image: first,
        text: 'Opened the shop, and still builds every wheel.',
      },
      { name: 'The mechanic', role: 'Electric bikes', image: second, text: 'Finds the fault that others gave up on.' },
      { name: 'The apprentice', role: 'Second year', image: third, text: 'Mends punctures.', href: '/contact' },
    ],
  },
  minimal: { type: 'people', items: [{ name: 'Their name', role: 'What they do here' }] },
  one: {
    type: 'people',
    heading: 'Meet the owner',
    pictureShape: 'round',
    items: [
      {
        name: 'The owner',
        role: 'Wheel builder',
        image: first,
        text: 'Opened the shop with one stand and a kettle, and still builds every wheel that leaves it.',
        links: [{ label: 'Book a fitting', href: '/contact' }],
        sample: true,
      },
    ],
  },
  awkward: {
    type: 'people',
    sample: true,
    pictureShape: 'square',
    perRow: 5,
    items: thirteen((number) => ({
      name: number === 1 ? longWord : `Mechanic ${number}`,
      role: markup,
      ...(number % 2 === 0 && { image: streetPicture }),
    })),
  },
};
