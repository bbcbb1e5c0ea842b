import {
  actions,
  anchor,
  badge,
  blockSchema,
  choice,
  count,
  flag,
  image,
  link,
  list,
  note,
  object,
  optional,
  plain,
  price,
  text,
  titled,
  unsearched,
} from 'mainstreet/block';

const item = object({
  title: titled('Name', { ...plain('The name of the dish or the treatment.'), mistakenFor: ['name'] }, { help: '' }),
  text: optional(titled('Description', { ...text('What it is.'), mistakenFor: ['description'] }, { help: '' })),
  price: optional(titled('Price', price.price)),
  pricePrefix: { ...price.pricePrefix, advanced: true },
  period: { ...price.period, advanced: true },
  prices: optional(
    titled(
      'Several prices',
      list(
        object({
          label: titled('For what', plain('The size or the length, such as "Glass" or "60 minutes".')),
          price: titled('Price', price.price, { help: '' }),
        }),
        'A price for each size or length.',
      ),
    ),
  ),
  labels: optional(
    titled('Notes', list(plain('One note.'), 'A word or two each, such as "vegetarian" or "contains nuts".')),
  ),
  badge: optional({ ...badge, advanced: true }),
  image: optional({ ...image, advanced: true }),
  href: optional({ ...link('A page that says more about it.'), advanced: true }),
});

export const priceList = blockSchema(
  'price-list',
  'A menu card or a list of treatments: names, descriptions and prices, in groups.',
  {
    layout: optional(
      titled(
        'Look',
        choice(['list', 'menu'], "Each group's title beside its prices (the default), or a centred, framed menu card."),
        { help: '', choiceTitles: { list: 'Plain list', menu: 'Menu card' } },
      ),
    ),
    groups: titled(
      'Groups',
      list(
        object({
          title: optional(plain('The title of the group, such as "Starters".')),
          text: optional(titled('Introduction', text('A few words about the whole group.'), { help: '' })),
          // Search offers each item by itself.
          items: titled('Items', unsearched(list(item, 'The dishes or treatments.', 1)), { help: '' }),
          id: optional(
            titled('Name for links', anchor('Its anchor. Defaults to prices1, prices2 and so on through the page.'), {
              help: 'Lets a link lead straight to this group.',
              advanced: true,
            }),
          ),
        }),
        'The groups. A short list is one group without a title.',
        1,
      ),
    ),
    showContents: optional(
      titled('Show links to the groups', flag('Shows a link to each group at the top.'), { help: 'For a long list.' }),
    ),
    perRow: optional(
      titled('How many in a row', count('Columns on a wide screen. A menu card has two, and a list one.', 1, 2)),
    ),
    actions: optional(actions),
    note: optional(note),
  },
);

export interface PriceListExtras {
  /** The anchors of each group and of its items. */
  ids: { group: string | undefined; items: (string | undefined)[] }[];
}
