import { Type, type Static, type TOptional, type TString } from '@sinclair/typebox';
import { choice, object, optional, titled } from './fields.ts';

function color(title: string, description: string): TOptional<TString> {
  return optional(
    Type.String({
      field: 'color',
      title,
      description,
      pattern: '^#[0-9a-fA-F]{6}$',
      expected: 'a colour like #1d4ed8',
    }),
  );
}

export const theme = titled(
  'Colours and type',
  object(
    {
      ink: color('Dark colour', 'Headings and dark sections.'),
      text: color('Text colour', 'Body text.'),
      paper: color('Light background', 'The background of every second section.'),
      line: color('Lines', 'Borders and rules.'),
      brand: color('Brand colour', 'Links and icons on light backgrounds.'),
      brandOnInk: color('Brand colour on dark', 'Links and icons on dark sections.'),
      brandTint: color('Pale brand colour', 'The pale background behind pictures and icons.'),
      action: color('Button colour', 'The main button.'),
      headingFont: optional(
        titled('Typeface of headings', choice(['grotesque', 'serif', 'system'], 'The typeface of headings.'), {
          help: '',
          choiceTitles: { grotesque: 'Modern', serif: 'Classic', system: 'The visitor’s own' },
        }),
      ),
      corners: optional(choice(['round', 'square'], 'The corners of cards and buttons.')),
    },
    'Colours and type.',
  ),
  { help: '' },
);
export type Theme = Required<Static<typeof theme>>;

export const defaultTheme: Theme = {
  ink: '#191c29',
  text: '#484d5e',
  paper: '#f5f6f9',
  line: '#dfe2ea',
  brand: '#2f4fcb',
  brandOnInk: '#a9bcff',
  brandTint: '#e9edfc',
  action: '#ffd166',
  headingFont: 'grotesque',
  corners: 'round',
};
