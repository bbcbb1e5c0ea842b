import {
  Type,
  type Static,
  type TArray,
  type TBoolean,
  type TInteger,
  type TNumber,
  type TObject,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
} from '@sinclair/typebox';
import type { FieldKind, Schema } from './schema.ts';

/** Marks a value with its kind for `Resolved`, while plain values stay assignable to it. */
type Field<Value, Kind extends FieldKind> = Value & { readonly __field?: Kind };

export const optional = Type.Optional.bind(Type);

const slugPattern = '[a-z0-9]+(-[a-z0-9]+)*';
const routePattern = `^(/|(/${slugPattern})+)$`;
const routeShape = new RegExp(routePattern);

export function isRoute(address: string): boolean {
  return routeShape.test(address);
}

export function object<Properties extends TProperties>(
  properties: Properties,
  description?: string,
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...(description ? { description } : {}) });
}

export function list<Item extends TSchema>(item: Item, description: string, minItems = 0): TArray<Item> {
  return Type.Array(item, { description, ...(minItems > 0 ? { minItems } : {}) });
}

export function plain(description: string): TString {
  return Type.String({ description, pattern: '\\S', expected: 'some text' });
}

/** Buttons, links and the choices of a form say nothing about the page that they stand on. */
export function unsearched<S extends TSchema>(schema: S): S {
  return { ...schema, searched: false };
}

/** How a field appears in the studio. Without this it is called after its key, and explained by its description. */
export function titled<S extends TSchema>(
  title: string,
  schema: S,
  more?: Pick<Schema, 'description' | 'help' | 'choiceTitles' | 'advanced' | 'hidden'>,
): S {
  return { ...schema, title, ...more };
}

/** Any text, even none. */
export function anyText(description: string): TString {
  return Type.String({ description });
}

export function patterned(description: string, pattern: string, expected: string): TString {
  return Type.String({ description, pattern, expected });
}

export function flag(description: string): TBoolean {
  return Type.Boolean({ description });
}

export function count(description: string, minimum: number, maximum: number): TInteger {
  return Type.Integer({ description, minimum, maximum });
}

export function number(description: string, minimum: number, maximum: number): TNumber {
  return Type.Number({ description, minimum, maximum });
}

export function choice<const Options extends readonly string[]>(
  options: Options,
  description: string,
): TUnsafe<Options[number]> {
  return Type.Unsafe({ type: 'string', enum: options, description });
}

export function text(description: string): TUnsafe<Field<string, 'text'>> {
  return Type.Unsafe({
    type: 'string',
    field: 'text',
    pattern: '\\S',
    expected: 'some text',
    description: `${description} May use **bold**, *italics*, \`code\` and [links](/contact).`,
    help: description,
  });
}

export function paragraphs(description: string): TUnsafe<Field<string[], 'paragraphs'>> {
  return Type.Unsafe({
    type: 'array',
    field: 'paragraphs',
    items: { type: 'string' },
    minItems: 1,
    description,
    mistakenFor: ['content'],
  });
}

export function link(description = 'Where it leads.'): TString {
  return Type.String({
    field: 'link',
    description: `${description} A route, a file in _public, an #anchor, or an https:, mailto:, tel: or sms: address.`,
    title: 'Link',
    help: description,
  });
}

export function webAddress(description: string): TString {
  return patterned(description, '^https?://[^\\s/?#]+([/?#]\\S*)?$', 'a web address like https://example.com');
}

export function route(description: string): TString {
  return Type.String({
    field: 'route',
    description,
    pattern: routePattern,
    expected: 'a route like /about/our-team: lower-case letters and digits, joined by hyphens',
  });
}

export function slug(description: string): TString {
  return patterned(description, `^${slugPattern}$`, 'lower-case letters and digits, joined by hyphens');
}

export function anchor(description: string): TString {
  return Type.String({
    field: 'anchor',
    description,
    pattern: '^[A-Za-z][A-Za-z0-9_-]*$',
    expected: 'a letter followed by letters, digits or hyphens, without the #',
  });
}

export function date(description: string): TString {
  return Type.String({
    field: 'date',
    description,
    pattern: '^\\d{4}-\\d{2}-\\d{2}$',
    expected: 'a date like 2026-05-15',
  });
}

