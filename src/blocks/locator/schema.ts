import { actions, blockSchema, count, note, optional, pageQuery, titled } from 'mainstreet/block';

export const locator = blockSchema(
  'locator',
  'Finds the nearest branches, by a town or postal code that the site knows or by the position of the visitor, and shows them beside a drawn map. Until then, and without JavaScript, it is a list of them all.',
  {
    pages: optional({
      ...pageQuery,
      paged: false,
      description: 'Lists these pages, such as the towns that you serve, in place of the branches.',
      help: 'Such as the towns that you serve. Without this, every branch is listed.',
    }),
    limit: optional(
      titled('How many of the nearest', count('How many a search shows at first. Defaults to 5.', 1, 20), {
        help: 'A visitor can ask for more. If empty, 5.',
        advanced: true,
      }),
    ),
    actions: optional(actions),
    note: optional(note),
  },
);
