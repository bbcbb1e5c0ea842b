import { actions, blockSchema, image, optional, plain, points, type Byline, type LabelledLink } from 'mainstreet/block';

export const hero = blockSchema(
  'hero',
  'The opening of a page: a large heading, buttons and a picture on a dark background.',
  {
    heading: plain('The main heading of the page.'),
    actions: optional(actions),
    points: optional(points),
    image: optional(image),
  },
);

export interface HeroExtras {
  breadcrumbs?: { ancestors: LabelledLink[]; current: string };
  byline?: Byline;
}
