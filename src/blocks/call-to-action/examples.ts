import type { Examples } from 'mainstreet/block';
import { bookButton, longWord, markup } from '../example-parts.ts';
import type { callToAction } from './schema.ts';

export const examples: Examples<typeof callToAction> = {
  typical: {
    type: 'call-to-action',
    heading: 'Something squeaking?',
    text: 'Bring it by. Looking is free.',
    actions: [bookButton, { label: 'Call us', href: 'tel:{{site.phone}}', icon: 'phone' }],
  },
  minimal: { type: 'call-to-action', heading: 'Write your invitation here' },
  awkward: {
    type: 'call-to-action',
    heading: longWord,
    text: markup,
    actions: [{ label: longWord, href: '/contact' }],
    note: longWord,
  },
};
