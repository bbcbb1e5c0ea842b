import { Type, type Static, type TOptional, type TUnsafe } from '@sinclair/typebox';
import {
  choice,
  date,
  file,
  image,
  labelledLink,
  link,
  list,
  object,
  optional,
  patterned,
  plain,
  text,
  titled,
  webAddress,
} from './fields.ts';
import { hours } from './hours.ts';
import type { Json } from './json.ts';
import type { Schema } from './schema.ts';
import { menu } from './menu.ts';
import { analytics, scripts } from './outside.ts';
import { acceptedWarnings, coordinates, serviceRadiusMeters } from './page.ts';
import { phonePattern } from './phone.ts';
import { theme } from './theme.ts';

export const currentFormat = 1;
export const defaultLanguage = 'en-US';

/** Site values that are worked out, such as {{site.hoursText}}, each with the setting that it comes from. */
export const derivedValues = { hoursText: 'hours', addressText: 'address' } as const;

/** Site values that a branch gives. Elsewhere they are the name of the business and its home page. */
export const branchValues = ['branch', 'branchHref'] as const;

const address = titled(
  'Street address',
  object(
    {
      street: plain('Number and street.'),
      city: titled('Town or city', plain('The town or city.'), { help: '' }),
      region: optional(titled('State or province', plain('The state or province.'), { help: '' })),
      postalCode: optional(titled('Postal code', plain('The postal code, in quotes.'), { help: '' })),
      country: optional(
        titled('Country', patterned('The two-letter country code.', '^[A-Z]{2}$', 'a two-letter code like US'), {
          help: 'Two letters, such as US or GB.',
        }),
      ),
      latitude: optional(coordinates.latitude),
      longitude: optional(coordinates.longitude),
      href: optional(
        titled(
          'Link to a map',
          webAddress('Where a click on the address leads. Defaults to a search on Google Maps.'),
          { help: 'If empty, a click on the address searches Google Maps.', advanced: true },
        ),
      ),
    },
    'The street address of the business.',
  ),
  { help: '' },
);

const business = titled(
  'For search engines',
  object(
    {
      type: optional(
        titled(
          'Kind of business',
          patterned(
            'Its schema.org type. Defaults to LocalBusiness.',
            '^[A-Z][A-Za-z]+$',
            'a schema.org type like Bakery',
          ),
          { help: 'As schema.org names it, such as Bakery, Dentist or Plumber.' },
        ),
      ),
      priceRange: optional(plain('A marker such as "$$".')),
      serviceRadiusMeters: optional(serviceRadiusMeters),
    },
    'What search engines are told about the business.',
  ),
  { advanced: true },
);

const footer = object(
  {
    text: optional(text('A line about the business.')),
    groups: optional(
      titled(
        'Columns of links',
        list(
          object({
            title: titled('Heading', plain('The heading of the column.'), { help: '' }),
            links: list(labelledLink, 'Its links.', 1),
          }),
          'Columns of links.',
        ),
        { help: '' },
      ),
    ),
    links: optional(
      titled('Links beside the copyright line', list(labelledLink, 'Links beside the copyright line.'), { help: '' }),
    ),
  },
  'The foot of every page.',
);

const mail = titled(
  'E-mail delivery',
  object(
    {
      serviceId: optional(
        titled('Service ID', plain('The EmailJS service ID.'), { help: 'In EmailJS, under Email Services.' }),
      ),
      templateId: optional(
        titled('Template ID', plain('The EmailJS template ID.'), { help: 'In EmailJS, under Email Templates.' }),
      ),
      publicKey: optional(
        titled('Public key', plain('The EmailJS public key.'), { help: 'In EmailJS, under Account.' }),
      ),
      origin: optional(
        titled(
          'Other mail server',
          patterned(
            'Another server that speaks the EmailJS protocol.',
            '^https?://[^\\s/?#]+$',
            'an origin like https://mail.example.com',
          ),
          { help: 'Only if you use a service that stands in for EmailJS.', advanced: true },
        ),
      ),
    },
    'The keys of the mail service. Without them, dev and preview take messages into the local inbox.',
  ),
  {
    help: 'Messages from your forms reach you through EmailJS. Until this is filled in, they reach nobody.',
  },
);

const announcement = object(
  {
    text: text('The message.'),
    start: optional(titled('First day', date('The first day to show it.'), { help: '' })),
    end: optional(titled('Last day', date('The last day to show it.'), { help: '' })),
  },
  'A line at the top of every page.',
);

function wordsSchema(defaults: Readonly<Record<string, string>>): TOptional<TUnsafe<Record<string, string>>> {
  return optional(
    Type.Unsafe<Record<string, string>>({
      type: 'object',
      additionalProperties: false,
      properties: Object.fromEntries(
        Object.entries(defaults).map(([key, usual]) => [key, plain(`Replaces "${usual}".`)]),
      ),
      description: "Replacements for the engine's own buttons, labels and notices.",
      title: 'Standard wording',
      help: 'Your own words for the buttons, labels and notices that every site has.',
      advanced: true,
    }),
  );
}

