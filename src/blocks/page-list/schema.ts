import {
  actions,
  blockSchema,
  choice,
  note,
  optional,
  pageQuery,
  perRow,
  pictureShape,
  plain,
  titled,
  unsearched,
} from 'mainstreet/block';

export const pageList = blockSchema(
  'page-list',
  'Links to pages of this site, in which a new page appears by itself.',
  {
    pages: pageQuery,
    layout: optional(
      titled(
        'Look',
        choice(
          ['cards', 'compact', 'links'],
          'Cards with picture and text (the default); small rows; or columns of plain links.',
        ),
        {
          help: '',
          choiceTitles: { cards: 'Cards with picture and text', compact: 'Small rows', links: 'Columns of links' },
        },
      ),
    ),
    linkLabel: optional(
      titled(
        'Words of each link',
        unsearched(plain('The words that invite the click on each card. Defaults to "Learn More".')),
        { help: 'If empty, "Learn More".' },
      ),
    ),
    pictureShape: optional(pictureShape),
    perRow: optional(perRow),
    actions: optional(actions),
    note: optional(note),
  },
);

export interface PageListExtras {
  /** The block's place on its page, from 0. */
  position: number;
}
