import { blockSchema, icon, image, link, list, note, object, optional, plain, sample, titled } from 'mainstreet/block';

export const logoStrip = blockSchema(
  'logo-strip',
  'A slim row of partners or providers, each a logo or a name with an icon.',
  {
    items: titled(
      'Logos',
      list(
        object({
          title: titled('Name', plain('The name.'), { help: '' }),
          image: optional(image),
          icon: optional(icon),
          href: optional(link()),
          sample: optional(sample),
        }),
        'The logos.',
        1,
      ),
      { help: '' },
    ),
    note: optional(note),
  },
);
