import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { steps } from './schema.ts';

export default defineBlock({ schema: steps, examples });
