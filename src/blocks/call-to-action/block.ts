import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { callToAction } from './schema.ts';

export default defineBlock({ schema: callToAction, examples, title: 'Banner' });
