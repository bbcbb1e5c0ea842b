import {
  actions,
  blockSchema,
  choice,
  image,
  optional,
  plain,
  points,
  titled,
  type Byline,
  type LabelledLink,
} from 'mainstreet/block';

export const hero = blockSchema('hero', 'The opening of a page: a large heading, buttons and a picture.', {
  heading: plain('The main heading of the page.'),
  actions: optional(actions),
  points: optional(points),
  image: optional(image),
  layout: optional(
    titled(
      'Layout',
      choice(
        ['split', 'cover', 'light'],
        'The picture beside the words on a dark background (the default), behind them, or beside them on a pale one.',
      ),
      {
        help: '',
        choiceTitles: { split: 'Picture beside, dark', cover: 'Picture behind', light: 'Picture beside, pale' },
      },
    ),
  ),
});

export interface HeroExtras {
  breadcrumbs?: { ancestors: LabelledLink[]; current: string };
  byline?: Byline;
}
