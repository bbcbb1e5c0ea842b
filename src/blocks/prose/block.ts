import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { prose } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: prose,
  examples,
  title: 'Article text',
  words: ownWords,
  translations,
  tone: 'white',
});
