import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { schema } from './schema.ts';
import { ownWords } from './words.ts';

export default defineBlock({ schema, examples, words: ownWords });
