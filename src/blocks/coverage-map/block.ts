import { defineBlock } from 'mainstreet/block';
import { drawCoverage } from './drawing.ts';
import { examples } from './examples.ts';
import { coverageMap } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: coverageMap,
  examples,
  title: 'Map of your area',
  words: ownWords,
  translations,
  resolve: drawCoverage,
});
