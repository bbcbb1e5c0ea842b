import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { stats } from './schema.ts';

export default defineBlock({ schema: stats, examples, title: 'Figures' });
