import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { embed } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: embed,
  examples,
  title: 'Map, calendar or booking',
  words: ownWords,
  translations,
  origins: ({ src }) => ({ frames: [src] }),
});
