import { defineBlock } from 'mainstreet/block';
import { thisBranch } from '../../format/page-query.ts';
import { makeDirectory } from './directory.ts';
import { examples } from './examples.ts';
import { locator } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: locator,
  examples,
  title: 'Find the nearest branch',
  words: ownWords,
  translations,
  permissions: ['geolocation'],
  listsBranches: ({ pages }) => pages === undefined,
  resolve: (_, { position }) => ({ position }),
  directory: {
    keyOf: ({ pages }, { branch }) => JSON.stringify([pages, pages?.branch === thisBranch && branch]),
    make: makeDirectory,
  },
});
