import { blockSchema, icon, list, note, object, optional, plain, sample } from 'mainstreet/block';

export const stats = blockSchema('stats', 'A strip of large figures.', {
  items: list(
    object({
      value: plain('The figure, such as "20+".'),
      label: plain('What it counts.'),
      icon: optional(icon),
      sample: optional(sample),
    }),
    'The figures.',
    1,
  ),
  note: optional(note),
});
