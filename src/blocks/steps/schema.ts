import { actions, blockSchema, list, note, object, optional, plain, points, text, titled } from 'mainstreet/block';

export const steps = blockSchema('steps', 'A numbered process.', {
  items: titled(
    'Steps',
    list(
      object({
        title: plain('The name of the step.'),
        text: optional(text('What happens.')),
        points: optional(points),
      }),
      'The steps, in order.',
      1,
    ),
    { help: '' },
  ),
  actions: optional(actions),
  note: optional(note),
});
