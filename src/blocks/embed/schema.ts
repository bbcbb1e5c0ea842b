import {
  actions,
  blockSchema,
  choice,
  count,
  image,
  note,
  optional,
  patterned,
  plain,
  points,
  titled,
} from 'mainstreet/block';

export const embed = blockSchema(
  'embed',
  'A map, calendar or booking page from another site, which loads only when it is wanted.',
  {
    title: titled('What it shows', plain('What it shows, such as "map of the shop".'), {
      help: 'Such as "map of the shop".',
    }),
    src: titled(
      'Web address',
      patterned(
        'The address to embed.',
        '^https://[A-Za-z0-9.-]+(:\\d+)?([/?#].*)?$',
        'an address that starts with https://',
      ),
      { help: 'The other site gives it under "Share" or "Embed". It starts with https://.' },
    ),
    load: optional(
      titled(
        'When it loads',
        choice(['click', 'scroll'], 'Loads it on a click (the default), or when it scrolls into view.'),
        { help: '', choiceTitles: { click: 'When a visitor clicks', scroll: 'When it scrolls into view' } },
      ),
    ),
    height: optional(
      titled(
        'Height, in pixels',
        count('Its height in pixels, on every screen. Without it, it is wide and low.', 120, 3000),
        {
          help: 'A booking page often needs 700 or more. If empty, it is wide and low.',
        },
      ),
    ),
    poster: optional(
      titled(
        'Cover picture',
        { ...image, description: 'Shown until it loads, in place of a sketch.' },
        { help: 'Shown until it loads.' },
      ),
    ),
    points: optional(points),
    actions: optional(actions),
    note: optional(note),
  },
);
