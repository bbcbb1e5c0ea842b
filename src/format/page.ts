import { Type, type Static } from '@sinclair/typebox';
import {
  badge,
  choice,
  count,
  date,
  flag,
  icon,
  image,
  list,
  number,
  object,
  optional,
  plain,
  points,
  route,
  slug,
} from './fields.ts';

export const coordinates = {
  latitude: number('Degrees north, such as 41.88.', -90, 90),
  longitude: number('Degrees east; negative in the Americas.', -180, 180),
};

export const serviceRadiusMeters = number('The radius of the area served, for search engines.', 1, 5_000_000);

const place = object(
  {
    name: plain('The name of the place, as locals write it.'),
    kind: optional(choice(['city', 'county'], 'A city (the default) or a county.')),
    region: optional(plain('Its state or province.')),
    latitude: optional(coordinates.latitude),
    longitude: optional(coordinates.longitude),
    serviceRadiusMeters: optional(serviceRadiusMeters),
  },
  'The place that this page is about, for maps, "nearest" lists and search engines.',
);
export type Place = Static<typeof place>;

const card = object(
  {
    title: optional(plain('A short title, also used in breadcrumbs. Defaults to the page title.')),
    text: optional(plain('A line or two. Defaults to the description.')),
    image: optional(image),
    icon: optional(icon),
    points: optional(points),
    badge: optional(badge),
    order: optional(number('Lower numbers come first in a list; pages without one come last.', -1e6, 1e6)),
  },
  'How lists of pages show this page.',
);

const article = object(
  {
    published: date('The day it was first published.'),
    updated: optional(date('The day it last changed.')),
    author: optional(plain('Who wrote it. Defaults to the business.')),
    minutes: optional(count('The time it takes to read.', 1, 600)),
    category: optional(plain('The subject shown on its card.')),
    keywords: optional(list(plain('A keyword.'), 'Search terms.')),
  },
  'Makes this page an article, with a byline and a place in the feed.',
);

export const pageSchema = object({
  title: plain('The title in the browser tab and in search results.'),
  description: plain('The sentence or two under the title in search results.'),
  blocks: list(Type.Unknown(), 'The sections of the page, from top to bottom.'),
  aliases: optional(
    list(route('Another route.'), 'More routes for this page, each with a canonical link to this one.'),
  ),
  draft: optional(flag('Leaves the page out of the published site. It still shows in dev.')),
  noindex: optional(flag('Publishes the page but keeps it from search engines and site search.')),
  tags: optional(list(slug('A tag.'), 'What lists of pages select it by.')),
  card: optional(card),
  article: optional(article),
  place: optional(place),
  service: optional(
    object({ name: plain('The name of the service.') }, 'Tells search engines that this page offers a service.'),
  ),
  allow: optional(
    Type.Unsafe<Record<string, string>>({
      type: 'object',
      additionalProperties: plain('Why the warning does not apply.'),
      description: 'Warning codes accepted for this page, each with its reason.',
    }),
  ),
});
export type PageContent = Static<typeof pageSchema>;

/** What a page says about itself: all its keys but the blocks. */
export type PageKeys = Omit<PageContent, 'blocks'>;