export const siteSchema = object({
  format: titled('Version', Type.Literal(currentFormat, { description: 'The version of the content format.' }), {
    help: '',
    advanced: true,
  }),
  name: titled('Business name', plain('The name of the business.'), { help: '' }),
  url: titled(
    'Web address',
    patterned(
      'The address of the published site.',
      '^https?://[^\\s/?#]+(/[A-Za-z0-9._~-]+)*/?$',
      'a web address like https://example.com',
    ),
    { help: 'Where the site will be published.' },
  ),
  description: optional(plain('One sentence about the business, for search engines.')),
  language: optional(
    titled(
      'Language',
      patterned(
        'The language of the pages. Defaults to en-US.',
        '^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?$',
        'a language tag like en-US',
      ),
      { help: 'Such as en-US, en-GB or es. Dates and opening hours are written in it.', advanced: true },
    ),
  ),
  titleSuffix: optional(
    titled(
      'Ending of page titles',
      plain('Added to each page title that does not already name the business, such as " | Corner Shop".'),
    ),
  ),
  logo: optional(
    titled('Logo', file('A picture in _public, shown beside the name and used for the browser icon.'), {
      help: 'Shown beside the name and in the browser’s tab.',
    }),
  ),
  logoOnInk: optional(
    titled('Logo for dark backgrounds', file('A version of the logo for dark backgrounds, such as the footer.'), {
      help: 'A light version, for the footer and for dark pages.',
    }),
  ),
  showName: optional(
    titled(
      'Show the name beside the logo',
      Type.Boolean({ description: 'false for a logo that spells the name.', default: true }),
      {
        help: 'Turn it off if the logo spells the name.',
      },
    ),
  ),
  image: optional(
    titled('Picture for sharing', image, {
      description: 'Shown when someone shares a page that has no picture of its own.',
      help: undefined,
    }),
  ),
  phone: optional(
    titled(
      'Phone number',
      patterned(
        'The phone number as it should read. Without + and a country code, it is dialled in the country of the address.',
        phonePattern,
        'a phone number like (202) 555-0143',
      ),
    ),
  ),
  email: optional(
    titled(
      'E-mail address',
      patterned(
        'The address that visitors write to.',
        '^[^\\s@<>,;]+@[^\\s@<>,;]+\\.[^\\s@<>,;]+$',
        'an email address',
      ),
    ),
  ),
  address: optional(address),
  hours: optional(hours),
  business: optional(business),
  menu: optional(menu),
  footer: optional(footer),
  announcement: optional(announcement),
  theme: optional(theme),
  notices: optional(
    titled(
      'Pop-up notices',
      choice(['single', 'stacked'], 'One notice at a time (the default), or a stack of up to three.'),
      { help: '', advanced: true, choiceTitles: { single: 'One at a time', stacked: 'Up to three at once' } },
    ),
  ),
  mail: optional(mail),
  analytics: optional(analytics),
  scripts: optional(scripts),
  search: optional(
    titled(
      'Site search',
      object(
        {
          synonyms: optional(
            titled(
              'Words that mean the same',
              list(
                titled('Words', plain('Words for one thing, with commas between them.'), { help: '' }),
                'Lines such as "mow, cut the grass". A search for one phrase of a line finds the others too.',
              ),
              { help: 'One line for each thing, such as “mow, cut the grass”. A search for one finds the others too.' },
            ),
          ),
        },
        "The site's own search.",
      ),
      { help: '', advanced: true },
    ),
  ),
  redirects: optional(
    titled(
      'Forwarded addresses',
      Type.Unsafe<Record<string, string>>({
        type: 'object',
        additionalProperties: link('What replaces it.'),
        description:
          'Old addresses, each with the link that replaces it. An old address may end in `*`, or have a query.',
      }),
      { help: 'Old addresses, each with the page that visitors are sent to.', advanced: true },
    ),
  ),
  values: optional(
    titled(
      'Prices and facts',
      Type.Unsafe<Record<string, Json>>({
        type: 'object',
        description: 'Your own named facts and prices, used as {{site.values.name}}.',
      }),
      { help: 'Kept in one place, and shown wherever a page uses them.' },
    ),
  ),
  confirm: optional(
    titled(
      'Still to confirm',
      Type.Unsafe<Record<string, string>>({
        type: 'object',
        additionalProperties: plain('What the owner should check.'),
        description:
          'Settings that the owner has yet to confirm, such as "values.rating", each with a note. --launch lists them until they are removed.',
      }),
      { help: '', hidden: true },
    ),
  ),
  allow: acceptedWarnings('the whole site'),
  words: wordsSchema({}),
});
export type SiteSettings = Static<typeof siteSchema>;

/** The schema of _site.json, where `words` may replace any of these. Blocks bring words of their own. */
export function settingsSchemaWith(words: Readonly<Record<string, string>>): Schema {
  return { ...siteSchema, properties: { ...siteSchema.properties, words: wordsSchema(words) } };
}
