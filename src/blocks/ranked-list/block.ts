import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { rankedList } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({ schema: rankedList, examples, title: 'Ranked products', words: ownWords, translations });
