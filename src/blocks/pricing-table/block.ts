import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { pricingTable } from './schema.ts';

export default defineBlock({ schema: pricingTable, examples, title: 'Prices' });
