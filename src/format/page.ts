import { Type, type Static, type TOptional, type TUnsafe } from '@sinclair/typebox';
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
  titled,
} from './fields.ts';

export const coordinates = {
  latitude: number('Degrees north, such as 41.88.', -90, 90),
  longitude: number('Degrees east; negative in the Americas.', -180, 180),
};

export const serviceRadiusMeters = titled(
  'Area served, in metres',
  number('The radius of the area served, for search engines.', 1, 5_000_000),
  { help: 'How far you go, for search engines.', advanced: true },
);

const place = object(
  {
    name: plain('The name of the place, as locals write it.'),
    kind: optional(
      titled('Kind of place', choice(['city', 'county'], 'A city (the default) or a county.'), {
        help: '',
        choiceTitles: { city: 'Town or city', county: 'County' },
      }),
    ),
    region: optional(titled('State or province', plain('Its state or province.'), { help: '' })),
    latitude: optional(coordinates.latitude),
    longitude: optional(coordinates.longitude),
    serviceRadiusMeters: optional(serviceRadiusMeters),
  },
  'The place that this page is about, for maps, "nearest" lists and search engines.',
);

const card = titled(
  'In lists of pages',
  object(
    {
      title: optional(
        titled('Short title', plain('A short title, also used in breadcrumbs. Defaults to the page title.'), {
          help: 'For lists, and the trail at the top of a page. If empty, the page’s title is used.',
        }),
      ),
      text: optional(
        titled('Summary', plain('A line or two. Defaults to the description.'), {
          help: 'If empty, the page’s description is used.',
        }),
      ),
      image: optional(titled('Picture', image, { description: 'Shown on its card, and when the page is shared.' })),
      icon: optional(icon),
      points: optional(points),
      badge: optional(badge),
      order: optional(
        titled(
          'Position in lists',
          number('Lower numbers come first in a list; pages without one come last.', -1e6, 1e6),
        ),
      ),
    },
    'How lists of pages show this page.',
  ),
);

const article = object(
  {
    published: titled('Published on', date('The day it was first published.'), { help: '' }),
    updated: optional(titled('Updated on', date('The day it last changed.'), { help: '' })),
    author: optional(plain('Who wrote it. Defaults to the business.')),
    minutes: optional(titled('Minutes to read', count('The time it takes to read.', 1, 600), { help: '' })),
    category: optional(plain('The subject shown on its card.')),
    keywords: optional(
      titled('Search words', list(plain('A keyword.'), 'Search terms.'), {
        help: 'More words that find this article in the site’s search.',
        advanced: true,
      }),
    ),
  },
  'Makes this page an article, with a byline and a place in the feed.',
);

export const follows = titled(
  'Version followed',
  Type.String({
    description:
      "The version of its original's words that this translation follows. The warning stale-translation gives the new one.",
    wording: false,
  }),
  { help: '', hidden: true },
);

export function acceptedWarnings(where: string): TOptional<TUnsafe<Record<string, string>>> {
  return optional(
    titled(
      'Accepted warnings',
      Type.Unsafe<Record<string, string>>({
        type: 'object',
        additionalProperties: plain('Why the warning does not apply.'),
        description: `Warning codes accepted for ${where}, each with its reason.`,
      }),
      { help: `Warnings that do not apply to ${where}, each with its reason.`, advanced: true },
    ),
  );
}

export const pageSchema = object({
  title: plain('The title in the browser tab and in search results.'),
  description: plain('The sentence or two under the title in search results.'),
  blocks: titled('Sections', list(Type.Unknown(), 'The sections of the page, from top to bottom.')),
  aliases: optional(
    titled(
      'Other addresses',
      list(
        titled('Address', route('Another route.'), { help: '' }),
        'More routes for this page, each with a canonical link to this one.',
      ),
      { help: 'More addresses that show this page.', advanced: true },
    ),
  ),
  draft: optional(
    titled('Draft', flag('Leaves the page out of the published site. It still shows in dev.'), {
      help: 'Only you see a draft. It is left out of the published site.',
    }),
  ),
  publishOn: optional(
    titled('Publish on', date("Keeps the page a draft until a build on or after this day, in the site's time zone."), {
      help: 'Leave this empty, or choose a day: until then the page stays a draft.',
    }),
  ),
  noindex: optional(
    titled('Hide from search engines', flag('Publishes the page but keeps it from search engines and site search.'), {
      help: 'The page is published, but neither search engines nor the site’s own search offer it.',
      advanced: true,
    }),
  ),
  tags: optional(
    titled('Groups', list(titled('Group', slug('A tag.'), { help: '' }), 'What lists of pages select it by.'), {
      help: 'Lists of pages choose by group.',
      hidden: true,
    }),
  ),
  card: optional(card),
  article: optional(article),
  place: optional(place),
  branch: optional(
    titled('Branch', plain('The file in _branches, without .json, whose phone, address and hours this page shows.'), {
      help: 'The page then shows this branch’s phone number, address and hours.',
    }),
  ),
  service: optional(
    titled(
      'Service offered',
      object({ name: plain('The name of the service.') }, 'Tells search engines that this page offers a service.'),
      { advanced: true },
    ),
  ),
  translates: optional(
    titled('Translation of', route('The route of the page that this one is a translation of.'), {
      help: 'The same page in another language. Visitors can switch between the two.',
      advanced: true,
    }),
  ),
  follows: optional(follows),
  allow: acceptedWarnings('this page'),
});
export type PageContent = Static<typeof pageSchema>;

/** What a page says about itself: all its keys but the blocks. */
export type PageKeys = Omit<PageContent, 'blocks'>;
