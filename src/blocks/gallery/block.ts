import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { gallery } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({ schema: gallery, examples, title: 'Picture gallery', words: ownWords, translations });
