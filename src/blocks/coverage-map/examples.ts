import type { Examples } from 'mainstreet/block';
import { longWord, markup } from '../example-parts.ts';
import type { coverageMap } from './schema.ts';

export const examples: Examples<typeof coverageMap> = {
  typical: {
    type: 'coverage-map',
    heading: 'Where we collect',
    text: 'Collection is free inside the circle.',
    pages: { tags: ['town'] },
    radiusMiles: 10,
  },
  minimal: { type: 'coverage-map', pages: {} },
  awkward: { type: 'coverage-map', heading: longWord, text: markup, pages: { pin: ['/contact'] }, radiusMiles: 900 },
};
