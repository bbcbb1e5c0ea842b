import type { Examples } from 'mainstreet/block';
import { longWord, markup, thirteen } from '../example-parts.ts';
import type { form } from './schema.ts';

export const examples: Examples<typeof form> = {
  typical: {
    type: 'form',
    heading: 'Book a repair',
    subject: 'Repair booking',
    fields: [
      { label: 'Your name', kind: 'text', required: true },
      { label: 'Email', kind: 'email', required: true },
      { label: 'Preferred day', kind: 'date', fromToday: true },
      { label: 'Drop-off time', kind: 'time', earliest: '08:00', latest: '17:30' },
      { label: 'Kind of bike', kind: 'radio', options: ['Road', 'Mountain', 'Electric'], required: true },
      { label: 'What needs doing?', kind: 'textarea' },
      { label: 'You may [contact me](/contact) about this repair.', kind: 'checkbox', required: true },
    ],
    submitLabel: 'Ask for this day',
    thanks: 'We will confirm your day by email.',
  },
  minimal: {
    type: 'form',
    fields: [
      { label: 'Your name', kind: 'text', required: true },
      { label: 'Email', kind: 'email', required: true },
    ],
  },
  rental: {
    type: 'form',
    heading: 'Rent bikes for a group',
    showDetails: true,
    fields: [
      { name: 'name', label: 'Who is booking?', kind: 'text', required: true },
      { name: 'phone', label: 'Phone', kind: 'tel', required: true, hint: 'We call only if the weather turns.' },
      { label: 'Shop', kind: 'branch', required: true },
      { label: 'Riders', kind: 'number', min: 2, max: 20, required: true },
      { name: 'service', label: 'How long', kind: 'select', options: ['Half a day', 'A day', 'A weekend'] },
      { label: 'Extras', kind: 'checkbox', options: ['Helmets', 'Child seat', 'Panniers', 'Route map'] },
    ],
  },
  awkward: {
    type: 'form',
    heading: longWord,
    submitLabel: longWord,
    fields: [
      { label: longWord, kind: 'email', hint: markup, placeholder: markup },
      { label: markup, kind: 'select', options: [longWord, markup] },
      { label: longWord, kind: 'radio', options: thirteen((number) => `${longWord} ${number}`) },
      { name: 'reset', label: longWord, kind: 'checkbox', hint: longWord },
    ],
  },
};
