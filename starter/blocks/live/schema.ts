import { blockSchema, count, optional } from 'mainstreet/block';

// Every block also has eyebrow, heading, text, id and sample. The descriptions are the help that editors see.
export const schema = blockSchema('sample-block', 'A button that counts its presses.', {
  step: optional(count('How much each press adds. Defaults to 1.', 1, 1000)),
});
