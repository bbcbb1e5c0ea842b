import {
  actions,
  blockSchema,
  image,
  list,
  note,
  object,
  optional,
  perRow,
  pictureShape,
  plain,
  titled,
} from 'mainstreet/block';

export const gallery = blockSchema('gallery', 'Pictures that open large, one by one or as before-and-after pairs.', {
  items: titled(
    'Pictures',
    list(
      object({
        image,
        caption: optional(plain('A line under the picture.')),
        beforeImage: optional(
          titled(
            'How it looked before',
            {
              ...image,
              description: 'Makes a pair: this is labelled "Before", and "image" "After".',
              mistakenFor: ['before'],
            },
            { help: 'Makes a before-and-after pair.' },
          ),
        ),
      }),
      'The pictures.',
      1,
    ),
    { help: '' },
  ),
  pictureShape: optional(pictureShape),
  perRow: optional(perRow),
  actions: optional(actions),
  note: optional(note),
});
