import type { Examples } from 'mainstreet/block';
import { longWord, markup } from '../example-parts.ts';
import type { locator } from './schema.ts';

export const examples: Examples<typeof locator> = {
  typical: { type: 'locator', heading: 'Find a shop', text: 'Walk in at any of them, or call ahead.' },
  minimal: { type: 'locator' },
  towns: { type: 'locator', heading: 'Do we come to you?', pages: { tags: ['town'] }, limit: 2 },
  awkward: { type: 'locator', heading: longWord, text: markup, pages: { pin: ['/contact'] } },
};
