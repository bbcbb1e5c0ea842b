import type { Examples } from 'mainstreet/block';
import { longWord, markup, thirteen } from '../example-parts.ts';
import type { contactForm } from './schema.ts';

export const examples: Examples<typeof contactForm> = {
  typical: {
    type: 'contact-form',
    heading: 'Write to us',
    showDetails: true,
    services: [
      { value: 'repair', label: 'Repair' },
      { value: 'other', label: 'Other' },
    ],
  },
  minimal: { type: 'contact-form' },
  quick: { type: 'contact-form', variant: 'quick', heading: 'Ask for a call back' },
  quote: {
    type: 'contact-form',
    variant: 'quote',
    heading: 'Price a new bike',
    subject: 'New bike quote',
    menus: [
      {
        label: 'Budget',
        choices: [
          { value: 'under-800', label: 'Under $800' },
          { value: '800-plus', label: '$800 or more' },
        ],
      },
    ],
  },
  newsletter: { type: 'contact-form', variant: 'newsletter', heading: 'Ride dates by email' },
  awkward: {
    type: 'contact-form',
    heading: longWord,
    submitLabel: longWord,
    messageLabel: markup,
    services: thirteen((number) => ({ value: String(number), label: longWord })),
  },
};
