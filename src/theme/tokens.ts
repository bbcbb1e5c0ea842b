import { getContrast, mix as mixChannels, toHex } from 'color2k';
import { defaultTheme, type Theme } from '../format/theme.ts';

/** Mixed here, in sRGB, because older phones have no color-mix(). */
function mix(color: string, other: string, share: number): string {
  return toHex(mixChannels(color, other, share));
}

const headingFonts: Record<Theme['headingFont'], string> = {
  grotesque: "'Bricolage Grotesque','Bricolage Fallback',sans-serif",
  serif: "Charter,'Iowan Old Style','Sitka Text',Georgia,serif",
  system: "system-ui,-apple-system,'Segoe UI',Roboto,sans-serif",
};

/** A site's theme with the gaps filled. The two pale brand colours follow `brand` unless they are given. */
export function completeTheme(own: Partial<Theme> = {}): Theme {
  const derived = own.brand
    ? { brandOnInk: mix(own.brand, '#ffffff', 0.6), brandTint: mix(own.brand, '#ffffff', 0.9) }
    : {};
  return { ...defaultTheme, ...derived, ...own };
}

/** The design tokens as CSS variables, and the heading font if the theme uses it. */
export function themeCss(theme: Theme, fontAddress: string): string {
  const { ink, action } = theme;
  const variables = {
    ink,
    text: theme.text,
    paper: theme.paper,
    line: theme.line,
    brand: theme.brand,
    'brand-on-ink': theme.brandOnInk,
    'brand-tint': theme.brandTint,
    action,
    'action-text': getContrast(action, ink) >= getContrast(action, '#ffffff') ? ink : '#fff',
    'ink-deep': mix(ink, '#000000', 0.28),
    'text-on-ink': mix(ink, '#ffffff', 0.79),
    'line-on-ink': mix(ink, '#ffffff', 0.16),
    control: mix(theme.text, '#ffffff', 0.34),
    'control-on-ink': mix(ink, '#ffffff', 0.42),
    'heading-font': headingFonts[theme.headingFont],
    radius: theme.corners === 'round' ? '16px' : '3px',
    'radius-small': theme.corners === 'round' ? '10px' : '2px',
  };
  const fontFaces =
    `@font-face{font-family:'Bricolage Grotesque';src:url("${fontAddress}") format("woff2");font-weight:200 800;font-display:swap}` +
    "@font-face{font-family:'Bricolage Fallback';src:local('Arial Bold'),local('Arial-BoldMT'),local('Liberation Sans Bold'),local('Roboto Bold');font-weight:200 800;size-adjust:101%;ascent-override:92%;descent-override:27%;line-gap-override:0%}";
  const declarations = Object.entries(variables).map(([name, value]) => `--${name}:${value}`);
  return `${theme.headingFont === 'grotesque' ? fontFaces : ''}:root{${declarations.join(';')}}`;
}
