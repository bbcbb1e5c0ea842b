import {
  actions,
  blockSchema,
  image,
  labelledLink,
  link,
  list,
  note,
  object,
  optional,
  perRow,
  pictureShape,
  plain,
  sample,
  text,
  titled,
  unsearched,
} from 'mainstreet/block';

export const people = blockSchema('people', 'The people who work here: a portrait, a role and a few words for each.', {
  // Search offers each person by name.
  items: titled(
    'People',
    unsearched(
      list(
        object({
          name: titled('Name', { ...plain('Their name.'), mistakenFor: ['title'] }, { help: '' }),
          role: optional(plain('What they do, such as "Head chef".')),
          image: optional(titled('Portrait', image)),
          text: optional(titled('About them', text('A sentence or two about them.'))),
          href: optional(link('A page about them.')),
          links: optional(
            titled('More links', list(labelledLink, 'Ways to reach or to book them.'), { advanced: true }),
          ),
          sample: optional(sample),
        }),
        'The people.',
        1,
      ),
    ),
    { help: '' },
  ),
  pictureShape: optional({
    ...pictureShape,
    description: 'Crops every portrait to one shape, around its focus. Defaults to "portrait".',
  }),
  perRow: optional(perRow),
  actions: optional(actions),
  note: optional(note),
});

export interface PeopleExtras {
  /** The anchor of each person, in order. */
  ids: readonly string[];
}
