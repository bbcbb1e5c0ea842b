import { colorKeys, defaultTheme, type OwnTheme, type Theme } from '../format/theme.ts';
import { unreadableColors } from './contrast.ts';
import { typographyOf, type FontFaces } from './fonts.ts';
import { completeTheme, mix, surfacesOf, textOn } from './palette.ts';

const corners: Record<Theme['corners'], object> = {
  round: { radius: '16px', radiusSmall: '10px', radiusButton: '10px' },
  square: { radius: '3px', radiusSmall: '2px', radiusButton: '2px' },
  soft: { radius: '28px', radiusSmall: '14px', radiusButton: '28px' },
};

const labels: Record<Theme['labels'], object> = {
  plain: { labelCase: 'none', labelSpacing: 'normal', labelScale: 1 },
  capitals: { labelCase: 'uppercase', labelSpacing: '0.13em', labelScale: 0.84 },
};

const alignments: Record<Theme['headingAlign'], object> = {
  start: { align: 'start', alignMargin: 0, alignShare: 0 },
  center: { align: 'center', alignMargin: 'auto', alignShare: 0.5 },
};

function declarations(variables: object): string {
  return Object.entries(variables)
    .map(([name, value]) => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}:${String(value)}`)
    .join(';');
}

/** The fonts, the design tokens as CSS variables, and the colours that each tone gives to all inside it. */
export function themeCss(theme: Theme, builtInFont: string, faces: FontFaces = {}): string {
  const { ink, text, paper, line, brand, brandOnInk, brandTint, action } = theme;
  const surfaces = surfacesOf(theme);
  const typography = typographyOf(theme, builtInFont, faces);
  const variables = {
    ink,
    text,
    paper,
    line,
    brand,
    brandOnInk,
    brandTint,
    action,
    actionText: textOn(action, ink),
    inkDeep: mix(ink, '#000000', 0.28),
    textOnInk: surfaces.ink.body,
    lineOnInk: surfaces.ink.rule,
    control: surfaces.white.edge,
    controlOnInk: surfaces.ink.edge,
    headingFont: typography.heading,
    bodyFont: typography.body,
    headingWeight: theme.headingWeight,
    // Headings are set tight for the shipped typefaces. Another is left nearly as it was drawn.
    headingTightness: faces.heading ? 0.4 : 1,
    ...corners[theme.corners],
    ...labels[theme.labels],
    ...alignments[theme.headingAlign],
  };
  return [
    typography.rules,
    `:root{${declarations(variables)}${theme.scheme === 'dark' ? ';color-scheme:dark' : ''}}`,
    `:root,[data-tone]{${declarations(surfaces.white)}}`,
    `[data-tone=paper]{${declarations(surfaces.paper)}}`,
    `[data-tone=ink]{${declarations(surfaces.ink)}}`,
  ].join('');
}

/** For Mainstreet's own screens, which take a site's colours, made readable, and nothing else of its theme. */
export function toolCss(own: OwnTheme | undefined, builtInFont: string): string {
  const colors = Object.fromEntries(Object.entries(own ?? {}).filter(([key]) => colorKeys.includes(key)));
  for (const { key, nearest } of unreadableColors({ ...colors })) colors[key] = nearest ?? defaultTheme[key];
  return themeCss(completeTheme(colors), builtInFont);
}
