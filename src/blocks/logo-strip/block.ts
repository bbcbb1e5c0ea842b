import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { logoStrip } from './schema.ts';

export default defineBlock({ schema: logoStrip, examples, title: 'Logos' });
