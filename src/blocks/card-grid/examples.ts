import type { Examples } from 'mainstreet/block';
import { longWord, markup, shopPicture, streetPicture, thirteen } from '../example-parts.ts';
import type { cardGrid } from './schema.ts';

export const examples: Examples<typeof cardGrid> = {
  typical: {
    type: 'card-grid',
    heading: 'What we fix',
    items: [
      { title: 'Wheels', text: 'Punctures, spokes and truing.', icon: 'life-buoy', href: '/contact' },
      { title: 'Gears', text: 'Chains, cables and indexing.', icon: 'cog', href: '/contact' },
      { title: 'Brakes', text: 'Pads, rotors and bleeding.', icon: 'disc', href: '/contact' },
    ],
  },
  minimal: { type: 'card-grid', items: [{ title: 'Name this card' }] },
  pictures: {
    type: 'card-grid',
    heading: 'Two ways to reach us',
    items: [
      {
        title: 'The shop',
        image: shopPicture,
        badge: 'Open Saturday',
        points: ['No booking needed'],
        specs: [{ label: 'Parking', value: 'Behind the shop' }],
        featured: true,
      },
      {
        title: 'The van',
        image: streetPicture,
        links: [
          { label: 'Milton', href: '/towns/milton' },
          { label: 'Shelburne', href: '/towns/shelburne' },
        ],
        sample: true,
      },
    ],
  },
  alone: { type: 'card-grid', items: [{ title: 'The shop', text: 'Open on Saturdays.', image: shopPicture }] },
  shaped: {
    type: 'card-grid',
    pictureShape: 'square',
    perRow: 4,
    items: [
      { title: 'The shop', image: shopPicture },
      { title: 'The street', image: streetPicture },
    ],
  },
  plain: {
    type: 'card-grid',
    layout: 'plain',
    heading: 'Why riders come back',
    items: [
      { title: 'A price first', text: 'We call before we start.', icon: 'receipt' },
      { title: 'Old parts returned', text: 'See what wore out.', icon: 'package', href: '/contact' },
    ],
  },
  compact: {
    type: 'card-grid',
    layout: 'compact',
    heading: 'Quick links',
    items: [
      { title: 'Book', icon: 'calendar', href: '/contact' },
      { title: 'Recalls', icon: 'info', badge: 'Urgent', badgeColor: 'red' },
    ],
  },
  awkward: {
    type: 'card-grid',
    heading: longWord,
    items: thirteen((number) => ({ title: number === 1 ? longWord : `Card ${number}`, text: markup })),
  },
};
