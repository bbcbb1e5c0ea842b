import { actions, blockSchema, note, optional, plain } from 'mainstreet/block';

export const callToAction = blockSchema('call-to-action', 'A dark banner that asks the visitor to do one thing.', {
  heading: plain('What to do, or why.'),
  actions: optional(actions),
  note: optional(note),
});
