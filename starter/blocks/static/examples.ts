import type { Examples } from 'mainstreet/block';
import type { schema } from './schema.ts';

// The gallery shows each of these. A block that is added in the studio starts as the minimal one.
export const examples: Examples<typeof schema> = {
  typical: {
    type: 'sample-block',
    heading: 'Before you visit',
    text: 'Two things make a visit **quicker**.',
    points: ['Ring ahead', 'Bring your receipt'],
  },
  minimal: { type: 'sample-block', heading: 'Write a heading here' },
};
