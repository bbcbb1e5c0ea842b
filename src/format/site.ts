import { Type, type Static, type TOptional, type TUnsafe } from '@sinclair/typebox';
import {
  choice,
  date,
  file,
  image,
  labelledLink,
  list,
  object,
  optional,
  patterned,
  plain,
  route,
  text,
  webAddress,
} from './fields.ts';
import { hours } from './hours.ts';
import type { Json, Schema } from './json.ts';
import { coordinates, serviceRadiusMeters } from './page.ts';
import { theme } from './theme.ts';

export const currentFormat = 1;

const address = object(
  {
    street: plain('Number and street.'),
    city: plain('The town or city.'),
    region: optional(plain('The state or province.')),
    postalCode: optional(plain('The postal code, in quotes.')),
    country: optional(patterned('The two-letter country code.', '^[A-Z]{2}$', 'a two-letter code like US')),
    latitude: optional(coordinates.latitude),
    longitude: optional(coordinates.longitude),
    href: optional(webAddress('Where a click on the address leads. Defaults to a search on Google Maps.')),
  },
  'The street address of the business.',
);

const business = object(
  {
    type: optional(
      patterned('Its schema.org type. Defaults to LocalBusiness.', '^[A-Z][A-Za-z]+$', 'a schema.org type like Bakery'),
    ),
    priceRange: optional(plain('A marker such as "$$".')),
    serviceRadiusMeters: optional(serviceRadiusMeters),
  },
  'What search engines are told about the business.',
);

const footer = object(
  {
    text: optional(text('A line about the business.')),
    groups: optional(
      list(
        object({ title: plain('The heading of the column.'), links: list(labelledLink, 'Its links.', 1) }),
        'Columns of links.',
      ),
    ),
    links: optional(list(labelledLink, 'Links beside the copyright line.')),
  },
  'The foot of every page.',
);

const mail = object(
  {
    serviceId: optional(plain('The EmailJS service ID.')),
    templateId: optional(plain('The EmailJS template ID.')),
    publicKey: optional(plain('The EmailJS public key.')),
    origin: optional(
      patterned(
        'Another server that speaks the EmailJS protocol.',
        '^https?://[^\\s/?#]+$',
        'an origin like https://mail.example.com',
      ),
    ),
  },
  'The keys of the mail service. Without them, dev and preview take messages into the local inbox.',
);

const announcement = object(
  {
    text: text('The message.'),
    start: optional(date('The first day to show it.')),
    end: optional(date('The last day to show it.')),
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
    }),
  );
}

const siteSchema = object({
  format: Type.Literal(currentFormat, { description: 'The version of the content format.' }),
  name: plain('The name of the business.'),
  url: patterned(
    'The address of the published site.',
    '^https?://[^\\s/?#]+(/[A-Za-z0-9._~-]+)*/?$',
    'a web address like https://example.com',
  ),
  description: optional(plain('One sentence about the business, for search engines.')),
  language: optional(
    patterned(
      'The language of the pages. Defaults to en-US.',
      '^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$',
      'a language tag like en-US',
    ),
  ),
  titleSuffix: optional(
    plain('Added to each page title that does not already name the business, such as " | Corner Shop".'),
  ),
  logo: optional(file('A square picture in _public, shown beside the name and used for the browser icon.')),
  image: optional(image),
  phone: optional(
    patterned(
      'The phone number as it should read. Outside North America, start with + and the country code.',
      '^\\+?[ ().-]*(\\d[ ().-]*){5,}$',
      'a phone number like (202) 555-0143',
    ),
  ),
  email: optional(
    patterned('The address that visitors write to.', '^[^\\s@<>,;]+@[^\\s@<>,;]+\\.[^\\s@<>,;]+$', 'an email address'),
  ),
  address: optional(address),
  hours: optional(hours),
  business: optional(business),
  menu: optional(list(labelledLink, 'The main menu.')),
  footer: optional(footer),
  announcement: optional(announcement),
  theme: optional(theme),
  notices: optional(choice(['single', 'stacked'], 'One notice at a time (the default), or a stack of up to three.')),
  mail: optional(mail),
  analytics: optional(
    object(
      { id: optional(patterned('The measurement ID.', '^[A-Z]{1,3}-[A-Z0-9-]+$', 'an ID like G-ABC123')) },
      'Google Analytics 4.',
    ),
  ),
  redirects: optional(
    Type.Unsafe<Record<string, string>>({
      type: 'object',
      additionalProperties: route('The page that replaces it.'),
      description: 'Old routes, each with the route that replaces it.',
    }),
  ),
  values: optional(
    Type.Unsafe<Record<string, Json>>({
      type: 'object',
      description: 'Your own named facts and prices, used as {{site.values.name}}.',
    }),
  ),
  confirm: optional(
    Type.Unsafe<Record<string, string>>({
      type: 'object',
      additionalProperties: plain('What the owner should check.'),
      description:
        'Settings that the owner has yet to confirm, such as "values.rating", each with a note. --launch lists them until they are removed.',
    }),
  ),
  words: wordsSchema({}),
});
export type SiteSettings = Static<typeof siteSchema>;

/** The schema of _site.json, where `words` may replace any of these. Blocks bring words of their own. */
export function settingsSchemaWith(words: Readonly<Record<string, string>>): Schema {
  return { ...siteSchema, properties: { ...siteSchema.properties, words: wordsSchema(words) } };
}
