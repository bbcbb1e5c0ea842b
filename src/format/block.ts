import { Type, type Static, type TLiteral, type TObject, type TProperties, type TSchema } from '@sinclair/typebox';
import { anchor, choice, optional, plain, sample, text, titled, unsearched } from './fields.ts';
import type { Resolved } from './resolved.ts';

/** The background that a block asks for. Blocks that ask for none alternate between two light ones. */
export type Tone = 'white' | 'paper' | 'ink';
export const toneTitles: Record<Tone, string> = { white: 'Plain', paper: 'Tinted', ink: 'Dark' };

const sharedFields = {
  tone: optional(
    titled('Background', choice(['white', 'paper', 'ink'], 'Its background, in place of the alternating one.'), {
      help: '',
      choiceTitles: toneTitles,
    }),
  ),
  id: optional(
    titled('Name for links', anchor('An anchor, so that links can point at this block.'), {
      help: 'Lets a link lead straight to this section.',
      advanced: true,
    }),
  ),
  eyebrow: optional(titled('Line above the heading', plain('A few words above the heading.'), { help: '' })),
  heading: optional(titled('Heading', plain('The heading of the block.'), { help: '' })),
  text: optional(titled('Introduction', text('A short introduction.'), { help: '' })),
  sample: optional(sample),
};

type BlockFields<Name extends string, Own> = { type: TLiteral<Name> } & Omit<typeof sharedFields, keyof Own> & Own;

/** A block's schema: the fields that every block has, then its own, which may replace them. */
export function blockSchema<const Name extends string, Own extends TProperties>(
  name: Name,
  description: string,
  fields: Own,
): TObject<BlockFields<Name, Own>> {
  const { tone, id, sample: sampleField, ...intro } = sharedFields;
  const properties = {
    type: unsearched(Type.Literal(name, { description })),
    ...intro,
    ...fields,
    tone,
    id,
    sample: sampleField,
  };
  // A spread cannot tell the type checker that own fields replace shared ones.
  return Type.Object(properties as unknown as BlockFields<Name, Own>, { additionalProperties: false, description });
}

/** Named examples, which feed the gallery, the reference, the studio and the tests. */
export type Examples<S extends TSchema> = { typical: Static<S>; minimal: Static<S> } & Record<string, Static<S>>;

export type HeadingLevel = 1 | 2 | 3 | 4;

export interface ViewProps<S extends TSchema, Extras = unknown> {
  block: Resolved<Static<S>> & Extras;
  /** The level of the block's own heading, which follows from its position. */
  level: HeadingLevel;
}
