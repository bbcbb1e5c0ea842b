import type { Examples } from 'mainstreet/block';
import { longWord, markup } from '../example-parts.ts';
import type { pageList } from './schema.ts';

export const examples: Examples<typeof pageList> = {
  typical: { type: 'page-list', heading: 'Towns we serve', pages: { tags: ['town'], order: 'nearest', limit: 6 } },
  minimal: { type: 'page-list', pages: { limit: 3 } },
  filtered: {
    type: 'page-list',
    heading: 'Find your town',
    layout: 'compact',
    pages: {
      tags: ['town'],
      limit: 2,
      filters: [{ label: 'All' }, { label: 'North', tag: 'north' }, { label: 'South', tag: 'south' }],
    },
  },
  grouped: {
    type: 'page-list',
    layout: 'links',
    pages: {
      groups: [
        { title: 'North', tags: ['north'], icon: 'compass' },
        { title: 'South', tags: ['south'], pin: ['/contact'] },
      ],
    },
  },
  awkward: {
    type: 'page-list',
    heading: longWord,
    linkLabel: markup,
    pages: { tags: ['town'], highlight: ['/towns/milton'], pageSize: 2 },
  },
};
