import { actions, blockSchema, choice, note, optional, pageQuery, plain, unsearched } from 'mainstreet/block';

export const pageList = blockSchema(
  'page-list',
  'Pages of this site, chosen by a query, so that a new page lists itself.',
  {
    pages: pageQuery,
    layout: optional(
      choice(
        ['cards', 'compact', 'links'],
        'Cards with picture and text (the default); small rows; or columns of plain links.',
      ),
    ),
    linkLabel: optional(unsearched(plain('The words that invite the click on each card. Defaults to "Learn More".'))),
    actions: optional(actions),
    note: optional(note),
  },
);
