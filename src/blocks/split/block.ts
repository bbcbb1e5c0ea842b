import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { split } from './schema.ts';

export default defineBlock({ schema: split, examples, title: 'Words and picture' });
