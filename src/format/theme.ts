import { Type, type Static, type TOptional, type TString, type TUnsafe } from '@sinclair/typebox';
import { toneTitles } from './block.ts';
import { choice, count, object, optional, patterned, titled } from './fields.ts';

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

function font(title: string, description: string, more: Parameters<typeof titled>[2]): TOptional<TString> {
  const help = `${description} A WOFF2, WOFF, TTF or OTF file in _public, such as /fonts/lora.woff2.`;
  return optional(titled(title, Type.String({ field: 'font', description: help }), more));
}

function style<const Titles extends Record<string, string>>(
  title: string,
  description: string,
  choiceTitles: Titles,
): TOptional<TUnsafe<keyof Titles & string>> {
  const options: (keyof Titles & string)[] = Object.keys(choiceTitles);
  return optional(titled(title, choice(options, description), { help: '', choiceTitles }));
}

const colors = {
  brand: color('Brand colour', 'Links and icons on light backgrounds. Every colour that is left out follows it.'),
  action: color('Button colour', 'The main button.'),
  ink: color('Dark colour', 'Headings and dark sections.'),
  text: color('Text colour', 'Body text.'),
  paper: color('Light background', 'The background of every second section.'),
  line: color('Lines', 'Borders and rules.'),
  brandOnInk: color('Brand colour on dark', 'Links and icons on dark sections.'),
  brandTint: color('Pale brand colour', 'The pale background behind pictures and icons.'),
};
export type ColorKey = keyof typeof colors;
export const colorKeys = Object.keys(colors);

const fonts = object(
  {
    heading: font('Font of headings', 'The font of headings, in place of "headingFont".', { help: '' }),
    body: font('Font of text', 'The font of all other text.', { help: '' }),
    bodyBold: font('Bold text', 'The bold of "body", unless that is a variable font.', {
      help: 'Only if the font of text comes as one file for each weight.',
      advanced: true,
    }),
    bodyItalic: font('Italic text', 'The italic of "body".', { help: '', advanced: true }),
  },
  "The site's own fonts.",
);
export type FontRole = keyof Static<typeof fonts>;

export const theme = titled(
  'Colours and type',
  object(
    {
      scheme: style('Light or dark', 'With "dark", every section is dark: "ink" is the page, "paper" its headings.', {
        light: 'Light pages',
        dark: 'Dark pages',
      }),
      ...colors,
      headingFont: style('Typeface of headings', 'The typeface of headings.', {
        grotesque: 'Modern',
        serif: 'Classic',
        system: 'The visitor’s own',
      }),
      fonts: optional(titled('Your own fonts', fonts, { help: 'Upload only fonts that you may use on a website.' })),
      headingWeight: optional(
        titled('Weight of headings', count('The weight of headings. Defaults to 700.', 100, 900), {
          help: 'From 100 (thin) to 900 (heavy). Usually 700.',
        }),
      ),
      headingAlign: style('Place of headings', 'Where the heading of a full-width block stands.', {
        start: 'At the side',
        center: 'In the middle',
      }),
      labels: style('Menu and buttons', 'The lettering of the menu, buttons and the lines above headings.', {
        plain: 'As typed',
        capitals: 'In spaced capitals',
      }),
      corners: style('Corners', 'The corners of cards and buttons. "soft" is rounder still, with pills for buttons.', {
        round: 'Round',
        square: 'Square',
        soft: 'Very round',
      }),
      header: style('Header', 'Under a dark bar of contact details, in one plain row, or around a centred name.', {
        bar: 'With a dark bar above',
        simple: 'One plain row',
        centered: 'Name in the middle',
      }),
      footerTone: style('Background of the footer', 'The background of the footer. Defaults to "ink".', toneTitles),
      stylesheet: optional(
        titled(
          'Stylesheet',
          patterned("A CSS file in _public, loaded after the theme's.", '^/.+\\.css$', 'an address like /site.css'),
          { help: 'Styles that a web designer has written for this site.', advanced: true },
        ),
      ),
    },
    'Colours, type and layout.',
  ),
  { help: '' },
);

/** As it is typed. */
export type OwnTheme = Static<typeof theme>;
/** With its gaps filled. */
export type Theme = Required<Omit<OwnTheme, 'stylesheet'>>;

export const defaultTheme: Theme = {
  scheme: 'light',
  ink: '#191c29',
  text: '#484d5e',
  paper: '#f5f6f9',
  line: '#dfe2ea',
  brand: '#2f4fcb',
  brandOnInk: '#a9bcff',
  brandTint: '#e9edfc',
  action: '#ffd166',
  headingFont: 'grotesque',
  fonts: {},
  headingWeight: 700,
  headingAlign: 'start',
  labels: 'plain',
  corners: 'round',
  header: 'bar',
  footerTone: 'ink',
};
