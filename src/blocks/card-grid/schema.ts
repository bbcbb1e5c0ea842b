import {
  actions,
  badge,
  blockSchema,
  choice,
  featured,
  icon,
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
  points,
  sample,
  specs,
  text,
  titled,
  unsearched,
} from 'mainstreet/block';

export const cardGrid = blockSchema('card-grid', 'A set of services, reasons, tips or hand-picked links.', {
  layout: optional(
    titled(
      'Look',
      choice(
        ['cards', 'plain', 'compact'],
        'Boxed cards (the default); unboxed items; or small rows, for links and short statements.',
      ),
      { help: '', choiceTitles: { cards: 'Boxed cards', plain: 'Without boxes', compact: 'Small rows' } },
    ),
  ),
  items: titled(
    'Cards',
    list(
      object({
        title: plain('The title of the card.'),
        text: optional(text('What it is about.')),
        icon: optional(icon),
        image: optional(image),
        badge: optional(badge),
        badgeColor: optional(
          titled('Colour of the badge', choice(['brand', 'red', 'orange', 'yellow'], 'The colour of the badge.'), {
            help: '',
            advanced: true,
            choiceTitles: { brand: 'Brand colour' },
          }),
        ),
        points: optional(points),
        specs: optional(specs),
        links: optional(unsearched(list(labelledLink, 'A list of links inside the card.'))),
        href: optional(link('Where the whole card leads.')),
        linkLabel: optional(
          titled('Words of the link', unsearched(plain('The words that invite the click. Defaults to "Learn More".')), {
            help: 'If empty, "Learn More".',
          }),
        ),
        featured: optional(featured),
        sample: optional(sample),
      }),
      'The cards.',
      1,
    ),
    { help: '' },
  ),
  pictureShape: optional(pictureShape),
  perRow: optional(perRow),
  actions: optional(actions),
  note: optional(note),
});
