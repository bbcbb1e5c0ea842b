import { actions, blockSchema, optional, points } from 'mainstreet/block';

// Every block also has eyebrow, heading, text, id and sample. The descriptions are the help that editors see.
export const schema = blockSchema('sample-block', 'A few words and points in a frame.', {
  points: optional(points),
  actions: optional(actions),
});