export function file(description: string): TString {
  return Type.String({ field: 'file', description });
}

/** An MP4 or WebM file in _public. What does not start with a slash is left for the block to judge. */
export function footage(description: string): TString {
  return Type.String({ field: 'footage', description });
}

/** A WebVTT file in _public. */
export function captions(description: string): TString {
  return Type.String({ field: 'captions', description });
}

export const icon: TUnsafe<Field<string, 'icon'>> = Type.Unsafe({
  type: 'string',
  field: 'icon',
  description: 'The name of a Lucide icon, such as "wrench" or "map-pin".',
  help: '',
});

export const image = Type.Object(
  {
    src: titled('Picture', file('A file in _public, written as its address: /images/shop.jpg.'), { help: '' }),
    alt: titled('Description of the picture', plain('What the picture shows, for people who cannot see it.')),
    focus: optional(
      Type.Array(number('In percent.', 0, 100), {
        minItems: 2,
        maxItems: 2,
        description: 'The point that every crop keeps, in percent from the left and from the top: [50, 20].',
      }),
    ),
  },
  { additionalProperties: false, field: 'image', title: 'Picture', description: 'A picture.', help: '' },
);
export type Image = Static<typeof image>;

export const labelledLink = object({
  label: titled('Words', plain('The words of the link.'), { help: '' }),
  href: link(),
});
export type LabelledLink = Static<typeof labelledLink>;

export const action = titled(
  'Button',
  unsearched(
    object(
      {
        label: titled('Words on the button', plain('The words on the button.'), { help: '' }),
        href: link(),
        icon: optional(icon),
        topic: optional(
          titled(
            'What it asks about',
            plain('What the visitor is asking about. The form that it leads to shows it and sends it.'),
            { help: 'For a button that leads to a form: shown there, and sent to you with the message.' },
          ),
        ),
      },
      'A button.',
    ),
  ),
  { help: '' },
);
export type Action = Static<typeof action>;

export const actions = titled('Buttons', unsearched(list(action, 'Buttons. The first is the main one.')), {
  help: 'The first is the main one.',
});
export const points = titled('Ticked points', list(plain('One point.'), 'A short list, shown with ticks.'), {
  help: '',
});
export const specs = titled(
  'Facts',
  list(
    object({ label: titled('Name', plain('What is measured.')), value: plain('Its value.') }),
    'Labelled facts, shown as a small table.',
  ),
);
export const sample = titled(
  'Sample',
  flag('Marks invented evidence. It is labelled "Sample", kept from search engines, and refused by --launch.'),
  {
    help: 'Made up to show the idea. Visitors see it labelled "Sample", and the site is not ready to go live while it is here.',
  },
);
export const badge = plain('A word or two that stands out, such as "Best value".');
export const featured = titled('Stands out', flag('Draws this item more strongly than its neighbours.'));
export const note = titled('Small print', plain('Small print, shown at the end.'), { help: 'Shown at the end.' });
export const rating = titled('Stars', number('Stars out of five.', 0, 5), { help: 'Out of five.' });
export const wholeStars = titled(
  'Whole stars only',
  flag('Fills only whole stars, so that 4.8 shows four. Otherwise the last one is filled in part.'),
  { help: '4.8 then shows four stars.', advanced: true },
);

export const price = {
  price: plain('The price as it should read: "$49.99" or "Custom".'),
  pricePrefix: optional(titled('Before the price', plain('Words before the price, such as "From".'))),
  period: optional(titled('After the price', plain('Words after the price, such as "/month".'))),
};

export const perRow = titled(
  'How many in a row',
  count('How many stand side by side on a wide screen. Without it, that follows from how many there are.', 1, 6),
  { help: 'On a wide screen. If empty, it follows from how many there are.' },
);
export const pictureShape = titled(
  'Shape of the pictures',
  choice(
    ['landscape', 'square', 'portrait', 'round', 'whole'],
    'Crops every picture to one shape, around its focus. "whole" crops none.',
  ),
  { help: '', choiceTitles: { landscape: 'Wide', portrait: 'Upright', whole: 'As they are, uncropped' } },
);
export type PictureShape = Static<typeof pictureShape>;
