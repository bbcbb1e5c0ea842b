import type { Examples } from 'mainstreet/block';
import type { schema } from './schema.ts';

// The gallery shows each of these. A block that is added in the studio starts as the minimal one.
export const examples: Examples<typeof schema> = {
  typical: {
    type: 'sample-block',
    heading: 'Count by the dozen',
    text: 'Each press adds **twelve**.',
    step: 12,
  },
  minimal: { type: 'sample-block', heading: 'Write a heading here' },
};
