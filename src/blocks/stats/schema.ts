import { blockSchema, icon, list, note, object, optional, plain, sample, titled } from 'mainstreet/block';

export const stats = blockSchema('stats', 'A strip of large figures.', {
  items: titled(
    'Figures',
    list(
      object({
        value: titled('Figure', plain('The figure, such as "20+".')),
        label: titled('What it counts', plain('What it counts.'), { help: '' }),
        icon: optional(icon),
        sample: optional(sample),
      }),
      'The figures.',
      1,
    ),
    { help: '' },
  ),
  note: optional(note),
});
