import { actions, blockSchema, choice, note, optional, patterned, plain, points } from 'mainstreet/block';

export const embed = blockSchema(
  'embed',
  'A map, video or calendar from another site, which loads only when it is wanted.',
  {
    title: plain('What it shows, such as "map of the shop".'),
    src: patterned(
      'The address to embed.',
      '^https://[A-Za-z0-9.-]+(:\\d+)?([/?#].*)?$',
      'an address that starts with https://',
    ),
    load: optional(choice(['click', 'scroll'], 'Loads it on a click (the default), or when it scrolls into view.')),
    points: optional(points),
    actions: optional(actions),
    note: optional(note),
  },
);
