import type { Examples } from 'mainstreet/block';
import { longWord, markup, thirteen } from '../example-parts.ts';
import type { table } from './schema.ts';

export const examples: Examples<typeof table> = {
  typical: {
    type: 'table',
    heading: 'Which tire?',
    columns: ['Tire', 'Width', 'Best for'],
    rows: [
      ['Road', '28 mm', 'Pavement'],
      ['Gravel', '40 mm', 'Dirt roads'],
      ['Studded', '35 mm', 'Ice'],
    ],
  },
  minimal: { type: 'table', columns: ['Name this column'], rows: [['Name this row']] },
  awkward: {
    type: 'table',
    heading: markup,
    columns: thirteen((number) => `Column ${number}`),
    rows: [thirteen(() => longWord), thirteen(() => '')],
  },
};
