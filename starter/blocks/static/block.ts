import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { schema } from './schema.ts';

export default defineBlock({ schema, examples });
