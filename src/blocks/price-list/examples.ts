import type { Examples } from 'mainstreet/block';
import { bookButton, longWord, markup, shopPicture, thirteen } from '../example-parts.ts';
import type { priceList } from './schema.ts';

export const examples: Examples<typeof priceList> = {
  typical: {
    type: 'price-list',
    heading: 'Workshop prices',
    groups: [
      {
        title: 'Wheels',
        text: 'Most are done while you wait.',
        items: [
          { title: 'Puncture', text: 'A new tube, fitted.', price: '$18' },
          { title: 'Truing', price: '$25', pricePrefix: 'From', period: 'a wheel' },
        ],
      },
      {
        title: 'Servicing',
        items: [
          { title: 'Safety check', price: 'Free', labels: ['No booking needed'] },
          {
            title: 'Full service',
            text: 'Stripped, cleaned and built up again.',
            href: '/contact',
            prices: [
              { label: 'Town bike', price: '$140' },
              { label: 'Electric bike', price: '$190' },
            ],
          },
        ],
      },
    ],
    actions: [bookButton],
    note: 'Parts are extra, and we ask before we fit them.',
  },
  minimal: { type: 'price-list', groups: [{ items: [{ title: 'Name what you offer', price: 'Its price' }] }] },
  menu: {
    type: 'price-list',
    layout: 'menu',
    eyebrow: 'While you wait',
    heading: 'The workshop café',
    showContents: true,
    groups: [
      {
        title: 'To eat',
        text: 'Until three o’clock.',
        items: [
          { title: 'Leek and potato soup', text: 'With sourdough and butter.', price: '$8', labels: ['vegetarian'] },
          { title: 'Cheddar toastie', text: 'Pickled onion, mustard, green salad.', price: '$10.50', badge: 'New' },
          { title: 'Roast squash salad', text: 'Lentils and hazelnuts.', price: '$12', labels: ['vegan', 'has nuts'] },
          { title: 'Apple cake', text: 'Baked here each morning.', price: '$5' },
        ],
      },
      {
        title: 'To drink',
        id: 'drinks',
        items: [
          {
            title: 'Coffee',
            prices: [
              { label: 'Small', price: '$3' },
              { label: 'Large', price: '$4' },
            ],
          },
          {
            title: 'Pressed cider',
            prices: [
              { label: 'Glass', price: '$4' },
              { label: 'Jug', price: '$11' },
            ],
          },
          { title: 'Pot of tea', price: '$3.50' },
        ],
      },
    ],
    note: 'Tell us about any allergy before you order.',
  },
  awkward: {
    type: 'price-list',
    layout: 'menu',
    perRow: 1,
    groups: [
      {
        title: longWord,
        items: [
          { title: longWord, price: '1.299,00 €', image: shopPicture, labels: [longWord, markup] },
          { title: 'A name so long that it needs a second line, even on a wide screen, before its price', price: '$9' },
          { title: markup, price: 'Ask us, since it depends on the market', pricePrefix: 'From', period: '/person' },
          { title: 'No price' },
        ],
      },
      { items: thirteen((number) => ({ title: `Dish ${number}`, price: `$${number}` })) },
    ],
  },
};
