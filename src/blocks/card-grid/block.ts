import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { cardGrid } from './schema.ts';

export default defineBlock({ schema: cardGrid, examples, title: 'Cards' });
