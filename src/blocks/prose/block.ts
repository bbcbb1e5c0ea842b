import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { prose } from './schema.ts';
import { ownWords } from './words.ts';

export default defineBlock({ schema: prose, examples, title: 'Article text', words: ownWords, tone: 'white' });
